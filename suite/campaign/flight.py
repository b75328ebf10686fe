"""Flight and pursuit (SIC-25 to SIC-29)."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from suite.campaign import battles, losses, words
from suite.campaign.actions import Flee, Pursue
from suite.campaign.force import LEADER, Force
from suite.campaign.map import Going
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Debt, Flag, Stage, View
from suite.campaign.tables import Tables
from suite.engine.game import PUBLIC, Chance, Preview, Refusal
from suite.engine.phrases import Phrase, say
from suite.games.commands_colors.dice import BATTLE_DIE


def refuges(view: View, zone: str, side: str) -> list[str]:
    """SIC-25: enemies count where they stood after movement, so that battles may be settled in any order."""
    enemy = view.tables.enemy(side)
    return [each for each in view.tables.map.neighbours(zone) if (enemy, each) not in view.board.held]


def way_to(view: View, zone: str, refuge: str) -> Phrase:
    going = view.tables.map.going(zone, refuge)
    assert going is not None
    return say("to {zone} {going}", zone=words.zone_name(view.tables, refuge), going=words.GOINGS[going])


def pursuit_toll(tables: Tables, pursuer: Force, fugitive: Force) -> int:
    """SIC-27: a unit for each that the fugitive has fewer, and one more if the pursuer has more cavalry."""
    horse = [unit.id for unit in tables.unit_types if unit.is_cavalry]
    has_more_cavalry = sum(map(pursuer.count, horse)) > sum(map(fugitive.count, horse))
    return min(max(0, pursuer.units - fugitive.units) + has_more_cavalry, fugitive.units)


def _victor_and_fugitive(view: View, zone: str) -> tuple[Flag, Flag]:
    battle = view.board.battle(zone)
    return view.board.flag(battle.corner(battle.winner).army), view.board.flag(battle.against(battle.winner).army)


def _toll(view: View, zone: str) -> int:
    victor, fugitive = _victor_and_fugitive(view, zone)
    return pursuit_toll(view.tables, view.board.revealed(victor.id).force, view.board.revealed(fugitive.id).force)


def _would_destroy(view: View, fugitive: Flag, toll: int) -> bool:
    left = view.board.revealed(fugitive.id).force.units - toll
    return toll > 0 and losses.is_below_core(view.tables, fugitive.side, left)


def _pursuit_forecast(view: View, zone: str) -> Phrase:
    fugitive, toll = _victor_and_fugitive(view, zone)[1], _toll(view, zone)
    if _would_destroy(view, fugitive, toll):
        return say("A pursuit would destroy {army}.", army=fugitive.name)
    if toll:
        return say("A pursuit would cost {army} {units}.", army=fugitive.name, units=words.units(toll))
    return say("A pursuit would cost {army} nothing.", army=fugitive.name)


def begin(now: Proceedings, zone: str) -> None:
    fugitive = _victor_and_fugitive(now.view(PUBLIC), zone)[1]
    ways = refuges(now.view(PUBLIC), zone, fugitive.side)
    if not ways:
        now.destroy(fugitive.id, say("{army} has nowhere to flee, and is destroyed.", army=fugitive.name), "SIC-25")
        battles.close_battle(now, zone)
    elif len(ways) == 1:
        flee(now, Flee(zone, ways[0]))


def check_flight(view: View, action: Flee) -> Preview | Refusal:
    if action.refuge not in refuges(view, action.zone, view.viewer):
        return Refusal(say("An army flees to an adjacent zone that held no enemies after movement."), "SIC-25")
    victor, fugitive = _victor_and_fugitive(view, action.zone)
    if view.tables.map.going(action.zone, action.refuge) is Going.ROAD:
        if victor.exhausted:
            return Preview((say("{army} is exhausted and cannot pursue.", army=victor.name),))
        return Preview((_pursuit_forecast(view, action.zone),))
    spare = max(0, view.force(fugitive.id).units - view.tables.side(fugitive.side).core.units)
    risk = say(
        "No pursuit, but each unit is lost on its own symbol. Losing {units} destroys the army.",
        units=words.units(spare + 1),
    )
    return Preview((risk,))


def chances(view: View, action: Flee) -> Iterator[Chance]:
    if view.tables.map.going(action.zone, action.refuge) is not Going.ROAD:
        fugitive = _victor_and_fugitive(view, action.zone)[1]
        miss = 1 - Fraction(1, len(BATTLE_DIE.faces))
        yield Chance(say("escapes whole"), miss ** view.board.revealed(fugitive.id).force.units)


def flee(now: Proceedings, action: Flee) -> None:
    victor, fugitive = _victor_and_fugitive(now.view(PUBLIC), action.zone)
    now.move(fugitive.id, action.refuge, heading="", fled=True)
    now.tell(
        say("{army} flees {way}.", army=fugitive.name, way=way_to(now.view(PUBLIC), action.zone, action.refuge)),
        "SIC-25",
    )
    if now.tables.map.going(action.zone, action.refuge) is not Going.ROAD:
        _straggle(now, fugitive)
    elif victor.exhausted:
        now.tell(say("{army} is exhausted and cannot pursue.", army=victor.name), "SIC-29")
    else:
        now.set_battle(action.zone, stage=Stage.PURSUING)
        return
    battles.close_battle(now, action.zone)


def _straggle(now: Proceedings, fugitive: Flag) -> None:
    """SIC-26: one die for each unit, which is lost if its own symbol comes up."""
    lost: Counter[str] = Counter()
    for troop, count in now.tables.lines(now.army(fugitive.id).force):
        if troop != LEADER:
            name = words.troop_name(now.tables, troop)
            roll = now.dice.roll(
                BATTLE_DIE, count, fugitive.side, say("{army} flees: {troop}", army=fugitive.name, troop=name)
            )
            lost[troop] = roll.faces.count(now.tables.unit_type(troop).symbol)
            now.tell(
                say("{troop}: {lost} of {count} lost on the way.", troop=name, lost=lost[troop], count=count),
                "SIC-26",
                roll,
            )
    if losses.lose_in_flight(now, fugitive.id, Force.of(lost)):
        battles.reveal(now, fugitive.id)


def check_pursuit(view: View, action: Pursue) -> Preview:
    victor = _victor_and_fugitive(view, action.zone)[0]
    if not action.pursues:
        return Preview((say("{army} is free to march next turn.", army=victor.name),))
    price = say("{army} would be exhausted, and could not march or fortify next turn.", army=victor.name)
    return Preview((_pursuit_forecast(view, action.zone), price))


def pursue(now: Proceedings, action: Pursue) -> None:
    public = now.view(PUBLIC)
    victor, fugitive = _victor_and_fugitive(public, action.zone)
    names = {"victor": victor.name, "army": fugitive.name}
    if action.pursues:
        toll = _toll(public, action.zone)
        now.set_flag(victor.id, exhausted=True)
        now.tell(say("{victor} pursues {army}, and is exhausted.", **names), "SIC-29")
        now.tell(say("The pursuit costs {army} {units}.", units=words.units(toll), **names), "SIC-27")
        if _would_destroy(public, fugitive, toll):
            losses.scatter(now, fugitive.id)
        elif toll:
            debts = (*now.board.debts, Debt(fugitive.id, toll, "SIC-27"))
            now.set_board(debts=tuple(sorted(debts, key=lambda debt: debt.army)))
    else:
        now.tell(say("{victor} lets {army} go.", **names), "SIC-27")
    battles.close_battle(now, action.zone)
