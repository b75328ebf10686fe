"""The white dice, the black dice and the chits."""

from dataclasses import dataclass
from functools import cached_property

from suite.engine.dice import Die
from suite.engine.phrases import say

WHITE, BLACK, CHIT = "white", "black", "chit"
FLAGS = ("union", "confederacy")  # by side
DOUBLE, BUGLE, HAT = "double", "bugle", "hat"
CROSS, ARROW, SAVE = "cross", "arrow", "save"
FACES_TO_A_DIE = 6

WHITE_NAMES = {
    FLAGS[0]: say("Union flag"),
    FLAGS[1]: say("Confederate flag"),
    DOUBLE: say("Double flag"),
    BUGLE: say("Bugle"),
    HAT: say("Officer's hat"),
}
BLACK_NAMES = {CROSS: say("Cross"), ARROW: say("Arrow"), SAVE: say("No damage")}


@dataclass(frozen=True)
class WhiteDie:
    """How many of its faces bear each symbol."""

    union: int
    confederacy: int
    double: int
    bugle: int
    hat: int

    @cached_property
    def die(self) -> Die:
        return Die(WHITE, tuple(face for face in WHITE_NAMES for _copy in range(getattr(self, face))))


@dataclass(frozen=True)
class BlackDie:
    cross: int
    arrow: int
    save: int

    @cached_property
    def die(self) -> Die:
        return Die(BLACK, tuple(face for face in BLACK_NAMES for _copy in range(getattr(self, face))))


def flags_for(side: int, faces: tuple[str, ...]) -> int:
    """Activations (YR-04), or hits (YR-22)."""
    return faces.count(FLAGS[side]) + faces.count(DOUBLE)


def tag_of(corps: str) -> str:
    """What a chit and a counter have room for: "XI" of "XI Corps", and "Cav" of "Cavalry"."""
    words = ["".join(filter(str.isalnum, word)) for word in corps.split()]
    numeral = next((word for word in words if word[:1].isdigit() or (word and not word.strip("IVX"))), None)
    return (numeral[:4] if numeral else "".join(words)[:3]) or "0"


def chit_face(side: int, number: int, tag: str) -> str:
    """It says all that is needed to draw the chit, since a log is shown without its game. A black chit has no tag."""
    return f"{FLAGS[side]}-{number}-{tag}"
