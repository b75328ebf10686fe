"""Flight and pursuit (SIC-25 to SIC-29)."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from suite.campaign import battles, losses, sentences, words
from suite.campaign.actions import Flee, Pursue
from suite.campaign.force import LEADER, Force
from suite.campaign.games import game_of, troop_of
from suite.campaign.map import Going
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Debt, Flag, Stage, View
from suite.campaign.tables import Tables
from suite.engine.game import PUBLIC, Chance, Preview, Refusal
from suite.engine.phrases import Phrase, say
from suite.engine.text import N_


def refuges(view: View, zone: str, side: str) -> list[str]:
    """SIC-25: enemies count where they stood after movement, so that battles may be settled in any order."""
    enemy = view.tables.enemy(side)
    return [each for each in view.tables.map.neighbours(zone) if (enemy, each) not in view.board.held]


def way_to(view: View, zone: str, refuge: str) -> Phrase:
    going = view.tables.map.going(zone, refuge)
    assert going is not None
    return say("to {zone} {going}", zone=words.zone_name(view.tables, refuge), going=words.GOINGS[going])


def pursuit_toll(tables: Tables, side: str, pursuer: Force, fugitive: Force) -> int:
    """SIC-27: a unit for each that the fugitive has fewer, and one more if the pursuing side has more cavalry."""

    def cavalry(owner: str, force: Force) -> int:
        offered = game_of(tables).offered(tables, tables.side(owner))
        return sum(count for troop, count in force.counts if offered[troop].is_cavalry)

    toll = max(0, pursuer.units - fugitive.units) + (cavalry(side, pursuer) > cavalry(tables.enemy(side), fugitive))
    return min(toll, fugitive.units, toll if tables.max_pursuit is None else tables.max_pursuit)


def _victor_and_fugitive(view: View, zone: str) -> tuple[Flag, Flag]:
    battle = view.board.battle(zone)
    return view.board.flag(battle.corner(battle.winner).army), view.board.flag(battle.against(battle.winner).army)


def _toll(view: View, zone: str) -> int:
    victor, fugitive = _victor_and_fugitive(view, zone)
    return pursuit_toll(
        view.tables, victor.side, view.board.revealed(victor.id).force, view.board.revealed(fugitive.id).force
    )


def _would_destroy(view: View, fugitive: Flag, toll: int) -> bool:
    left = view.board.revealed(fugitive.id).force.units - toll
    return toll > 0 and left < view.tables.fewest_in_flight(fugitive.side)


def _pursuit_forecast(view: View, zone: str) -> Phrase:
    fugitive, toll = _victor_and_fugitive(view, zone)[1], _toll(view, zone)
    if _would_destroy(view, fugitive, toll):
        return say("A pursuit would destroy {army}.", army=fugitive.name)
    if toll:
        return say("A pursuit would cost {army} {units}.", army=fugitive.name, units=words.units(view.tables, toll))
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
    fugitive = _victor_and_fugitive(view, action.zone)[1]
    if not _straggles(view, action):
        reprieve = _reprieve(view, action.zone)
        return Preview((reprieve[0] if reprieve else _pursuit_forecast(view, action.zone),))
    spare = max(0, view.force(fugitive.id).units - view.tables.fewest_in_flight(fugitive.side))
    risk = (
        N_("No pursuit, but each unit is lost on its own symbol. Losing {units} destroys the army.")
        if game_of(view.tables).has_cards
        else N_("No pursuit, but a die is rolled for each, and a 1 loses it. Losing {units} destroys the army.")
    )
    return Preview((say(risk, units=words.units(view.tables, spare + 1)),))


def _straggles(view: View, action: Flee) -> bool:
    is_rough = view.tables.map.going(action.zone, action.refuge) is not Going.ROAD
    return is_rough and not view.board.battle(action.zone).is_unbroken


def _reprieve(view: View, zone: str) -> tuple[Phrase, str] | None:
    """Why the fugitive cannot be pursued, and the rule."""
    victor, fugitive = _victor_and_fugitive(view, zone)
    if view.board.battle(zone).is_unbroken:
        return say("{army} withdraws in good order, and loses nothing on the way.", army=fugitive.name), "CAM-125"
    if view.tables.max_pursuit == 0:
        return say("Nobody pursues in this campaign."), "CAM-106"
    return (say("{army} is exhausted and cannot pursue.", army=victor.name), "SIC-29") if victor.exhausted else None


def chances(view: View, action: Flee) -> Iterator[Chance]:
    if _straggles(view, action):
        fugitive = _victor_and_fugitive(view, action.zone)[1]
        miss = 1 - Fraction(1, len(game_of(view.tables).hazard.die.faces))
        yield Chance(say("escapes whole"), miss ** view.board.revealed(fugitive.id).force.units)


def flee(now: Proceedings, action: Flee) -> None:
    fugitive = _victor_and_fugitive(now.view(PUBLIC), action.zone)[1]
    now.move(fugitive.id, action.refuge, heading="", fled=True)
    now.tell(
        say("{army} flees {way}.", army=fugitive.name, way=way_to(now.view(PUBLIC), action.zone, action.refuge)),
        "SIC-25",
    )
    if _straggles(now.view(PUBLIC), action):
        _straggle(now, fugitive)
    elif reprieve := _reprieve(now.view(PUBLIC), action.zone):
        now.tell(*reprieve)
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
                game_of(now.tables).hazard.die,
                count,
                fugitive.side,
                say("{army} flees: {troop}", army=fugitive.name, troop=name),
            )
            lost[troop] = roll.faces.count(troop_of(now.tables, fugitive.side, troop).face)
            now.tell(
                say(sentences.STRAGGLERS, troop=name, lost=lost[troop], count=count),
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
        now.tell(say("The pursuit costs {army} {units}.", units=words.units(now.tables, toll), **names), "SIC-27")
        if _would_destroy(public, fugitive, toll):
            losses.scatter(now, fugitive.id)
        elif toll:
            now.wear_down(fugitive.id, toll)
            debts = (*now.board.debts, Debt(fugitive.id, toll, "SIC-27"))
            now.set_board(debts=tuple(sorted(debts, key=lambda debt: debt.army)))
    else:
        now.tell(say("{victor} lets {army} go.", **names), "SIC-27")
    battles.close_battle(now, action.zone)
