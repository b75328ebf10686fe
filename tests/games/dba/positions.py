"""Small positions on an open table, with scripted dice. Names that start with S are the south's, which faces north."""

import math
from dataclasses import replace

from suite.catalogue import GAMES
from suite.engine.dice import Dice, GivenDice
from suite.engine.game import Preview, Refusal
from suite.engine.plane import Pose
from suite.engine.table import Ground, Patch
from suite.games.dba import combat, movement
from suite.games.dba.actions import Done, Move
from suite.games.dba.field import Field, placed
from suite.games.dba.reasons import total
from suite.games.dba.state import Element, Where
from suite.games.dba.tables import NORTH, SOUTH, shipped_house

GAME = GAMES["dba"]


class SteadyDice(Dice):
    """For the rolls that a test does not script."""

    def throw(self, request):
        return ("4",) * request.count


def at(name, code, x, y, facing=None, **state):
    side = SOUTH if name[0] == "S" else NORTH
    return Element(name, side, code, Pose(x, y, (0 if side == SOUTH else 180) if facing is None else facing), **state)


def square(kind, west, south, east, north, id=None):
    return Patch(id or kind, kind, ((west, south), (east, south), (east, north), (west, north)))


def oval(kind, x, y, east, north):
    turns = [step * math.tau / 32 for step in range(32)]
    return Patch(kind, kind, tuple((x + east * math.cos(turn), y + north * math.sin(turn)) for turn in turns))


RIVER = Patch("river", "river", ((0, 32), (60, 32)), 4)  # its south bank is y = 30
ROAD = Patch("road", "road", ((30, 0), (30, 60)), 2)
TOWN = square("bua", 26, 40, 34, 48)
CAMP = square("camp", 26, 54, 34, 60, "north-camp")


def denizens(side=NORTH, **state):
    return Element("denizens", side, "CF", Pose(30, 43, 180), post="bua", **state)


def followers():
    return Element("north-followers", NORTH, "CF", Pose(30, 56, 180), post="north-camp")


class Battle:
    """The movement phase of the south, which invades, in its second bound and with 6 PIPs."""

    def __init__(self, *elements, terrain=(), book=False, dismounts=None, **state):
        start = placed(Ground(60, 60, "arable", tuple(terrain)), elements, shipped_house(book)).state()
        if dismounts:
            south, north = start.tables.armies
            south = replace(south, elements=tuple(replace(each, dismounts=dismounts) for each in south.elements))
            start = replace(start, tables=replace(start.tables, armies=(south, north)))
        self.state, self.events = replace(start, **state), []

    def __getitem__(self, name):
        return self.field[name]

    @property
    def field(self):
        return Field(self.state)

    @property
    def view(self):
        return GAME.view(self.state, GAME.asked(self.state))

    @property
    def prompt(self):
        return GAME.prompts(self.view)[0]

    def where(self, name):
        pose = self[name].pose
        return round(pose.x, 1), round(pose.y, 1), round(pose.facing) % 360

    @property
    def lost(self):
        return {each.id for each in self.state.elements if each.where is Where.LOST}

    def to(self, name, x, y, facing=None):
        return Move(name, Pose(x, y, self[name].pose.facing if facing is None else facing))

    def refuses(self, action):
        """The rule that refuses the action, or None if it is allowed."""
        verdict = GAME.check(self.view, action)
        return verdict.rule if isinstance(verdict, Refusal) else None

    def bars(self, *move):
        return self.refuses(self.to(*move))

    def cost(self, action):
        return total(movement.plan(self.field, action).costs)

    def act(self, action, dice=""):
        verdict = GAME.check(self.view, action)
        assert isinstance(verdict, Preview), str(verdict.reason)
        faces = list(dice.replace(" ", ""))
        given = GivenDice(faces, SteadyDice())
        self.state, events = GAME.apply(self.state, self.view.viewer, action, given)
        assert given.faces[: len(faces)] == faces, "the scripted dice were not all asked for"
        assert [str(each) for each in GAME.faults(self.state)] == []
        self.events += events
        return self

    def move(self, *move, dice=""):
        return self.act(self.to(*move), dice)

    def done(self, dice=""):
        return self.act(Done(), dice)

    def totals(self, first, second):
        """What each adds to its die in close combat."""
        pair = self[first], self[second]
        return combat.fighter(self.field, *pair).total, combat.fighter(self.field, *pair[::-1]).total

    def log(self):
        return "\n".join(str(line.text) for event in self.events for line in (event, *event.notes))


def melee(south, north, *others, **options):
    """S1 and N1, front to front at (30, 30)."""
    return Battle(at("S1", south, 30, 30), at("N1", north, 30, 30), *others, **options)
