"""Loyalty, trade and victory points (SIC-30 to SIC-33)."""

from suite.campaign import losses, sentences, words
from suite.campaign.actions import Answer, Remedy, SettleLoyalty
from suite.campaign.force import Force
from suite.campaign.games import game_of
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Flag, Grumble, View
from suite.engine.game import PUBLIC, Preview, Refusal
from suite.engine.phrases import Phrase, say, series
from suite.engine.text import N_


def controlled(view: View, side: str) -> set[str]:
    """SIC-33: the red zones where a side has an army, fortified or not."""
    return {flag.zone for flag in view.board.flags_of(side) if view.tables.map.zone(flag.zone).red}


def worth(view: View, zone_id: str, side: str) -> int:
    """SIC-33: a zone like Syracuse has its full value only for the side with more red zones."""
    zone = view.tables.map.zone(zone_id)
    has_more = len(controlled(view, side)) > len(controlled(view, view.tables.enemy(side)))
    return zone.value if has_more or zone.lesser_value is None else zone.lesser_value


def trade_allowance(view: View, side: str) -> int:
    """SIC-32: as many flags as the side's naval lead, afresh in each scoring phase."""
    return max(0, view.board.tracks_of(side).naval - view.board.tracks_of(view.tables.enemy(side)).naval)


def _about_to_score(view: View, side: str) -> list[Flag]:
    return [flag for flag in view.board.flags_of(side) if flag.fortified and worth(view, flag.zone, side)]


def grumbles_of(view: View, side: str) -> list[Grumble]:
    return [grumble for grumble in view.board.grumbles if view.board.flag(grumble.army).side == side]


def roll_for_loyalty(now: Proceedings) -> None:
    """SIC-31: each army of mercenaries that is about to score rolls, even if a friend shares its zone."""
    now.head(say("Scoring"))
    hazard, dice = game_of(now.tables).hazard, now.tables.loyalty_dice
    for side in now.tables.sides:
        for flag in _about_to_score(now.view(PUBLIC), side.id) if side.mercenaries else ():
            names = {"army": flag.name, "zone": now.zone_name(flag.zone)}
            roll = now.dice.roll(hazard.die, dice, side.id, say("The loyalty of {army} at {zone}", **names))
            if flags := roll.faces.count(hazard.bad):
                now.set_board(grumbles=(*now.board.grumbles, Grumble(flag.id, flags)))
                now.tell(say("The mercenaries of {army} at {zone} want their pay.", **names), "SIC-31", roll)
            else:
                now.tell(say(sentences.STAYS_LOYAL, **names), "SIC-31", roll)


def check_loyalty(view: View, action: SettleLoyalty) -> Preview | Refusal:
    flags = {grumble.army: grumble.flags for grumble in grumbles_of(view, view.viewer)}
    if sorted(answer.army for answer in action.answers) != sorted(flags):
        return Refusal(say("Answer once for each army that wants its pay."), "SIC-31")
    ignored = sum(flags[answer.army] for answer in action.answers if answer.remedy is Remedy.TRADE)
    if ignored > (allowance := trade_allowance(view, view.viewer)):
        text = (
            N_("That ignores {ignored}, and your naval lead allows {allowance}.")
            if view.tables.is_naval
            else N_("That ignores {ignored}, and you may ignore {allowance}.")
        )
        return Refusal(say(text, ignored=words.grievances(view.tables, ignored), allowance=allowance), "SIC-32")
    given_up = {view.board.flag(answer.army).zone for answer in action.answers if answer.remedy is Remedy.FORFEIT}
    warnings = []
    for answer in (answer for answer in action.answers if answer.remedy is Remedy.STRIKE):
        flag = view.board.flag(answer.army)
        if not losses.eligible(view, flag.id).count(answer.troop):
            return Refusal(say("Pick a unit that {army} has.", army=flag.name), "SIC-31")
        if view.force(flag.id).units == 1:
            warnings.append(
                say("That is the last unit of {army}, which would be destroyed and not score.", army=flag.name)
            )
        if flag.zone in given_up:
            warnings.append(say("{army} would lose a unit for a zone that is given up anyway.", army=flag.name))
    cost = sum(worth(view, zone, view.viewer) for zone in given_up)
    return Preview(
        (say("You give up {points} this turn.", points=words.points(cost)),) if cost else (), tuple(warnings)
    )


