"""Where pursuers go (WMA-46 to WMA-49, WMA-146)."""

from collections.abc import Iterator, Sequence
from itertools import chain

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.engine.plane import direction
from suite.games.warmaster import charges, commanders, movement, placing, pushing, sight, support
from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.routes import Going
from suite.games.warmaster.shapes import ALIGNED, TOUCH, Part, Rect, Stands, apart, is_parallel, joined, shape_of
from suite.games.warmaster.slots import Site
from suite.games.warmaster.state import Leave, Placing, Task, Unit
from suite.games.warmaster.tables import Special

_NO_WAY = Refusal(say("It sees no retreating enemy that it has the room and the move to reach."), "WMA-47")
_HORSES = Refusal(say("Pursuing infantry may not meet the front of retreating cavalry or chariots."), "WMA-46")


def _quarry(field: Field, unit: Unit, losers: Sequence[str]) -> list[Unit]:
    """WMA-183: hamippoi follow riders too, once their own cavalry has pursued."""
    riders = movement.carriers(field, unit, field.standing()) if field.has(unit, Special.HAMIPPOI) else []
    is_carried = any(each.pursuit and not {*each.foes}.isdisjoint(losers) for each in riders)
    found = [each for each in field.present(losers) if is_carried or charges.may_pursue(field, unit, each)]
    return sorted(found, key=lambda each: apart(unit.shape, each.shape))


def _straight_on(field: Field, unit: Unit, site: Site, losers: Sequence[str], reach: float) -> Iterator[Rect]:
    """Each stand that meets a retreating enemy by going straight ahead."""
    near = field.around(unit.shape.centre, unit.shape.radius + reach, unit.id)
    for stand in unit.shape.stands:
        way = direction(stand.pose.facing)
        runs = [(pushing.run_to([stand], way, each.shape), each.id not in losers) for each in near]
        run, is_another = min(runs, default=(reach + 1, True), key=lambda each: (round(each[0], 1), each[1]))
        if not is_another and run <= reach and pushing.stand_run(field, unit, stand, way, run) > run:
            end = site.rect(stand.pose.shifted(way, max(run - TOUCH / 12, 0)))
            if site.is_free(end):
                yield end


@by_position
def pursuit(field: Field, pursuer: str, losers: tuple[str, ...]) -> Stands | Refusal:
    unit = field[pursuer]
    reach, quarry = field.troop(unit).pace, _quarry(field, unit, losers)  # WMA-47
    if not quarry:
        return Refusal(say("Artillery does not pursue, nor does infantry pursue cavalry or chariots."), "WMA-146")
    site, first = Site(field, unit, quarry[0].shape.centre, 2 * reach), list[Rect]()
    for stand in _straight_on(field, unit, site, losers, reach):
        if placing.meets_horses(field, unit, site.touches(stand)):
            return _HORSES
        if not any(map(stand.overlaps, first)):
            first.append(stand)
    prey = {each.id for each in quarry}
    first = joined(sorted(first, key=lambda each: not any(touch.enemy in prey for touch in site.touches(each))))
    if not any(touch.enemy in prey for each in first for touch in site.touches(each)):
        first = list(_as_a_charge(field, unit, site, quarry, reach))

    def slots(placed: Sequence[Rect]) -> Iterator[Rect]:
        """WMA-48: never corner to corner. Nor are they put against enemies who were not in the combat."""
        for slot in chain(site.wrapping(quarry, placed), site.beside(placed), site.behind(placed)):
            if site.is_free(slot, placed) and unit.shape.distance_to(slot.centre) <= reach:
                met = site.touches(slot)
                is_square = any(each.own is Part.FRONT for each in met) and all(each.enemy in losers for each in met)
                if not met or (is_square and not placing.meets_horses(field, unit, met)):
                    yield slot

    stands = site.filled(first, len(unit.stands), slots) if first else None
    return tuple(each.pose for each in stands) if stands else _NO_WAY


def _as_a_charge(field: Field, unit: Unit, site: Site, quarry: Sequence[Unit], reach: float) -> Iterator[Rect]:
    going = Going(field, unit, field.barriers(unit), reach, (), gaps=False)  # WMA-11
    for enemy in (each for each in quarry if sight.sees(field, unit.id, each.id)):
        for stand in sorted(enemy.shape.stands, key=lambda each: unit.shape.distance_to(each.centre)):
            for slot in site.against(stand, charges.zones_held(unit, stand)[0], unit.shape.centre):
                is_barred = placing.meets_horses(field, unit, site.touches(slot))
                if not is_barred and not charges.why_out_of_reach(going, unit, stand, slot, reach):
                    yield slot
                    return


def into_support(field: Field, unit: Unit, winners: Sequence[str]) -> Stands | None:
    """WMA-48: straight ahead, to the rear or the side of a friend who has pursued. WMA-183: or of its cavalry."""
    facing, runs = unit.stands[0], set()
    riders = movement.carriers(field, unit, field.present(winners)) if field.has(unit, Special.HAMIPPOI) else []
    for friend in (each for each in field.present(winners) if each.foes and each.id != unit.id):
        for leader in (each for each in friend.shape.stands if is_parallel(each.pose, facing)):
            for stand in unit.shape.stands:
                ahead = stand.pose.local(leader.pose.point)[1]
                for run, is_behind in ((ahead - leader.depth, True), (ahead, False)):
                    end = Rect(stand.pose.shifted(direction(facing.facing), run), *unit.base)
                    is_there = support.is_behind(end, leader) if is_behind else support.is_beside(end, leader)
                    if (end.touches(leader, ALIGNED) and friend in riders) or (
                        is_there and support.may_support(field, unit, friend, is_behind)
                    ):
                        runs.add(round(run, 3))
    way = direction(facing.facing)
    for run in sorted(each for each in runs if ALIGNED < each <= field.troop(unit).pace):
        stands = tuple(each.shifted(way, run) for each in unit.stands)
        is_clear = (
            not pushing.in_the_way(field, unit, way, run - 0.02) and pushing.terrain_run(field, unit, way, run) > run
        )
        if is_clear and not movement.why_not_there(field, unit, shape_of(stands, unit.base), may_touch=True):
            return stands
    return None


def follow(field: Field, unit: Unit, stands: Stands, task: Task, is_support: bool) -> None:
    """WMA-49: a fresh unit that it strikes does not shoot, and gives it no bonus."""
    field.allow(Placing(unit.id, Leave.PURSUIT, unit.stands, field.troop(unit).pace))
    unit = commanders.march(field, unit, stands, is_forced=True)
    chased = tuple((each, task.figure) for each in task.enemies)
    field.set(unit, pursuit=chased, has_left_cover=True, has_retreated=False, aims=())
    if is_support:
        field.tell(say("{unit} follows up in support.", unit=field.name(unit)), "WMA-48", unit)
    else:
        text = say("{unit} pursues into {enemies}.", unit=field.name(unit), enemies=field.names(unit.foes))
        field.tell(text, "WMA-146" if {*unit.foes} <= {*task.enemies} else "WMA-49", unit)
