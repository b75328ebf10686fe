"""Small positions on an open table, with scripted dice. Names that start with S are the south's, which faces north."""

from dataclasses import replace

from suite.catalogue import GAMES
from suite.engine.dice import Dice, GivenDice
from suite.engine.game import Preview, Refusal
from suite.engine.plane import Pose
from suite.engine.table import Ground, Patch
from suite.games.magna_acies.actions import Done
from suite.games.magna_acies.state import Commander, Contact, Face, Formation, Order, Phase, State
from suite.games.magna_acies.tables import NORTH, SOUTH, Army, Muster, Officer, Tables, Troop, shipped_house

GAME = GAMES["magna-acies"]
# Round figures, so that the tests do not follow the house values. A base is 4 cm by 2.
FOOT = Troop("Foot", "spears", False, 5, 3, 4, 3, 0, 0, 10, 4, 0, 0, 0, 0, 20)
BOWS = replace(FOOT, shooting=3, range=10)
HORSE = replace(FOOT, mounted=True, move=20)


class SteadyDice(Dice):
    """For the rolls that a test does not script: every pair ties and every test is passed."""

    def throw(self, request):
        return ("2",) * request.count


def unit(name, x, y, facing=None, bases=2, files=None, troop=FOOT, start=None, command=0, **state):
    side = SOUTH if name[0] == "S" else NORTH
    pose = Pose(x, y, (0 if side == SOUTH else 180) if facing is None else facing)
    formation = Formation(name, side, pose, bases, files or bases, troop.depth / 10, **state)
    return formation, troop, start or bases, f"{name[0]}-{'sub' if command else 'chief'}"


def square(kind, west, south, east, north):
    return Patch(kind, kind, ((west, south), (east, south), (east, north), (west, north)))


class Battle:
    """The south's movement phase on a table of 200 by 200. Unless `reserves` is false, each side has a large
    formation far away, so that no test ends the battle by accident."""

    def __init__(self, *units, fights=(), joined=None, terrain=(), reserves=True, turn=1, **house):
        units += (
            (unit("S-far", 180, 30, bases=40, files=4), unit("N-far", 180, 170, bases=40, files=4)) if reserves else ()
        )
        armies, commanders = [], []
        for side, letter, y in ((SOUTH, "S", 1), (NORTH, "N", 199)):
            own = [each for each in units if each[0].side == side]
            musters = tuple(
                Muster(f.id, f.id, place, start, leader) for place, (f, _troop, start, leader) in enumerate(own)
            )
            officers = (Officer(f"{letter}-chief", "", 0),)
            officers += (Officer(f"{letter}-sub", "Sub", 10),) * any(each[3].endswith("sub") for each in own)
            armies.append(Army(side, side.title(), "#333333", tuple(each[1] for each in own), musters, officers))
            commanders += [Commander(each.id, side, (100, y), (joined or {}).get(each.id, "")) for each in officers]
        contacts = tuple(Contact(fight[0], fight[1], *map(Face, fight[2:])) for fight in fights)
        engaged = {name for fight in fights for name in fight[:2]}
        formations = tuple(replace(f, order=Order.FIGHTING) if f.id in engaged else f for f, *_ in units)
        tables = Tables(
            "Test", tuple(armies), Ground(200, 200, "arable", tuple(terrain)), replace(shipped_house(), **house)
        )
        self.state = State(
            tables,
            formations,
            tuple(commanders),
            turn,
            Phase.MOVEMENT,
            ((SOUTH, NORTH)[1 - turn % 2],),
            contacts=contacts,
        )
        self.events = []

    def __getitem__(self, name):
        return next(each for each in self.state.formations + self.state.commanders if each.id == name)

    @property
    def prompt(self):
        return next((each for seat in (SOUTH, NORTH) for each in GAME.prompts(GAME.view(self.state, seat))), None)

    @property
    def view(self):
        return GAME.view(self.state, self.prompt.seat)

    def refuses(self, action):
        """The rule that refuses the action, or None if it is allowed."""
        verdict = GAME.check(self.view, action)
        return verdict.rule if isinstance(verdict, Refusal) else None

    def act(self, action, dice=""):
        verdict = GAME.check(self.view, action)
        assert isinstance(verdict, Preview), str(verdict.reason)
        given, faces = GivenDice(dice.replace(" ", ""), SteadyDice()), list(dice.replace(" ", ""))
        self.state, events = GAME.apply(self.state, self.prompt.seat, action, given)
        assert given.faces[: len(faces)] == faces, "the scripted dice were not all asked for"
        assert GAME.faults(self.state) == []
        self.events += events
        return self

    def done(self, dice=""):
        return self.act(Done(), dice)

    def log(self):
        return "\n".join(str(line.text) for event in self.events for line in (event, *event.notes))

    def rolled_for(self, rule):
        return sum(bool(event.rolls) for event in self.events if event.rule == rule)

    @property
    def outcome(self):
        return GAME.outcome(self.state)


def melee(south=None, north=None, *others, **options):
    """S1 and N1, front to front along y = 50."""
    pair = unit("S1", 50, 50, **south or {}), unit("N1", 50, 50, **north or {})
    return Battle(*pair, *others, **{"fights": [("S1", "N1")], **options})
