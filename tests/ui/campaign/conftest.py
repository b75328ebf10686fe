from types import SimpleNamespace

import pytest

from tests.ui.campaign.club import Club


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr("suite.engine.match.secrets", SimpleNamespace(token_hex=lambda _bytes: "club night"))


@pytest.fixture
def club(shell):
    """A new campaign, on the public view."""
    return Club(shell).begin()
