"""The words and signs of the list notation, as players spell them."""

import re
from dataclasses import dataclass
from itertools import product

from suite.armies.slips import Slip
from suite.engine.text import _, fold
from suite.games.dba.elements import DISMOUNTS, TYPES, USUAL, WORDS

_LETTERS = {fold(letters): letters for letters in USUAL}
_NAMES = "|".join([*(word + "s?" for word in sorted(WORDS, key=len, reverse=True)), *_LETTERS])
_END = r"(?![^\W_]|['’]\w)"
_ONE = rf"(?:mtd[- ]?)?(?:\d(?: ?/ ?\d){{0,4}} ?)?(?:{_NAMES})\d?{_END}"
_PARTS = re.compile(rf"(?:mtd[- ]?)?(?P<figures>[\d/ ]*)(?P<name>{_NAMES})(?P<after>\d?)", re.IGNORECASE)

GENERAL = r"(?:gen(?:eral)?|c-?in-?c)"
COUNT = r"\d{1,3}(?:[x×*]|[ \t]+[x×*](?!(?-i:[a-z]){4}))"
_TOKENS = re.compile(
    "|".join(
        f"(?P<{kind}>{pattern})"
        for kind, pattern in {
            "line": r"\s*\n\s*",
            "space": r"[\s:\"'“”‘’=–—\u200b]+",
            "general": rf"[(\[] ?(?:(?:incl?\.? )?(?:1|one) ?(?:x|is|as)? ?)?(?:{GENERAL}|g)\.? ?[)\]]|{GENERAL}{_END}",
            "count": COUNT,
            "times": rf"[x×] ?\d{{1,3}}{_END}",
            "camp": rf"(?:camp(?: followers?)?|cf|bua|denizens){_END}",
            "code": rf"{_ONE}(?: ?//? ?{_ONE}){{0,12}}",
            "number": rf"\d{{1,3}}{_END}",
            "or": rf"(?:or|o|ou|oder|lub){_END}",
            "plus": r"\+",
            "stop": r"[,;.]",
            "open": r"[(\[]",
            "close": r"[)\]]",
            "star": r"\*",
            "word": r"[^\W_]+(?:['’-][^\W_]+)*|[/&-]",
            "other": r".",
        }.items()
    ),
    re.IGNORECASE | re.DOTALL,
)
_MOST_SCANNED = 1000
_NO_BREAK_SPACES = str.maketrans("\u00a0\u202f\u2009", "   ")


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_plain_word(self) -> bool:
        """A type written out with no figures, "cavalry", which may be only part of a description."""
        return self.kind == "code" and not any(map(str.isdigit, self.text)) and _is_written_out(self.text)


def _is_written_out(text: str) -> bool:
    return all(fold(part).removeprefix("mtd").strip("- ") not in _LETTERS for part in text.split("/"))


def tokens(text: str) -> list[Token]:
    found = _TOKENS.finditer(text.translate(_NO_BREAK_SPACES))
    return [Token(str(each.lastgroup), each[0], each.start()) for each in found if each.lastgroup != "space"]


def names_general(text: str) -> bool:
    return bool(re.search(rf"\b{GENERAL}\b|\(g\)", text, re.IGNORECASE))


def start_of_elements(line: str) -> int | None:
    """At its start, if it begins like an entry; or else after a title, at the first count such as "2x"."""
    found = tokens(line[:_MOST_SCANNED])
    kinds = [token.kind for token in found]
    lead = next((at for at, kind in enumerate(kinds) if kind not in ("open", "general", "or", "plus")), None)
    if lead is None:
        return found[0].start if "general" in kinds and "open" not in kinds and "(" in line else None
    counted = next((at for at, kind in enumerate(kinds) if kind == "count"), None)
    has_code = any(token.kind == "code" and not token.is_plain_word for token in found)
    first = found[lead]
    is_small_number = first.kind == "number" and int(first.text) <= 12 and kinds[lead + 1 : lead + 2] != ["stop"]
    is_element = first.kind == "code" and (bool(re.search(r"\d", first.text)) or not {"word"} & set(kinds))
    if counted == lead or is_element or (is_small_number and (counted is None or has_code)):
        return found[0].start
    if counted is None:
        return found[0].start if has_code and {"times", "general"} & set(kinds) else None
    if "code" not in kinds[counted:]:
        return None
    while counted and kinds[counted - 1] in ("open", "general"):
        counted -= 1
    return found[counted].start


def codes(token: Token, text: str) -> list[str]:
    """What "3/4Ax", "3Ax/3Wb", "Blades" or "Kn//Bd" allows."""
    halves = [_alternatives(half, token, text) for half in token.text.split(DISMOUNTS)]
    if len(halves) == 1:
        return halves[0]
    if len(halves) > 2 or any(TYPES[code].mounted for code in halves[1]):
        raise Slip(_("“{text}”: what follows // must be foot").format(text=token.text), text, token.start, token.end)
    return [DISMOUNTS.join(pair) for pair in product(*halves)]


def _alternatives(written: str, token: Token, text: str) -> list[str]:
    found: list[str] = []
    earlier: list[str] = []
    for part in _PARTS.finditer(written):
        name = fold(part["name"])
        letters = _LETTERS.get(name) or WORDS.get(name) or WORDS.get(name.removesuffix("s"), name)
        given = re.findall(r"\d", part["figures"])
        # "4Bw/Lb" has four figures of either, and some conversions count other figures after the letters: "Ax6".
        implied = [figures for figures in (part["after"], *earlier) if figures and figures + letters in TYPES]
        wanted = [figures + letters for figures in given or implied] or USUAL.get(letters, [letters])
        if letters == "LCm" and given == ["2"]:
            wanted = USUAL[letters]
        for code in wanted:
            if code not in TYPES:
                known = ", ".join(each for each in TYPES if each.lstrip("0123456789") == letters)
                cause = _("there is no element “{code}”; use {known}").format(code=code, known=known or "2Cm")
                raise Slip(cause, text, token.start, token.end)
        found, earlier = found + wanted, given
    return list(dict.fromkeys(found))
