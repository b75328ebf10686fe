import pytest

from tests.ui.campaign.club import Club


@pytest.fixture
def club(shell, same_dice):
    """A new campaign, on the public view."""
    return Club(shell).begin()
