"""The plans that are worth trying at each step of a turn, and how far ahead to try them."""

from collections.abc import Callable, Iterator
from functools import partial

from suite.engine.game import Outlook, Plan
from suite.games.commands_colors import play
from suite.games.commands_colors.actions import Action, Concede, Done, PlayCard
from suite.games.commands_colors.cards import Kind
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.state import State, Step, Task, View, commander_of, side_of
from suite.games.commands_colors.tactics import aftermaths, fights, hand, lines, shortlists, stakes
from suite.games.commands_colors.tactics.commands import Staff
from suite.games.commands_colors.tactics.sketches import Drawing, Sketch
from suite.games.commands_colors.tactics.survey import Survey

_BOLD = 0.3  # the weight of danger, in a plan that differs from the habit
_MARGIN = 0.5  # a card that seems so much worse than the best is not tried
_SECOND_CARD = 0.1  # in pairs only one is drawn, so a second card shrinks the hand for good
_THOUGHT_OVER = 3  # cards
_GLANCE, _GLANCE_IN_SECRET = 15, 60  # the actions that a novice tries
_WORK, _WORK_IN_PAIRS, _WORK_IN_SECRET = 600, 150, 600
_IN_A_FIGHT: dict[Step, Callable[[Survey, Task], fights.Weighed]] = {
    Step.BATTLE: fights.attacks,
    Step.BONUS: fights.attacks,
    Step.DEFEND: fights.defences,
    Step.FIRST_STRIKE: fights.defences,
    Step.FLAGS: fights.flags,
    Step.RETREAT: fights.ways_back,
    Step.EVADE: fights.ways_back,
    Step.ESCAPE: fights.ways_back,
    Step.ADVANCE: fights.momentum,
    Step.RIDE_ON: fights.momentum,
}
# Searching the order of attacks, or a leader's escape, finds nothing better than the habit.
_ON_SECOND_THOUGHTS: dict[Step, Callable[[Survey, Task], fights.Weighed]] = {
    Step.DEFEND: aftermaths.defences,
    Step.FLAGS: aftermaths.flags,
    Step.RETREAT: aftermaths.ways_back,
    Step.EVADE: aftermaths.ways_back,
    Step.ADVANCE: aftermaths.momentum,
    Step.RIDE_ON: aftermaths.momentum,
}


def _best(choices: fights.Weighed) -> Plan[Action]:
    return (max(choices, key=lambda each: each[0])[1],)


def candidates(view: View) -> Iterator[Plan[Action]]:
    if not play.is_asked(view.board, view.viewer):
        return
    field, side = Field(view), side_of(view.viewer)
    task = field.agenda[0]
    if task.step in _IN_A_FIGHT:  # the odds settle these better than a few trials could
        yield _best(_IN_A_FIGHT[task.step](Survey(field, side), task))
    elif task.step is Step.DEPLOY:
        yield tuple(lines.deploy(field, side))
    elif task.step in (Step.ORDER, Step.MOVE):
        yield from _rest_of_the_card(view, Staff(Survey(field, side)))
    elif stakes.should_concede(field, side):
        yield (Concede(),)
    else:
        yield from (_cards if task.step is Step.CARD else _sealed_cards)(view, Staff(Survey(field, side)))


def _rest_of_the_card(view: View, staff: Staff) -> Iterator[Plan[Action]]:
    task, drawing = view.board.agenda[0], Drawing(view)
    picks = staff.command(view.board.plays[task.number]).picks if task.step is Step.ORDER else ()
    if task.step is Step.ORDER and view.tables.in_pairs:  # another card may come between the orders and the moves
        yield drawing.orders(picks)
        return
    yield drawing.plan(first := drawing.first(picks))
    if drawing.may_battle:  # the second move of Move-Fire-Move is only a matter of getting away
        yield drawing.plan(drawing.first(picks, _BOLD))
        yield drawing.plan(drawing.improved(first, staff))


