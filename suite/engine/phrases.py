"""Sentences kept as data, so that a stored log reads in the language of whoever opens it."""

from collections.abc import Iterable
from dataclasses import dataclass

from suite.engine.text import _, length, ngettext, number


@dataclass(frozen=True)
class Length:
    """Read in the user's unit."""

    cm: float

    def __str__(self) -> str:
        return length(self.cm)


@dataclass(frozen=True)
class Figure:
    """A number that need not be whole, read with the user's decimal point."""

    value: float

    def __str__(self) -> str:
        return number(self.value)


@dataclass(frozen=True)
class Phrase:
    text: str
    values: "tuple[tuple[str, int | str | Phrase | Length | Figure], ...]" = ()
    plural: str = ""  # chosen by the value named `count`

    def __str__(self) -> str:
        values = dict(self.values)
        count = values.get("count")
        text = ngettext(self.text, self.plural, count) if self.plural and isinstance(count, int) else _(self.text)
        words = {name: str(value) for name, value in values.items()}
        for name in (name for name, word in words.items() if word.endswith(".")):  # its stop ends the sentence too
            text = text.replace(f"{{{name}}}.", f"{{{name}}}")
        return text.format_map(words) if words else text


Value = int | str | Phrase | Length | Figure


def say(text: str, /, **values: Value) -> Phrase:
    """`text` is translated; values that are strings, such as users' names, are not."""
    return Phrase(text, tuple(sorted(values.items())))


def say_n(one: str, many: str, count: int, /, **values: Value) -> Phrase:
    return Phrase(one, tuple(sorted({**values, "count": count}.items())), many)


def term(name: str) -> Phrase:
    """A name from a game's tables: translated if Castrum ships it, and left as it is if a user wrote it."""
    return Phrase(name)


def series(parts: Iterable[str | Phrase]) -> Phrase:
    """The parts with commas between."""
    values = tuple((f"part{place}", part) for place, part in enumerate(parts))
    return Phrase(", ".join(f"{{{name}}}" for name, _part in values), values) if values else say("none")


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "0"
