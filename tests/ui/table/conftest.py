import pytest

from tests.ui.table.players import Players


@pytest.fixture
def players(shell, same_dice):
    """Strasbourg, at the south's deployment."""
    return Players(shell).begin()
