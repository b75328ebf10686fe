"""The referee's changes. Each is logged with its reason."""

from collections.abc import Iterator
from dataclasses import replace

from suite.campaign import battles, victory, words
from suite.campaign.actions import ChangeArmy, ChangeTables, ChangeTracks, Edit
from suite.campaign.design.checks import require_playable
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Flag, Phase, Stage, Tracks
from suite.campaign.tables import Tables
from suite.engine.game import Refusal, Refused
from suite.engine.phrases import Phrase, say, series, term
from suite.engine.text import N_, tidy


def correct(now: Proceedings, edit: Edit) -> None:
    if isinstance(edit, ChangeTables):
        _change_tables(now, edit)
        return
    _require(bool(tidy(edit.reason)), say("Give a reason, for the log."))
    if isinstance(edit, ChangeTracks):
        _change_tracks(now, edit)
    else:
        _change_army(now, edit)


def _require(condition: bool, otherwise: Phrase) -> None:
    if not condition:
        raise Refused(Refusal(otherwise))


def _change_tables(now: Proceedings, edit: ChangeTables) -> None:
    _require(now.board.phase is Phase.RAISING, say("The cards and zone values can be changed only before turn 1."))
    old, new = now.tables, edit.tables
    _require(old.side_ids == new.side_ids and old != new, say("Nothing has been changed."))
    require_playable(new)
    now.state = replace(now.state, tables=new)
    now.set_board(tracks=tuple(Tracks(side.id, side.naval) for side in new.sides))
    now.tell(say("The referee changed the set-up: {parts}.", parts=series(_differences(old, new))))
    for side in now.board.sealed:
        _unseal(now, side, say("{side} must look over its armies and seal them again.", side=now.side_name(side)))


def _differences(old: Tables, new: Tables) -> Iterator[Phrase]:
    values = {zone.id: (zone.value, zone.lesser_value) for zone in old.map.zones}
    for before, side in zip(old.sides, new.sides, strict=True):
        if before.card != side.card:
            yield say("{side}'s army card", side=term(side.name))
    revalued = [zone for zone in new.map.zones if values.get(zone.id) not in (None, (zone.value, zone.lesser_value))]
    yield from (say("the value of {zone}", zone=zone.name) for zone in revalued)
    for card in new.naval_cards:
        if card not in old.naval_cards:
            yield say("the card “{name}”", name=term(card.name))
    if _settings(old) != _settings(new) or len(new.naval_cards) < len(old.naval_cards):
        yield say("other settings")


def _settings(tables: Tables) -> Tables:
    """All that `_differences` does not name."""
    first, second = (replace(side, card=()) for side in tables.sides)
    zones = tuple(replace(zone, value=0, lesser_value=None) for zone in tables.map.zones)
    return replace(tables, sides=(first, second), naval_cards=(), map=replace(tables.map, zones=zones))


def _unseal(now: Proceedings, side: str, why: Phrase) -> None:
    now.set_board(sealed=tuple(each for each in now.board.sealed if each != side))
    now.set_secrets(side, levies=None, orders=None)
    now.tell(why)


def _change_tracks(now: Proceedings, edit: ChangeTracks) -> None:
    changes = []
    moved = (
        N_("{side}'s naval level from {old} to {new}")
        if now.tables.is_naval
        else N_("{track} for {side} from {old} to {new}")
    )
    for tracks, score, naval in zip(now.board.tracks, edit.scores, edit.naval_levels, strict=True):
        side = now.side_name(tracks.side)
        if score != tracks.score:
            changes.append(say("{side}'s score from {old} to {new}", side=side, old=tracks.score, new=score))
        if naval != tracks.naval:
            changes.append(say(moved, side=side, old=tracks.naval, new=naval, track=words.track_name(now.tables)))
        now.set_tracks(tracks.side, naval=naval, scores=(*tracks.scores[:-1], score))
    _require(bool(changes), say("Nothing has been changed."))
    now.tell(say("The referee changed {changes}: {reason}", changes=series(changes), reason=tidy(edit.reason)))
    if result := victory.outcome(now.tables, now.board):
        now.tell(result.reason)


