"""What the player can do with a piece at the table, and what each click would come to. It reads only the board."""

import math
from dataclasses import replace

from suite.engine.game import Refusal
from suite.engine.phrases import Phrase, say, say_n, term
from suite.engine.plane import Point
from suite.engine.table import Drawing, Forecast, Foresight, Grip, Handling, Ink, Spot
from suite.games.commands_colors import blows, odds, orders, retreat, scene, turn
from suite.games.commands_colors.actions import Action, Attack, Move, PlayCard
from suite.games.commands_colors.board import Terrain
from suite.games.commands_colors.field import POINTS, Field
from suite.games.commands_colors.grid import NAMES, OFF
from suite.games.commands_colors.state import Piece, Step, commander_of
from suite.games.commands_colors.units import LEADER_MOVE, LEADER_TROOP


def hex_at(point: Point) -> int:
    return min(range(len(POINTS)), key=lambda place: math.dist(POINTS[place], point))


def _facts(field: Field, piece: Piece) -> tuple[Phrase, ...]:
    if piece.troop == LEADER_TROOP:
        found = [say("Moves {move}. Helmets hit for units in or beside his hex.", move=LEADER_MOVE)]
    else:
        kind = field.kind(piece)
        dice = say("as its opponent") if kind.is_elephant else kind.dice
        found = [
            say("{place}: {blocks} of {full} blocks", place=NAMES[piece.at], blocks=piece.blocks, full=kind.blocks),
            say("Move {move}, dice {dice}, retreat {retreat}", move=kind.move, dice=dice, retreat=kind.retreat),
        ]
        found += [say("Shoots {range} hexes", range=kind.range)] * bool(kind.range)
    ground = field.terrain[piece.at]
    found += [say("{ground}: {effect}", ground=term(ground.label), effect=term(ground.effect))] * (
        ground is not Terrain.CLEAR
    )
    return tuple(found)


def handling(field: Field, piece: Piece) -> Handling[Action]:
    if not field.agenda:
        return Handling(_facts(field, piece))
    task = field.agenda[0]
    places = [each for each in turn.destinations(field, task, piece) if each != OFF]
    spots = [Spot(POINTS[place], Move(piece.id, place)) for place in places]
    spots += [
        Spot(POINTS[each.at], Attack(piece.id, each.id), is_target=True) for each in turn.targets(field, task, piece)
    ]
    why = Refusal(say("A piece moves once, in the movement phase of a turn in which it is ordered."), "CCA-11")
    return Handling(_facts(field, piece), grips=(Grip.SLIDE,) * bool(places), why_fixed=why, spots=tuple(spots))


def foresee(field: Field, seat: str, action: Action) -> Foresight:
    match action:
        case Move() if action.to != OFF and field.agenda:
            task, piece = field.agenda[0], field[action.piece]
            path, caption = turn.destinations(field, task, piece).get(action.to), say("{place}", place=NAMES[action.to])
            if path and task.step is Step.RETREAT and (denied := retreat.hexes_denied(field, task.number, path)):
                caption = say_n("{count} hex short", "{count} hexes short", denied)
            elif path and task.step is Step.MOVE and piece.troop != LEADER_TROOP:
                after = Field(field.state())
                count = len(list(blows.targets(after, after.set(piece, at=action.to, moved=len(path)))))
                caption = say_n("{place}: {count} target", "{place}: {count} targets", count, place=caption)
            return Foresight(scene.block(field, replace(piece, at=action.to)), caption=caption)
        case Attack():
            return Foresight(
                drawings=(Drawing(Ink.BLOW, (POINTS[field[action.piece].at], POINTS[field[action.target].at])),)
            )
        case PlayCard():
            holder = commander_of(seat) if action.to_commander else seat
            wanted = orders.orderable(field, orders.foreseen(field, holder, action.card))
            return Foresight(drawings=tuple(Drawing(Ink.HEX, (POINTS[each.at],)) for each in wanted))
    return Foresight()


def forecasts(field: Field, piece: str, action: Action | None) -> list[Forecast]:
    """Of the attack that is pointed at, of the only one that the piece has, or of the one that it must answer."""
    if not field.agenda or piece not in field.pieces:
        return []
    task = field.agenda[0]
    if task.step in (Step.DEFEND, Step.FIRST_STRIKE):
        return odds.forecasts(field, field.combat)
    targets = turn.targets(field, task, field[piece])
    targets = [each for each in targets if not isinstance(action, Attack) or each.id == action.target]
    if len(targets) != 1:
        return []
    return odds.forecasts(field, blows.new_fight(field, field[piece], targets[0], task.step is Step.BONUS))
