import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import settings

from suite.engine.text import ENGLISH, NOTATION, Notation, speak

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real library, or the notation and language that another test chose."""
    monkeypatch.setenv("CASTRUM_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    vars(NOTATION).update(vars(Notation()))
    speak(ENGLISH)
