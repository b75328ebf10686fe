"""A roster as text to post, and two rosters side by side."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from suite.armies import wording
from suite.armies.check import check
from suite.armies.limits import Exact, Item, Upgraded
from suite.armies.roster import CHIEF, Entry, Roster
from suite.engine.findings import is_legal
from suite.engine.text import N_, _, number


@dataclass(frozen=True)
class Markup:
    name: str
    escape: Callable[[str], str]
    title: str  # each of these has {} for its text
    heading: str
    bullet: str
    bullets: str = "{}"
    line: str = "{}"


def _as_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&#|~]", r"\\\g<0>", text)


def _as_bbcode(text: str) -> str:
    """BBCode has no escape that every forum knows, but a tag with an invisible space in it is only text."""
    return text.replace("[", "[\u200b")


MARKUPS = (
    Markup(N_("Copy as text"), str, "{}", "{}", "- {}"),
    Markup(N_("Copy as Markdown"), _as_markdown, "## {}", "**{}**\n", "- {}", line="{}  "),
    Markup(N_("Copy as BBCode"), _as_bbcode, "[b][u]{}[/u][/b]", "[b]{}[/b]", "[*]{}", "[list]\n{}\n[/list]"),
)


def as_post(roster: Roster, markup: Markup) -> str:
    def put(form: str, text: str) -> str:
        return form.format(markup.escape(text))

    verdict = _("legal") if is_legal(check(roster)) else _("not legal")
    about = (f"{roster.rules.name}, {roster.army_list.title}", f"{wording.summary(roster)}, {verdict}")
    parts = ["\n".join([put(markup.title, roster.name), *(put(markup.line, line) for line in about)])]
    for name in (CHIEF, *roster.subordinates):
        lines = [put(markup.bullet, _entry(roster, entry)) for entry in roster.command(name).values()]
        heading = f"{wording.commander(name)}, {wording.points(roster.command_cost(name))}"
        headings = [put(markup.heading, heading)] if roster.rules.organisation else []
        parts.append("\n".join(headings + [markup.bullets.format("\n".join(lines))] * bool(lines)))
    parts.append("\n".join(put(markup.line, remark) for remark in wording.remarks(roster)))
    return "\n\n".join(filter(None, parts)) + "\n"


def _entry(roster: Roster, entry: Entry) -> str:
    if roster.rules.notation:
        return f"{entry.count}x{entry.troop}"
    word = roster.army_list.word
    words = f"{entry.count} × {word(entry.troop)}"
    if entry.upgrades:
        upgrades = ", ".join(f"{count} × {word(name)}" for name, count in entry.upgrades)
        words = _("{troop}, with {upgrades}").format(troop=words, upgrades=upgrades)
    return f"{words} ({wording.points(roster.cost(entry))})"


@dataclass(frozen=True)
class Difference:
    subject: str
    first: str
    second: str
    change: str = ""  # from the first to the second, where that is a number


def compared(first: Roster, second: Roster) -> Iterator[Difference]:
    """Every line that either has, alike or not."""

    def figures(subject: str, figure: Callable[[Roster], Exact]) -> Difference:
        one, other = figure(first), figure(second)
        change = "" if one == other else wording.signed(other - one)
        return Difference(subject, number(one) if one else "–", number(other) if other else "–", change)

    def counted(item: Item) -> Difference:
        holder = first if item in first.counts else second
        return figures(wording.names([item], holder.army_list), lambda roster: roster.count(item))

    yield Difference(_("List"), first.army_list.title, second.army_list.title)
    yield Difference(_("Verdict"), *(_("Legal") if is_legal(check(r)) else _("Not legal") for r in (first, second)))
    if not (first.rules.notation and second.rules.notation):
        yield figures(_("Agreed points"), lambda roster: roster.points)
        yield figures(_("Points spent"), lambda roster: roster.spent)
    if first.rules.organisation and second.rules.organisation:
        yield figures(_("Formations"), lambda roster: len(roster.entries))
        yield figures(_("Subordinates"), lambda roster: len(roster.subordinates))
    if wording.remarks(first) or wording.remarks(second):
        yield Difference(_("At the table"), "\n".join(wording.remarks(first)), "\n".join(wording.remarks(second)))
    for item in {**first.counts, **second.counts}:
        if not isinstance(item, Upgraded) or item.troop:
            yield counted(item)
