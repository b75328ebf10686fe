"""Chance that falls the same way for every plan that a search compares."""

import copy
import random


def luck(rng: random.Random, *occasion: object) -> random.Random:
    """It leaves `rng` as it was, so that one battle more in one plan does not change how all the others go."""
    return random.Random(f"{copy.copy(rng).random()}:{occasion}")
