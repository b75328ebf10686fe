"""Finds the lists in running text that is written in a game's notation: a forum post, or a page of lists."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules, Trait
from suite.armies.drafts import Draft, noted_list
from suite.armies.grids import heading
from suite.armies.list_keys import MAX_NOTE_LENGTH
from suite.armies.list_rows import (
    HEADINGS,
)
from suite.armies.slips import Slip
from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.text import _, fold, tidy

_MARKUP = re.compile(
    r"\[/?(?:[biu*]|list|quote|code|size|color|font|url|center)(?:=[^\]\n]{0,200})?\]|\*\*|__|`"
    r"|^[ \t]{0,20}(?:[-*•·▪◦–>#]{1,6}[ \t]|•|\d\d?[.)][ \t](?=\d\d? ?[x×*]))",
    re.IGNORECASE | re.MULTILINE,
)
_ASIDE = re.compile(r"\s*(?:(?:enem(?:y|ies)|all(?:y|ies)|notes?|ref(?:erence)?s?|sources?)\b|e ?[:=])", re.IGNORECASE)
_LATER_ASIDE = re.compile(rf"[.;](?= {_ASIDE.pattern})", re.IGNORECASE)
_CHAT = re.compile(r"^(?:hi|hello|hey)\b|[!?]$", re.IGNORECASE)
_MOST_SMALL_WORDS = 3  # in a title; with more it is a sentence
_MOST_LINES = 40  # of elements, in one list
_TRIMMED = ' \t.,;:|"-–—'
_SENTENCE = re.compile(r"\. +(?=[^\W\d]+:? )")


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    """Places in the text stay where they were."""
    return pattern.sub(lambda found: " " * len(found[0]), text)


@dataclass
class _Passage:
    """The lines that belong to one list."""

    before: list[str] = field(default_factory=list)  # phrases ahead of the elements, the title among them
    after: list[str] = field(default_factory=list)
    has_general: bool = False
    traits: dict[str, str] = field(default_factory=dict)
    spans: list[tuple[int, str]] = field(default_factory=list)  # where each run of elements starts, and its text

    @property
    def elements(self) -> str:
        return "\n".join(text for _start, text in self.spans)


@dataclass(frozen=True)
class _Line:
    words: list[str]  # the phrases ahead of its elements
    traits: dict[str, str]
    start: int
    elements: str
    after: str  # a sentence that follows them


def _trait_pattern(trait: Trait) -> re.Pattern[str]:
    """A labelled value; or a bare one that stands between punctuation, as in "Gauls. Arable. Ag: 0"."""
    labels = "|".join(map(re.escape, sorted((trait.id, _(trait.name), *trait.aliases), key=len, reverse=True)))
    choices = "|".join(map(re.escape, trait.choices))
    if all(choice.isdigit() for choice in trait.choices):
        labelled, bare = r"\W{0,3}?(\d+)", rf"(?<=[\t,;])({choices})(?=[\t,;])"
    else:
        labelled = rf"(?: ?[:=] ?(\w+)|\W{{1,3}}({choices}))"
        bare = rf"(?:^|(?<=[\t.,;:|(\[–—-]))[ ]{{0,99}}({choices})(?= {{0,99}}(?:$|[\t.,;|)\]–—/-]|ag|\d))"
    return re.compile(rf"\b(?:{labels})(?: factor| rating)?{labelled}\b|{bare}", re.IGNORECASE)


def _lines(text: str, rules: ArmyRules) -> Iterator[_Line]:
    assert rules.notation
    patterns = {trait.id: _trait_pattern(trait) for trait in rules.traits}
    offset = 0
    for line in _blanked(_MARKUP, text).split("\n"):
        traits, cuts = {}, [stop.start() for stop in _LATER_ASIDE.finditer(line)]
        for key, pattern in patterns.items():
            if found := pattern.search(line):
                traits[key] = found[found.lastindex or 0]
                cuts.append(found.start())
                line = line[: found.start()] + " " * len(found[0]) + line[found.end() :]
        line = _blanked(re.compile(r"\([ ,;/]*\)"), line) if traits else line
        start = None if _ASIDE.match(line) else rules.notation.start(line)
        before, elements = (line, "") if start is None else (line[:start], line[start:].rstrip(" \t\r|"))
        stops = (stop.end() for stop in islice(_SENTENCE.finditer(elements), _MOST_LINES))
        end = next((end for end in stops if rules.notation.start(elements[end:]) is None), len(elements))
        phrases = (
            tidy(before[a:b]).lstrip(_TRIMMED + ")]").rstrip(_TRIMMED + "([")
            for a, b in pairwise([0, *sorted(cuts), len(before)])
        )
        words = [phrase for phrase in phrases if phrase and heading(phrase) not in HEADINGS["elements"]]
        yield _Line(words, traits, offset + (start or 0), elements[:end], tidy(elements[end:]))
        offset += len(line) + 1


def _passages(text: str, rules: ArmyRules) -> list[_Passage]:
    """A list ends where more elements follow a gap or a title after it, or where a second general is named."""
    assert rules.notation
    passages, gap = [_Passage()], list[_Line]()
    for line in _lines(text, rules):
        if not line.elements:
            gap.append(line)
            continue
        last, names_general = passages[-1], rules.notation.names_general
        is_second_general = names_general(line.elements) and last.has_general
        if last.spans and (is_second_general or ((gap or line.words) and _is_whole(last, rules))):
            blanks = [at for at, each in enumerate(gap) if not (each.words or each.traits)]
            titles = [at for at, each in enumerate(gap) if each.words and not _ASIDE.match(each.words[0])]
            # What stands between two lists is the second's from its title on.
            split = len(gap) if line.words else min(titles or blanks or [0])
            _take(last, gap[:split])
            gap = gap[split:]
            passages.append(_Passage())
        _take(passages[-1], [*gap, line])
        passages[-1].has_general |= names_general(line.elements)
        gap = []
    _take(passages[-1], gap)
    return passages


def _is_whole(passage: _Passage, rules: ArmyRules) -> bool:
    assert rules.notation
    if len(passage.spans) > _MOST_LINES:
        return False
    try:
        rules.notation.read(passage.elements)
    except Slip:
        return False
    return True


def _take(passage: _Passage, lines: list[_Line]) -> None:
    for line in lines:
        passage.traits |= line.traits
        (passage.after if passage.spans else passage.before).extend(line.words)
        if line.elements:
            passage.spans.append((line.start, line.elements))
            passage.after += filter(None, [line.after])


def _title(phrases: list[str]) -> str | None:
    """The first that is not the poster's chat, if there is one."""

    def is_chat(phrase: str) -> bool:
        return bool(_CHAT.search(phrase)) or sum(map(str.islower, phrase.split())) > _MOST_SMALL_WORDS

    return min((phrase for phrase in phrases if not _ASIDE.match(phrase)), key=is_chat, default=None)


