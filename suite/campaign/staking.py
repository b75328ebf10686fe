"""How much an army will lose before it flees, in its own game's measure (SIC-23, CAM-123)."""

from suite.campaign import words
from suite.campaign.actions import TO_THE_DEATH, Stake, StakeBanners
from suite.campaign.force import Force
from suite.campaign.games import game_of
from suite.campaign.state import View
from suite.campaign.tables import Tables
from suite.engine.game import Preview, Refusal
from suite.engine.phrases import say, series


def rule(tables: Tables) -> str:
    return "SIC-23" if game_of(tables).has_cards else "CAM-123"


def stakes(tables: Tables, side: str, force: Force) -> list[Stake]:
    return [*game_of(tables).stakes(tables, tables.side(side), force), TO_THE_DEATH]


def usual(tables: Tables, side: str, force: Force) -> int:
    """Where the army breaks in a campaign without stakes."""
    return game_of(tables).stakes(tables, tables.side(side), force)[-1]


def breaks_at(tables: Tables, side: str, force: Force, stake: Stake) -> int | None:
    """None if it never does."""
    return game_of(tables).last_stand(tables, tables.side(side), force) if stake == TO_THE_DEATH else stake


def counted(tables: Tables, side: str, force: Force, lost: Force) -> int:
    return lost.weight(game_of(tables).weights(tables.side(side), force))


def are_open(tables: Tables) -> bool:
    """Whether the stakes are shown before the fighting."""
    return not (tables.has_stakes and game_of(tables).has_cards)


def check_stake(view: View, action: StakeBanners) -> Preview | Refusal:
    tables, side = view.tables, view.viewer
    force = view.force(view.board.battle(action.zone).corner(side).army)
    if action.stake not in (offered := stakes(tables, side, force)):
        text = say("The stakes to choose from are: {stakes}.", stakes=series(words.stake(tables, s) for s in offered))
        return Refusal(text, rule(tables))
    if (limit := breaks_at(tables, side, force, action.stake)) is None:
        return Preview((say("The army never flees: it wins or is destroyed."),))
    lost = words.stake(tables, limit)
    if action.stake == TO_THE_DEATH:
        return Preview((say("The army holds until it has lost {lost}, and is then destroyed.", lost=lost),))
    return Preview((say("The army flees once it has lost {lost}.", lost=lost),))
