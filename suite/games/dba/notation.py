"""Reads a list as players write it: 1x3Cv (Gen), 2x3/4Ax or 2Ps, (4x4Pk + 1xEl) or 5x4Bd.

A choice without a count of its own is any mix; one with a count is all of one or all of the other.
"""

import re
from dataclasses import dataclass, field, replace
from itertools import chain, product
from math import prod

from suite.armies.slips import Slip
from suite.engine.text import _, fold, tidy
from suite.games.dba.spelling import Token, codes, tokens

MAX_LENGTH = 4000
MAX_PATTERNS = 500
_MAX_DEPTH = 10
_ENDS_OPTION = {"line", "stop", "or", "plus", "close", "end"}
_RANGE = re.compile(r"\b\d\d?[-–]\d\d? ?[xX×*]")
_MEANT_OR = re.compile(r"o[^\W\d]?r?|ro|[^\W\d]r")


@dataclass(frozen=True)
class Line:
    """So many elements, in any mix of these codes."""

    count: int
    codes: tuple[str, ...]
    has_general: bool = False
    starred: tuple[str, ...] = ()  # those of the codes that may be the general


Ways = list[tuple[Line, ...]]  # every way of making the exclusive choices


@dataclass(frozen=True)
class _Term:
    ways: Ways
    is_counted: bool

    @property
    def sole_line(self) -> Line | None:
        return self.ways[0][0] if len(self.ways) == 1 and len(self.ways[0]) == 1 else None


@dataclass
class _Option:
    """What stands between two separators."""

    count: int | None = None
    has_general: bool = False
    is_starred: bool = False
    group: _Term | None = None
    loose: list[Token] = field(default_factory=list)  # codes and words outside brackets
    asides: list[list[Token]] = field(default_factory=list)  # what each pair of brackets after them holds


def size(way: tuple[Line, ...]) -> int:
    return sum(line.count for line in way)


