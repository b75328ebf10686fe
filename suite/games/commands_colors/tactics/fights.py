"""The choices of a fight: whom to attack, how to meet an attack, where to fall back and whether to press on."""

from suite.games.commands_colors import blows, combat, movement, play, retreat, turn
from suite.games.commands_colors.actions import Action, Attack, Defence, Defend, Done, IgnoreFlags, Move
from suite.games.commands_colors.board import Terrain
from suite.games.commands_colors.cards import ANY_UNIT, FIRST_STRIKE
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import OFF, RING
from suite.games.commands_colors.state import Piece, Step, Task
from suite.games.commands_colors.tactics import exchanges, hand
from suite.games.commands_colors.tactics.exchanges import Exchange
from suite.games.commands_colors.tactics.survey import Survey
from suite.games.commands_colors.units import LEADER_TROOP

Weighed = list[tuple[float, Action]]

_SPOILING = 0.04  # an even fight is worth starting, or the enemy will start it
_EVADING = 0.06  # for each enemy beside it that has yet to attack
_SHOOT_FIRST = 0.25  # before its target is locked in close combat


def attacks(survey: Survey, task: Task) -> Weighed:
    """The surest first: what it kills or drives off cannot hurt those who follow."""
    field, found = survey.field, Weighed()
    for unit in [field[task.piece]] if task.piece else field.ordered(task.number):
        if not (targets := turn.targets(field, task, unit)):
            continue
        own, card = survey.fighter(unit, unit.at), field.card_of(unit)
        card = ANY_UNIT if task.piece and card.first_bonus else card
        value, target = max(
            ((survey.value(survey.exchange(own, unit.at, each.at, card, unit.moved > 0)), each) for each in targets),
            key=lambda each: each[0],
        )
        value += _SPOILING / survey.caution if target.at in RING[unit.at] else _SHOOT_FIRST
        found.append((value + 0.03 * (len(targets) == 1 and value > 0), Attack(unit.id, target.id)))
    if task.piece or not play.why_unfinished(field, task):
        return [*found, (0, Done())]
    charged = {each.id for each in field.ordered(task.number) if movement.is_charging(field, each, each.moved)}
    return [(v, a) for v, a in found if v > 0 or (isinstance(a, Attack) and a.piece in charged)]


def defences(survey: Survey, task: Task, relief: float | None = None) -> Weighed:
    """`relief` is how much better the army would stand once the unit had evaded, if that has been worked out."""
    field, unit = survey.field, survey.field[task.piece]
    attacker = field[field.combat.attacker]
    card = field.card_of(attacker)
    bonus = card.melee_bonus + card.first_bonus * (not field.combat.is_bonus)
    fight = (survey.target(attacker.at), survey.fighter(unit, unit.at), bonus)

    def value(exchange: Exchange) -> float:
        return exchange.dies * survey.prize - exchange.kills * survey.dread - exchange.gain

    standing = exchanges.if_it_stands(*fight)
    found: Weighed = [(value(standing), Defend(Defence.STAND))]
    if combat.can_evade(field, task):  # which also takes it away from any others who mean to attack it
        others = sum(each.play is not None and not each.battles for each in blows.foes_beside(field, unit))
        away = _EVADING * (0.5 + others) if relief is None else exchanges.GROUND_GIVEN + relief * standing.holds
        found.append((value(exchanges.if_it_evades(*fight)) + away, Defend(Defence.EVADE)))
    if task.seat in field.secrets and FIRST_STRIKE in field.secrets[task.seat].hand:
        first = value(exchanges.if_it_strikes_first(*fight)) - hand.FIRST_STRIKE_WORTH
        found.append((first, Defend(Defence.FIRST_STRIKE)))
    return found


def wading(field: Field, path: tuple[int, ...]) -> float:
    return 0.04 * sum(field.terrain[each] is Terrain.MARSH for each in path)


def _falling_back(survey: Survey, piece: Piece, hexes: int, path: tuple[int, ...]) -> float:
    field, end = survey.field, path[-1] if path else piece.at
    if end == OFF:
        return -1
    value = survey.resting(piece, end) - wading(field, path)
    if piece.troop == LEADER_TROOP:
        return value - 0.6 * sum(each in survey.foes for each in path)
    kind, lost = field.kind(piece), retreat.hexes_denied(field, hexes, path) if hexes else 0
    value -= exchanges.worth(kind, piece.blocks) - exchanges.worth(kind, piece.blocks - lost)
    return value - (1 + survey.dread) * (lost >= piece.blocks)


def ways_back(survey: Survey, task: Task) -> Weighed:
    piece, hexes = survey.field[task.piece], task.number if task.step is Step.RETREAT else 0
    ways = turn.destinations(survey.field, task, piece)
    return [(_falling_back(survey, piece, hexes, path), Move(piece.id, to)) for to, path in ways.items()]


def battle_back(survey: Survey, unit: Piece) -> float:
    field = survey.field
    foe = blows.opponent(field, field.combat, unit)
    if foe.at not in survey.foes or Task(Step.BLOW, piece=unit.id) not in field.agenda:
        return 0
    back = exchanges.strike(survey.fighter(unit, unit.at), survey.target(foe.at), False)
    return back.harm + back.kills * survey.prize


def flags(survey: Survey, task: Task) -> Weighed:
    """Holding its ground lets it battle back; a spent unit would rather be gone."""
    field, unit = survey.field, survey.field[task.piece]
    found = Weighed()
    for count in range(combat.ignorable(field, task), -1, -1):
        hexes = (task.number - count) * blows.hexes_per_flag(field, field.combat, unit)
        value = max(_falling_back(survey, unit, hexes, path) for path in retreat.ways_back(field, unit, hexes).values())
        value += 0 if hexes else battle_back(survey, unit)
        found.append((value + 0.03 * count, IgnoreFlags(count)))
    return found


def momentum(survey: Survey, task: Task) -> Weighed:
    """An advance or a ride on is worth the ground and the attack that it opens, less the danger of being cut off."""
    field, unit = survey.field, survey.field[task.piece]
    kind, is_advance = field.kind(unit), task.step is Step.ADVANCE
    presses_on = not field.combat.is_bonus and combat.presses_on(field, unit)

    def value(at: int, may_attack: bool) -> float:
        if may_attack and not RING[at].isdisjoint(survey.foes):
            return survey.acting(unit, at, ANY_UNIT, 1)
        return survey.resting(unit, at)

    found: Weighed = [(value(unit.at, presses_on and not is_advance), Done())]
    for to in turn.destinations(field, task, unit):
        rides = is_advance and presses_on and kind.is_cavalry  # so it can ride back, or on
        best = max(value(to, presses_on), value(unit.at, True) + 0.01) if rides else value(to, presses_on)
        found.append((best, Move(unit.id, to)))
    return found
