"""What a viewer knows of an army, in words. The screen, the page and the chat report all use it."""

from suite.campaign import words
from suite.campaign.force import Force
from suite.campaign.state import Flag, Phase, View
from suite.engine.phrases import Phrase, say, series


def moment(view: View) -> Phrase:
    phase = words.PHASES[view.board.phase]
    if view.board.phase in (Phase.RAISING, Phase.OVER):
        return phase
    return say("Turn {turn} of {turns} · {phase}", turn=view.board.turn, turns=view.tables.turns, phase=phase)


def score_line(view: View) -> Phrase:
    return series(
        say("{side} {score}", side=words.side_name(view.tables, t.side), score=t.score) for t in view.board.tracks
    )


def whereabouts(view: View, flag: Flag) -> Phrase:
    parts: list[str | Phrase] = [words.zone_name(view.tables, flag.zone)]
    if flag.heading:
        parts.append(say("bound for {zone}", zone=words.zone_name(view.tables, flag.heading)))
    parts += [
        mark for mark, applies in ((say("fortified"), flag.fortified), (say("exhausted"), flag.exhausted)) if applies
    ]
    return series(parts)


def known_troops(view: View, flag: Flag) -> tuple[Phrase, Force]:
    """How the viewer knows them, and what they are."""
    if army := view.army(flag.id):
        size = words.size_name(view.tables, army.size)
        return say("{size}, {strength}", size=size, strength=words.numbers(view.tables, army.force)), army.force
    if flag.seen:
        return say(
            "Seen in turn {turn} with {strength}",
            turn=flag.seen.turn,
            strength=words.numbers(view.tables, flag.seen.force),
        ), flag.seen.force
    return say("Troops unknown"), Force()
