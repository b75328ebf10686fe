"""Answers that are kept because they are asked for again and again, but only while one thing is being worked on."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

Answer = TypeVar("Answer")

_CLEARERS: list[Callable[[], None]] = []


def remembered(most: int) -> Callable[[Callable[..., Answer]], _lru_cache_wrapper[Answer]]:
    """An `lru_cache` that `forget` empties."""

    def remember(question: Callable[..., Answer]) -> _lru_cache_wrapper[Answer]:
        cached = lru_cache(most)(question)
        _CLEARERS.append(cached.cache_clear)
        return cached

    return remember


def forget() -> None:
    """Or an evening of five games would end with all five's searches and pictures."""
    for clear in _CLEARERS:
        clear()
