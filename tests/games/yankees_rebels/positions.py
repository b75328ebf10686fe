"""Small positions, played with scripted dice."""

from dataclasses import replace

from suite.engine.dice import GivenDice, NeedRoll
from suite.engine.game import Preview, Refusal
from suite.games.yankees_rebels.actions import Done, Fire, Move, Pick, Recover, Withdraw
from suite.games.yankees_rebels.game import YankeesRebels
from suite.games.yankees_rebels.scenario import HEXES
from suite.games.yankees_rebels.state import ELIMINATED
from suite.hexes.reading import scenario_from, start_of

GAME = YankeesRebels()
FACES = {
    "U": "union",
    "C": "confederacy",
    "D": "double",
    "B": "bugle",
    "H": "hat",
    "x": "cross",
    ">": "arrow",
    "-": "save",
}
CHITS = {
    "I": "union-1-I",
    "II": "union-2-II",
    "black": "union-0-",
    "rebels": "confederacy-1-I",
    "black rebels": "confederacy-0-",
}


def unit(name, at, strength=4, kind="infantry", corps="I Corps", **more):
    return {"name": name, "at": at, "strength": strength, "type": kind, "corps": corps, **more}


def document(union, rebels, ground=None, sides=({}, {}), **settings):
    """On 11 by 9 open hexes, but for the letters that `ground` gives by hex."""
    rows = [["."] * (11 - row % 2) for row in range(9)]
    for name, letter in (ground or {}).items():
        rows[ord(name[0]) - ord("A")][int(name[1:]) - 1] = letter
    corps = [{"name": "I Corps"}, {"name": "II Corps"}]
    return {
        "format": 1,
        "game": GAME.id,
        "name": "Test",
        "turns": 3,
        "hexes": "\n".join(map("".join, rows)),
        "union": {"name": "Union", "colour": "#0000aa", "corps": corps, "units": union, **sides[0]},
        "confederacy": {"name": "Confederacy", "colour": "#aa0000", "corps": corps, "units": rebels, **sides[1]},
        **settings,
    }


class Battle:
    """Dice are letters of FACES. When they run out at a chit, the game waits there for `draw`."""

    def __init__(self, union, rebels, ground=None, house=None, mode=None, **settings):
        start = GAME.with_house_values(
            start_of(scenario_from(document(union, rebels, ground, **settings), HEXES)), house or {}
        )
        self.start = next(each for name, each in GAME.modes(start) if mode is None or str(name) == mode)
        self.state, events = GAME.setup(self.start, GivenDice(()))
        self.events, self.need, self._pending = list(events), None, None
        self.act(Done()).act(Done())

    def act(self, action, dice=""):
        assert self.check(action) == Preview(), self.check(action).reason
        self._pending = (self.state, self.asked, action, [], len(self.events))
        return self._go_on([FACES[each] for each in dice.replace(" ", "")])

    def draw(self, chit, dice):
        assert self.need.die.id == "chit"
        return self._go_on([CHITS[chit], *(FACES[each] for each in dice)])

    def _go_on(self, more):
        before, seat, action, faces, told = self._pending
        faces += more
        try:
            self.state, events = GAME.apply(before, seat, action, dice := GivenDice(faces))
            self.need = None
        except NeedRoll as need:
            self.state, events, self.need = need.state_so_far, need.so_far, need.request
            assert self.need.die.id == "chit", f"{self.need.count} more {self.need.die.id}: {self.need.reason}"
        assert dice.faces == faces, "some dice were not used"
        self.events[told:] = events
        assert GAME.faults(self.state) == []
        return self

    def idle(self):
        """To the end of the turn, with nothing done."""
        turn = self.state.board.turn
        while self.state.board.turn == turn and self.topic not in (None, "ready"):
            if self.need:
                chit = next(name for name, face in CHITS.items() if face == self.need.die.faces[0])
                self.draw(chit, "H" * (5 if "rebels" in chit else 3))
            else:
                self.act(self.prompt.choices[-1].action)
        return self

    def id(self, name):
        return [each.name for each in self.state.tables.units].index(name)

    def hex(self, name):
        return self.state.tables.chart.names.index(name)

    def order(self, verb, name, place=None):
        kind = {"move": Move, "fire": Fire, "withdraw": Withdraw, "recover": Recover, "pick": Pick}[verb]
        return kind(self.id(name), *([self.hex(place)] if place else []))

    def do(self, words, dice=""):
        """Such as "move Meredith E5"."""
        return self.act(self.order(*words.split()), dice)

    def check(self, action):
        return GAME.check(self.view(), action)

    def refusal(self, words):
        """Its rule, or None if it is allowed."""
        verdict = self.check(self.order(*words.split()))
        return verdict.rule if isinstance(verdict, Refusal) else None

    def view(self, viewer=None):
        return GAME.view(self.state, viewer or self.asked)

    @property
    def asked(self):
        return GAME.asked(self.state)

    @property
    def prompt(self):
        return GAME.prompts(self.view())[0]

    @property
    def topic(self):
        return "chit" if self.need else self.asked and self.prompt.topic

    def lit(self, name):
        spots = GAME.handling(self.view(), str(self.id(name))).spots
        return {self.state.tables.chart.names[each.action.to] for each in spots if not each.is_target}

    def at(self, name):
        place = self.state.board.at[self.id(name)]
        return self.state.tables.chart.names[place] if place >= 0 else "eliminated" if place == ELIMINATED else None

    def strength(self, name):
        return [each for roster in self.state.rosters for each in roster.now][self.id(name)]

    def copy(self, **changes):
        other = object.__new__(Battle)
        vars(other).update(vars(self), events=list(self.events), state=replace(self.state, **changes))
        return other

    @property
    def log(self):
        return [str(each.text) for each in self.events]
