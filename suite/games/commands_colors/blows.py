"""Who may attack whom, with how many dice, and what each face does (CCA-14 to CCA-17, CCA-24, CCA-25)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from suite.engine.game import Note
from suite.engine.phrases import say, term
from suite.games.commands_colors import movement
from suite.games.commands_colors.board import Terrain
from suite.games.commands_colors.cards import DOUBLE_TIME, Card
from suite.games.commands_colors.dice import FLAG, LEADER, SWORDS
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import BESIDE, between, distances
from suite.games.commands_colors.state import Fight, Piece
from suite.games.commands_colors.units import AUXILIA, LEADER_TROOP, WARRIORS, UnitType

_HIDES = (Terrain.FOREST, Terrain.CAMP, Terrain.STEEP)
CRAMPED = {Terrain.FOREST: "CCA-30", Terrain.BROKEN: "CCA-32", Terrain.FORD: "CCA-33", Terrain.MARSH: "CCA-34"}


def sees(field: Field, start: int, end: int) -> bool:
    """CCA-15."""
    hills = field.tables.hills
    shared = hills.get(start) if hills.get(start) == hills.get(end) else None

    def blocks(place: int) -> bool:
        return bool(field.occupant(place)) or field.terrain[place] in _HIDES or hills.get(place, shared) != shared

    return not any(all(map(blocks, screen)) for screen in between(start, end))


def is_ready(kind: UnitType, card: Card, moved: int, ground: Terrain) -> bool:
    """Whether a unit may battle after going so many hexes, to that ground."""
    if not moved:
        return True
    has_run = kind.id == AUXILIA and moved > kind.move and card.id != DOUBLE_TIME
    return not (has_run or kind.is_machine) and movement.fights_on_entering(kind, ground)


def foes_beside(field: Field, unit: Piece) -> list[Piece]:
    return [each for each in field.neighbours(unit.at) if each.side != unit.side]


def targets(field: Field, unit: Piece) -> Iterator[Piece]:
    """Of an ordered piece."""
    card = field.card_of(unit)
    if unit.troop == LEADER_TROOP or not is_ready(field.kind(unit), card, unit.moved, field.terrain[unit.at]):
        return
    if card.melee and not unit.battles:
        yield from foes_beside(field, unit)
    reach = field.kind(unit).range
    if reach and unit.battles < card.shots and not field.is_engaged(unit):
        far = distances(unit.at)
        for place, enemy in (field.leaders | field.units).items():
            if 1 < far[place] <= reach and enemy.side != unit.side and sees(field, unit.at, place):
                yield from [enemy] * (_shooting_dice(field, unit, enemy, []) > 0)


def new_fight(field: Field, attacker: Piece, defender: Piece, is_bonus: bool = False) -> Fight:
    unhurt = tuple(p.id for p in (attacker, defender) if p.troop == WARRIORS and p.blocks >= field.kind(p).blocks)
    is_shot = defender.at not in BESIDE[attacker.at]
    return Fight(attacker.id, defender.id, attacker.at, defender.at, unhurt, is_shot, is_bonus)


class Tally(NamedTuple):
    hits: int = 0
    flags: int = 0
    swords_borne: int = 0  # ignored so far
    symbols_borne: int = 0
    again: int = 0  # dice to roll once more


@dataclass(frozen=True)
class Blow:
    """One unit's roll at another. The real roll and the odds both count it face by face with `add`."""

    dice: int
    symbol: str
    swords: bool = False
    helmets: bool = False
    flags: bool = False
    bears_swords: int = 0
    bears_symbols: int = 0
    rolls_swords_again: bool = False
    notes: tuple[Note, ...] = ()

    def add(self, tally: Tally, face: str) -> Tally:
        if face == self.symbol and tally.symbols_borne < self.bears_symbols:
            return tally._replace(symbols_borne=tally.symbols_borne + 1)
        if face == self.symbol or (face == LEADER and self.helmets):
            return tally._replace(hits=tally.hits + 1)
        if face == SWORDS and self.swords:
            if tally.swords_borne < self.bears_swords:
                return tally._replace(swords_borne=tally.swords_borne + 1)
            return tally._replace(hits=tally.hits + 1, again=tally.again + self.rolls_swords_again)
        return tally._replace(flags=tally.flags + 1) if face == FLAG and self.flags else tally


def ordinary_dice(field: Field, roller: Piece, target: Piece) -> int:
    return dice_against(field.kind(roller), None if target.troop == LEADER_TROOP else field.kind(target))


def dice_against(kind: UnitType, other: UnitType | None) -> int:
    """CCA-24: elephants roll what their opponent would. None is a lone leader."""
    if not kind.is_elephant:
        return kind.dice
    if other is None:
        return 1
    return 3 if other.id == WARRIORS or other.arm in ("elephant", "chariot") else other.dice


def _capped(dice: int, cap: int, ground: Terrain, rule: str, notes: list[Note]) -> int:
    if dice > cap:
        notes.append(Note(say("{terrain}: at most {cap}", terrain=term(ground.label), cap=cap), rule))
    return min(dice, cap)