def _cards(view: View, staff: Staff) -> Iterator[Plan[Action]]:
    """First what strikes the eye with the best cards, and then the best that thought can make of any."""
    options = hand.options(staff, view.viewer)
    drawn: list[tuple[PlayCard, Drawing, Sketch]] = []
    offered = 0
    for place, option in enumerate(options):
        if offered >= _GLANCE and place > 1 and option.value < options[0].value - _MARGIN:
            break
        card, rest = PlayCard(option.play.card), tuple[Action, ...]()
        if staff.field.effect(option.play).kind not in (Kind.DICE, Kind.RALLY, Kind.ALL):  # which pick for themselves
            drawing = Drawing(hand.played(view, option.play))
            drawn.append((card, drawing, sketch := drawing.first(option.command.picks)))
            rest = drawing.plan(sketch)
        if place < 2 or offered < _GLANCE or not rest:
            offered += 1 + len(rest)
            yield (card, *rest)
    likeliest = sorted(drawn, key=lambda each: -each[1].value(each[2]))[:_THOUGHT_OVER]
    if thought := [(card, drawing, drawing.improved(sketch, staff)) for card, drawing, sketch in likeliest]:
        card, drawing, sketch = max(thought, key=lambda each: each[1].value(each[2]))
        yield (card, *drawing.plan(sketch))


def _sealed_cards(view: View, staff: Staff) -> Iterator[Plan[Action]]:
    field, side = staff.field, view.viewer
    secrets = field.secrets[side]
    ways = [PlayCard(card, sent) for card in dict.fromkeys(play.unlaid(secrets)) for sent in (False, True)]
    options = {
        way: hand.option(staff, commander_of(side) if way.to_commander else side, way.card)
        for way in ways
        if play.check(field, side, way) is None
    }
    ranked = sorted(options, key=lambda way: -options[way].value)
    if not secrets.laid:
        for way in ranked[:3]:
            if options[way].value >= options[ranked[0]].value - _MARGIN:
                busy = options[way].command.picks
                others = [each for each in ranked if each.card != way.card]
                yield (way, *_second_card(options, others, busy, len(secrets.hand)), Done())
    else:
        busy = hand.option(staff, *secrets.laid[0]).command.picks
        yield (*_second_card(options, ranked, busy, len(secrets.hand)), Done())


def _second_card(
    options: dict[PlayCard, hand.Option], ranked: list[PlayCard], busy: tuple[str, ...], held: int
) -> list[PlayCard]:
    price = _SECOND_CARD * 2 ** max(5 - held, 0)
    fit = (way for way in ranked if options[way].value > price and set(busy).isdisjoint(options[way].command.picks))
    return list(fit)[:1]


def _shortlist(view: View) -> shortlists.Shortlist:
    field, side = Field(view), side_of(view.viewer)
    task, survey = field.agenda[0], Survey(field, side)
    if task.step in _ON_SECOND_THOUGHTS:
        return {_best(_ON_SECOND_THOUGHTS[task.step](survey, task)): 0}
    if task.step in (Step.ORDER, Step.MOVE):
        return shortlists.rest_of_the_card(view, Staff(survey))
    if task.step is Step.CARD and not stakes.should_concede(field, side):
        return shortlists.cards(view, Staff(survey))
    return {next(candidates(view)): 0}


def outlook(view: View) -> Outlook:
    """A trial ends before the dice of battle, which `evaluate` reckons by their averages: a novice's in this turn, and
    a veteran's in its next. In pairs, where four seats act in each turn, that would be too far to see."""
    step = view.board.agenda[0].step if view.board.agenda else None

    def has_moved(state: State, later: int = 0) -> bool:
        return (state.board.turn, state.board.agenda[0].step is Step.BATTLE) > (view.board.turn + later, False)

    def has_fought(state: State) -> bool:
        return state.board.agenda[0].step in (Step.CARD, Step.MOVE)  # which may be the second of Move-Fire-Move

    if step is Step.PLAN:
        return Outlook(_WORK_IN_SECRET, has_moved, has_moved, glance=_GLANCE_IN_SECRET)
    if view.tables.in_pairs and step not in _ON_SECOND_THOUGHTS:
        return Outlook(_WORK_IN_PAIRS, has_moved, has_moved, glance=_GLANCE)
    has_moved_again, shortlist = partial(has_moved, later=2), partial(_shortlist, view)
    return Outlook(_WORK, has_moved, has_moved_again, has_fought, _GLANCE, shortlist, glances_at_luck=True)
