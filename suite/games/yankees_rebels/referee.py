"""What must always be true of a battle, and the referee's changes."""

from collections import Counter
from collections.abc import Iterator, Mapping

from suite.engine.game import Event, Note, Refusal, Refused
from suite.engine.phrases import Phrase, say
from suite.engine.sheets import revision
from suite.engine.table import Cell, SetValues, Sheet
from suite.games.yankees_rebels import sheets, victory
from suite.games.yankees_rebels.actions import Edit, MoveUnit
from suite.games.yankees_rebels.field import UNKNOWN, Field
from suite.games.yankees_rebels.state import ELIMINATED, TO_COME, Step
from suite.games.yankees_rebels.tables import CONFEDERACY, SIDES, UNION

_MOST_POINTS = 9999


def faults(field: Field) -> Iterator[Phrase]:
    tables, chart = field.tables, field.chart
    printed = [each for roster in field.rosters for each in roster.printed]
    for name, at, strength, most in zip(tables.names, field.at, field.strength, printed, strict=True):
        if (at == ELIMINATED) != (strength == 0) or not 0 <= strength <= most:
            yield say("{unit} cannot have a strength of {strength}.", unit=name, strength=strength)
        if at >= 0 and not chart.terrain[at].cost:
            yield say("{piece} cannot stand on that ground.", piece=name)
    contested = field.presence(UNION)[0] & field.presence(CONFEDERACY)[0]
    for at, count in Counter(field.at).items():
        if at >= 0 and contested >> at & 1:
            yield say("{place} holds units of both sides.", place=chart.names[at])
        elif at >= 0 and count > tables.house.limits.stacking:
            yield say("{place} holds more units than a hex has room for.", place=chart.names[at])
    if field.agenda and field.agenda[0].step in (Step.SHIFT, Step.COMMAND, Step.CORPS):
        for side in (side for side in SIDES if victory.is_destroyed(field, side)):
            yield say("{army} needs at least one unit.", army=tables.army_names[side])


def _army(field: Field, side: int) -> Sheet:
    """He reads only the strengths that are on the screen already."""
    tables = field.tables
    is_open = field.strength[tables.ranks[side].start] != UNKNOWN
    rows = tuple(
        (
            tables.names[unit],
            (
                Cell(f"acted/{unit}", field.acted[unit], 0, 1),
                Cell(f"strength/{unit}", field.strength[unit], 0, field.printed(unit)),
            )[: 1 + is_open],
        )
        for unit in tables.ranks[side]
    )
    note = (
        say("0 eliminates a unit, for no points. One that is given strength again comes on next turn.")
        if is_open
        else say("Its strengths can be changed only while its roster is open.")
    )
    return Sheet(tables.army_names[side], note, (say("Has acted"), say("Strength"))[: 1 + is_open], rows)


def _score(field: Field) -> Sheet:
    tables = field.tables
    points = [
        (
            say("Victory points of {army}", army=tables.army_names[side]),
            (Cell(f"points/{side}", field.points[side], 0, max(_MOST_POINTS, field.points[side])),),
        )
        for side in SIDES
    ]
    holders = [
        (
            say("{place}", place=field.place_name(each.at)),
            (Cell(f"holder/{place}", field.holders[place] + 1, 0, 2, (say("Nobody"), *tables.army_names)),),
        )
        for place, each in enumerate(tables.objectives)
    ]
    return Sheet(say("Victory"), say("The points so far, and who holds each objective."), (), (*points, *holders))


def all_sheets(field: Field) -> list[Sheet]:
    return [*(_army(field, side) for side in SIDES), _score(field), *sheets.house_sheets(field.tables)]


def correct(field: Field, edit: Edit) -> None:
    if not field.agenda or field.agenda[0].step not in (Step.READY, Step.SHIFT, Step.COMMAND):
        raise Refused(Refusal(say("The referee can change the battle only while it goes on, and between two fights.")))
    if not isinstance(edit, MoveUnit):
        _set_values(field, edit)
    elif edit.unit in range(len(field.at)) and field.at[edit.unit] >= 0:
        name, to = field.tables.names[edit.unit], field.chart.hex_at(edit.to)
        field.tell(say("The referee moved {piece} to {place}.", piece=name, place=field.chart.names[to]), "", to)
        field.put(edit.unit, to)
    else:
        raise Refused(Refusal(say("That unit is not on the map.")))


def _set_values(field: Field, edit: SetValues) -> None:
    values, text, notes = revision(all_sheets(field), edit)
    by_keeper: dict[str | None, list[Note]] = {None: []}
    for key, note in zip(values, notes, strict=True):
        kind, _slash, unit = key.partition("/")
        is_secret = kind == "strength" and field.tables.options.secret_strengths  # YR-30
        by_keeper.setdefault(field.seat(field.side(int(unit))) if is_secret else None, []).append(note)
    for keeper, lines in by_keeper.items():
        line = say("The referee changed your roster.") if keeper else text
        field.events.append(Event(line, turn=field.turn, secret_of=keeper, notes=tuple(lines)))
    _take(field, values)


def _take(field: Field, values: Mapping[str, int]) -> None:
    field.points = [values.get(f"points/{side}", old) for side, old in enumerate(field.points)]
    field.holders = [values.get(f"holder/{place}", old + 1) - 1 for place, old in enumerate(field.holders)]
    field.acted = [bool(values.get(f"acted/{unit}", old)) for unit, old in enumerate(field.acted)]
    for unit, at in enumerate(field.at):
        strength = field.strength[unit] = values.get(f"strength/{unit}", field.strength[unit])
        if (at == ELIMINATED) != (strength == 0):
            field.put(unit, TO_COME if strength else ELIMINATED)
    if (tables := sheets.with_house_values(field.tables, values)) != field.tables:
        field.tables = tables