class Reader:
    """Raises Slip. `notes` has every code, in the order written, with the descriptions given beside it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.notes: dict[str, list[str]] = {}
        if len(text) > MAX_LENGTH:
            cause = _("a list may be at most {most} letters long").format(most=MAX_LENGTH)
            raise Slip(cause, text, MAX_LENGTH, len(text))
        if found := _RANGE.search(text):
            raise Slip(_("a count is one number; write a range as a choice, such as 2x4Sp or 2Ps"), text, *found.span())
        self._tokens = [Token("end", "", len(text.rstrip())), *reversed(tokens(text))]
        self._described: list[Token] = []
        self._counts_with_x = False
        self.ways = self._entries(0).ways
        if self._next.kind != "end":
            raise self._slip(_("this bracket was never opened"), self._next)
        if len(self._described) == 1 and "\n" not in text.strip():
            # One stray word in a list of bare codes is more likely a slip than a description.
            raise self._not_understood(self._described[0])

    @property
    def _next(self) -> Token:
        return self._tokens[-1]

    def _skip(self, *kinds: str) -> None:
        while self._next.kind in kinds:
            self._tokens.pop()

    def _slip(self, cause: str, token: Token) -> Slip:
        return Slip(cause, self.text, token.start, token.end)

    def _not_understood(self, token: Token) -> Slip:
        if _MEANT_OR.fullmatch(fold(token.text)):
            return self._slip(_("“{text}” is not understood; did you mean “or”?").format(text=token.text), token)
        cause = _("“{text}” is not an element such as 4Bd; a description goes in brackets")
        return self._slip(cause.format(text=token.text[:40]), token)

    def _entries(self, depth: int) -> _Term:
        terms = []
        self._skip("line", "stop")
        while self._next.kind not in ("end", "close"):
            terms.append(self._entry(depth))
            self._skip("line", "stop")
        return terms[0] if len(terms) == 1 else _Term(self._together([term.ways for term in terms]), True)

    def _entry(self, depth: int) -> _Term:
        """Terms joined by "or" and "+"."""
        self._counts_with_x = False
        bundles = [[self._term(depth)]]
        while joint := self._joint():
            term, last = self._term(depth), bundles[-1][-1]
            if joint == "plus":
                bundles[-1].append(term)
            elif not term.is_counted and term.sole_line and last.sole_line:
                bundles[-1][-1] = replace(last, ways=[(_mixed(last.sole_line, term.sole_line),)])
            else:
                bundles.append([term])
        if len(bundles) == len(bundles[0]) == 1:
            return bundles[0][0]
        branches = [self._together([term.ways for term in bundle]) for bundle in bundles]
        if len({size(branch[0]) for branch in branches}) == 1:
            return _Term(self._either(branches), True)
        # In "2xSp + 1xCv or 1xEl" the sizes show that the choice is between its neighbours only.
        parts = [term.ways for term in bundles[0]]
        for first, *rest in bundles[1:]:
            parts[-1:] = [self._either([parts[-1], first.ways]), *(term.ways for term in rest)]
        return _Term(self._together(parts), True)

    def _joint(self) -> str:
        """A joint holds across a comma or the end of a line."""
        kinds = (token.kind for token in reversed(self._tokens))
        joint = next(kind for kind in kinds if kind not in ("line", "stop"))
        if joint not in ("or", "plus"):
            return ""
        self._skip("line", "stop")
        self._tokens.pop()
        self._skip("line")
        return joint

    def _together(self, parts: list[Ways]) -> Ways:
        self._limit(prod(map(len, parts)))
        return [tuple(chain(*each)) for each in product(*parts)]

    def _either(self, branches: list[Ways]) -> Ways:
        ways = list(chain(*branches))
        self._limit(len(ways))
        if any(line.has_general for way in ways for line in way):  # he is marked once for the whole choice
            ways = [(replace(way[0], has_general=True),) if len(way) == 1 else way for way in ways]
        if all(len(way) == size(way) == 1 for way in ways):
            return [(_mixed(*(way[0] for way in ways)),)]
        return ways

    def _limit(self, count: int) -> None:
        if count > MAX_PATTERNS:
            raise self._slip(_("the choices make more than {most} armies").format(most=MAX_PATTERNS), self._next)

    def _term(self, depth: int) -> _Term:
        first, option = self._next, self._option(depth)
        if any(token.kind == "camp" for token in option.loose) and not self._typed(option):
            return _Term([()], True)
        term = option.group or _Term([(self._line(option, first),)], False)
        times = 1 if option.count is None else option.count
        ways = [tuple(replace(line, count=line.count * times) for line in way) for way in term.ways]
        if option.has_general:
            ways = [(replace(way[0], has_general=True), *way[1:]) if way else way for way in ways]
        return _Term(ways, term.is_counted or option.count is not None)

    def _option(self, depth: int) -> _Option:
        option = _Option()
        while self._next.kind not in _ENDS_OPTION or self._joins_descriptions(option):
            token, is_begun = self._next, bool(option.loose or option.group)
            if (is_begun and self._starts_entry()) or (option.group and token.kind in ("code", "number")):
                break  # a comma was left out
            self._tokens.pop()
            if token.kind == "general":
                option.has_general = True
            elif token.kind in ("count", "number", "times") and option.count is None:
                if token.kind == "number" and is_begun:
                    raise self._not_understood(token)
                self._count(option, token)
            elif token.kind == "open" and (is_begun or (option.has_general and option.count is None and depth)):
                option.asides.append(self._aside(token))
            elif token.kind == "open":
                option.group = self._group(token, depth)
            elif token.kind == "star" and is_begun:
                option.is_starred = True
            elif token.kind == "code":
                option.loose.append(self._without_count(option, token))
            elif token.kind in ("word", "camp", "or") and not option.group and not re.search(r"\d", token.text):
                option.loose.append(token)
            else:
                raise self._not_understood(token)
        return option

    def _count(self, option: _Option, token: Token) -> None:
        option.count = int(re.sub(r"\D", "", token.text))
        self._counts_with_x |= token.kind != "number"
        if not option.count:
            raise self._slip(_("a count must be 1 or more"), token)

    def _without_count(self, option: _Option, token: Token) -> Token:
        """In "4 Blades" the 4 counts elements; in "1x4 Blades" it counts figures."""
        if option.count is None and not self._counts_with_x and re.match(r"\d [^/]", token.text):
            self._count(option, Token("number", token.text[0], token.start))
            return Token("code", token.text[2:], token.start + 2)
        return token

    def _starts_entry(self) -> bool:
        return self._next.kind == "count" or (self._next.kind == "open" and self._tokens[-2].kind == "count")

    def _joins_descriptions(self, option: _Option) -> bool:
        """The "or" of "archers or slingers (Ps)"."""
        if self._next.kind != "or" or option.asides or {token.kind for token in option.loose} - {"word", "or"}:
            return False
        following = (token.kind for token in reversed(self._tokens))
        return bool(option.loose) and next(kind for kind in following if kind not in ("or", "word")) == "open"

    def _group(self, opening: Token, depth: int) -> _Term:
        if depth >= _MAX_DEPTH:
            raise self._slip(_("there are too many brackets inside each other"), opening)
        counts_with_x, group = self._counts_with_x, self._entries(depth + 1)
        self._counts_with_x = counts_with_x
        if self._tokens.pop().kind != "close":
            raise self._slip(_("this bracket is never closed"), opening)
        return group

    def _aside(self, opening: Token) -> list[Token]:
        inside = []
        while (token := self._tokens.pop()).kind != "close":
            if token.kind in ("end", "open", "count"):
                raise self._slip(_("this bracket is never closed"), opening)
            inside.append(token)
        if inside and inside[0].kind == "or":
            raise self._slip(_("write this choice without its brackets"), opening)
        return inside

    @staticmethod
    def _typed(option: _Option) -> list[Token]:
        """The tokens that give its type: codes before names, and what is outside brackets before what is in them."""
        for is_plain in (False, True):
            for place in (option.loose, *option.asides):
                if found := [token for token in place if token.kind == "code" and token.is_plain_word == is_plain]:
                    return found
        return []

    def _line(self, option: _Option, first: Token) -> Line:
        typed = self._typed(option)
        if not typed:
            if option.loose:
                raise self._not_understood(option.loose[0])
            raise self._slip(_("an element such as 4Bd is missing here"), first)
        others = [token for token in option.loose if token not in typed]
        if typed[0] in option.loose:
            self._refuse_a_second_type(option.loose, typed)
            words = [token for token in others if token.text.isalpha() and fold(token.text) != "and"]
            self._described += words[:1]
        else:
            aside = next(aside for aside in option.asides if typed[0] in aside)
            for token in aside[aside.index(typed[0]) :]:
                if token.kind not in ("code", "or", "stop", "general"):
                    raise self._not_understood(token)
        option.has_general |= any(token.kind == "general" for aside in option.asides for token in aside)
        found = tuple(dict.fromkeys(code for token in typed for code in codes(token, self.text)))
        self._keep_description(found, others, *(aside for aside in option.asides if typed[0] not in aside))
        return Line(1, found, starred=found if option.is_starred else ())

    def _refuse_a_second_type(self, loose: list[Token], typed: list[Token]) -> None:
        for before, token in zip(loose[loose.index(typed[0]) :], loose[loose.index(typed[0]) + 1 :], strict=False):
            if token in typed or (token.kind == "code" and _MEANT_OR.fullmatch(fold(before.text))):
                if before.kind == "word":
                    raise self._not_understood(before)
                raise self._slip(_("“or”, “+” or a comma is missing before “{text}”").format(text=token.text), token)

    def _keep_description(self, found: tuple[str, ...], *parts: list[Token]) -> None:
        for code in found:
            self.notes.setdefault(code, [])
        for part in parts:
            words = tidy(" ".join(token.text for token in part if token.kind != "general")).strip("-/&,;. ")
            if words and fold(words) != "and":
                for code in found:
                    self.notes[code].append(words.replace(" / ", "/").replace(" ,", ","))


def _mixed(*lines: Line) -> Line:
    return Line(
        lines[0].count,
        tuple(dict.fromkeys(code for line in lines for code in line.codes)),
        any(line.has_general for line in lines),
        tuple(code for line in lines for code in line.starred),
    )
