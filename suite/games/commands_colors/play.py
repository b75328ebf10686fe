"""What a seat is asked, whether its answer is allowed, and what the answer does."""

from suite.engine.game import Choice, Prompt, Refusal
from suite.engine.phrases import Phrase, say, say_n, term
from suite.engine.text import N_
from suite.games.commands_colors import combat, deployment, movement, orders, retreat, turn, victory
from suite.games.commands_colors.actions import (
    Action,
    Attack,
    Concede,
    Defence,
    Defend,
    Done,
    IgnoreFlags,
    Move,
    Order,
    PlayCard,
)
from suite.games.commands_colors.cards import FIRST_STRIKE
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import CENTRE, NAMES, OFF, SIDES
from suite.games.commands_colors.state import Board, Defeat, Secrets, Step, Task, View, commander_of, side_of

MOST_LAID = 2  # SIC-42

# For each step: the question, its rule, and the button that passes it by, if it may be.
_ASKED: dict[Step, tuple[Phrase, str, Phrase | None]] = {
    Step.DEPLOY: (say("Your army is drawn up. Move any piece within your three rows."), "SIC-22", say("Ready")),
    Step.CARD: (say("Play a card."), "CCA-03", None),
    Step.PLAN: (say("Lay one or two cards face down, for yourself or your commander."), "SIC-42", None),
    Step.ORDER: (say("Click the pieces to order."), "CCA-10", say("Order no more")),
    Step.MOVE: (say("Move your ordered pieces: click one, then a lit hex."), "CCA-11", say("End movement")),
    Step.BATTLE: (say("Battle: click an ordered unit, then its target."), "CCA-16", say("End the battles")),
    Step.DEFEND: (say("Your unit is attacked."), "CCA-16", None),
    Step.FIRST_STRIKE: (
        say("Your commander's unit is attacked, and stands."),
        "CCA-48",
        None,
    ),
    Step.FLAGS: (say("Your unit may ignore flags."), "CCA-21", None),
    Step.RETREAT: (say("Click where your unit retreats to."), "CCA-22", None),
    Step.EVADE: (say("Click where your unit evades to."), "CCA-20", None),
    Step.ESCAPE: (say("Click where your leader escapes to."), "CCA-28", None),
    Step.ADVANCE: (say("The hex is won. Click it to advance."), "CCA-23", say("Stay")),
    Step.RIDE_ON: (say("Cavalry may ride one hex further."), "CCA-23", say("Stay")),
    Step.BONUS: (say("Your unit may attack once more: click a target."), "CCA-23", say("Hold back")),
}
_PASSED = {
    Step.DEPLOY: N_("{army} has deployed."),
    Step.ORDER: N_("{army} gives no more orders."),
    Step.MOVE: N_("{army} ends its movement."),
    Step.BATTLE: N_("{army} makes no more attacks."),
    Step.ADVANCE: N_("{piece} does not advance."),
    Step.RIDE_ON: N_("{piece} rides no further."),
    Step.BONUS: N_("{piece} does not attack again."),
}
_NOT_NOW = Refusal(say("That is not being asked of you now."), "CCA-03")


def is_asked(board: Board | Field, seat: str) -> bool:
    if not board.agenda:
        return False
    task = board.agenda[0]
    return seat in SIDES and seat not in board.sealed if task.step is Step.PLAN else seat == task.seat


def prompt(view: View) -> Prompt[Action] | None:
    if not is_asked(view.board, view.viewer):
        return None
    task = view.board.agenda[0]
    question, rule, passing = _ASKED[task.step]
    choices = [Choice[Action](passing, Done())] if passing else _choices(view, task)
    if passing and task.step is Step.BATTLE and why_unfinished(Field(view), task):
        choices = []
    if view.tables.in_pairs:
        is_general = view.viewer in SIDES
        question = say("General: {ask}", ask=question) if is_general else say("Commander: {ask}", ask=question)
    is_secret = task.step in (Step.CARD, Step.PLAN)
    return Prompt(view.viewer, task.step.value, question, rule, task.piece, tuple(choices), is_secret)


def _choices(view: View, task: Task) -> list[Choice[Action]]:
    """First Strike is never among them: it is played from the hand."""
    match task.step:
        case Step.PLAN if view.secrets[0].laid:
            return [Choice(say("Seal"), Done())]
        case Step.DEFEND | Step.FIRST_STRIKE:
            evasion = [Choice[Action](say("Evade"), Defend(Defence.EVADE))] * combat.can_evade(Field(view), task)
            return [*evasion, Choice(say("Stand"), Defend(Defence.STAND))]
        case Step.FLAGS:
            return [
                Choice(say("Ignore {count}", count=count) if count else say("Retreat"), IgnoreFlags(count))
                for count in range(combat.ignorable(Field(view), task) + 1)
            ]
        case Step.ESCAPE if OFF in retreat.escapes(field := Field(view), field[task.piece]):
            return [Choice(say("Leave the field"), Move(task.piece, OFF))]
    return []


def unlaid(secrets: Secrets) -> list[str]:
    hand = list(secrets.hand)
    for _seat, card in secrets.laid:
        hand.remove(card)
    return hand


