"""The order of play (CCA-03, SIC-42, SIC-45). It runs on until somebody has a choice."""

from suite.engine.phrases import say, term
from suite.games.commands_colors import blows, combat, couriers, deployment, hands, movement, orders, retreat
from suite.games.commands_colors.actions import Defence
from suite.games.commands_colors.cards import MOVE_FIRE_MOVE, SPARTACUS
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import ENEMY, OFF, SIDES
from suite.games.commands_colors.movement import Paths
from suite.games.commands_colors.state import Board, Piece, Secrets, State, Step, Task, side_of
from suite.games.commands_colors.tables import Scenario
from suite.games.commands_colors.units import LEADER_TROOP

FORCED = (Step.RETREAT, Step.EVADE, Step.ESCAPE)


def opening(scenario: Scenario) -> State:
    tables = scenario.tables
    pieces = tuple(
        Piece(name, name.split("-")[0], m.troop, m.at, 1 if m.troop == LEADER_TROOP else tables.types[m.troop].blocks)
        for name, m in tables.musters.items()
    )
    deployers = (ENEMY[tables.first], tables.first) if tables.deploys_freely else ()
    agenda = (*(Task(Step.DEPLOY, side) for side in deployers), Task(Step.DEAL))
    secrets = tuple(Secrets(side, tables.banners or stake) for side, stake in zip(SIDES, scenario.stakes, strict=True))
    return State(tables, Board(pieces, agenda), secrets)


def in_turn(field: Field) -> tuple[str, str]:
    return field.tables.first, ENEMY[field.tables.first]


def _begin(field: Field) -> None:
    field.turn += 1
    field.next(Task(Step.PLAN) if field.tables.in_pairs else Task(Step.CARD, in_turn(field)[1 - field.turn % 2]))


def show_card(field: Field, seat: str, card: str) -> None:
    side = side_of(seat)
    hands.take(field, side, card)
    field.plays += (orders.new_play(field, seat, card),)
    names = {"army": field.army_name(side), "card": term(field.tables.card[card].name)}
    if seat == side:
        field.tell(say("{army} plays {card}.", **names), "CCA-03", reveals=True)
    else:
        field.tell(say("{army} sends {card} to its commander.", **names), "SIC-42", reveals=True)


def show_laid_cards(field: Field) -> None:
    field.sealed = ()
    for side in in_turn(field):
        laid, held, army = field.secrets[side].laid, field.cards_held(side), field.army_name(side)
        field.set_secrets(side, laid=())
        for seat, card in laid:
            show_card(field, seat, card)
        if any(seat != side for seat, _card in laid):
            roll = field.roll(held, side, say("{army}'s courier", army=army))
            field.tell(couriers.news(army, roll.faces), "SIC-44", roll)
            field.silenced += () if couriers.arrives(roll.faces) else (side,)


def schedule(field: Field) -> None:
    """Each side in turn orders and moves; then come all the battles."""
    plays, tasks = list(enumerate(field.plays)), []
    for side in in_turn(field):
        own = [(number, play.seat) for number, play in plays if side_of(play.seat) == side]
        tasks += [Task(step, seat, number=number) for number, seat in own for step in (Step.OPEN, Step.ORDER)]
        tasks += [Task(Step.MOVE, seat, number=number) for number, seat in own]
    tasks += [Task(step, play.seat, number=n) for n, play in plays for step in (Step.BATTLE, Step.MOVE_AGAIN)]
    field.next(*tasks, Task(Step.END))


def _end(field: Field) -> None:
    for piece in [each for each in field.pieces.values() if each.play is not None or each.halted]:
        field.set(piece, play=None, moved=0, halted=False, battles=0)
    plays = field.plays
    field.discards += tuple(play.card for play in plays)
    field.plays, field.last_plays, field.fight, field.silenced = (), plays, None, ()
    if any(play.effect == SPARTACUS for play in plays):
        hands.reshuffle(field, "CCA-49")
    if field.tables.in_pairs:
        for side in in_turn(field):
            hands.draw(field, side)
    else:
        for side in (ENEMY[plays[0].seat], plays[0].seat):  # whoever played First Strike draws first
            hands.fill(field, side)
    _begin(field)


