"""Small positions on the map of Sicily, with scripted dice."""

from dataclasses import replace

from suite.campaign.actions import BattleResult, ChooseEdge, EndBattle, Ending, March, Order, StakeBanners
from suite.campaign.force import Force
from suite.campaign.shipped import shipped_tables
from suite.campaign.state import Army, Board, Flag, Phase, Secrets, State, Tracks
from suite.catalogue import GAMES
from suite.engine.dice import DRAW, Dice, GivenDice
from suite.engine.game import PUBLIC, REFEREE, Preview, Refusal
from suite.games.commands_colors.board import Edge

GAME = GAMES["sicily"]
TABLES = shipped_tables("sicily")
ROME, CARTHAGE = "rome", "carthage"


def force(**counts):
    return Force.of(counts)


class QuietDice(Dice):
    """For the rolls that a test does not script: no flags, no losses, no ties, and a naval card that does nothing."""

    def __init__(self):
        super().__init__()
        self._d6 = 0

    def throw(self, request):
        if request.die.id == DRAW:
            return ("meninx" if "meninx" in request.die.faces else request.die.faces[0],)
        if request.die.id == "battle":
            return ("swords",) * request.count
        self._d6 += request.count == 1
        return ("6" if self._d6 % 2 else "1",) * request.count


def army(name, zone, troops=None, size=0, **marks):
    """Names that start with R are Rome's. Twelve medium infantry and a leader, unless told."""
    side = ROME if name.startswith("R") else CARTHAGE
    return Flag(name, side, name, name, zone, **marks), Army(name, troops or force(MI=12, leader=1), size)


class War:
    """A campaign at the orders of some turn. Unless `homes` is false, each side also has an army in its city."""

    def __init__(self, *armies, turn=1, naval=(1, 3), scores=(0, 0), homes=True, tables=TABLES):
        armies += (army("R-home", "messana"), army("C-home", "agrigentum")) if homes else ()
        armies = sorted(armies, key=lambda pair: pair[0].side != ROME)
        tracks = tuple(
            Tracks(side, level, (score,)) for side, level, score in zip((ROME, CARTHAGE), naval, scores, strict=True)
        )
        board = Board(tracks, turn, Phase.ORDERS, tuple(flag for flag, _ in armies))
        secrets = tuple(Secrets(side, tuple(a for flag, a in armies if flag.side == side)) for side in (ROME, CARTHAGE))
        self.state, self.events = State(tables, board, secrets), []

    @property
    def board(self):
        return self.state.board

    def check(self, seat, action):
        return GAME.check(self.state.view(seat), action)

    def refuses(self, seat, action):
        """The rule that refuses the action, or None if it is allowed."""
        verdict = self.check(seat, action)
        return verdict.rule if isinstance(verdict, Refusal) else None

    def act(self, seat, action, dice=""):
        verdict = self.check(seat, action)
        assert isinstance(verdict, Preview), str(verdict.reason)
        given = GivenDice(dice.split(), QuietDice())
        self.state, events = GAME.apply(self.state, seat, action, given)
        assert given.faces[: len(dice.split())] == dice.split(), "the scripted dice were not all asked for"
        assert GAME.faults(self.state) == []
        self.events += events
        return self

    def march(self, dice="", **routes):
        """Both sides' orders: R1="mylae", or C1="motyum enna" through a blue zone."""
        for side in (ROME, CARTHAGE):
            own = [flag.id for flag in self.board.flags_of(side)]
            orders = tuple(Order(name, tuple(route.split())) for name, route in routes.items() if name in own)
            self.act(side, March(orders), dice if side == CARTHAGE else "")
        return self

    def stake(self, zone, rome=6, carthage=6):
        self.act(self.board.battle(zone).deploys_first, ChooseEdge(zone, Edge.NORTH))
        return self.act(ROME, StakeBanners(zone, rome)).act(CARTHAGE, StakeBanners(zone, carthage))

    def fought(self, zone, rome=6, carthage=6):
        return self.stake(zone, rome, carthage).act(PUBLIC, EndBattle(zone))

    def win(self, zone, winner, dice="", rome_lost=None, carthage_lost=None):
        """The other side concedes."""
        losses = (rome_lost or Force(), carthage_lost or Force())
        return self.fought(zone).act(PUBLIC, BattleResult(zone, winner, losses, Ending.CONCEDED), dice)

    def flag(self, name):
        return self.board.flag(name)

    def zone(self, name):
        """None once it is destroyed."""
        return next((flag.zone for flag in self.board.flags if flag.id == name), None)

    def force(self, name):
        return self.state.view(REFEREE).force(name)

    def score(self, side):
        return self.board.tracks_of(side).score

    def asked(self, seat):
        return [prompt.topic for prompt in GAME.prompts(self.state.view(seat))]

    def log(self, viewer):
        return "\n".join(str(event.text) for event in self.events if event.is_seen_by(viewer))

    @property
    def winner(self):
        outcome = GAME.outcome(self.state)
        return outcome and outcome.winner


def with_side(tables, side_id, **changes):
    return replace(tables, sides=tuple(replace(s, **changes) if s.id == side_id else s for s in tables.sides))
