"""The battle as the table draws it."""

from dataclasses import replace

from suite.engine import table
from suite.engine.phrases import Phrase, say, say_n, term
from suite.engine.plane import Pose
from suite.engine.table import HEX_WIDTH, Drawing, Gauge, Ground, Ink, Mark, Offer, Scene, Spot
from suite.games.commands_colors import combat, couriers, orders, play, turn, victory
from suite.games.commands_colors.actions import Action, Concede, Defence, Defend, Order, PlayCard
from suite.games.commands_colors.board import HEXES
from suite.games.commands_colors.cards import FIRST_STRIKE, Card, Kind
from suite.games.commands_colors.field import POINTS, Field
from suite.games.commands_colors.grid import ENEMY, OFF, SIDES, SOUTH
from suite.games.commands_colors.state import Piece, Play, Step, Task, commander_of, side_of
from suite.games.commands_colors.tables import Tables
from suite.games.commands_colors.units import LEADER_TROOP

SACRED = Mark("star", say("Sacred Band: helmets hit, and it may ignore a flag"))
_PHASES = (say("Card"), say("Orders"), say("Movement"), say("Battle"))
_PHASE_OF = {Step.DEPLOY: None, Step.CARD: 0, Step.PLAN: 0, Step.ORDER: 1, Step.MOVE: 2}


