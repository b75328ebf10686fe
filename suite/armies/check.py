"""Everything that is wrong with a roster, at once."""

from collections.abc import Iterator
from dataclasses import replace

from suite.armies.army_rules import Organisation
from suite.armies.limits import Reading
from suite.armies.roster import Roster
from suite.armies.wording import complaint
from suite.engine.findings import Finding, Severity
from suite.engine.text import _, ngettext


def check(roster: Roster) -> list[Finding]:
    findings = list(_broken_limits(roster))
    if organisation := roster.rules.organisation:
        findings += _empty_formations(roster, organisation)
        findings += too_many_subordinates(roster)
        findings += _idle_subordinates(roster, organisation)
    return findings


def _broken_limits(roster: Roster) -> Iterator[Finding]:
    broken = [reading for reading in roster.readings() if not reading.is_met]
    yield from (finding_of(reading, roster) for reading in broken)
    if choices := roster.army_list.choices:
        said = [set(reading.limit.troops) for reading in broken]
        for reading in choices.faults(roster.tally()):
            if set(reading.limit.troops) not in said:
                finding = finding_of(reading, roster)
                words = (
                    "{fault}" if choices.binds_every_army(reading) else _("{fault}, or take the list's other choice")
                )
                yield replace(finding, message=words.format(fault=finding.message))


def finding_of(reading: Reading, roster: Roster) -> Finding:
    return Finding(
        reading.limit.rule,
        complaint(reading, roster.army_list),
        about=tuple(map(str, reading.limit.troops)),
        measured=reading.value,
        allowed=reading.least if reading.is_short else reading.most,
    )


def _empty_formations(roster: Roster, rule: Organisation) -> Iterator[Finding]:
    one = roster.rules.pieces(1)
    if not roster.entries:
        yield Finding(rule.formations, _("Army: no formations; add at least one"), measured=0, allowed=1)
    for entry in roster.entries:
        if not entry.count:
            words = _("{troop}: a formation is empty; give it {one} or remove it")
            message = words.format(troop=roster.army_list.word(entry.troop), one=one)
            yield Finding(rule.formations, message, about=(entry.troop,), measured=0, allowed=1)


def too_many_subordinates(roster: Roster) -> Iterator[Finding]:
    count, most = len(roster.subordinates), roster.army_list.commanders.max_subordinates
    if count > most and (rule := roster.rules.organisation):
        message = ngettext(
            "Commanders: {count} subordinate, at most {most}; remove {extra}",
            "Commanders: {count} subordinates, at most {most}; remove {extra}",
            count,
        ).format(count=count, most=most, extra=count - most)
        yield Finding(rule.commanders, message, about=roster.subordinates, measured=count, allowed=most)


def _idle_subordinates(roster: Roster, rule: Organisation) -> Iterator[Finding]:
    busy = {entry.command for entry in roster.entries}
    for name in roster.subordinates:
        if name not in busy:
            message = _("{name}: commands no formation; give him one or remove him").format(name=name)
            yield Finding(rule.commands, message, Severity.WARNING, (name,))
