"""The campaigns that come with Castrum. They are files like any that the editor exports."""

from functools import cache
from pathlib import Path

from suite.campaign.design.reading import read_design
from suite.campaign.tables import Tables
from suite.engine.resources import RESOURCES

SICILY = "sicily"  # also the id of the Game that plays every campaign


def shipped_campaigns() -> dict[str, Path]:
    paths = sorted((RESOURCES / "campaigns").glob("*.toml"), key=lambda path: (path.stem != SICILY, path.stem))
    return {path.stem: path for path in paths}


@cache
def shipped_tables(campaign_id: str) -> Tables:
    return read_design(shipped_campaigns()[campaign_id])
