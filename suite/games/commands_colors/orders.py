"""Which pieces a card may order (CCA-10, CCA-40 to CCA-53, SIC-40, SIC-43)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product

from suite.engine.phrases import say, term
from suite.games.commands_colors.cards import FIRST_STRIKE, Card, Kind
from suite.games.commands_colors.dice import LEADER
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import BESIDE, CENTRE, FLANKS, LEFT, RIGHT, SECTIONS, WHOLE_FIELD, mirrored
from suite.games.commands_colors.state import Piece, Play, side_of
from suite.games.commands_colors.units import LEADER_TROOP

_BITS = (LEFT, CENTRE, RIGHT)


def new_play(field: Field, seat: str, card_id: str) -> Play:
    """CCA-45: Counter Attack becomes the enemy's last card, seen from the other side of the board."""
    card, side = field.tables.card[card_id], side_of(seat)
    if card.kind is not Kind.COUNTER:
        return Play(seat, card_id, card_id, card.sections)
    last = next((each for each in reversed(field.last_plays) if side_of(each.seat) != side), None)
    if last is None:
        return Play(seat, card_id, FIRST_STRIKE)  # which orders nothing
    copied = field.tables.card[last.effect]
    if copied.sections in (LEFT, RIGHT):
        copied = next(c for c in field.tables.cards if (c.kind, c.quotas) == (copied.kind, copied.quotas[::-1]))
    return Play(seat, card_id, copied.id, mirrored(last.sections))


def scopes(field: Field, play: Play) -> tuple[int, ...]:
    """All of a card's pieces stand in one of these parts of the board."""
    if not field.tables.in_pairs:
        return (WHOLE_FIELD,)
    if play.seat == side_of(play.seat):
        return (CENTRE,)
    return (LEFT, RIGHT) if field.effect(play).sections & CENTRE else (FLANKS,)


def _in_reach(field: Field, play: Play) -> list[Piece]:
    side, anywhere = side_of(play.seat), sum(scopes(field, play))
    return [each for each in field.standing(side) if SECTIONS[side][each.at] & anywhere]


def suits(field: Field, card: Card, piece: Piece) -> bool:
    if piece.troop == LEADER_TROOP:
        return card.detaches or (card.kind is Kind.LEADERSHIP and piece.at not in field.units)
    kind = field.kind(piece)
    match card.troops:
        case "":
            return True
        case "mounted" | "foot":
            return kind.is_foot == (card.troops == "foot")
        case "missile":
            return kind.range > 0
        case "engaged":
            return field.is_engaged(piece)
    return kind.symbol == card.troops


def as_opened(field: Field, play: Play) -> Play:
    """CCA-41: a card that finds none of its troops orders any one unit."""
    card = field.effect(play)
    if card.kind is Kind.RALLY:
        is_idle = all(each.troop != LEADER_TROOP for each in field.standing(side_of(play.seat)))
    else:
        is_idle = card.troops not in ("", "engaged") and not any(suits(field, card, p) for p in _in_reach(field, play))
    return replace(play, has_no_troops=True) if is_idle else play


def foreseen(field: Field, seat: str, card_id: str) -> Play:
    """What a card in the hand would come to if it were played now, with the best of dice."""
    return replace(as_opened(field, new_play(field, seat, card_id)), faces=(LEADER,))


def open_play(field: Field, number: int) -> None:
    play = as_opened(field, field.plays[number])
    card, side = field.effect(play), side_of(play.seat)
    if play.effect not in (play.card, FIRST_STRIKE):
        field.tell(say("It counts as {card}.", card=term(field.tables.card[play.effect].name)), "CCA-45")
    if play.has_no_troops:
        field.set_play(number, has_no_troops=True)
        field.tell(say("There are no such troops, so any one unit may be ordered."), "CCA-41")
    elif card.kind in (Kind.DICE, Kind.RALLY):
        reason = say("{army} rolls for {card}", army=field.army_name(side), card=term(card.name))
        roll = field.roll(field.tables.army(side).command, side, reason)
        field.set_play(number, faces=roll.faces)
        field.tell(reason, "CCA-53" if card.kind is Kind.RALLY else "CCA-49", roll)
    elif card.kind is Kind.ALL and len(scopes(field, play)) == 1:
        for piece in list(orderable(field, play)):
            give(field, number, piece)


