"""The plans that are worth trying at each step of a turn, and how far ahead to try them."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from suite.engine.game import Outlook, Plan
from suite.games.commands_colors import orders, play
from suite.games.commands_colors.actions import Action, Concede, Done, Order, PlayCard
from suite.games.commands_colors.cards import Kind
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.state import Piece, State, Step, Task, View, commander_of, side_of
from suite.games.commands_colors.tactics import fights, hand, lines, marches, stakes
from suite.games.commands_colors.tactics.commands import Staff
from suite.games.commands_colors.tactics.survey import Survey

_BOLD, _WARY = 0.3, 2.2  # the weight of danger, in plans that differ from the habit
_MARGIN = 0.5  # a card that seems so much worse than the best is not tried
_SECOND_CARD = 0.15  # in pairs only one is drawn, so a second card shrinks the hand for good
_WORK = 1000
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
        for caution in (1, _BOLD, _WARY):
            yield tuple(_rest_of_the_card(Survey(Field(view), side, caution), task))
    elif stakes.should_concede(field, side):
        yield (Concede(),)
    else:
        yield from (_cards if task.step is Step.CARD else _sealed_cards)(view, Staff(Survey(field, side)))


def _rest_of_the_card(survey: Survey, task: Task) -> list[Action]:
    field, card = survey.field, survey.field.plays[task.number]
    if task.step is Step.ORDER:
        return _orders(survey, task.number, Staff(survey).command(card).pieces)
    may_battle = Task(Step.BATTLE, task.seat, number=task.number) in field.agenda
    return marches.march(survey, field.ordered(task.number), field.effect(card), may_battle)


def _orders(survey: Survey, number: int, pieces: tuple[Piece, ...]) -> list[Action]:
    """With the moves that follow them; but in pairs another card may come between."""
    field = survey.field
    actions: list[Action] = [Order(each.id) for each in pieces]
    for piece in pieces:
        orders.mark(field, number, field[piece.id])
    actions += [Done()] * any(orders.orderable(field, field.plays[number]))
    card, ordered = field.effect(field.plays[number]), field.ordered(number)
    if card.moves and ordered and not field.tables.in_pairs:
        actions += marches.march(survey, ordered, card)
    return actions


def _turn(view: View, option: hand.Option, caution: float) -> Plan[Action]:
    field = Field(view)
    if field.effect(option.play).kind in (Kind.DICE, Kind.RALLY, Kind.ALL):  # the dice or the card pick the pieces
        return (PlayCard(option.play.card),)
    field.plays = (option.play,)
    return (PlayCard(option.play.card), *_orders(Survey(field, view.viewer, caution), 0, option.command.pieces))


def _cards(view: View, staff: Staff) -> Iterator[Plan[Action]]:
    cards = dict.fromkeys(staff.field.secrets[view.viewer].hand)
    options = sorted((hand.option(staff, view.viewer, each) for each in cards), key=lambda each: -each.value)
    options = [each for each in options if each.value >= options[0].value - _MARGIN]
    for option in options[:4]:
        yield _turn(view, option, 1)
    for option in options[:2]:
        yield _turn(view, option, _BOLD)
        yield _turn(view, option, _WARY)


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
                busy = options[way].command.pieces
                others = [each for each in ranked if each.card != way.card]
                yield (way, *_second_card(options, others, busy, len(secrets.hand)), Done())
    else:
        busy = hand.option(staff, *secrets.laid[0]).command.pieces
        yield (*_second_card(options, ranked, busy, len(secrets.hand)), Done())


def _second_card(
    options: dict[PlayCard, hand.Option], ranked: list[PlayCard], busy: tuple[Piece, ...], held: int
) -> list[PlayCard]:
    price = _SECOND_CARD * 2 ** max(5 - held, 0)
    fit = (way for way in ranked if options[way].value > price and set(busy).isdisjoint(options[way].command.pieces))
    return list(fit)[:1]


def outlook(view: View) -> Outlook:
    now = view.board.turn

    def is_settled(state: State) -> bool:
        return state.board.turn > now

    def is_answered(state: State) -> bool:
        """The enemy's attacks are not rolled, since `evaluate` knows their average."""
        board = state.board
        return board.turn > now + 1 or (board.turn > now and board.agenda[0].step is Step.BATTLE)

    return Outlook(_WORK, is_settled, is_settled if view.tables.in_pairs else is_answered)
