"""Names any one value of a design, so that a field can edit it and a finding can point at it."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import replace
from itertools import chain, count
from typing import Any, TypeVar

from suite.engine.text import fold

Address = tuple[str | int, ...]  # ("sides", 0, "name")
Whole = TypeVar("Whole")


def value_at(whole: Any, address: Address) -> Any:
    for step in address:
        whole = whole[step] if isinstance(step, int) else getattr(whole, step)
    return whole


def with_value(whole: Whole, address: Address, value: Any) -> Whole:
    changed: Any = value
    if address:
        step, old = address[0], value_at(whole, ())
        inner = with_value(value_at(old, (step,)), address[1:], value)
        changed = (*old[:step], inner, *old[step + 1 :]) if isinstance(step, int) else replace(old, **{step: inner})
    result: Whole = changed
    return result


def with_entry(whole: Whole, address: Address, entry: Any, place: int | None = None) -> Whole:
    """One more in the list at that address; the last, unless a place is given."""
    entries = list(value_at(whole, address))
    entries.insert(len(entries) if place is None else place, entry)
    return with_value(whole, address, tuple(entries))


def without_entry(whole: Whole, address: Address, place: int) -> Whole:
    entries = value_at(whole, address)
    return with_value(whole, address, (*entries[:place], *entries[place + 1 :]))


def pointer(address: Address) -> tuple[str, ...]:
    """As a Finding holds it."""
    return tuple(map(str, address))


def pointed_at(about: tuple[str, ...]) -> Address:
    return tuple(int(step) if step.isdigit() else step for step in about)


def free_id(name: str, taken: Container[str]) -> str:
    """The name as a file would have it typed."""
    plain = "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    stem = "-".join(re.findall(r"\w+", fold(plain)))[:60] or "x"
    return next(each for each in chain([stem], (f"{stem}-{number}" for number in count(2))) if each not in taken)
