"""Words and numbers as the player reads them."""

from __future__ import annotations

import gettext
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from suite.engine.resources import RESOURCES

if TYPE_CHECKING:
    from fractions import Fraction

CM_PER_INCH = 2.54
ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "es": "Español", "it": "Italiano", "pl": "Polski"}  # each as its readers write it

_language, _catalogue = ENGLISH, gettext.NullTranslations()


@dataclass
class Notation:
    """How figures are written. The window sets it from the locale and the user's preferences."""

    decimal_point: str = "."
    inches: bool = False


NOTATION = Notation()


def speak(code: str) -> None:
    global _language, _catalogue
    _language, _catalogue = code, gettext.NullTranslations()
    if code != ENGLISH:
        with (RESOURCES / "translations" / f"{code}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)


def language() -> str:
    return _language


def _(message: str) -> str:
    return message and _catalogue.gettext(message)  # gettext answers "" with the catalogue's own heading


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:
    """Marks a string for translation where it is written; `_` translates it where it is shown."""
    return message


def number(value: float | Fraction, places: int = 2) -> str:
    """A figure with no trailing zeros: 90, 12.5, 33.33."""
    digits = f"{round(float(value), places) + 0.0:.{places}f}"
    if places:
        digits = digits.rstrip("0").rstrip(".")
    return digits.replace(".", NOTATION.decimal_point)


def length(cm: float) -> str:
    """A distance on the table, in the user's unit."""
    if NOTATION.inches:
        return _("{length} in").format(length=number(cm / CM_PER_INCH, 2))
    return _("{length} cm").format(length=number(cm, 1))


def listed(words: Iterable[str]) -> str:
    """Joins words as a sentence would: "a, b and c"."""
    *others, last = list(words) or [""]
    return _("{others} and {last}").format(others=", ".join(others), last=last) if others else last


def either(words: Iterable[str]) -> str:
    """The same for a choice: "a, b or c"."""
    *others, last = list(words) or [""]
    return _("{others} or {last}").format(others=", ".join(others), last=last) if others else last


def tidy(name: str) -> str:
    """A name without stray spaces, and with its accents in one form."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    return tidy(name).casefold()
