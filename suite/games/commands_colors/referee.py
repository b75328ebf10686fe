"""What must always be true of a battle, and the referee's changes. He sees and changes nothing secret."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from suite.engine.game import Refusal, Refused
from suite.engine.phrases import Phrase, say, series, term
from suite.engine.table import Cell, Sheet
from suite.engine.text import tidy
from suite.games.commands_colors import hands, movement, victory
from suite.games.commands_colors.actions import Edit, MovePiece
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import NAMES, OFF, SIDES
from suite.games.commands_colors.state import Piece, State, Step
from suite.games.commands_colors.tables import Tables
from suite.games.commands_colors.units import LEADER_TROOP, UnitType

_FIGURES = {
    "blocks": (say("Blocks"), 1, 6),
    "move": (say("Move"), 1, 6),
    "range": (say("Range"), 0, 9),
    "dice": (say("Dice"), 0, 7),
    "retreat": (say("Retreat"), 1, 6),
}


def _full(field: Field, piece: Piece) -> int:
    return 1 if piece.troop == LEADER_TROOP else field.kind(piece).blocks


def faults(state: State) -> Iterator[Phrase]:
    field, standing = Field(state), [each for each in state.board.pieces if each.at != OFF]
    crowds = Counter((each.at, each.troop == LEADER_TROOP) for each in standing)
    for piece in standing:
        other = field.occupant(piece.at)
        if crowds[piece.at, piece.troop == LEADER_TROOP] > 1 or (other and other.side != piece.side):
            yield say("{place} has room for one unit and one leader, of one side.", place=NAMES[piece.at])
        if field.terrain[piece.at] in movement.closed_ground(field, piece):
            yield say("{piece} cannot stand on that ground.", piece=field.name(piece))
        if not 0 < piece.blocks <= _full(field, piece):
            yield say("{piece} cannot have {count} blocks.", piece=field.name(piece), count=piece.blocks)
    for side in SIDES if not field.defeat and (field.turn or not field.tables.deploys_freely) else ():
        if all(each.side != side for each in field.units.values()):
            yield say("{army} needs at least one unit.", army=field.army_name(side))
    if hands.dealt(field) - field.tables.deck:
        yield say("A card is in two places.")


def house_sheets(tables: Tables) -> list[Sheet]:
    rows = tuple(
        (
            term(kind.name),
            tuple(
                Cell(f"{kind.id}/{key}", getattr(kind, key), low, top) for key, (_name, low, top) in _FIGURES.items()
            ),
        )
        for kind in tables.unit_types
    )
    note = say("Unconfirmed: compared with players' digests, not with the rulebook. Elephants roll by CCA-24.")
    return [Sheet(say("Units"), note, tuple(title for title, _least, _most in _FIGURES.values()), rows, True)]


def with_house_values(tables: Tables, values: Mapping[str, int]) -> Tables:
    def changed(kind: UnitType) -> UnitType:
        return UnitType(**{key: values.get(f"{kind.id}/{key}", value) for key, value in vars(kind).items()})  # type: ignore[arg-type]

    return replace(tables, unit_types=tuple(map(changed, tables.unit_types)))


def sheets(field: Field) -> list[Sheet]:
    note = say("No blocks eliminates a piece, and gives the enemy a banner.")
    return [
        Sheet(
            field.army_name(side),
            note,
            (say("Blocks"),),
            tuple((field.name(p), (Cell(p.id, p.blocks, 0, _full(field, p)),)) for p in field.standing(side)),
        )
        for side in SIDES
    ] + house_sheets(field.tables)


def correct(field: Field, edit: Edit) -> None:
    if not field.agenda or field.agenda[0].piece or field.agenda[0].step is Step.DEPLOY:
        raise Refused(Refusal(say("The referee can change the battle only while it goes on, and between two fights.")))
    if isinstance(edit, MovePiece):
        piece = field[edit.piece]
        field.tell(say("The referee moved {piece} to {place}.", piece=field.name(piece), place=NAMES[edit.to]), "")
        field.set(piece, at=edit.to)
        return
    values = dict(edit.values)
    changed = [piece for piece in field.pieces.values() if piece.id in values and piece.at != OFF]
    parts = [say("{piece} to {count}", piece=field.name(each), count=values[each.id]) for each in changed]
    parts += [say("{key} to {count}", key=key, count=count) for key, count in values.items() if key not in field.pieces]
    field.tell(say("The referee changed {changes}. {reason}", changes=series(parts), reason=tidy(edit.reason)), "")
    field.tables = with_house_values(field.tables, values)
    for piece in changed:
        if values[piece.id]:
            field.set(piece, blocks=values[piece.id])
        else:
            victory.eliminate(field, piece)
