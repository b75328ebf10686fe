"""Which features the defender's topography allows, and how many."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from suite.engine.text import N_, _, listed
from suite.terrain.checks.wording import Findings, broken, so_many
from suite.terrain.layout import Kind
from suite.terrain.limits import Limits
from suite.terrain.marks import Note
from suite.terrain.ruleset import Ruleset, Topography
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
    N_("Compulsory features: the table has {count} and needs {needed}, chosen from {kinds}."),
    N_("Add {count} compulsory"),
    N_("{count} compulsory, only {most} allowed"),
)
_OPTIONAL = _Role(
    N_("Optional features: the table has {count} and needs {needed}, chosen from {kinds}."),
    N_("Add {count} optional"),
    N_("{count} optional, only {most} allowed"),
)


def best_reading(table: Survey) -> Reading:
    """DBA-02, DBA-302: a kind on both lists counts as either, so take the reading that comes nearest to being legal."""
    topography, limits = table.topography, table.limits
    listed_first, listed_second = table.among(topography.compulsory), table.among(topography.optional)
    either = [piece for piece in listed_first if piece in listed_second]

    def faults(reading: Reading) -> tuple[int, int]:
        counts = compulsory_miss([piece.kind.family for piece in reading.compulsory], topography, limits)
        counts += _miss(len(reading.optional), limits.least_optional, limits.most_optional)
        repeats = Counter(piece.kind.family for piece in reading.optional).values()
        return counts, sum(max(0, times - limits.repeats) for times in repeats) if limits.repeats else 0

    readings = (
        Reading(
            [piece for piece in listed_first if piece not in either[split:]],
            [piece for piece in listed_second if piece not in either[:split]],
        )
        for split in reversed(range(len(either) + 1))
    )
    return min(readings, key=faults)


def compulsory_miss(kinds: Sequence[Kind], topography: Topography, limits: Limits) -> int:
    """How many features too many or too few these are, as the compulsory ones."""
    if not topography.sets or not (kinds or limits.least_compulsory):
        return _miss(len(kinds), limits.least_compulsory, limits.most_compulsory)
    return min(abs(kinds.count(kind) - count) + len(kinds) - kinds.count(kind) for kind, count in topography.sets)


def _miss(count: int, least: int, most: int) -> int:
    return max(least - count, count - most, 0)


def most_on_a_table(kind: Kind, rules: Ruleset) -> int:
    """DBA-03, DBA-303: 0 if only the optional ones are limited."""
    return 1 if kind in rules.kinds.only_once else rules.limits.roads if kind is Kind.ROAD else rules.limits.alike


def choice_of_features(table: Survey) -> Findings:
    """DBA-02, DBA-302"""
    topography, limits, reading = table.topography, table.limits, best_reading(table)
    for piece in table.features:
        if not topography.allows(piece.kind):
            message = _("{piece} does not belong in {topography} terrain, which allows {kinds}.").format(
                piece=piece.label,
                topography=topography.label,
                kinds=kind_names(topography.compulsory + topography.optional),
            )
            yield broken(message, [piece], [Note(piece.middle, _("Not allowed"))], 1, 0)
    for first, second in topography.not_both:
        if table.all(first) and table.all(second):
            message = _("{topography} terrain may have {first} or {second}, but not both.").format(
                topography=topography.label, first=first.label, second=second.label
            )
            rivals = table.among((first, second))
            yield broken(message, rivals, [Note(piece.middle, _("Not both")) for piece in rivals], 2, 1)
    roles = [(_OPTIONAL, reading.optional, topography.optional, limits.least_optional, limits.most_optional)]
    if not topography.sets:
        counts = limits.least_compulsory, limits.most_compulsory
        roles.insert(0, (_COMPULSORY, reading.compulsory, topography.compulsory, *counts))
    elif compulsory_miss([piece.kind.family for piece in reading.compulsory], topography, limits):
        message = _("The compulsory features of {topography} terrain are {sets}.")
        note = Note(table.board.centre, _("Needs {sets}").format(sets=set_names(topography)))
        yield broken(message.format(topography=topography.label, sets=set_names(topography)), (), [note])
    for role, pieces, kinds, least, most in roles:
        count = len(pieces)
        if not _miss(count, least, most):
            continue
        needed = so_many(least, table.rules.most_compulsory(topography) if role is _COMPULSORY else most)
        message = _(role.tally).format(count=count, needed=needed, kinds=kind_names(kinds))
        if count < least:
            yield broken(
                message, (), [Note(table.board.centre, _(role.lack).format(count=least - count))], count, least
            )
        else:
            yield broken(message, pieces, _too_many(pieces, _(role.excess), most), count, most)


def repeated_features(table: Survey) -> Findings:
    """DBA-03, DBA-303"""
    optional = best_reading(table).optional
    for kind in dict.fromkeys(piece.kind.family for piece in table.features):
        pieces, most = table.all(kind), most_on_a_table(kind, table.rules)
        if most == 1:
            message = _("{kind} is on the table {count} times; there may be only one.")
        elif most:
            message = _("{kind} is on the table {count} times; the most is {most}.")
        else:
            pieces, most = [piece for piece in optional if piece.kind is kind], table.limits.repeats
            message = _("{kind} is chosen {count} times as an optional feature; the most is {most}.")
        if len(pieces) > most:
            message = message.format(kind=kind.label, count=len(pieces), most=most)
            notes = _too_many(pieces, _("{count} alike, only {most} allowed"), most)
            yield broken(message, pieces, notes, len(pieces), most)


def some_obstacle(table: Survey) -> Findings:
    """DBA-304"""
    if not table.among(table.kinds.obstacles):
        message = _("The table has no bad or rough going, river or waterway; it needs one.")
        yield broken(message, (), [Note(table.board.centre, _("Add an obstacle"))], 0, 1)


def kind_names(kinds: Iterable[Kind]) -> str:
    return listed(kind.label for kind in dict.fromkeys(kinds))


def set_names(topography: Topography) -> str:
    return _(" or ").join(_("{count} × {kind}").format(count=count, kind=kind.label) for kind, count in topography.sets)


def _too_many(pieces: list[Piece], label: str, most: int) -> list[Note]:
    return [Note(piece.middle, label.format(count=len(pieces), most=most)) for piece in pieces]