def check(field: Field, seat: str, action: Action) -> Refusal | None:
    if not is_asked(field, seat):
        return _NOT_NOW
    task = field.agenda[0]
    if isinstance(action, Order | Move | Attack) and action.piece not in field.pieces:
        return Refusal(say("There is no such piece."))
    match action:
        case PlayCard() if task.step in (Step.CARD, Step.PLAN):
            return _why_unplayable(field, field.secrets[seat], action)
        case Order() if task.step is Step.ORDER:
            own = [each for each in [field[action.piece]] if each.side == side_of(seat) and each.at != OFF]
            is_allowed = any(orders.orderable(field, field.plays[task.number], own))
            return None if is_allowed else Refusal(say("The card cannot order that piece."), "CCA-10")
        case Move():
            is_allowed = action.to in turn.destinations(field, task, field[action.piece])
            return None if is_allowed else Refusal(say("It can go only to a lit hex."), _ASKED[task.step][1])
        case Attack():
            is_allowed = any(each.id == action.target for each in turn.targets(field, task, field[action.piece]))
            return None if is_allowed else Refusal(say("It cannot attack that piece now."), "CCA-16")
        case Defend() if task.step in (Step.DEFEND, Step.FIRST_STRIKE):
            if action.how is Defence.EVADE and not combat.can_evade(field, task):
                return Refusal(say("It cannot evade this attacker, or has no way back."), "CCA-20")
            holds_it = seat in field.secrets and FIRST_STRIKE in field.secrets[seat].hand
            is_allowed = holds_it or action.how is not Defence.FIRST_STRIKE
            return None if is_allowed else Refusal(say("You do not hold that card."), "CCA-48")
        case IgnoreFlags() if task.step is Step.FLAGS:
            is_allowed = 0 <= action.count <= combat.ignorable(field, task)
            return None if is_allowed else Refusal(say("It cannot ignore so many flags."), "CCA-21")
        case Done() if task.step is Step.PLAN:
            return None if field.secrets[seat].laid else Refusal(say("Lay at least one card."), "SIC-42")
        case Done() if _ASKED[task.step][2]:
            return why_unfinished(field, task)
        case Concede() if task.step in (Step.CARD, Step.PLAN):
            return None
    return _NOT_NOW


def _why_unplayable(field: Field, secrets: Secrets, action: PlayCard) -> Refusal | None:
    if action.card not in unlaid(secrets):
        return Refusal(say("You do not hold that card."), "CCA-03")
    if not field.tables.in_pairs:
        return _NOT_NOW if action.to_commander else None
    if len(secrets.laid) == MOST_LAID:
        return Refusal(say("Two cards are the most in a turn."), "SIC-42")
    if not action.to_commander and not field.tables.card[action.card].sections & CENTRE:
        return Refusal(say("The flanks are the commander's, so this card must go to him."), "SIC-40")
    return None


def why_unfinished(field: Field, task: Task) -> Refusal | None:
    for unit in field.ordered(task.number) if task.step is Step.BATTLE else ():
        if movement.is_charging(field, unit, unit.moved) and turn.targets(field, task, unit):
            return Refusal(say("{piece} charged, and must attack.", piece=field.name(unit)), "CCA-12")
    return None


def perform(field: Field, seat: str, action: Action) -> None:
    task, army = field.agenda[0], field.army_name(side_of(seat))
    match action:
        case PlayCard() if task.step is Step.PLAN:
            laid = (commander_of(seat) if action.to_commander else seat, action.card)
            field.set_secrets(seat, laid=(*field.secrets[seat].laid, laid))
            text = say("{army} lays {card} face down.", army=army, card=term(field.tables.card[action.card].name))
            field.tell(text, "SIC-42", secret_of=seat, is_routine=True)
        case PlayCard():
            field.pop()
            turn.show_card(field, seat, action.card)
            turn.schedule(field)
        case Order():
            orders.give(field, task.number, field[action.piece])
        case Move():
            _move(field, task, action)
        case Attack():
            if task.step is Step.BONUS:
                field.pop()
            combat.attack(field, field[action.piece], field[action.target], task.step is Step.BONUS)
        case Defend():
            if action.how is Defence.STAND and task.step is Step.FIRST_STRIKE:
                field.tell(say("{army} does not play First Strike.", army=army), "CCA-48", is_routine=True)
            elif action.how is Defence.STAND:
                field.tell(say("{piece} stands.", piece=field.name(field[task.piece])), "CCA-16", is_routine=True)
            combat.defend(field, field.pop(), action.how)
        case IgnoreFlags():
            unit = field[field.pop().piece]
            text = say_n(
                "{piece} ignores {count} flag.", "{piece} ignores {count} flags.", action.count, piece=field.name(unit)
            )
            gives_way = say("{piece} gives way.", piece=field.name(unit))
            field.tell(text if action.count else gives_way, "CCA-21", at=unit.at, is_routine=not action.count)
            retreat.take_flags(field, unit, task.number - action.count)
        case Done() if task.step is Step.PLAN:
            field.tell(say("{army} has laid its cards.", army=army), "SIC-42", is_routine=True)
            field.sealed += (seat,)
            if len(field.sealed) == len(SIDES):
                field.pop()
                turn.show_laid_cards(field)
                turn.schedule(field)
        case Done():
            field.pop()
            names = {"piece": field.name(field[task.piece])} if task.piece else {"army": army}
            field.tell(say(_PASSED[task.step], **names), _ASKED[task.step][1], is_routine=True)
        case Concede():
            victory.end(field, Defeat(seat, conceded=True))


def _move(field: Field, task: Task, action: Move) -> None:
    piece = field[action.piece]
    path = turn.destinations(field, task, piece)[action.to]
    if task.step in turn.FORCED:
        turn.give_ground(field, field.pop(), path)
    elif task.step in (Step.ADVANCE, Step.RIDE_ON):
        combat.advance(field, field.pop(), path)
    else:
        text = say("{piece} moves to {place}.", piece=field.name(piece), place=NAMES[action.to])
        field.tell(text, _ASKED[task.step][1], at=action.to, is_routine=True)
        if task.step is Step.DEPLOY:
            deployment.deploy(field, piece, action.to)
        else:
            movement.move(field, piece, path)