def _change_army(now: Proceedings, edit: ChangeArmy) -> None:
    board = now.board
    _require(board.phase is not Phase.OVER, say("The campaign is over. Rewind it to change an army."))
    _require(edit.army in [flag.id for flag in board.flags + board.fallen], say("There is no such army."))
    _require(edit.zone in ("", *(zone.id for zone in now.tables.map.zones)), say("There is no such zone."))
    old = board.flag(edit.army)
    old_zone = old.zone if old in board.flags else ""
    new = replace(old, name=tidy(edit.name), fortified=edit.fortified, exhausted=edit.exhausted)
    if edit.zone != old_zone:
        _require(
            not _is_engaged(now, old) and all(battle.zone != edit.zone for battle in board.battles),
            say("An army cannot join or leave a battle or a loss that is being settled. Settle it first, or rewind."),
        )
        _require(
            board.phase in (Phase.ORDERS, Phase.MOVEMENT) or not board.flags_of(now.tables.enemy(old.side), edit.zone),
            say("This turn's battles are fixed, so an army cannot be put among enemies until the next turn."),
        )
        new = replace(new, zone=edit.zone or old.zone, heading="", fled=False)
    army = now.army(edit.army)
    _require(
        edit.force == army.force
        or all(b.stage is not Stage.PLAYING or b.corner(old.side).army != old.id for b in board.battles),
        say("Its troops are on the table, and cannot be changed until that battle is over."),
    )
    _require(
        all(troop in now.tables.troops_of(old.side) for troop, _count in edit.force.counts),
        say("{army} has troops that do not exist.", army=old.name),
    )
    _require(bool(edit.zone or old_zone), say("Give the army a zone, to bring it back."))
    _require(
        (new, edit.zone, edit.force, edit.size) != (old, old_zone, army.force, army.size),
        say("Nothing has been changed."),
    )

    others = [flag for flag in board.flags if flag.id != new.id]
    now.set_board(
        flags=tuple(sorted((*others, new), key=now.place_in_order)),
        fallen=tuple(flag for flag in board.fallen if flag.id != new.id),
    )
    if board.phase is Phase.COMBAT and edit.zone not in ("", old_zone):  # SIC-25: nobody flees into its new zone
        now.set_board(held=tuple(sorted({*board.held, (new.side, edit.zone)})))
    now.set_army(new.id, force=edit.force, size=edit.size)
    # The reason may well name troops, so only the owner reads it.
    now.tell(say("The referee changed {army}.", army=old.name))
    now.confide(new.side, say("The reason: {reason}", reason=tidy(edit.reason)))
    if edit.force != army.force:
        now.confide(
            new.side, say("{army} now has {troops}.", army=new.name, troops=words.troops(now.tables, edit.force))
        )
    if new.name != old.name:
        now.tell(say("{old} is now called {new}.", old=old.name, new=new.name))
    if any(corner.army == new.id for battle in board.battles for corner in battle.corners):
        battles.reveal(now, new.id)
    if not edit.zone:
        now.destroy(new.id, say("{army} is taken off the map.", army=new.name), "")
    elif edit.zone != old_zone:
        now.tell(say("{army} is now at {zone}.", army=new.name, zone=now.zone_name(edit.zone)))
    if (edit.zone, new.exhausted) != (old_zone, old.exhausted):
        for side in board.sealed:
            _unseal(now, side, say("{side} must look over its orders and seal them again.", side=now.side_name(side)))
    if not (board.battles or board.debts or board.grumbles):  # else the end of the phase sees to it
        victory.ends_early(now)


def _is_engaged(now: Proceedings, flag: Flag) -> bool:
    board = now.board
    in_battle = any(b.zone == flag.zone or flag.id in [corner.army for corner in b.corners] for b in board.battles)
    owing = [debt.army for debt in board.debts] + [grumble.army for grumble in board.grumbles]
    return flag in board.flags and (in_battle or flag.id in owing)
