"""Campaigns that differ only in what one side keeps secret."""

from dataclasses import replace

from suite.campaign.actions import TO_THE_DEATH, Levy, March, Order, RaiseArmies, StandingAnswers
from suite.campaign.force import Force
from suite.campaign.movement import routes


def twin(state, side):
    """The same campaign, with every secret of `side` different."""
    board = state.board
    own = next(secrets for secrets in state.secrets if secrets.side == side)
    on_show = {corner.army for battle in board.battles for corner in battle.corners}
    other_force = Force.of({"HCH": 5, "HC": 6, "leader": 3})
    armies = tuple(army if army.id in on_show else replace(army, force=other_force, size=3) for army in own.armies)
    moves = [Order(flag.id, ways[-1]) for flag in board.flags_of(side) if (ways := routes(state.tables, flag))]
    changed = replace(
        own,
        armies=armies,
        levies=own.levies and RaiseArmies((Levy("The twin", state.tables.side(side).core),)),
        orders=own.orders and March(tuple(moves)),
        sent=tuple((zone, next(f.id for f in board.flags_of(side, zone) if f.id != army)) for zone, army in own.sent),
        stakes=tuple((zone, 6 if stake == TO_THE_DEATH else TO_THE_DEATH) for zone, stake in own.stakes),
        standing=StandingAnswers("strike", "never", "cheapest"),
    )
    return replace(state, secrets=tuple(changed if secrets is own else secrets for secrets in state.secrets))
