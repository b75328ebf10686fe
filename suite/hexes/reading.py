"""Reads a scenario file. The game's description says which keys it may have."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from itertools import pairwise
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, create_model

from suite.engine.documents import (
    MAX_NAME_LENGTH,
    FileModel,
    Format,
    Name,
    checked_colour,
    one_of,
    parse_toml,
    validated,
)
from suite.engine.errors import DocumentError
from suite.engine.hexes import Hex, HexMap, Label, Link, link
from suite.engine.text import _, fold, tidy
from suite.hexes.model import Corps, HexGame, HexScenario, Objective, Setting, Side, Tracing, Unit, Values, defaults

LEAST_SIZE, MOST_SIZE = 3, 50  # hexes along either edge of a map
MOST_UNITS, MOST_CORPS, MOST_OBJECTIVES, MOST_LABELS = 400, 30, 200, 300
LAST_TURN = 200
MAX_ABOUT_LENGTH = 2000
FARTHEST = 500  # hexes, that a picture may measure or lie off
_MOST_LINES = 3 * MOST_SIZE**2

_Fields = dict[str, Any]
_Optional = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(tidy)]


class _Heading(FileModel):
    model_config = ConfigDict(extra="ignore")

    format: Format
    game: str


_Far = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
_Long = Annotated[float, Field(ge=1, le=FARTHEST)]


class _Picture(FileModel):
    name: Name
    centre: tuple[_Far, _Far]
    size: tuple[_Long, _Long]
    angle: Annotated[float, Field(ge=-180, le=180)] = 0


def game_of(data: dict[str, Any], games: Mapping[str, HexGame]) -> HexGame:
    try:
        return one_of(validated(_Heading, data).game, games, _("game"))
    except ValueError as error:
        raise DocumentError(str(error), "game") from error


def _rows(game: HexGame, text: str) -> tuple[str, ...]:
    rows = tuple("".join(line.split()) for line in text.upper().splitlines() if line.strip())
    columns, count = game.size if game.is_fixed_size or not rows else (len(rows[0]), len(rows))
    if not all(LEAST_SIZE <= each <= MOST_SIZE for each in (columns, count)):
        raise ValueError(_("a map is from {least} to {most} hexes each way").format(least=LEAST_SIZE, most=MOST_SIZE))
    if [len(row) for row in rows] != [columns - row % 2 for row in range(count)]:
        raise ValueError(
            _("needs {rows} rows, of {long} and {short} hexes in turn").format(
                rows=count, long=columns, short=columns - 1
            )
        )
    if strange := set("".join(rows)) - set(game.lands):
        raise ValueError(
            _("“{letter}” is no terrain; use: {known}").format(letter=min(strange), known=" ".join(game.lands))
        )
    return rows


def _places(board: HexMap, text: str) -> list[Hex]:
    return [board.named(name) for name in text.replace(",", " ").split()]


def _road(board: HexMap, text: str) -> list[Link]:
    steps = list(pairwise(_places(board, text)))
    if not steps:
        raise ValueError(_("name two or more hexes, in the order that the road passes them"))
    for one, other in steps:
        if one.distance(other) != 1:
            raise ValueError(_("{one} and {other} are not neighbours").format(one=one.name, other=other.name))
    return [link(*step) for step in steps]


def _edges(board: HexMap, advice: Callable[[], str], text: str) -> list[Link]:
    places = _places(board, text)
    if len(places) < 2 or any(each.distance(places[0]) != 1 for each in places[1:]):
        raise ValueError(advice())
    return [(places[0], each) for each in places[1:]]


def _parsed(parse: Callable[[str], Any]) -> Any:
    return Annotated[str, Field(max_length=20_000), AfterValidator(parse)]


def _many(kind: Any, most: int) -> tuple[Any, Any]:
    return Annotated[list[kind], Field(max_length=most)], []


def _setting(setting: Setting) -> tuple[Any, Any]:
    """Left out, it is None."""
    kind: Any = bool if setting.is_tick else Annotated[int, Field(ge=setting.least, le=setting.most)]
    if setting.choices:
        places = {word: place for place, (word, _label) in enumerate(setting.choices)}
        kind = _parsed(lambda word: one_of(word, places, _("choice")))
    return kind, ... if setting.is_required else None


def _table(settings: Iterable[Setting] = (), /, **fields: Any) -> Any:
    used: _Fields = {key: each for key, each in fields.items() if each}
    used |= {each.key: _setting(each) for each in settings}
    return create_model("Table", __base__=FileModel, **used)


def _values(table: Any, unless_given: Values) -> dict[str, int]:
    return {
        key: int(value if getattr(table, key) is None else getattr(table, key)) for key, value in unless_given.items()
    }


@cache
def _map_table(game: HexGame) -> Any:
    class Map(FileModel):
        model_config = ConfigDict(extra="allow")

        hexes: Annotated[str, AfterValidator(partial(_rows, game))]

    return Map


@cache
def _file_table(game: HexGame, size: tuple[int, int]) -> Any:
    board = HexMap.blank(*size)
    places = _parsed(partial(_places, board))
    troops = {name: each.id for each in game.troops for name in (each.id, each.name)}
    units = _table(
        game.unit_settings,
        type=(_parsed(lambda name: one_of(name, troops, _("unit type"))), ...),
        at=(places, ...),
        name=(_Optional, ""),
        corps=game.has_corps and (_Optional, ""),
        arrives=game.has_arrivals and (Annotated[int, Field(ge=0, le=LAST_TURN)], 0),
    )
    objectives, none = _many(_table(game.objective_settings, at=(places, ...)), MOST_OBJECTIVES)
    side = _table(
        game.side_settings,
        name=(Name, ...),
        colour=(Annotated[str, AfterValidator(checked_colour)], ...),
        corps=game.has_corps and _many(_table(game.corps_settings, name=(Name, ...)), MOST_CORPS),
        units=_many(units, MOST_UNITS),
        objectives=(
            Annotated[objectives, BeforeValidator(lambda at: [{"at": at}] if isinstance(at, str) else at)],
            none,
        ),
    )
    stream = partial(_edges, board, lambda: _("name a hex, then the neighbours that lie across the stream from it"))
    rampart = partial(_edges, board, lambda: _("name the sheltered hex, then the neighbours that its rampart faces"))
    return _table(
        game.settings,
        format=(Format, ...),
        game=(str, ...),
        name=(Name, ...),
        about=(Annotated[str, Field(max_length=MAX_ABOUT_LENGTH)], ""),
        hexes=(str, ...),
        roads=game.roads and _many(_parsed(partial(_road, board)), _MOST_LINES),
        streams=game.streams and _many(_parsed(stream), _MOST_LINES),
        ramparts=game.ramparts and _many(_parsed(rampart), _MOST_LINES),
        labels=_many(_table(at=(_parsed(board.named), ...), text=(Name, ...)), MOST_LABELS),
        picture=(_Picture | None, None),
        **{each.id: (side, ...) for each in game.sides},
    )


def _side(game: HexGame, side_id: str, table: Any) -> Side:
    corps = [Corps(each.name, _values(each, defaults(game.corps_settings))) for each in getattr(table, "corps", ())]
    spelt = {fold(each.name): each.name for each in corps}
    if len(spelt) < len(corps):
        raise DocumentError(_("two corps have the same name"), f"{side_id}, corps")
    for key, most in (("units", MOST_UNITS), ("objectives", MOST_OBJECTIVES)):
        if sum(len(each.at) for each in getattr(table, key)) > most:
            raise DocumentError(_("may have at most {max_length} entries").format(max_length=most), f"{side_id}, {key}")
    units = []
    for each in table.units:
        of, arrives = getattr(each, "corps", ""), getattr(each, "arrives", 0)
        values = _values(each, game.unit_defaults(each.type))
        units += [Unit(each.type, at, each.name, spelt.get(fold(of), of), arrives, values) for at in each.at]
    worth = defaults(game.objective_settings)
    objectives = {at: Objective(at, _values(each, worth)) for each in table.objectives for at in each.at}
    values = _values(table, defaults(game.side_settings))
    return Side(side_id, table.name, table.colour, values, tuple(corps), tuple(units), tuple(objectives.values()))


def scenario_from(data: dict[str, Any], game: HexGame) -> HexScenario:
    """It may be unfinished, or break the game's rules."""
    rows = validated(_map_table(game), data).hexes
    file = validated(_file_table(game, HexMap(rows).size), data)

    def lines(key: str) -> list[Link]:
        return [each for line in getattr(file, key, ()) for each in line]

    if twice := [place for place, count in Counter(each.at for each in file.labels).items() if count > 1]:
        raise DocumentError(_("{place} is named twice").format(place=twice[0].name), "labels")
    board = HexMap(
        rows,
        tuple(sorted(set(lines("roads")))),
        tuple(sorted({link(*each) for each in lines("streams")})),
        tuple(sorted(set(lines("ramparts")))),
        tuple(sorted(Label(each.at, each.text) for each in file.labels)),
        game.sections,
    )
    sides = tuple(_side(game, each.id, getattr(file, each.id)) for each in game.sides)
    picture = Tracing(**dict(file.picture)) if file.picture else None
    return HexScenario(game, file.name, file.about, board, sides, _values(file, defaults(game.settings)), picture)


def parse_scenario(text: str, games: Mapping[str, HexGame]) -> HexScenario:
    data = parse_toml(text)
    return scenario_from(data, game_of(data, games))


def start_of(scenario: HexScenario) -> Any:
    """What the Game's `setup` takes. A scenario that breaks a rule is refused."""
    if error := next((each for each in scenario.game.check(scenario) if each.is_error), None):
        raise DocumentError(error.message)
    return scenario.game.start(scenario)
