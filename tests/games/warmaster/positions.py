"""Small positions with scripted dice. The south faces north, and it is its turn."""

from dataclasses import replace

from suite.engine.dice import Dice, GivenDice
from suite.engine.game import Refusal
from suite.engine.plane import Pose
from suite.engine.table import Ground
from suite.games.warmaster import blows, orders
from suite.games.warmaster.actions import Answer, Charge, Done, Move, Order, Reply
from suite.games.warmaster.field import Field
from suite.games.warmaster.game import Warmaster
from suite.games.warmaster.shapes import Array, arrayed, shifted
from suite.games.warmaster.state import Commander, Phase, State, Unit
from suite.games.warmaster.tables import NORTH, SOUTH, Tables, shipped_house
from tests.games.warmaster.battles import army

GAME = Warmaster()
GENERAL, LEADER, JUNIOR = "south general", "south leader", "south junior"
PASS, FAIL = "11", "65"


class Ones(Dice):
    """Every order is obeyed, every blow misses and every save fails."""

    def throw(self, request):
        return ("1",) * request.count


def at(troop, x, y, facing=None, array=Array.LINE, stands=None, **state):
    """By the middle of its front. `stands` is how many are left, or their poses."""
    return troop, x, y, facing, array, stands, state


class Battle:
    """The table is 200 cm square. Each army has a reserve far off, so that it does not break at once."""

    def __init__(self, south, north=None, patches=(), reserve=4, allies=None, has_portents=False, **house):
        house, armies, units, leaders = replace(shipped_house(), **house), [], [], []
        for id, side, own in (
            (SOUTH, SOUTH, south),
            (NORTH, NORTH, north or {}),
            *[("ally", SOUTH, allies)] * bool(allies),
        ):
            edge = 3 if side == SOUTH else 197
            own = own | {f"{id} {n}": at("foot", 190 - 14 * n, edge) for n in range(reserve * (id == side))}
            armies.append(army(id, side, {unit: each[0] for unit, each in own.items()}, has_portents))
            for muster, (_troop, x, y, facing, array, stands, state) in zip(
                armies[-1].units, own.values(), strict=True
            ):
                troop = armies[-1].troops[muster.troop]
                base, pose = (
                    troop.base(house.long_edges),
                    Pose(x, y, 180 * (side == NORTH) if facing is None else facing),
                )
                if not isinstance(stands, tuple):
                    stands = arrayed(pose, troop.size if stands is None else stands, base, array)
                units.append(Unit(muster.id, side, base, stands, **state))
            home = (100, 90) if side == SOUTH else (5, 195)
            leaders += [Commander(each.id, side, home, has_portents=each.has_portents) for each in armies[-1].officers]
        tables = Tables("Test", tuple(armies), Ground(200, 200, "arable", tuple(patches)), house)
        field = Field(State(tables, tuple(units), tuple(leaders), 16, 1, Phase.INITIATIVE))
        for unit in units:
            field.put(unit, unit.stands)
        self.state, self.log = field.state(), []
        assert GAME.faults(self.state) == []

    @property
    def field(self):
        return Field(self.state)

    def __getitem__(self, unit):
        return self.field[unit]

    @property
    def view(self):
        return GAME.view(self.state, GAME.asked(self.state))

    @property
    def prompt(self):
        return GAME.prompts(self.view)[0]

    @property
    def words(self):
        return " ".join(str(part.text) for event in self.log for part in (event, *event.notes))

    def front(self, unit):
        x, y = self[unit].shape.frame.pose.point
        return round(x, 1), round(y, 1)

    def lead(self, commander, place=None, **changes):
        field = self.field
        field.set_commander(field.commanders[commander], **changes, **{"place": place} if place else {})
        self.state = field.state()
        return self

    def refusal(self, action):
        """The rule that forbids it, or nothing."""
        verdict = GAME.check(self.view, action)
        return verdict.rule if isinstance(verdict, Refusal) else None

    def act(self, action, faces=""):
        """After the faces, which must all be used, every die shows 1."""
        assert not isinstance(verdict := GAME.check(self.view, action), Refusal), str(verdict.reason)
        faces = faces.replace(" ", "")
        dice = GivenDice(faces, Ones())
        self.state, events = GAME.apply(self.state, GAME.asked(self.state), action, dice)
        assert "".join(dice.faces).startswith(faces) and GAME.faults(self.state) == []
        self.log += events
        return self

    def moving(self, units, north=0, east=0, by=GENERAL):
        """The order for it. Each unit's name is one letter."""
        return Order(
            by, tuple(units), tuple(Move(each, shifted(self[each].stands, (east, north), 1)) for each in units)
        )

    def charging(self, unit, target, **options):
        return Order(GENERAL, (unit,), charge=Charge(unit, target, **options))

    def charge(self, unit, target, faces="", **options):
        return self.act(self.charging(unit, target, **options), PASS + faces)

    def answer(self, reply, faces="", unit=""):
        return self.act(Answer(Reply(reply), unit), faces)

    def fight(self, faces=""):
        """On to the shooting and the combats."""
        if self.state.phase is not Phase.COMMANDERS:
            self.act(Done())
        return self.act(Done(), faces)

    def need(self, units, by=GENERAL):
        field = self.field
        return orders.needed(field, field.commanders[by], field.present(units))

    def dice(self, unit):
        return sum(each.dice for each in blows.blows_of(self.field, self[unit]))

    def bonus(self, *units):
        return sum(each.change for each in blows.steadiness(self.field, self.field.present(units)))


def hits(count, dice):
    return "6" * count + "1" * (dice - count)


def ragged(x, y):
    """Three stands, with the last stepped back."""
    return Pose(x - 4, y), Pose(x, y), Pose(x + 4, y - 1)
