import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installer.environment import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
GROUPS = PROJECT["dependency-groups"]
WANTED = {
    "requirements.txt": [*PROJECT["project"]["dependencies"], *PROJECT["build-system"]["requires"], *GROUPS["build"]],
    "requirements-dev.txt": [*GROUPS["test"], *GROUPS["lint"]],
    "requirements-package.txt": GROUPS["package"],
}


def pins(file):
    """(name, version, marker) for each entry. An entry with an address, a path or no hash fails."""
    entries = (ROOT / "installer" / file).read_text().replace("\\\n", "").splitlines()
    found = [re.fullmatch(r"([\w-]+)==([\w.]+)( ;[^/]+?)?( +--hash=sha256:[0-9a-f]{64})+", entry) for entry in entries]
    assert all(found)
    return {match.groups()[:3] for match in found}


@pytest.mark.parametrize("file", WANTED)
def test_the_pins_meet_the_project(file):
    pinned = pins(file)
    for wanted in map(Requirement, WANTED[file]):
        versions = [version for name, version, _marker in pinned if name == canonicalize_name(wanted.name)]
        assert versions, f"{wanted} has no pin; installer/environment.py says how to remake them"
        assert all(version in wanted.specifier for version in versions)


@pytest.mark.parametrize("tools", ["requirements-dev.txt", "requirements-package.txt"])
def test_the_tools_change_no_package_that_castrum_runs_on(tools):
    running = {(name, version) for name, version, _marker in pins("requirements.txt")}
    shared = {(name, version) for name, version, _marker in pins(tools) if name in dict(running)}
    assert shared <= running
