"""The few plans that a veteran plays out. Each good card is thought over from several starts, and the best sketches are
held against the cards that may come next."""

from typing import NamedTuple

from suite.engine.game import Plan
from suite.games.commands_colors import blows
from suite.games.commands_colors.actions import Action, PlayCard
from suite.games.commands_colors.cards import Kind
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.state import Step, View
from suite.games.commands_colors.tactics import hand, replies
from suite.games.commands_colors.tactics.commands import Staff
from suite.games.commands_colors.tactics.sketches import Drawing, Sketch
from suite.games.commands_colors.tactics.survey import Survey

Shortlist = dict[Plan[Action], float]

# A card or a plan is dropped once it is so far behind the best.
_AT_FIRST_SIGHT, _AFTER_THOUGHT, _AT_LAST = 0.5, 0.25, 0.25
_RECKLESS = 0.1  # the weight of danger in a second start, which finds attacks that pay only together
_BREADTH = 2
_FORESEEN = 12  # sketches of a card
_UNLIKE = 3  # orders or moves, by which a card's second plan differs from its first
_PLANS = 4
_TRUST = 3  # the trials that would tell as much as is known of a plan beforehand


class _Idea(NamedTuple):
    value: float
    plan: Plan[Action]
    can_be_tried: bool = True


def _thought_over(drawing: Drawing, picks: tuple[str, ...], bold_picks: tuple[str, ...], staff: Staff) -> None:
    """The drawing remembers what it finds."""
    drawing.improved(drawing.best(1)[0], staff, _BREADTH)
    for start in dict.fromkeys((drawing.first(picks, _RECKLESS), drawing.first(bold_picks, _RECKLESS))):
        drawing.improved(start, staff, _BREADTH)


def _foreseen(drawing: Drawing) -> list[tuple[float, Sketch]]:
    """Its best sketch, and the best that is really another."""
    judged = [(drawing.judged(each, replies.by_the_cards), each) for each in drawing.best(_FORESEEN)]
    best, *others = sorted(judged, key=lambda each: -each[0])
    return [best, *[each for each in others if len(each[1].parts ^ best[1].parts) >= _UNLIKE][:1]]


def _shortlist(ideas: list[_Idea]) -> Shortlist:
    best, *others = sorted(ideas, key=lambda each: -each.value)
    rivals = [each for each in others if each.can_be_tried and each.value > best.value - _AT_LAST]
    return {each.plan: _TRUST * each.value for each in [best, *rivals][: _PLANS if best.can_be_tried else 1]}


def _reckless(staff: Staff) -> Staff:
    return Staff(Survey(staff.field, staff.survey.side, _RECKLESS))


def rest_of_the_card(view: View, staff: Staff) -> Shortlist:
    task, drawing = view.board.agenda[0], Drawing(view)
    play, is_ordering = view.board.plays[task.number], task.step is Step.ORDER
    picks, bold_picks = (each.command(play).picks if is_ordering else () for each in (staff, _reckless(staff)))
    drawing.improved(drawing.first(picks), staff)
    _thought_over(drawing, picks, bold_picks, staff)
    return _shortlist([_Idea(value, drawing.plan(sketch)) for value, sketch in _foreseen(drawing)])


def _ideas(field: Field, option: hand.Option, drawing: Drawing) -> list[_Idea]:
    """A trial leaves out all that follows a roll or a draw, so it cannot judge a card that begins with one."""
    card, found = PlayCard(option.play.card), _foreseen(drawing)
    if option.play.faces:
        idle = drawing.judged(Sketch((), ()), replies.by_the_cards)
        return [_Idea(idle + hand.UNCERTAIN * (found[0][0] - idle), (card,), False)]
    if field.effect(option.play).kind is Kind.ALL:
        fights = any(any(blows.targets(field, field[each])) for each in option.command.picks)
        return [_Idea(found[0][0], (card,), fights)]
    return [_Idea(value, (card, *(rest := drawing.plan(sketch))), bool(rest)) for value, sketch in found]


def cards(view: View, staff: Staff) -> Shortlist:
    drawings = {each: Drawing(hand.played(view, each.play)) for each in hand.options(staff, view.viewer)}

    def within(margin: float) -> dict[hand.Option, Drawing]:
        values = {option: drawing.value(drawing.best(1)[0]) for option, drawing in drawings.items()}
        return {option: drawings[option] for option in values if values[option] > max(values.values()) - margin}

    for option, drawing in drawings.items():
        drawing.value(drawing.first(option.command.picks))
    for drawing in within(_AT_FIRST_SIGHT).values():
        drawing.improved(drawing.best(1)[0], staff)
    likeliest, reckless = within(_AFTER_THOUGHT), _reckless(staff)
    for option, drawing in likeliest.items():
        _thought_over(drawing, option.command.picks, reckless.command(option.play).picks, staff)
    return _shortlist([idea for each in likeliest.items() for idea in _ideas(staff.field, *each)])