def _adjusted(field: Field, roller: Piece, dice: int, bonus: int, notes: list[Note]) -> int:
    if is_camped := field.terrain[roller.at] is Terrain.CAMP:
        notes.append(Note(say("from a camp −1"), "CCA-35"))
    if bonus:
        notes.append(Note(say("{card} +{bonus}", card=term(field.card_of(roller).name), bonus=bonus), "CCA-16"))
    return max(dice - is_camped, 0) + bonus


def _shooting_dice(field: Field, roller: Piece, target: Piece, notes: list[Note]) -> int:
    dice, here, there = 1 if roller.moved else 2, field.terrain[roller.at], field.terrain[target.at]
    if roller.moved:
        notes.append(Note(say("it moved −1"), "CCA-14"))
    if there is Terrain.FOREST:
        dice = _capped(dice, 1, there, CRAMPED[there], notes)
    if here in (Terrain.FORD, Terrain.MARSH):
        dice = _capped(dice, 1, here, CRAMPED[here], notes)
    return _adjusted(field, roller, dice, field.card_of(roller).shot_bonus, notes)


def _melee_dice(field: Field, fight: Fight, roller: Piece, target: Piece, notes: list[Note]) -> int:
    kind, here, there = field.kind(roller), field.terrain[roller.at], field.terrain[target.at]
    dice, is_attacking = ordinary_dice(field, roller, target), roller.id == fight.attacker
    if roller.id in fight.unhurt:
        dice += 1
        notes.append(Note(say("unhurt warriors +1"), "CCA-06"))
    if kind.arm == "chariot" and not is_attacking:
        dice -= 1
        notes.append(Note(say("chariots striking back −1"), "CCA-06"))
    for ground in (here, there):
        if ground in CRAMPED:
            dice = _capped(dice, 2, ground, CRAMPED[ground], notes)
    if Terrain.HILL in (here, there):
        dice = _capped(dice, 3 if here is Terrain.HILL and kind.is_foot else 2, Terrain.HILL, "CCA-31", notes)
    card = field.card_of(roller)
    bonus = card.melee_bonus + card.first_bonus * (not fight.is_bonus) if is_attacking else 0
    return _adjusted(field, roller, dice, bonus, notes)


def _shelters(field: Field, fight: Fight, unit: Piece) -> int:
    """CCA-35, CCA-36: a camp and a rampart each shelter foot that is attacked."""
    if unit.id != fight.defender or not field.kind(unit).is_foot:
        return 0
    far = distances(fight.start)
    is_walled = any(at == unit.at and far[facing] < far[at] for at, facing in field.tables.ramparts)
    return (field.terrain[unit.at] is Terrain.CAMP) + is_walled


def blow(field: Field, fight: Fight, roller: Piece, target: Piece, is_evaded: bool = False) -> Blow:
    notes: list[Note] = []
    dice = (
        _shooting_dice(field, roller, target, notes)
        if fight.is_shot
        else _melee_dice(field, fight, roller, target, notes)
    )
    if target.troop == LEADER_TROOP:
        return Blow(dice, LEADER, notes=tuple(notes))
    kind, other = field.kind(roller), field.kind(target)
    if fight.is_shot or is_evaded:
        return Blow(dice, other.symbol, flags=not is_evaded, notes=tuple(notes))
    helmets = not kind.is_elephant and (field.is_near_a_leader(roller) or field.tables.musters[roller.id].is_sacred)
    swords = kind.swords and not other.is_elephant
    bears_swords = _shelters(field, fight, target) + (other.arm == "chariot")
    bears_symbols = int(other.is_elephant and kind.is_horse)
    for applies, note in (
        (helmets, Note(say("helmets hit"), "CCA-17")),
        (not swords, Note(say("swords miss"), "CCA-17")),
        (swords and bears_swords, Note(say("swords ignored: {count}", count=bears_swords), "CCA-17")),
        (bears_symbols, Note(say("one hit by horses is ignored"), "CCA-24")),
    ):
        notes += [note] * bool(applies)
    return Blow(dice, other.symbol, swords, helmets, True, bears_swords, bears_symbols, kind.is_elephant, tuple(notes))


def opponent(field: Field, fight: Fight, unit: Piece) -> Piece:
    return field[fight.attacker if unit.id == fight.defender else fight.defender]


def steadiness(field: Field, fight: Fight, unit: Piece) -> int:
    """CCA-21: how many flags it may ignore."""
    if field.kind(unit).is_elephant:
        return int(not fight.is_shot and field.kind(opponent(field, fight, unit)).is_horse)
    is_supported = sum(each.side == unit.side for each in field.neighbours(unit.at)) >= 2
    reasons = (unit.at in field.leaders, is_supported, unit.id in fight.unhurt, field.tables.musters[unit.id].is_sacred)
    return sum(reasons) + _shelters(field, fight, unit)


def hexes_per_flag(field: Field, fight: Fight, unit: Piece) -> int:
    kind = field.kind(unit)
    return kind.retreat + (kind.is_horse and field.kind(opponent(field, fight, unit)).is_elephant)


def may_evade(kind: UnitType, attacker: UnitType) -> bool:
    """CCA-20."""
    return any(each in kind.evades for each in ("any", attacker.arm, attacker.id))
