"""Shares supplies out among needs, as fully as can be done: elements among a list's slots, or bases among troops."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Generic, TypeVar

Need = TypeVar("Need", bound=Hashable)
Supply = TypeVar("Supply", bound=Hashable)


class Allotment(Generic[Need, Supply]):
    def __init__(
        self, needs: Mapping[Need, int], supplies: Mapping[Supply, int], suits: Callable[[Need, Supply], bool]
    ) -> None:
        self.unmet, self.spare = dict(needs), dict(supplies)
        self.sources = {need: [supply for supply in supplies if suits(need, supply)] for need in needs}
        self.given: dict[Supply, dict[Need, int]] = {supply: {} for supply in supplies}
        for need in needs:
            while self.unmet[need] and self._serve(need):
                pass

    def _serve(self, first: Need) -> bool:
        """Finds it a spare supply, if need be by moving others on to theirs."""
        routes: dict[Need, list[tuple[Need, Supply]]] = {first: []}
        for need in (queue := [first]):
            for supply in self.sources[need]:
                route = [*routes[need], (need, supply)]
                if self.spare[supply]:
                    self._move(route)
                    return True
                for holder, amount in self.given[supply].items():
                    if amount and holder not in routes:
                        routes[holder] = route
                        queue.append(holder)
        return False

    def _move(self, route: list[tuple[Need, Supply]]) -> None:
        first, last = route[0][0], route[-1][1]
        given_up = [(route[step + 1][0], route[step][1]) for step in range(len(route) - 1)]
        amount = min(self.unmet[first], self.spare[last], *(self.given[supply][need] for need, supply in given_up))
        self.unmet[first] -= amount
        self.spare[last] -= amount
        for need, supply in route:
            self.given[supply][need] = self.given[supply].get(need, 0) + amount
        for need, supply in given_up:
            self.given[supply][need] -= amount

    def shortages(self) -> Iterator[tuple[list[Need], list[Supply]]]:
        """Groups of needs that vie for too little, each with all the supplies that suit any of them."""
        groups: list[set[Need]] = []
        for first in (need for need, amount in self.unmet.items() if amount):
            for need in (rivals := [first]):
                for supply in self.sources[need]:
                    rivals += [rival for rival, amount in self.given[supply].items() if amount and rival not in rivals]
            joined = set(rivals).union(*(group for group in groups if group & set(rivals)))
            groups = [*(group for group in groups if not group & joined), joined]
        for group in groups:
            suited = {supply for need in group for supply in self.sources[need]}
            yield [need for need in self.unmet if need in group], [each for each in self.spare if each in suited]
