"""Scenarios for any game: the shipped ones, and users' files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from suite.armies.roster import Roster
from suite.armies.roster_file import read_roster
from suite.campaign.design.reading import CAMPAIGN, design_from
from suite.campaign.shipped import SICILY, shipped_campaigns
from suite.catalogue import ALLIED_BATTLES, ARMY_RULES, BATTLES, GAMES, HEX_GAMES
from suite.engine.documents import FileModel, Format, Name, one_of, parse_toml, reading, validated
from suite.engine.errors import CastrumError, DocumentError
from suite.engine.game import AnyGame
from suite.engine.resources import RESOURCES
from suite.engine.text import _, fold
from suite.hexes.reading import scenario_from, start_of
from suite.terrain.files import read_layout
from suite.terrain.layout import Layout

TABLE_GAMES = (*BATTLES, *HEX_GAMES)


@dataclass(frozen=True)
class Scenario:
    game: AnyGame
    name: str
    about: str
    start: Any  # what the game's `setup` takes


class _Heading(FileModel):
    model_config = ConfigDict(extra="ignore")

    format: Format
    game: str
    name: Name
    about: Annotated[str, Field(max_length=2000)] = ""


_Allies = Annotated[tuple[str, ...], Field(max_length=3)]


class _ScenarioFile(_Heading):
    model_config = ConfigDict(extra="forbid")

    rosters: tuple[str, str]
    allies: tuple[_Allies, _Allies] = ((), ())
    layout: str | None = None


def _start(
    game: str, name: str, rosters: Sequence[Roster], layout: Layout | None, allies: Sequence[Sequence[Roster]]
) -> Any:
    if not any(allies):
        return BATTLES[game](name, rosters, layout)
    if game not in ALLIED_BATTLES:
        raise CastrumError(_("{game} has no allied armies.").format(game=ARMY_RULES[game].name))
    return ALLIED_BATTLES[game](name, rosters, layout, allies)


def battle_of(
    name: str, rosters: Sequence[Roster], layout: Layout | None, allies: Sequence[Sequence[Roster]] = ()
) -> Scenario:
    """The game is that of the first roster."""
    game = rosters[0].rules.game
    return Scenario(GAMES[game], name, "", _start(game, name, rosters, layout, allies))


def _roster(path: Path) -> Roster:
    """One of Castrum's own takes the reader's names for its commanders."""
    roster = read_roster(path, ARMY_RULES)
    if not path.is_relative_to(RESOURCES):
        return roster
    entries = tuple(replace(entry, command=_(entry.command)) for entry in roster.entries)
    return replace(roster, name=_(roster.name), entries=entries, subordinates=tuple(map(_, roster.subordinates)))


def read_scenario(path: Path) -> Scenario:
    with reading(path) as text:
        heading = validated(_Heading, data := parse_toml(text))
        try:
            game = one_of(heading.game, {each: each for each in (*TABLE_GAMES, CAMPAIGN)}, _("game"))
        except ValueError as error:
            raise DocumentError(str(error), "game") from error
        if game == CAMPAIGN:
            return Scenario(GAMES[SICILY], heading.name, heading.about, design_from(data))
        if game in HEX_GAMES:
            return Scenario(GAMES[game], heading.name, heading.about, start_of(scenario_from(data, HEX_GAMES[game])))
        file = validated(_ScenarioFile, data)
        rosters = [_roster(path.parent / each) for each in file.rosters]
        allies = [[_roster(path.parent / each) for each in side] for side in file.allies]
        layout = read_layout(path.parent / file.layout) if file.layout else None
        try:
            return Scenario(GAMES[game], file.name, file.about, _start(game, file.name, rosters, layout, allies))
        except CastrumError as error:
            raise DocumentError(str(error), "rosters") from error


def shipped_scenarios(*games: str) -> dict[str, Path]:
    return {path.stem: path for game in games for path in sorted((RESOURCES / game / "scenarios").glob("*.toml"))}


def find_scenario(name: str) -> Scenario:
    """A shipped scenario's id, a game's id for its first scenario, or a file."""
    shipped, wanted = shipped_scenarios(*TABLE_GAMES) | shipped_campaigns(), fold(name)
    if wanted in TABLE_GAMES:
        return read_scenario(next(iter(shipped_scenarios(wanted).values())))
    if wanted in shipped or Path(name).suffix or Path(name).exists():
        return read_scenario(shipped.get(wanted, Path(name)))
    known = ", ".join([*shipped, *TABLE_GAMES])
    raise DocumentError(
        _("is no file, and no scenario or game that can be played; use one of: {known}").format(known=known), file=name
    )
