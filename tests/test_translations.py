"""After a change to any string: `python3 installer/launch.py translate`, fill in what it reports, and run it again."""

import re
from functools import cache
from string import Formatter

import pytest

from installer import translations
from suite.engine.phrases import say_n
from suite.engine.text import _, speak

wanted, read = cache(translations.wanted), cache(translations.read)
languages = pytest.mark.parametrize("code", translations.TRANSLATED)


def forms(words):
    return list(words) if isinstance(words, tuple | list) else [words]


def fields(text):
    """What `format` fills in, and what templates do."""
    named = {(name, spec) for _text, name, spec, _how in Formatter().parse(text) if name is not None}
    return named | set(re.findall(r"%\(\w+\)s", text))


def slips(english, translated):
    english, translated = forms(english), forms(translated)
    known = set().union(*map(fields, english))
    for place, text in enumerate(translated):
        needed = fields(english[min(place, len(english) - 1)])
        if not needed <= fields(text) <= known:
            yield "its fields differ"
        if sorted(re.findall(r"</?\w+>", text)) != sorted(re.findall(r"</?\w+>", english[0])):
            yield "its markup differs"
        if set(re.findall(r"\b[A-Z]{2,3}-\d+", text)) != set(re.findall(r"\b[A-Z]{2,3}-\d+", english[0])):
            yield "it names other rules"
        if len(re.findall(r"&\w", text)) != len(re.findall(r"&\w", english[0])):
            yield "its menu key differs"


@languages
def test_no_string_is_missing_or_stale(code):
    held = {message.id: message for message in read(code) if message.id}
    assert [words for words in wanted() if words not in held or translations.is_missing(held[words])] == []
    assert held.keys() - wanted().keys() == set()
    assert (translations.FOLDER / f"{code}.mo").read_bytes() == translations.compiled(read(code))


@languages
def test_every_translation_keeps_its_fields_markup_and_rules(code):
    assert [(each.id, slip) for each in read(code) if each.id for slip in slips(each.id, each.string)] == []


def test_no_string_is_both_alone_and_the_singular_of_a_plural():
    """gettext files both under one key."""
    keys = [forms(words)[0] for words in wanted()]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("it", "0 carte, 1 carta, 2 carte, 5 carte, 12 carte, 22 carte"),
        ("es", "0 cartas, 1 carta, 2 cartas, 5 cartas, 12 cartas, 22 cartas"),
        ("pl", "0 kart, 1 karta, 2 karty, 5 kart, 12 kart, 22 karty"),
    ],
)
def test_plurals_follow_each_languages_grammar(code, expected):
    phrases = [say_n("{count} card", "{count} cards", count) for count in (0, 1, 2, 5, 12, 22)]
    speak(code)
    assert (", ".join(map(str, phrases)), _("")) == (expected, "")
