"""The rule reference: a short text for every rule id."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from suite.engine.phrases import Phrase, term
from suite.engine.resources import RESOURCES, shipped_toml
from suite.engine.text import _


@dataclass(frozen=True)
class Rule:
    id: str
    game: str
    chapter: str
    title: str
    text: str
    ruling: str = ""  # how Castrum reads what the source leaves unclear
    house: str = ""  # values that the source does not give
    classic: str = ""  # how the game that this one came from plays it, where the source compares the two

    @property
    def full_text(self) -> str:
        ruling = self.ruling and _("Ruling: {text}").format(text=_(self.ruling))
        house = self.house and _("House value: {text}").format(text=_(self.house))
        classic = self.classic and _("In the classic game: {text}").format(text=_(self.classic))
        return " ".join(part for part in (_(self.text), ruling, house, classic) if part)


@dataclass(frozen=True)
class Rulebook:
    game: str
    name: str
    about: str
    rules: tuple[Rule, ...]


@cache
def rulebooks() -> tuple[Rulebook, ...]:
    return tuple(_read(path.stem) for path in sorted((RESOURCES / "rules").glob("*.toml")))


def _read(game: str) -> Rulebook:
    book = shipped_toml("rules", f"{game}.toml")
    rules = tuple(
        Rule(game=game, chapter=chapter["title"], **rule) for chapter in book["chapters"] for rule in chapter["rules"]
    )
    return Rulebook(game, book["name"], book["about"], rules)


@cache
def rules_by_id() -> dict[str, Rule]:
    return {rule.id: rule for book in rulebooks() for rule in book.rules}


def titled_texts(rule_ids: Iterable[str]) -> list[tuple[Phrase, Phrase]]:
    return [(term(rule.title), term(rule.text)) for rule in map(rules_by_id().__getitem__, rule_ids)]
