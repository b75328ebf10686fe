"""Scenarios in the library, those that a new one can start from, and the way to and from a campaign's battle maps."""

from suite.campaign.shipped import shipped_tables
from suite.catalogue import HEX_GAMES
from suite.engine.documents import reading
from suite.games.commands_colors import scenario as commands_colors
from suite.games.commands_colors.board import BattleMap
from suite.hexes.model import HexGame, HexScenario
from suite.hexes.reading import parse_scenario
from suite.hexes.wording import verdict
from suite.hexes.writing import scenario_text
from suite.scenarios import shipped_scenarios
from suite.store.library import Filed, Item, Library
from suite.ui.desk import Desk
from suite.ui.shelves import SCENARIOS


def filed(scenario: HexScenario) -> Filed:
    game = scenario.game
    summary = f"{verdict(list(game.check(scenario)))} · {game.name}"
    words = [scenario.about, *(side.name for side in scenario.sides), *(each.text for each in scenario.map.labels)]
    return Filed(scenario.name, summary, scenario_text(scenario), " ".join(words), game.id)


def stored(library: Library, item_id: int) -> HexScenario:
    return parse_scenario(library.body(item_id), HEX_GAMES)


def shipped(game: HexGame) -> list[HexScenario]:
    found = []
    for path in shipped_scenarios(game.id).values():
        with reading(path) as text:
            found.append(parse_scenario(text, HEX_GAMES))
    return found


def starting_points(game: HexGame) -> list[HexScenario]:
    fields = shipped_tables("sicily").battle_maps if game is commands_colors.HEXES else ()
    return shipped(game) + [commands_colors.scenario_on(each) for each in fields]


def with_battle_maps(library: Library) -> list[Item]:
    """The scenarios whose maps a campaign can be fought on."""
    return [item for item in library.items(SCENARIOS.kind) if item.game == commands_colors.HEXES.id]


def battle_map_of(library: Library, item_id: int, number: int) -> BattleMap:
    return commands_colors.battle_map(stored(library, item_id), number)


def edit_battle_map(desk: Desk, field: BattleMap) -> None:
    """Opens a copy of it, as a new scenario of the library."""
    scenario = commands_colors.scenario_on(field)
    desk.change(lambda: desk.item_wanted.emit(desk.library.add(SCENARIOS.kind, filed(scenario))))