@cache
def _fit(quotas: tuple[int, ...], sections: tuple[int, ...]) -> bool:
    """A piece on a section line may count for either section."""
    ways = product(*([bit for bit in _BITS if bit & each] for each in sections))
    return any(all(way.count(bit) <= most for bit, most in zip(_BITS, quotas, strict=True)) for way in ways)


def _dice_allow(field: Field, faces: Sequence[str], pieces: Sequence[Piece]) -> bool:
    left = list(faces)
    for piece in pieces:
        symbol = LEADER if piece.troop == LEADER_TROOP else field.kind(piece).symbol
        if (face := symbol if symbol in left else LEADER) not in left:
            return False
        left.remove(face)
    return True


def _can_rally(field: Field, piece: Piece) -> bool:
    if piece.troop == LEADER_TROOP or (kind := field.kind(piece)).arm in ("elephant", "chariot"):
        return False
    return piece.blocks < kind.blocks and field.is_near_a_leader(piece)


def _allows(field: Field, play: Play, card: Card, scope: int, picked: list[Piece], piece: Piece) -> bool:
    sections, is_moved = SECTIONS[piece.side], scope in (LEFT, RIGHT)  # SIC-43
    if not sections[piece.at] & scope or (scope != WHOLE_FIELD and not all(sections[p.at] & scope for p in picked)):
        return False
    if card.kind is Kind.SECTION:
        if is_moved:
            return len(picked) < card.quotas[1]
        return _fit(card.quotas, tuple([sections[each.at] & scope for each in (*picked, piece)]))
    if card.kind is Kind.TROOPS:
        return len(picked) < (card.most or field.tables.army(piece.side).command)
    if card.kind in (Kind.DICE, Kind.RALLY):
        return _dice_allow(field, play.faces, [*picked, piece])
    is_linked = any(each.at in BESIDE[piece.at] for each in picked)
    if card.kind is Kind.CHAIN:
        return not picked or (is_linked and len(picked) != card.most)
    if card.kind is Kind.LEADERSHIP:
        head = picked[0] if picked else piece
        is_led = head.at in field.leaders and bool(sections[head.at] & (scope if is_moved else play.sections))
        return is_led and is_linked and len(picked) < max(card.quotas) if picked else is_led or head.at in field.units
    return card.kind is Kind.ALL


def orderable(field: Field, play: Play, among: Sequence[Piece] | None = None) -> Iterator[Piece]:
    """Those that may take the card's next order."""
    card, picked, parts = field.effect(play), [field[each] for each in play.picks], scopes(field, play)
    for piece in field.standing(side_of(play.seat)) if among is None else among:
        if card.kind is Kind.RALLY:
            is_free = (piece.play is None or piece.id in play.picks) and _can_rally(field, piece)
        else:
            is_free = piece.play is None and suits(field, card, piece)
        if is_free:
            for scope in parts:
                if _allows(field, play, card, scope, picked, piece):
                    yield piece
                    break


def suited(field: Field, play: Play) -> list[Piece]:
    """Those that the card could order, if they were picked at the right point of a chain."""
    card = field.effect(play)
    return [each for each in _in_reach(field, play) if each.play is None and suits(field, card, each)]


def may_follow(field: Field, play: Play, more: list[Piece], piece: Piece) -> bool:
    """Whether a piece that suits the card could be ordered after those others."""
    card, picked = field.effect(play), [*map(field.__getitem__, play.picks), *more]
    return any(_allows(field, play, card, scope, picked, piece) for scope in scopes(field, play))


def mark(field: Field, number: int, piece: Piece) -> None:
    """An order, with nothing told."""
    play = field.plays[number]
    card = field.effect(play)
    if card.kind is Kind.LEADERSHIP and not play.picks and play.sections == WHOLE_FIELD:
        field.set_play(number, sections=SECTIONS[piece.side][piece.at])  # Counter Attack must answer in that section
    field.set_play(number, picks=(*play.picks, piece.id))
    field.set(piece, play=number, blocks=piece.blocks + (card.kind is Kind.RALLY))


def give(field: Field, number: int, piece: Piece) -> None:
    mark(field, number, piece)
    if field.effect(field.plays[number]).kind is Kind.RALLY:
        field.tell(say("{piece} rallies a block.", piece=field.name(piece)), "CCA-53", at=piece.at)
    else:
        field.tell(say("{piece} is ordered.", piece=field.name(piece)), "CCA-10", at=piece.at, is_routine=True)
