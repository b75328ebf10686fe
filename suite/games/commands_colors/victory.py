"""Banners, and the end of the battle (CCA-04, SIC-24)."""

from suite.engine.game import Outcome
from suite.engine.phrases import Phrase, say, say_n, term
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import ENEMY, OFF, SIDES
from suite.games.commands_colors.state import Defeat, Piece
from suite.games.commands_colors.tables import Tables


class Over(Exception):
    """A side has broken. Nothing more happens, so both can never break together."""


def banners(count: int) -> Phrase:
    return say_n("{count} banner", "{count} banners", count)


def stake_name(stake: int | None) -> Phrase:
    return say("to the death") if stake is None else banners(stake)


def eliminate(field: Field, piece: Piece) -> None:
    text = say(
        "{piece} is eliminated: a banner for {army}.", piece=field.name(piece), army=field.army_name(ENEMY[piece.side])
    )
    # Whether the side now breaks tells something of its stake, so this is never undone.
    field.tell(text, "CCA-04", at=piece.at, reveals=True)
    field.set(piece, at=OFF, blocks=0)
    judge(field, piece.side)


def claim(field: Field, unit: Piece) -> None:
    """A unit has stopped, perhaps on an objective."""
    if unit.at in field.tables.army(unit.side).objectives and (unit.side, unit.at) not in field.taken:
        field.taken += ((unit.side, unit.at),)
        field.tell(
            say("{piece} takes an objective: a banner.", piece=field.name(unit)), "CCA-04", at=unit.at, reveals=True
        )
        judge(field, ENEMY[unit.side])


def judge(field: Field, side: str) -> None:
    stake = field.secrets[side].stake
    if (stake is not None and field.lost(side) >= stake) or all(each.side != side for each in field.units.values()):
        end(field, Defeat(side))


def end(field: Field, defeat: Defeat) -> None:
    field.defeat, field.agenda, field.fight = defeat, (), None
    field.tell(outcome(field.tables, defeat).reason, "CCA-04", reveals=True)
    for side in SIDES if field.tables.banners is None else ():
        stake = stake_name(field.secrets[side].stake)
        field.tell(say("{army}'s stake was: {stake}.", army=field.army_name(side), stake=stake), "SIC-23")
    raise Over


def outcome(tables: Tables, defeat: Defeat) -> Outcome:
    names = {"winner": term(tables.army(ENEMY[defeat.side]).name), "loser": term(tables.army(defeat.side).name)}
    if defeat.conceded:
        return Outcome(ENEMY[defeat.side], say("{winner} wins: {loser} concedes.", **names))
    return Outcome(ENEMY[defeat.side], say("{winner} wins: {loser} breaks.", **names))
