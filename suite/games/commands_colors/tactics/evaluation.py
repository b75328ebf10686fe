"""How well a side stands: losses, attacks still to be rolled, those that next turn threatens, its line and its hand."""

from collections import defaultdict
from collections.abc import Callable

from suite.games.commands_colors import combat
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import ENEMY, OFF, RING
from suite.games.commands_colors.state import Step, side_of
from suite.games.commands_colors.tactics import exchanges, hand
from suite.games.commands_colors.tactics.exchanges import Exchange, Fighter
from suite.games.commands_colors.tactics.survey import Survey
from suite.games.commands_colors.units import LEADER_TROOP

_VICTORY = 1.5  # beyond the last banner
_ORDERED = (0.7, 0.6, 0.5, 0.35, 0.25, 0.15)  # the chance that an unseen hand makes the best attack, the next best...
_LATER = 0.55  # the weight of a threat that its victim has a turn to meet
_ZEAL = 0.4  # the threats already count most of what it is worth to be near the enemy
_HAND = 0.6  # the weight of the cards that it holds
_USUAL_CARD = 0.15  # so that drawing a card is not itself a gain
_MOMENTUM = 0.1  # the attack that may follow an advance
_RETURNS = 0.5

Fates = dict[int, Exchange]  # of the units about to be attacked, by hex
NextTurns = Callable[[Survey, Survey, Fates], float]


def _losses(field: Field, side: str) -> float:
    total = float(sum(taker != side for taker, _place in field.taken))
    for piece in field.pieces.values():
        if piece.side != side:
            continue
        if piece.troop == LEADER_TROOP:
            total += exchanges.LEADER_WORTH - piece.blocks if piece.at == OFF else 0
        elif piece.blocks < (kind := field.kind(piece)).blocks:
            total += exchanges.worth(kind, kind.blocks) - exchanges.worth(kind, piece.blocks)
    return total


def _attacks(survey: Survey, victims: Survey) -> tuple[float, Fates]:
    """What the ordered units may expect from their battles."""
    field, total, fates = survey.field, 0.0, Fates()
    assaults: dict[int, list[tuple[float, Fighter, int]]] = defaultdict(list)
    battles = [task for task in field.agenda if task.step is Step.BATTLE and side_of(task.seat) == survey.side]
    unrolled = field.combat.attacker if field.agenda[0].step is Step.DEFEND else None
    for unit in (each for task in battles for each in field.ordered(task.number)):
        if unit.troop == LEADER_TROOP or (unit.battles and unit.id != unrolled):
            continue
        own, card = victims.target(unit.at), field.card_of(unit)
        value, target, exchange = survey.attack(own, unit.at, card, unit.moved)
        if target is None:
            continue
        survey.mark(target, exchange)
        if target in RING[unit.at] and target in survey.foes:
            assaults[target].append((value, own, card.melee_bonus + card.first_bonus))
            if combat.presses_on(field, unit) and not RING[target].isdisjoint(survey.foes):
                total += _MOMENTUM * (1 - exchange.holds) * bool(exchange.holds)
        else:
            total, fates[target] = total + value, exchange
    for target, attackers in assaults.items():
        in_turn = tuple([each[1:] for each in sorted(attackers, key=lambda each: -each[0])])
        fates[target] = exchanges.assault(in_turn, survey.target(target))
        total += survey.value(fates[target])
    return total, fates


def presence(fates: Fates, at: int) -> float:
    """How much of a unit will be there next turn; one that is driven back is sometimes still in reach."""
    if (fate := fates.get(at)) is None:
        return 1
    return fate.holds + _RETURNS * max(1 - fate.holds - fate.kills, 0)


def _threats(survey: Survey, attackers: Survey, fates: Fates) -> float:
    """What the survey's side must expect to suffer in the enemy's next turn."""
    best: dict[int, tuple[float, int]] = {}
    for at in attackers.foes:
        for place, foe, chance in survey.threats(at):
            gain, kills, _dies, _holds = survey.blow(foe, attackers.target(at), place, at)
            value = (gain + kills * survey.dread) * chance * presence(fates, place) * presence(fates, at)
            if value > best.get(place, (0, at))[0]:
                best[place] = (value, at)
    total, begun = 0.0, set[int]()
    for (value, at), chance in zip(sorted(best.values(), reverse=True), _ORDERED, strict=False):
        # He may finish a strong unit that another has begun on, but a weak one may be gone.
        total += value * chance * (1 if at not in begun else 0.55 if attackers.target(at).blocks == 1 else 1.1)
        begun.add(at)
    return total


def guessed(ours: Survey, theirs: Survey, fates: Fates) -> float:
    """The attacks of each side's next turn, with no thought for the cards."""
    field = ours.field
    chances, risks = _threats(theirs, ours, fates), ours.caution * _threats(ours, theirs, fates)
    moves_next = ENEMY[side_of(field.plays[0].seat)] if field.plays else field.agenda[0].seat
    return chances - _LATER * risks if moves_next == ours.side else _LATER * chances - risks


def evaluate(field: Field, side: str, next_turns: NextTurns = guessed) -> float:
    enemy = ENEMY[side]
    value = _losses(field, enemy) - _losses(field, side)
    if field.defeat:
        return value + (-_VICTORY if field.defeat.side == side else _VICTORY)
    if not field.turn:
        return value
    ours, theirs = Survey(field, side), Survey(field, enemy)
    (dealt, their_fates), (taken, our_fates) = _attacks(ours, theirs), _attacks(theirs, ours)
    value += dealt - taken + next_turns(ours, theirs, their_fates | our_fates)
    for piece in field.standing(side):
        if piece.troop == LEADER_TROOP:
            value += ours.post(piece, piece.at)
        else:
            value += ours.station(piece, theirs.target(piece.at), piece.at, _ZEAL)
    cards = field.secrets[side].hand if side in field.secrets else ()
    return value + _HAND * sum(hand.keeping(ours, each) - _USUAL_CARD for each in cards)