def drafts_in_text(text: str, name: str, rules: ArmyRules) -> Iterator[Draft]:
    """`name` is for a list that has no title."""
    passages = _passages(text, rules)
    for number, passage in enumerate(passages, 1):
        title = _title(passage.before) or (f"{name} {number}" if passages[1:] else name)
        notes = [each if each[-1] in ".!?" else f"{each}." for each in passage.before + passage.after if each != title]
        title = re.sub(r"^(?:name|army)\s*:\s*", "", title, flags=re.IGNORECASE)[:MAX_NAME_LENGTH]
        keys = {"name": title, "note": " ".join(notes)[:MAX_NOTE_LENGTH], "elements": passage.elements}
        yield title, _passage_reader(text, rules, passage, keys | {k: fold(v) for k, v in passage.traits.items()})


def _passage_reader(text: str, rules: ArmyRules, passage: _Passage, keys: dict[str, str]) -> Callable[[], ArmyList]:
    def in_text(place: int) -> int:
        for start, run in passage.spans:
            if place <= len(run):
                return start + place
            place -= len(run) + 1
        return len(text)

    def read() -> ArmyList:
        assert rules.notation
        if not passage.spans:
            raise Slip(_("no elements were found; they are written like 1x3Cv (Gen), 6x4Bd"), text, 0, len(text))
        try:
            rules.notation.read(passage.elements)
        except Slip as slip:
            raise Slip(slip.cause, text, in_text(slip.start), in_text(slip.end)) from slip
        return noted_list(rules, keys)

    return read
