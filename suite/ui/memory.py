"""Keeps the process small on Linux."""

import ctypes
import sys

_M_MMAP_THRESHOLD, _LARGE = -3, 128 * 1024


def give_back_freed_pictures() -> None:
    """Once glibc has freed one large picture it puts all others on its heap, which then seldom shrinks."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _LARGE)
