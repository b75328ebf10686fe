"""The courier's roll (SIC-44), at this table or beside a real one."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from suite.engine.phrases import Phrase, say
from suite.games.commands_colors.dice import FLAG, SWORDS


def arrives(faces: Sequence[str]) -> bool:
    return faces.count(SWORDS) > faces.count(FLAG)


def chance_of_arriving(dice: int) -> Fraction:
    """Half of the rolls that are not ties."""
    ties = sum(comb(dice, each) * comb(dice - each, each) * 4 ** (dice - 2 * each) for each in range(dice // 2 + 1))
    return (1 - Fraction(ties, 6**dice)) / 2


def news(army: Phrase, faces: Sequence[str]) -> Phrase:
    if arrives(faces):
        return say("{army}'s courier arrives: general and commander may confer.", army=army)
    return say("{army}'s courier fails: the cards pass, but general and commander may not confer.", army=army)
