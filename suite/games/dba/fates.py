"""The outcome tables (DBA-122): what a cell can say, and what that comes to for one loser."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from suite.engine.phrases import Phrase, say

FOLK = "CF"  # camp followers and denizens
LOSERS = ("El", "Kn", "Cv", "LH", "SCh", "Cm", "Sp", "Pk", "Bd", "Ax", "Bw", "Ps", "Wb", "Hd", "Art", "WWg", FOLK)
WINNERS = (*LOSERS, "Bw shot", "WWg shot", "Art shot")


class Result(StrEnum):
    STANDS = "stands"
    RECOILS = "recoils"
    FLEES = "flees"
    DESTROYED = "destroyed"


class Fate(IntEnum):
    STANDS = 0
    RECOILS = 1
    FLEES = 2
    DESTROYED = 3
    DESTROYED_IN_GOOD = 4
    DESTROYED_OR_FLEES = 5
    DESTROYED_OR_STANDS = 6
    DESTROYED_IN_BAD = 7
    FLEES_IN_BAD = 8
    FLEES_IN_GOOD = 9
    DESTROYED_CHARGING = 10
    DESTROYED_IN_THE_FIELD = 11
    DESTROYED_OR_REPULSED = 12


@dataclass(frozen=True)
class Meaning:
    name: Phrase
    in_good: Result
    in_bad: Result


MEANINGS = (
    Meaning(say("Stands firm"), Result.STANDS, Result.STANDS),
    Meaning(say("Recoils"), Result.RECOILS, Result.RECOILS),
    Meaning(say("Flees"), Result.FLEES, Result.FLEES),
    Meaning(say("Destroyed"), Result.DESTROYED, Result.DESTROYED),
    Meaning(say("Destroyed; in bad going recoils"), Result.DESTROYED, Result.RECOILS),
    Meaning(say("Destroyed; in bad going flees"), Result.DESTROYED, Result.FLEES),
    Meaning(say("Destroyed; in bad going stands"), Result.DESTROYED, Result.STANDS),
    Meaning(say("Recoils; in bad going destroyed"), Result.RECOILS, Result.DESTROYED),
    Meaning(say("Recoils; in bad going flees"), Result.RECOILS, Result.FLEES),
    Meaning(say("Flees; in bad going destroyed"), Result.FLEES, Result.DESTROYED),
    Meaning(say("Recoils; charging or in bad going destroyed"), Result.RECOILS, Result.DESTROYED),
    Meaning(say("Destroyed; by a garrison recoils"), Result.DESTROYED, Result.DESTROYED),
    Meaning(say("Destroyed; by a garrison stands"), Result.DESTROYED, Result.DESTROYED),
)


def result_of(fate: int, is_in_bad: bool, has_charged: bool, is_by_a_garrison: bool) -> Result:
    if fate == Fate.DESTROYED_CHARGING and has_charged:
        return Result.DESTROYED
    if fate == Fate.DESTROYED_IN_THE_FIELD and is_by_a_garrison:
        return Result.RECOILS
    if fate == Fate.DESTROYED_OR_REPULSED and is_by_a_garrison:
        return Result.STANDS
    return MEANINGS[fate].in_bad if is_in_bad else MEANINGS[fate].in_good
