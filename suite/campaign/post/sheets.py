"""A side's open questions as a form on paper, in the words that the referee's desk uses for them."""

from dataclasses import dataclass

from suite.campaign import briefing, losses, movement, scoring, words
from suite.campaign.prompts import Question, awaited
from suite.campaign.state import Flag, View
from suite.engine.phrases import Phrase, say


@dataclass(frozen=True)
class Line:
    """One box of each line is to be ticked, unless numbers are to be written in them."""

    about: tuple[Phrase | str, ...]
    options: tuple[Phrase, ...]
    takes_numbers: bool = False


@dataclass(frozen=True)
class Part:
    question: Question
    advice: tuple[Phrase, ...]
    lines: tuple[Line, ...]


def parts(view: View) -> list[Part]:
    """Raising armies has no lines: it is done on the army card."""
    return [_part(view, question) for question in awaited(view) if question.seat == view.viewer]


def standing_lines(view: View) -> list[Line]:
    (own,), ask = view.secrets, {"ask": say("Ask me")}
    pursuit = ask | {"always": say("Always pursue"), "never": say("Never pursue")}
    cheapest = ask | {"cheapest": say("Give up the cheapest units")}
    loyalty = ask | {
        "trade": say("Ignore what I may; then ask me"),
        "forfeit": say("Ignore what I may; then give up points"),
        "strike": say("Ignore what I may; then lose the cheapest unit"),
    }
    topics: list[tuple[Phrase, dict[str, Phrase], str]] = [(say("Losses"), cheapest, own.standing.losses)]
    if view.tables.max_pursuit != 0:
        topics.insert(0, (say("Pursuit"), pursuit, own.standing.pursuit))
    if view.tables.side(own.side).mercenaries:
        topics.append((say("Loyalty"), loyalty, own.standing.loyalty))
    return [
        Line((title, say("Now: {answer}", answer=answers[now])), tuple(answers[key] for key in answers if key != now))
        for title, answers, now in topics
    ]


def _part(view: View, question: Question) -> Part:
    one = (say("Tick one box."),)
    if question.choices:
        return Part(question, one, (Line((), tuple(choice.label for choice in question.choices)),))
    if question.topic == "march":
        lines = tuple(_orders(view, flag) for flag in view.board.flags_of(view.viewer))
        return Part(question, (say("Tick one box for each army."),), lines)
    if question.topic == "strike-off":
        return _losses(view, question)
    return _loyalty(view, question) if question.topic == "loyalty" else Part(question, (), ())


def _army(view: View, flag: Flag) -> tuple[Phrase | str, ...]:
    return f"{flag.label} · {flag.name}", briefing.whereabouts(view, flag)


def _orders(view: View, flag: Flag) -> Line:
    ways = [movement.describe(view.tables, flag.zone, route) for route in movement.routes(view.tables, flag)]
    stay = [say("stay")] if ways and not movement.needs_an_order(view.tables, flag) else []
    return Line(_army(view, flag), (*stay, *ways))


def _losses(view: View, question: Question) -> Part:
    tables, debt = view.tables, losses.debt_of(view.board, question.about)
    options = tuple(
        say("{troop} (of {count})", troop=words.troop_name(tables, troop), count=count)
        for troop, count in tables.lines(losses.eligible(view, debt.army, debt.symbol))
    )
    if not options:
        return Part(question, (say("It has none, so it loses nothing. The enemy is not told."),), ())
    advice = say("Write how many of each: {count} in all.", count=losses.owed(view, debt))
    return Part(question, (advice,), (Line(_army(view, view.board.flag(debt.army)), options, takes_numbers=True),))


def _loyalty(view: View, question: Question) -> Part:
    tables, allowance, lines = view.tables, scoring.trade_allowance(view, view.viewer), []
    for grumble in scoring.grumbles_of(view, view.viewer):
        flag = view.board.flag(grumble.army)
        options = (
            [say("Ignore {flags}", flags=words.grievances(tables, grumble.flags))] if grumble.flags <= allowance else []
        )
        options.append(say("Give up {points}", points=words.points(scoring.worth(view, flag.zone, flag.side))))
        for troop, _count in tables.lines(losses.eligible(view, flag.id)):
            options.append(say("Lose {troop}", troop=words.troop_name(tables, troop)))
        lines.append(Line(_army(view, flag), tuple(options)))
    limit = say("You may ignore {flags} in all.", flags=words.grievances(tables, allowance))
    return Part(question, (say("Tick one box for each army."), *[limit] * bool(allowance)), tuple(lines))