def destinations(field: Field, task: Task, piece: Piece) -> Paths:
    """Where the task lets that piece go."""
    if task.step is Step.DEPLOY:
        return deployment.places(field, piece) if piece.side == task.seat else {}
    if piece.at == OFF:
        return {}
    if task.step is Step.MOVE:
        return movement.moves(field, piece, field.card_of(piece)) if piece.play == task.number else {}
    match task.step if piece.id == task.piece else None:
        case Step.RETREAT:
            return retreat.ways_back(field, piece, task.number)
        case Step.EVADE:
            return retreat.ways_back(field, piece, retreat.EVASION)
        case Step.ESCAPE:
            return retreat.escapes(field, piece)
        case Step.ADVANCE:
            return combat.advances(field, piece)
        case Step.RIDE_ON:
            return combat.rides_on(field, piece)
    return {}


def targets(field: Field, task: Task, piece: Piece) -> list[Piece]:
    """Whom the task lets that piece attack."""
    if piece.at != OFF and task.step is Step.BATTLE and piece.play == task.number:
        return list(blows.targets(field, piece))
    is_pressing = piece.at != OFF and task.step is Step.BONUS and piece.id == task.piece
    return combat.bonus_targets(field, piece) if is_pressing else []


def give_ground(field: Field, task: Task, path: tuple[int, ...]) -> None:
    piece = field[task.piece]
    if task.step is Step.RETREAT:
        retreat.retreat(field, piece, task.number, path)
    elif task.step is Step.ESCAPE:
        retreat.escape(field, piece, path)
    elif path:
        retreat.evade(field, piece, path)


def _waits(field: Field, task: Task) -> bool:
    """It reads only the board, so being asked never betrays a secret."""
    if task.piece and field[task.piece].at == OFF:
        return False
    match task.step:
        case Step.DEPLOY | Step.CARD | Step.PLAN:
            return True
        case Step.ORDER:
            return any(orders.orderable(field, field.plays[task.number]))
        case Step.MOVE:  # even when all have moved, so that the last move can be undone
            return field.effect(field.plays[task.number]).moves and bool(field.ordered(task.number))
        case Step.BATTLE:
            return any(any(blows.targets(field, each)) for each in field.ordered(task.number))
        case Step.DEFEND | Step.FIRST_STRIKE:
            return combat.has_a_choice(field, task)
        case Step.FLAGS:
            return combat.ignorable(field, task) > 0
        case Step.BONUS:
            return bool(targets(field, task, field[task.piece]))
    return bool(task.piece) and len(destinations(field, task, field[task.piece])) > (task.step in FORCED)


def _run(field: Field, task: Task) -> None:
    if task.piece and field[task.piece].at == OFF:
        return
    match task.step:
        case Step.DEAL:
            for side in in_turn(field):
                hands.fill(field, side)
            _begin(field)
        case Step.OPEN:
            orders.open_play(field, task.number)
        case Step.ORDER if not (play := field.plays[task.number]).picks:
            field.tell(say("{card} finds nothing to order.", card=term(field.tables.card[play.card].name)), "CCA-10")
        case Step.MOVE_AGAIN if field.effect(field.plays[task.number]).id == MOVE_FIRE_MOVE:  # CCA-52
            for piece in field.ordered(task.number):
                field.set(piece, halted=False)
            field.next(Task(Step.MOVE, task.seat, number=task.number))
        case Step.END:
            _end(field)
        case Step.DEFEND | Step.FIRST_STRIKE:
            combat.defend(field, task, Defence.STAND)
        case Step.BLOW:
            combat.strike_if_in_place(field, field[task.piece])
        case Step.FLAGS:
            retreat.take_flags(field, field[task.piece], task.number)
        case Step.RETREAT | Step.EVADE | Step.ESCAPE:
            give_ground(field, task, next(iter(destinations(field, task, field[task.piece]).values()), ()))


def carry_on(field: Field) -> None:
    while not _waits(field, field.agenda[0]):
        _run(field, field.pop())
    if field.agenda[0].step is Step.DEPLOY:
        deployment.draw_up(field, field.agenda[0].seat)
