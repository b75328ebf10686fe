"""Which features the defender's topography allows, and how many."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from suite.engine.text import N_, _, listed
from suite.terrain.checks.wording import Findings, broken
from suite.terrain.layout import Kind
from suite.terrain.marks import Note
from suite.terrain.survey import Piece, Survey


@dataclass(frozen=True)
class Reading:
    """One way to count the table's features."""

    compulsory: list[Piece]
    optional: list[Piece]


@dataclass(frozen=True)
class _Role:
    tally: str
    lack: str
    excess: str


_COMPULSORY = _Role(
    N_("Compulsory features: the table has {count} and needs {least} to {most}, chosen from {kinds}."),
    N_("Add {count} compulsory"),
    N_("{count} compulsory, only {most} allowed"),
)
_OPTIONAL = _Role(
    N_("Optional features: the table has {count} and needs {least} to {most}, chosen from {kinds}."),
    N_("Add {count} optional"),
    N_("{count} optional, only {most} allowed"),
)


def best_reading(table: Survey) -> Reading:
    """DBA-02: a kind on both lists counts as either, so take the reading that comes nearest to being legal."""
    topography, limits = table.topography, table.limits
    listed_first, listed_second = table.among(topography.compulsory), table.among(topography.optional)
    either = [piece for piece in listed_first if piece in listed_second]

    def faults(reading: Reading) -> tuple[int, int]:
        counts = _miss(len(reading.compulsory), limits.compulsory) + _miss(len(reading.optional), limits.optional)
        repeats = Counter(piece.kind for piece in reading.optional).values()
        return counts, sum(max(0, times - limits.repeats) for times in repeats)

    readings = (
        Reading(
            [piece for piece in listed_first if piece not in either[split:]],
            [piece for piece in listed_second if piece not in either[:split]],
        )
        for split in reversed(range(len(either) + 1))
    )
    return min(readings, key=faults)


def _miss(count: int, allowed: tuple[int, int]) -> int:
    return max(allowed[0] - count, count - allowed[1], 0)


def choice_of_features(table: Survey) -> Findings:
    """DBA-02"""
    topography, reading = table.topography, best_reading(table)
    for piece in table.features:
        if not topography.allows(piece.kind):
            message = _("{piece} does not belong in {topography} terrain, which allows {kinds}.").format(
                piece=piece.label,
                topography=topography.label,
                kinds=_names(topography.compulsory + topography.optional),
            )
            note = Note(piece.middle, _("Not allowed"))
            yield broken("DBA-02", message, [piece], [note], 1, 0)
    for first, second in topography.not_both:
        if table.all(first) and table.all(second):
            message = _("{topography} terrain may have {first} or {second}, but not both.").format(
                topography=topography.label, first=first.label, second=second.label
            )
            rivals = table.among((first, second))
            yield broken("DBA-02", message, rivals, [Note(piece.middle, _("Not both")) for piece in rivals], 2, 1)
    for role, pieces, kinds, allowed in (
        (_COMPULSORY, reading.compulsory, topography.compulsory, table.limits.compulsory),
        (_OPTIONAL, reading.optional, topography.optional, table.limits.optional),
    ):
        (least, most), count = allowed, len(pieces)
        message = _(role.tally).format(count=count, least=least, most=most, kinds=_names(kinds))
        if count < least:
            note = Note(table.board.centre, _(role.lack).format(count=least - count))
            yield broken("DBA-02", message, (), [note], count, least)
        elif count > most:
            yield broken("DBA-02", message, pieces, _too_many(pieces, _(role.excess), most), count, most)


def repeated_features(table: Survey) -> Findings:
    """DBA-03"""
    optional = best_reading(table).optional
    for kind in dict.fromkeys(piece.kind for piece in table.features):
        if kind in table.kinds.only_once:
            pieces, most = table.all(kind), 1
            message = _("{kind} is on the table {count} times; there may be only one.")
        else:
            pieces, most = [piece for piece in optional if piece.kind is kind], table.limits.repeats
            message = _("{kind} is chosen {count} times as an optional feature; the most is {most}.")
        if len(pieces) > most:
            message = message.format(kind=kind.label, count=len(pieces), most=most)
            notes = _too_many(pieces, _("{count} alike, only {most} allowed"), most)
            yield broken("DBA-03", message, pieces, notes, len(pieces), most)


def _names(kinds: Iterable[Kind]) -> str:
    return listed(kind.label for kind in dict.fromkeys(kinds))


def _too_many(pieces: list[Piece], label: str, most: int) -> list[Note]:
    return [Note(piece.middle, label.format(count=len(pieces), most=most)) for piece in pieces]
