"""Army cards made from army lists, and a campaign changed over to another game (CAM-121)."""

from collections.abc import Sequence
from dataclasses import replace

from suite.armies.army_list import ArmyList
from suite.armies.completion import Clash, complete
from suite.armies.list_file import list_as_text
from suite.armies.roster import Roster
from suite.armies.shipped import matched_pairs, shipped_lists
from suite.campaign.force import LEADER
from suite.campaign.games import LISTED_GAMES
from suite.campaign.games.listed import ListedGame
from suite.campaign.shipped import shipped_campaigns, shipped_tables
from suite.campaign.tables import Battlefield, CardLine, Does, Effect, Side, Size, Tables
from suite.engine.text import N_, _, fold
from suite.terrain.files import layout_text

_CORE_SHARE = 0.75  # of the game's usual army
_SIZES = ((N_("Basic"), 0, 3), (N_("Small"), 1, 1), (N_("Medium"), 2, 0), (N_("Large"), 3, -1))  # in twelfths of it
_FIELDS_BY_ROLL = (6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6)


def with_game(tables: Tables, game_id: str, lists: Sequence[ArmyList] | None = None) -> Tables:
    """With cards, sizes, points and battlefields that can be played at once. Without lists, it takes a shipped pair."""
    chart = replace(tables.map, zones=tuple(replace(zone, battle_map=0) for zone in tables.map.zones))
    tables = replace(tables, game=game_id, map=chart, battle_maps=(), battlefields=())
    if (game := LISTED_GAMES.get(game_id)) is None:
        return _with_blocks(tables)
    lists = lists or _dealt(tables, matched_pairs(shipped_lists({game_id: game.army_rules}))[0])
    usual, numbers = game.army_rules.usual_points, sorted(set(_FIELDS_BY_ROLL))
    tables = replace(
        tables,
        max_leaders=max(tables.max_leaders, game.core_leaders),
        max_points=_rounded(usual * tables.max_armies * 5 / 6, usual),
        sizes=tuple(Size(name, _rounded(usual * twelfths / 12, usual), roll) for name, twelfths, roll in _SIZES),
        maps_by_roll=_FIELDS_BY_ROLL,
        battlefields=tuple(
            Battlefield(n, _("Battlefield {number}").format(number=n), "", layout_text(game.sample_layout(n)))
            for n in numbers
        ),
        scatters_below=50,  # these games take half an army before it breaks
    )
    for side_id, army_list in zip(tables.side_ids, lists, strict=True):
        tables = with_list(tables, side_id, army_list)
    return tables


def _dealt(tables: Tables, pair: Sequence[ArmyList]) -> Sequence[ArmyList]:
    """So that Rome has the Romans, and not their enemies."""

    def likeness(lists: Sequence[ArmyList]) -> int:
        return sum(fold(each.name)[:3] == fold(side.name)[:3] for side, each in zip(tables.sides, lists, strict=True))

    return max(pair, pair[::-1], key=likeness)


def _rounded(points: float, usual: int) -> int:
    step = max(usual // 100 * 5, 1)
    return round(points / step) * step


def with_list(tables: Tables, side_id: str, army_list: ArmyList) -> Tables:
    """The side embeds the list, and has a new card made from it."""
    game, side = LISTED_GAMES[tables.game], replace(tables.side(side_id), army_list=list_as_text(army_list))
    return _with_side(tables, replace(side, card=_card(tables, game, side)))


def _with_blocks(tables: Tables) -> Tables:
    """That game has no army lists, so the cards and battle maps are those of a campaign that comes with Castrum."""
    pattern = next(each for each in map(shipped_tables, shipped_campaigns()) if each.game == tables.game)
    tables = replace(
        tables,
        max_leaders=pattern.max_leaders,
        max_points=pattern.max_points * tables.max_armies // pattern.max_armies,
        sizes=pattern.sizes,
        maps_by_roll=pattern.maps_by_roll,
        battle_maps=pattern.battle_maps,
        scatters_below=pattern.scatters_below,
    )
    for side, lender in zip(tables.sides, pattern.sides, strict=True):
        tables = _with_side(tables, replace(side, card=lender.card, army_list=""))
    return tables


def _with_side(tables: Tables, side: Side) -> Tables:
    """Reinforcements of a troop that has left its card become the first that the card may add."""
    carded = [line.troop for line in sorted(side.card, key=lambda line: not line.bonus)]

    def fitted(effect: Effect) -> Effect:
        is_stale = effect.does is Does.REINFORCEMENTS and effect.side == side.id and effect.troop not in carded
        return replace(effect, troop=carded[0]) if is_stale else effect

    cards = tuple(
        replace(card, clauses=tuple(replace(each, effects=tuple(map(fitted, each.effects))) for each in card.clauses))
        for card in tables.naval_cards
    )
    first, second = (side if each.id == side.id else each for each in tables.sides)
    return replace(tables, sides=(first, second), naval_cards=cards)


def _card(tables: Tables, game: ListedGame, side: Side) -> tuple[CardLine, ...]:
    """The CORE is three quarters of a legal army of the usual size. The BONUS brings it back, and leaves a choice."""
    army_list, offered, usual = game.army_list(side), game.offered(tables, side), game.army_rules.usual_points
    try:
        roster = complete(Roster(side.name, army_list, usual))
        whole = {troop: roster.count(troop) for troop in offered}
    except Clash:
        whole = {troop: usual // len(offered) // each.cost for troop, each in offered.items()}
    generals = game.generals(tables, side)
    core = {troop: count * (count >= game.fewest_in_core) for troop, count in whole.items()}
    core = core if any(core.values()) else dict(whole)
    core |= {LEADER: min(game.core_leaders, tables.max_leaders)} if LEADER in offered else {}
    while sum(offered[troop].cost * count for troop, count in core.items()) > _CORE_SHARE * usual:
        spare = [troop for troop in offered if core[troop] and troop not in (LEADER, *generals)]
        if sum(core[troop] for troop in spare) < 2:
            break
        core[max(spare, key=lambda troop: (core[troop] - 0.5) / whole[troop])] -= 1

    def most(troop: str) -> int:
        if troop == LEADER:
            return tables.max_leaders
        if army_list.choices:
            return int(army_list.choices.span(troop).read(Roster("", army_list, usual).tally()).most or 0)
        return whole[troop] + max(whole[troop] // 4, 1)

    return tuple(
        CardLine(troop, each.cost, core[troop], 0 if troop in generals else most(troop) - core[troop])
        for troop, each in offered.items()
        if core[troop] or troop not in generals
    )
