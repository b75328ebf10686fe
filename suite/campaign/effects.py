"""What event cards do besides moving the track (CAM-110 to CAM-115).

Whom an effect touches, who is asked and what both sides read depend on the board alone.
"""

from dataclasses import replace

from suite.campaign import raising, sentences, words
from suite.campaign.force import LEADER, Force
from suite.campaign.losses import BY_EVENT
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Army, Debt, Flag, Sighting
from suite.campaign.tables import Does, Effect, Tables
from suite.engine.phrases import Phrase, say
from suite.engine.text import N_

RULES = {
    Does.POINTS: "CAM-110",
    Does.REINFORCEMENTS: "CAM-111",
    Does.REPLACEMENTS: "CAM-112",
    Does.LOSSES: BY_EVENT,
    Does.EXHAUSTION: "CAM-114",
    Does.NEW_ARMY: "CAM-115",
}
# For armies anywhere, and for those at one zone.
_TEXTS = {
    Does.REINFORCEMENTS: (
        N_("the first army of {side} gains {troops}"),
        N_("the first army of {side} at {zone} gains {troops}"),
    ),
    Does.REPLACEMENTS: (
        N_("each army of {side} regains up to {units} of its CORE"),
        N_("each army of {side} at {zone} regains up to {units} of its CORE"),
    ),
    Does.LOSSES: (N_("each army of {side} loses {units}"), N_("each army of {side} at {zone} loses {units}")),
    Does.EXHAUSTION: (N_("each army of {side} is exhausted"), N_("each army of {side} at {zone} is exhausted")),
    Does.NEW_ARMY: (N_("a new army of {side} musters at {zone}"),) * 2,
}


def describe(tables: Tables, effect: Effect) -> Phrase:
    side = words.side_name(tables, effect.side)
    if effect.does is Does.POINTS:
        text = N_("{side} loses {points}") if effect.number < 0 else N_("{side} gains {points}")
        return say(text, side=side, points=words.points(abs(effect.number)))
    troops = words.troops(tables, Force.of({effect.troop: effect.number}))
    zone = words.zone_name(tables, effect.zone or tables.side(effect.side).city)
    text = _TEXTS[effect.does][bool(effect.zone)]
    return say(text, side=side, zone=zone, troops=troops, units=words.units(tables, effect.number))


def apply(now: Proceedings, effect: Effect) -> None:
    flags = now.board.flags_of(effect.side, effect.zone or None)
    if effect.does is Does.POINTS:
        _change_the_score(now, effect)
    elif now.board.turn == now.tables.turns:
        return  # the war is over before any army could feel it
    elif effect.does is Does.NEW_ARMY:
        _muster(now, effect)
    elif not flags:
        now.tell(say("{side} has no army there.", side=now.side_name(effect.side)), RULES[effect.does])
    else:
        for flag in flags[:1] if effect.does is Does.REINFORCEMENTS else flags:
            _ON_AN_ARMY[effect.does](now, flag, effect)


def _change_the_score(now: Proceedings, effect: Effect) -> None:
    scores = now.board.tracks_of(effect.side).scores
    score = max(scores[-1] + effect.number, 0)
    now.set_tracks(effect.side, scores=(*scores[:-1], score))
    text = say("{side} now has {points}.", side=now.side_name(effect.side), points=words.points(score))
    now.tell(text, RULES[effect.does])


def _reinforce(now: Proceedings, flag: Flag, effect: Effect) -> None:
    now.tell(say("Reinforcements reach {army}.", army=flag.name), RULES[effect.does])
    _recruit(now, flag, [effect.troop] * effect.number, effect)


def _replace(now: Proceedings, flag: Flag, effect: Effect) -> None:
    now.tell(say(sentences.REPLACEMENTS, army=flag.name), RULES[effect.does])
    side = now.tables.side(flag.side)
    missing = now.tables.pieces(side.core.less(now.army(flag.id).force).with_count(LEADER, 0))
    _recruit(now, flag, sorted(missing, key=lambda troop: side.cost(Force.of({troop: 1})))[: effect.number], effect)


def _recruit(now: Proceedings, flag: Flag, recruits: list[str], effect: Effect) -> None:
    """Those that the card and the largest size have room for. Only the owner learns which."""
    tables, side = now.tables, now.tables.side(flag.side)
    before = force = now.army(flag.id).force
    most = {line.troop: line.core + line.bonus for line in side.card}
    for troop in recruits:
        more = force.with_count(troop, force.count(troop) + 1)
        is_on_the_card = more.count(troop) <= most.get(troop, 0) and more.leaders <= tables.max_leaders
        if is_on_the_card and raising.size_of(tables, side, more) is not None:
            force = more
    now.set_army(flag.id, force=force)
    if force == before:
        now.confide(flag.side, say(sentences.NO_ROOM, army=flag.name), RULES[effect.does])
    else:
        gained = words.troops(tables, force.less(before))
        now.confide(flag.side, say("{army} gains {troops}.", army=flag.name, troops=gained), RULES[effect.does])


def _levy_losses(now: Proceedings, flag: Flag, effect: Effect) -> None:
    """The owner is asked even if the army has nothing to spare."""
    owed = effect.number + sum(debt.count for debt in now.board.debts if debt.army == flag.id)
    others = (debt for debt in now.board.debts if debt.army != flag.id)
    now.set_board(debts=(*others, Debt(flag.id, owed, BY_EVENT)))
    now.wear_down(flag.id, effect.number, is_certain=False)
    text = say(sentences.WORN_DOWN, army=flag.name, units=words.units(now.tables, effect.number))
    now.tell(text, BY_EVENT)


def _exhaust(now: Proceedings, flag: Flag, effect: Effect) -> None:
    now.set_flag(flag.id, exhausted=True)
    now.tell(say("{army} is exhausted.", army=flag.name), RULES[effect.does])


_ON_AN_ARMY = {
    Does.REINFORCEMENTS: _reinforce,
    Does.REPLACEMENTS: _replace,
    Does.LOSSES: _levy_losses,
    Does.EXHAUSTION: _exhaust,
}


def _muster(now: Proceedings, effect: Effect) -> None:
    tables, board, side, rule = now.tables, now.board, now.tables.side(effect.side), RULES[effect.does]
    zone, name = effect.zone or side.city, now.side_name(side.id)
    if len(board.flags_of(side.id)) >= tables.max_armies:
        now.tell(say("{side} already has as many armies as it may.", side=name), rule)
    elif board.flags_of(tables.enemy(side.id), zone):
        now.tell(say("No army can muster at {zone} while the enemy is there.", zone=now.zone_name(zone)), rule)
    else:
        raised = [flag.name for flag in board.flags + board.fallen if flag.side == side.id]
        flag = raising.new_flag(side, len(raised), raising.flag_names(side, 1, raised)[0])
        flag = replace(flag, zone=zone, seen=Sighting(board.turn, side.core, 0, zone))
        now.set_secrets(side.id, armies=(*now.secrets(side.id).armies, Army(flag.id, side.core, 0)))
        now.set_board(flags=tuple(sorted((*board.flags, flag), key=now.place_in_order)))
        text = say(
            "{side} musters {army} at {zone}, with its CORE alone.", side=name, army=flag.name, zone=now.zone_name(zone)
        )
        now.tell(text, rule)
