"""The most that some prices can add up to within a budget. A solver's search can be slow to prove it; this is not."""

from collections.abc import Mapping


def fullest(prices: Mapping[int, int], most: Mapping[int, int], budget: int, near: Mapping[int, int]) -> dict[int, int]:
    """How many of each to buy, from 0 to `most`. Where several counts spend as much, the closest to `near`."""
    order = sorted(prices, key=prices.__getitem__)
    counts = {item: min(most[item], budget // prices[item]) for item in order}
    totals, within, before = 1, (2 << budget) - 1, {}  # bit n of `totals` is set if n can be spent
    for item in order:
        before[item] = totals.to_bytes(budget // 8 + 1, "little")
        left, batch = counts[item], 1
        while left:
            totals |= (totals << batch * prices[item]) & within
            left -= batch
            batch = min(2 * batch, left)
    total = totals.bit_length() - 1
    for item in reversed(order):
        rests = {count: total - count * prices[item] for count in range(counts[item] + 1)}
        possible = (count for count, rest in rests.items() if rest >= 0 and before[item][rest // 8] >> rest % 8 & 1)
        counts[item] = min((abs(count - near.get(item, 0)), count) for count in possible)[1]
        total = rests[counts[item]]
    return counts
