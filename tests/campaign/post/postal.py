"""A referee's match with both sides by file, kept in memory."""

import random
from dataclasses import replace

from suite.campaign.actions import (
    BattleResult,
    ChooseEdge,
    EndBattle,
    Flee,
    Levy,
    March,
    Order,
    Pursue,
    RaiseArmies,
    StakeBanners,
    StandingAnswers,
    StrikeOff,
)
from suite.campaign.force import Force
from suite.campaign.post.letters import reply_to
from suite.campaign.post.office import Office
from suite.engine.game import PUBLIC
from suite.engine.match import Match
from suite.games.commands_colors.board import Edge
from suite.store.children import HeldJournal
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES, force

SIDES = (ROME, CARTHAGE)
FORFEITS = StandingAnswers(loyalty="forfeit")


class Notes(dict):
    def get(self, topic):
        return super().get(topic, "")

    def put(self, topic, text):
        self[topic] = text


def levies(side, **extras):
    """Two armies. The first stays at home, with these troops beside its CORE."""
    core, field = TABLES.side(side).core, {"AX": 3} if side == ROME else {"WA": 1, "LC": 1, "LI": 1}
    forces = (Force.of({t: core.count(t) + more.get(t, 0) for t in TABLES.troops}) for more in (extras, field))
    return RaiseArmies(tuple(map(Levy, TABLES.side(side).army_names, forces)))


def march(side, zone=""):
    """Of its second army."""
    return March((Order(f"{side}-2", tuple(zone.split())),) if zone else ())


class Postal:
    def __init__(self, seed="club night", turns=15, **options):
        self.match = Match.start(GAME, replace(TABLES, turns=turns), HeldJournal(), seed, **options)
        self.office = Office(self.match, Notes())
        for side in SIDES:
            self.office.set_by_file(side, True)

    @property
    def board(self):
        return self.match.state.board

    def brief(self, side):
        self.office.sent(briefing := self.office.briefing(side, "Winter league"))
        return briefing

    def reply(self, side, *answers):
        return reply_to(self.brief(side), answers)

    def exchange(self, side, *answers):
        self.office.take(self.reply(side, *answers))
        return self

    def muster(self, **carthage_extras):
        return self.exchange(ROME, levies(ROME)).exchange(CARTHAGE, levies(CARTHAGE, **carthage_extras), FORFEITS)

    def turn(self, rome="", carthage=""):
        return self.exchange(ROME, march(ROME, rome)).exchange(CARTHAGE, march(CARTHAGE, carthage))

    def meet(self):
        """At Centuripae in turn 3, by road all the way."""
        return self.turn("tauromenium", "motyum enna").turn("catana").turn("centuripae", "centuripae")

    def fight(self):
        """Rome wins, and pursues Carthage to Enna."""
        first = self.board.battle("centuripae").deploys_first
        for side, stake in zip(SIDES, (5, 2), strict=True):
            self.exchange(
                side, StakeBanners("centuripae", stake), *[ChooseEdge("centuripae", Edge.NORTH)] * (side == first)
            )
        self.match.act(PUBLIC, EndBattle("centuripae"))
        self.match.act(PUBLIC, BattleResult("centuripae", ROME, (force(AX=1), force(LI=2))))
        self.exchange(CARTHAGE, Flee("centuripae", "enna")).exchange(ROME, Pursue("centuripae", True))
        return self.exchange(CARTHAGE, StrikeOff("carthage-2", force(WA=1)))

    def play_out(self):
        rng = random.Random(1)
        while (seat := GAME.asked(self.match.state)) is not None:
            self.match.act(
                seat, March() if self.board.phase == "orders" else next(GAME.allowed(self.match.view(seat), rng))
            )
        return self


def twins():
    """Rome knows the same of both. Carthage has other troops at home, took more steps, and has sealed other orders."""
    first, second = Postal().muster().meet().fight(), Postal().muster(EL=2, LC=1)
    for _change in range(2):
        second.match.act(CARTHAGE, replace(FORFEITS, pursuit="always"))
        second.match.undo(CARTHAGE)
    second.exchange(CARTHAGE, replace(FORFEITS, pursuit="never")).meet().fight()
    for postal, zone in ((first, ""), (second, "centuripae")):
        postal.exchange(CARTHAGE, march(CARTHAGE, zone))
    return first, second
