"""The plans that are worth trying at each step of a turn, and how far ahead to try them."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from suite.engine.game import Outlook, Plan
from suite.games.commands_colors import play
from suite.games.commands_colors.actions import Action, Concede, Done, PlayCard
from suite.games.commands_colors.cards import Kind
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.state import State, Step, Task, View, commander_of, side_of
from suite.games.commands_colors.tactics import fights, hand, lines, stakes
from suite.games.commands_colors.tactics.commands import Staff
from suite.games.commands_colors.tactics.sketches import Drawing, Sketch
from suite.games.commands_colors.tactics.survey import Survey

_BOLD = 0.3  # the weight of danger, in a plan that differs from the habit
_MARGIN = 0.5  # a card that seems so much worse than the best is not tried
_SECOND_CARD = 0.1  # in pairs only one is drawn, so a second card shrinks the hand for good
_THOUGHT_OVER = 3  # cards
_GLANCE = 15  # actions: the quick plans, which use up a novice's tenth of the work
_WORK, _WORK_IN_SECRET = 10 * _GLANCE, 600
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


def candidates(view: View) -> Iterator[Plan[Action]]:
    if not play.is_asked(view.board, view.viewer):
        return
    field, side = Field(view), side_of(view.viewer)
    task = field.agenda[0]
    if task.step in _IN_A_FIGHT:  # the odds settle these better than a few trials could
        yield (max(_IN_A_FIGHT[task.step](Survey(field, side), task), key=lambda each: each[0])[1],)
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


def _played(view: View, option: hand.Option) -> View:
    """As it will be once the card is on the table."""
    own, agenda = view.secrets[0], tuple(Task(step, view.viewer) for step in (Step.ORDER, Step.MOVE, Step.BATTLE))
    place = own.hand.index(option.play.card)
    own = replace(own, hand=own.hand[:place] + own.hand[place + 1 :])
    return replace(view, board=replace(view.board, plays=(option.play,), agenda=agenda), secrets=(own,))


def _cards(view: View, staff: Staff) -> Iterator[Plan[Action]]:
    """First what strikes the eye with the best cards, and then the best that thought can make of any."""
    cards = dict.fromkeys(staff.field.secrets[view.viewer].hand)
    options = sorted((hand.option(staff, view.viewer, each) for each in cards), key=lambda each: -each.value)
    drawn: list[tuple[PlayCard, Drawing, Sketch]] = []
    offered = 0
    for place, option in enumerate(options):
        if offered >= _GLANCE and place > 1 and option.value < options[0].value - _MARGIN:
            break
        card, rest = PlayCard(option.play.card), tuple[Action, ...]()
        if staff.field.effect(option.play).kind not in (Kind.DICE, Kind.RALLY, Kind.ALL):  # which pick for themselves
            drawing = Drawing(_played(view, option))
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


def outlook(view: View) -> Outlook:
    """A trial stops before the dice of battle. `evaluate` reckons the fights and the enemy's answer by their averages,
    which tells more than the few rolls that there would be time for."""

    def has_moved(state: State) -> bool:
        return state.board.turn > view.board.turn or state.board.agenda[0].step is Step.BATTLE

    is_blind = bool(view.board.agenda) and view.board.agenda[0].step is Step.PLAN
    return Outlook(_WORK_IN_SECRET if is_blind else _WORK, has_moved, has_moved)