def turn_name(tables: Tables, number: int) -> Phrase:
    if not number:
        return say("Deployment")
    if tables.in_pairs:
        return say("Turn {turn}", turn=number)
    side = tables.first if number % 2 else ENEMY[tables.first]
    return say("Turn {turn}: {army}", turn=(number + 1) // 2, army=term(tables.army(side).name))


def ground(tables: Tables) -> Ground:
    ramparts = tuple((HEXES[at], HEXES[facing]) for at, facing in tables.ramparts)
    return table.hex_ground(replace(tables.field.hex_map, ramparts=ramparts))


def plain_block(key: str, side: str, name: Phrase, troop: str, colour: str, at: int, is_attached: bool) -> table.Piece:
    """A leader who has joined a unit stands at its shoulder."""
    (x, y), is_leader = POINTS[at], troop == LEADER_TROOP
    size = HEX_WIDTH * (0.6 if is_leader else 0.7)
    if is_leader and is_attached:
        x, y, size = x + HEX_WIDTH * 0.33, y + HEX_WIDTH * 0.25, HEX_WIDTH * 0.4
    return table.Piece(key, side, name, troop, colour, Pose(x, y), (size, size), is_token=is_leader, is_block=True)


def block(field: Field, piece: Piece, is_awaited: bool = False) -> table.Piece:
    marks = [Mark("orders", say("Ordered"))] * (piece.play is not None)
    marks += [SACRED] * field.tables.musters[piece.id].is_sacred
    colour, is_attached = field.tables.army(piece.side).colour, piece.at in field.units
    plain = plain_block(piece.id, piece.side, field.title(piece), piece.troop, colour, piece.at, is_attached)
    return replace(plain, bases=piece.blocks, marks=tuple(marks), is_awaited=is_awaited)


def _can_act(field: Field, task: Task, piece: Piece) -> bool:
    if task.piece or task.step is Step.DEPLOY:
        return piece.id == task.piece
    return bool(turn.destinations(field, task, piece) or turn.targets(field, task, piece))


def _gauge(field: Field, side: str) -> Gauge:
    army, lost, secrets = field.tables.army(side), field.lost(side), field.secrets.get(side)
    stake = field.tables.banners or (secrets.stake if secrets else None)
    if field.tables.banners:
        caption = say("Has lost {lost} of {banners}", lost=lost, banners=victory.banners(field.tables.banners))
    else:
        known = victory.stake_name(stake) if secrets else say("secret")
        caption = say("Has lost {lost}; stake: {stake}", lost=victory.banners(lost), stake=known)
    return Gauge(side, str(term(army.name)), army.colour, 0 if side == SOUTH else 180, lost, stake or 0, caption, True)


def _card(card: Card, remark: Phrase | None = None, offers: tuple[Offer[Action], ...] = ()) -> table.Card:
    return table.Card(term(card.name), term(card.text), card.quotas, remark, offers)


def _warning(field: Field, side: str, card: Card, offers: tuple[Offer[Action], ...]) -> Phrase | None:
    """Playing cannot be undone, so a card says beforehand if it would not do what is written on it."""
    ways = [each.action for each in offers if isinstance(each.action, PlayCard)]
    plays = [orders.foreseen(field, commander_of(side) if way.to_commander else side, card.id) for way in ways]
    if not plays or card.kind is Kind.REACTION:
        return None
    if all(each.has_no_troops for each in plays):
        return say("Any one unit")
    if not any(any(orders.orderable(field, each)) for each in plays):
        return say("Orders nothing")
    return say("As {card}", card=term(field.tables.card[plays[0].effect].name)) if card.kind is Kind.COUNTER else None


def _hand(field: Field, side: str) -> list[table.Card]:
    secrets, cards = field.secrets[side], field.tables.card
    hand = []
    for card in play.unlaid(secrets):
        ways: list[tuple[Phrase, Action]] = [(say("Play"), PlayCard(card))]
        if field.tables.in_pairs:
            ways = [(say("Keep"), PlayCard(card)), (say("Send"), PlayCard(card, to_commander=True))]
        if card == FIRST_STRIKE:
            ways = [(say("Discard"), PlayCard(card)), (say("Play"), Defend(Defence.FIRST_STRIKE))]
        offers = tuple(Offer(name, "", action) for name, action in ways if play.check(field, side, action) is None)
        hand.append(_card(cards[card], _warning(field, side, cards[card], offers), offers))
    return hand + [_card(cards[c], say("Kept") if seat == side else say("Sent")) for seat, c in secrets.laid]


def _played(field: Field) -> list[table.Card]:
    found = []
    for each in field.plays or field.last_plays:
        card = field.tables.card[each.card if each.effect == FIRST_STRIKE else each.effect]
        army = field.army_name(side_of(each.seat))
        found.append(_card(card, army if each.seat in SIDES else say("{army}'s commander", army=army)))
    return found


def _tallies(field: Field, viewer: str, task: Task) -> list[Phrase]:
    found = [
        say("{army}'s courier failed: no conferring this turn.", army=field.army_name(side)) for side in field.silenced
    ]
    if task.step in (Step.CARD, Step.PLAN) and viewer in SIDES:
        found.append(say("Your Command is {count}.", count=field.tables.army(viewer).command))
        if task.step is Step.PLAN:
            chance = round(100 * couriers.chance_of_arriving(field.cards_held(viewer)))
            found.append(say("A courier arrives {chance} times in 100.", chance=chance))
    elif task.step in (Step.DEFEND, Step.FIRST_STRIKE):
        found.append(say("The attacker: {piece}.", piece=field.name(field[field.combat.attacker])))
        if task.seat in SIDES and combat.may_strike_first(field, task.seat):
            found.append(say("For First Strike, open your cards."))
    elif task.step is Step.FLAGS:
        found.append(say_n("{count} flag was rolled.", "{count} flags were rolled.", task.number))
    elif task.step is Step.ORDER:
        found += _orders_to_give(field, current := field.plays[task.number])
        if len(orders.scopes(field, current)) > 1:  # SIC-43
            found.append(say("One flank only: the first piece settles which."))
    elif why := play.why_unfinished(field, task):
        found.append(why.reason)
    return found


def _orders_to_give(field: Field, current: Play) -> list[Phrase]:
    card, given = field.effect(current), len(current.picks)
    if current.has_no_troops:
        return [say("Any one unit")]
    if card.kind is Kind.TROOPS:
        most = field.tables.army(side_of(current.seat)).command
        return [term(card.text), say("Orders given: {count} of {most}.", count=given, most=most)]
    found = [term(card.text), say("Orders given: {count}.", count=given)]
    return found + [say("Begin with the leader's hex.")] * (card.kind is Kind.LEADERSHIP and not given)


def scene(field: Field, viewer: str) -> Scene:
    task = field.agenda[0] if field.agenda else Task(Step.END)
    wanted = [each.id for each in orders.orderable(field, field.plays[task.number])] if task.step is Step.ORDER else []
    pieces = [
        block(field, each, each.id in wanted or _can_act(field, task, each))
        for each in field.pieces.values()
        if each.at != OFF
    ]
    drawings = [
        Drawing(Ink.PRIZE, (POINTS[place],))
        for army in field.tables.armies
        for place in army.objectives
        if (army.side, place) not in field.taken
    ]
    if task.step in (Step.DEFEND, Step.FIRST_STRIKE):
        drawings.append(Drawing(Ink.BLOW, (POINTS[field.combat.start], POINTS[field.combat.goal])))
    return Scene(
        ground(field.tables),
        tuple(pieces),
        tuple(drawings),
        tuple(_gauge(field, side) for side in SIDES),
        field.turn,
        _PHASES,
        _PHASE_OF.get(task.step, 3) if field.agenda else None,
        tuple(_tallies(field, viewer, task)),
        spots=tuple(Spot(POINTS[field[each].at], Order(each), each) for each in wanted),
        hand=tuple(_hand(field, viewer)) if viewer in field.secrets else (),
        played=tuple(_played(field)),
        concession=Concede() if play.check(field, viewer, Concede()) is None else None,
    )
