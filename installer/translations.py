"""Keeps resources/translations in step with the product: `launch.py translate`.

Each .po file gains the strings that are new and loses those that are gone, and is compiled into the .mo file that
Castrum reads. Both are committed, so that a checkout runs as it is.
"""

import io
import json
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from installer.environment import ROOT
from suite.armies.army_list import DESCRIPTION
from suite.engine.text import ENGLISH, LANGUAGES, tidy

FOLDER = ROOT / "resources" / "translations"
TRANSLATED = tuple(code for code in LANGUAGES if code != ENGLISH)
_KEYWORDS = {**DEFAULT_KEYWORDS, "say": None, "say_n": (1, 2)}
# The keys of shipped data whose values are read by players.
_PROSE = frozenset(
    [
        "about",
        "army_names",
        "corps",
        "credits",
        "description",
        "name",
        "note",
        "period",
        "special",
        "story",
        "subordinates",
        "text",
        "title",
        "track_name",
        "year",
    ]
)
_RULE_PROSE = _PROSE | {"classic", "house", "ruling"}

Words = str | tuple[str, str]  # with its plural


def wanted() -> dict[Words, Path]:
    """Every string that needs translating, and the first file that has it."""
    found: dict[Words, Path] = {}
    for path in sorted(_sources(), key=Path.as_posix):
        for words in _strings_of(path):
            if any(letter.isalpha() for letter in "".join(words)):
                found.setdefault(words, path.relative_to(ROOT))
    return found


def _sources() -> Iterator[Path]:
    yield from (ROOT / "suite").rglob("*.py")
    for folder in ("resources", "army_lists"):
        yield from (path for path in (ROOT / folder).rglob("*") if path.suffix in (".toml", ".json", ".html"))


def _strings_of(path: Path) -> Iterator[Words]:
    if path.suffix in (".py", ".html"):
        method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
        for _line, words, *_more in extract_from_file(method, path, _KEYWORDS):
            yield words if isinstance(words, str) else (words[0], words[1])
    else:
        data = (tomllib.loads if path.suffix == ".toml" else json.loads)(path.read_text("utf-8"))
        yield from _prose(data, _RULE_PROSE if path.parent.name == "rules" else _PROSE)


def _prose(value: object, keys: frozenset[str], key: str = "") -> Iterator[str]:
    if isinstance(value, str) and key in keys:
        yield tidy(value) if key == "note" else value  # as a list file reads it
    elif isinstance(value, str) and key == "elements":
        yield from DESCRIPTION.findall(value)
    elif isinstance(value, dict | list):
        for name, each in value.items() if isinstance(value, dict) else ((key, each) for each in value):
            yield from _prose(each, keys, name)


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, locale=code)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def is_missing(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return message.fuzzy or not all(forms)


def write(code: str, catalogue: Catalog) -> None:
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    (FOLDER / f"{code}.mo").write_bytes(compiled(read(code)))


def updated(catalogue: Catalog, strings: dict[Words, Path]) -> Catalog:
    old = {message.id: message for message in catalogue if message.id}
    for words in old:
        catalogue.delete(words)
    for words, path in strings.items():
        known = old.get(words) or Message(words)
        message = catalogue.add(words, known.string, [(path.as_posix(), 0)], user_comments=known.user_comments)
        message.flags = set(known.flags) & {"fuzzy"}
    return catalogue


def main() -> None:
    strings = wanted()
    for code in TRANSLATED:
        write(code, catalogue := updated(read(code), strings))
        missing = sum(is_missing(message) for message in catalogue if message.id)
        print(f"{code}.po: {missing} of {len(strings)} strings to translate")


if __name__ == "__main__":
    main()
