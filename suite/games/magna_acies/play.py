"""Who is asked what, and whether and how each action is carried out."""

import math

from suite.engine.game import Choice, Prompt, Refusal
from suite.engine.phrases import Phrase, say
from suite.engine.plane import Pose
from suite.games.magna_acies import deployment, drawing_up, flight, movement, orders, shooting
from suite.games.magna_acies.actions import (
    Action,
    Advance,
    Aim,
    Deploy,
    DeployAll,
    Done,
    GiveOrder,
    Pursue,
    Recall,
    Reform,
    Ride,
    Turn,
    Wheel,
)
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Phase

# For each phase in which a side acts: what is asked, its rule, the button that ends it, and the actions it takes.
_ASKED: dict[Phase, tuple[Phrase, str, Phrase, tuple[type, ...]]] = {
    Phase.DEPLOYMENT: (
        say("Deploy. Drag your formations, and select each to set its array and its first order."),
        "MA-101",
        say("Ready"),
        (Deploy, DeployAll, GiveOrder, Ride),
    ),
    Phase.MOVEMENT: (
        say("Move. Drag the formations that are lit. Attackers that you leave alone go their whole way."),
        "MA-20",
        say("End movement"),
        (Advance, Wheel, Turn, Reform),
    ),
    Phase.SHOOTING: (
        say("Shoot. The formations that are lit have a choice of targets."),
        "MA-30",
        say("Shoot"),
        (Aim,),
    ),
    Phase.ORDERS: (
        say("Give orders for your next turn. A formation keeps its order until you change it."),
        "MA-11",
        say("End the turn"),
        (GiveOrder, Recall, Ride),
    ),
}


def asked(field: Field) -> str | None:
    """One side is asked at a time."""
    winner = flight.next_to_decide(field)
    return winner.side if winner else next(iter(field.waiting), None)


def prompt(field: Field) -> Prompt[Action] | None:
    if winner := flight.next_to_decide(field):
        names = {"formation": field.name(winner), "enemy": field.name(field[field.routs[0].fugitive])}
        answers: tuple[Choice[Action], ...] = (
            Choice(say("Hold"), Pursue(winner.id, False)),
            Choice(say("Pursue"), Pursue(winner.id, True)),
        )
        return Prompt(
            winner.side,
            "pursue",
            say("{enemy} must flee. Will {formation} pursue?", **names),
            "MA-48",
            winner.id,
            answers,
        )
    if not field.waiting:
        return None
    question, rule, finish, _actions = _ASKED[field.phase]
    choices: tuple[Choice[Action], ...] = (Choice(finish, Done()),)
    if field.phase is Phase.DEPLOYMENT:
        choices = (Choice(say("Deploy for me"), DeployAll()), *choices)
    return Prompt(field.waiting[0], field.phase.value, question, rule, choices=choices)


def _is_finite(value: object) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    if isinstance(value, tuple):
        return all(map(_is_finite, value))
    return not isinstance(value, Pose) or all(map(_is_finite, vars(value).values()))


def why_not_now(field: Field, seat: str, action: Action) -> Refusal | None:
    """All but the action's own rules: the turn, the phase, and whose piece it is."""
    if asked(field) != seat:
        return Refusal(say("It is not your turn."), "MA-10")
    winner = flight.next_to_decide(field)
    if (isinstance(action, Pursue) and action.piece == winner.id) if winner else isinstance(action, Done):
        return None
    if winner or isinstance(action, Done) or not isinstance(action, _ASKED[field.phase][3]):
        return Refusal(say("That is not done in this phase."), "MA-10")
    if isinstance(action, DeployAll):
        is_own = True
    elif isinstance(action, Ride):
        is_own = (
            (commander := field.commanders.get(action.piece)) is not None and commander.side == seat and commander.alive
        )
    else:
        is_own = (
            (formation := field.formations.get(action.piece)) is not None
            and formation.side == seat
            and formation.bases > 0
        )
    if not is_own or not all(map(_is_finite, vars(action).values())):
        return Refusal(say("That is not one of your pieces, or not a place on the table."), "MA-10")
    return None


def check(field: Field, seat: str, action: Action) -> Refusal | None:
    return why_not_now(field, seat, action) or breach(field, action)


def breach(field: Field, action: Action) -> Refusal | None:
    """Of the action's own rules."""
    match action:
        case Advance() | Wheel() | Turn() | Reform():
            return movement.plan(field, action).refusal
        case Deploy():
            return deployment.check(field, action)
        case DeployAll():
            return drawing_up.check(field, action)
        case Aim() if action.target not in [each.target.id for each in shooting.volleys(field, field[action.piece])]:
            return Refusal(say("No base of its front rank has that enemy in range, in arc and in sight."), "MA-30")
        case GiveOrder():
            return orders.check_order(field, action)
        case Recall():
            return orders.check_recall(field, action)
        case Ride():
            return orders.check_ride(field, action)
        case _:
            return None


def perform(field: Field, seat: str, action: Action) -> None:
    """The action itself, which rolls no dice."""
    army = field.tables.army(seat).name
    match action:
        case Advance() | Wheel() | Turn() | Reform():
            movement.make(field, action, movement.plan(field, action))
        case Deploy():
            deployment.deploy(field, action)
        case DeployAll():
            drawing_up.draw_up(field, seat, action)
            drawing_up.give_first_orders(field, seat)
            field.mention(say("{army}: the army is drawn up afresh.", army=army), "MA-101", None)
        case Aim():
            shooter = field.set(field[action.piece], target=action.target)
            field.mention(
                say(
                    "{formation} will shoot at {enemy}.",
                    formation=field.name(shooter),
                    enemy=field.name(field[action.target]),
                ),
                "MA-30",
                shooter,
            )
        case GiveOrder():
            orders.give_order(field, action)
        case Recall():
            orders.recall(field, action)
        case Ride():
            orders.ride(field, action)
        case Pursue():
            flight.decide(field, action)
        case Done():
            field.waiting = field.waiting[1:]
            endings = {
                Phase.DEPLOYMENT: say("{army}: ready.", army=army),
                Phase.MOVEMENT: say("{army}: end of movement.", army=army),
                Phase.SHOOTING: say("{army}: targets chosen.", army=army),
                Phase.ORDERS: say("{army}: end of orders.", army=army),
            }
            field.mention(endings[field.phase], "", None)