def suggested_loyalty(view: View, otherwise: Remedy = Remedy.FORFEIT) -> SettleLoyalty:
    """Trade saves the richest zones that it can. Never strikes an army's last unit."""
    side, board = view.viewer, view.board
    zones: dict[str, list[Grumble]] = {}
    for grumble in grumbles_of(view, side):
        zones.setdefault(board.flag(grumble.army).zone, []).append(grumble)
    allowance = trade_allowance(view, side)
    answers: list[Answer] = []
    for zone in sorted(zones, key=lambda zone: -worth(view, zone, side)):
        planned, left = [], allowance
        for grumble in zones[zone]:
            if grumble.flags <= left:
                left -= grumble.flags
                planned.append(Answer(grumble.army, Remedy.TRADE))
            elif otherwise is Remedy.STRIKE and view.force(grumble.army).units > 1:
                planned.append(Answer(grumble.army, Remedy.STRIKE, losses.cheapest(view, grumble.army, 1).counts[0][0]))
        if len(planned) == len(zones[zone]):
            answers, allowance = answers + planned, left
        else:
            answers += [Answer(grumble.army, Remedy.FORFEIT) for grumble in zones[zone]]
    return SettleLoyalty(tuple(answers))


def settle_loyalty(now: Proceedings, side: str, action: SettleLoyalty) -> None:
    now.mention(say("{side} answers its mercenaries.", side=now.side_name(side)), "SIC-31")
    answers = {answer.army: answer for answer in action.answers}
    for grumble in grumbles_of(now.view(PUBLIC), side):
        answer, flag = answers[grumble.army], now.board.flag(grumble.army)
        now.set_board(grumbles=tuple(each for each in now.board.grumbles if each != grumble))
        if answer.remedy is Remedy.TRADE:
            text = (
                N_("Trade pays {army}: {flags} ignored.")
                if now.tables.is_naval
                else N_("The lead in {track} keeps {army} loyal: {flags} ignored.")
            )
            ignored = words.grievances(now.tables, grumble.flags)
            now.tell(say(text, army=flag.name, flags=ignored, track=words.track_name(now.tables)), "SIC-32")
        elif answer.remedy is Remedy.FORFEIT:
            now.set_board(forfeited=tuple(sorted({*now.board.forfeited, flag.zone})))
            now.tell(
                say("{army} keeps its men, and {zone} does not score.", army=flag.name, zone=now.zone_name(flag.zone)),
                "SIC-31",
            )
        else:
            unit = Force.of({answer.troop: 1})
            text = (
                N_("A unit deserts {army}.")
                if game_of(now.tables).has_cards
                else N_("{army} loses {units} by desertion.")
            )
            now.tell(say(text, army=flag.name, units=words.units(now.tables, 1)), "SIC-31")
            now.wear_down(flag.id, 1)
            now.confide(side, say("{army} lost {troops}.", army=flag.name, troops=words.troops(now.tables, unit)))
            now.lose(flag.id, unit)


def score(now: Proceedings) -> None:
    """SIC-30: each zone with a fortified army scores once, and points are never lost."""
    public = now.view(PUBLIC)
    for side in now.tables.side_ids:
        zones = dict.fromkeys(
            flag.zone for flag in _about_to_score(public, side) if flag.zone not in now.board.forfeited
        )
        values = {zone: worth(public, zone, side) for zone in zones}
        tracks, gained = now.board.tracks_of(side), sum(values.values())
        now.set_tracks(side, scores=(*tracks.scores, tracks.score + gained))
        for zone in (zone for zone in zones if now.tables.map.zone(zone).lesser_value is not None):
            now.tell(_why_worth(public, zone, side), "SIC-33")
        parts = series(f"{now.zone_name(zone)} {value}" for zone, value in values.items())
        names: dict[str, int | Phrase] = {"side": now.side_name(side), "total": tracks.score + gained}
        if gained:
            now.tell(
                say("{side} scores {gained} ({parts}), for {total} in all.", gained=gained, parts=parts, **names),
                "SIC-30",
            )
        else:
            now.tell(say("{side} scores nothing, and stays at {total}.", **names), "SIC-30")
    now.set_board(forfeited=())


def _why_worth(view: View, zone: str, side: str) -> Phrase:
    return say(
        "{zone} is worth {value} to {side}, with red zones at {own} to {enemy}.",
        zone=words.zone_name(view.tables, zone),
        value=worth(view, zone, side),
        side=words.side_name(view.tables, side),
        own=len(controlled(view, side)),
        enemy=len(controlled(view, view.tables.enemy(side))),
    )
