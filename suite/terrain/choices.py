"""Every choice of features that a topography allows."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement, product

from suite.terrain.checks.choice import compulsory_miss, most_on_a_table
from suite.terrain.layout import Kind
from suite.terrain.ruleset import Ruleset

Choice = tuple[Kind, ...]


@lru_cache(maxsize=64)
def legal_choices(rules: Ruleset, topography_id: str) -> tuple[Choice, ...]:
    """DBA-02 and DBA-03, with the obstacle that DBA-05 or DBA-304 will need."""
    topography, limits = rules.topographies[topography_id], rules.limits

    def picks(kinds: tuple[Kind, ...], least: int, most: int) -> list[Choice]:
        return [pick for count in range(least, most + 1) for pick in combinations_with_replacement(kinds, count)]

    def is_legal(choice: Choice) -> bool:
        counts = Counter(choice)
        return (
            all(times <= (most_on_a_table(kind, rules) or times) for kind, times in counts.items())
            and not any(first in counts and second in counts for first, second in topography.not_both)
            and not (needs_obstacle(rules) and rules.kinds.obstacles.isdisjoint(counts))
        )

    most = max((limits.most_compulsory, *(count for _kind, count in topography.sets)))
    compulsory = [
        pick for pick in picks(topography.compulsory, 0, most) if not compulsory_miss(pick, topography, limits)
    ]
    optional = [
        pick
        for pick in picks(topography.optional, limits.least_optional, limits.most_optional)
        if not limits.repeats or all(times <= limits.repeats for times in Counter(pick).values())
    ]
    choices = {tuple(sorted(first + second)) for first, second in product(compulsory, optional)}
    return tuple(filter(is_legal, sorted(choices)))


def needs_obstacle(rules: Ruleset) -> bool:
    return rules.has("obstacle_quarters") or rules.has("obstacle")
