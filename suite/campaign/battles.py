"""Setting a battle up: who fights, where, who deploys, and for what stakes (SIC-20 to SIC-23)."""

from suite.campaign import sentences, staking, words
from suite.campaign.actions import ChooseEdge, EndBattle, SendArmy, Stake, StakeBanners
from suite.campaign.games import game_of
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Battle, Corner, Sighting, Stage, View
from suite.campaign.tables import Tables
from suite.engine.dice import D6
from suite.engine.game import Preview, Refusal
from suite.engine.phrases import Phrase, say, series, signed, term
from suite.games.commands_colors.board import Edge


def open_combat(now: Proceedings) -> None:
    now.set_board(held=tuple(sorted({(flag.side, flag.zone) for flag in now.board.flags})))
    if contested := [zone.id for zone in now.tables.map.zones if _is_contested(now, zone.id)]:
        now.head(say("Combat"))
    for zone in contested:
        now.tell(say(sentences.ENEMIES_FACE, zone=now.zone_name(zone)), "SIC-20")
        now.set_board(battles=(*now.board.battles, _new_battle(now, zone)))
        _take_the_field(now, zone)


def close_battle(now: Proceedings, zone: str) -> None:
    """SIC-20: armies are sent one at a time until only one side is left."""
    if _is_contested(now, zone):
        now.tell(
            say("Both sides still have armies at {zone}, so another battle follows.", zone=now.zone_name(zone)),
            "SIC-20",
        )
        fresh = _new_battle(now, zone)
        now.set_board(battles=tuple(fresh if battle.zone == zone else battle for battle in now.board.battles))
        _take_the_field(now, zone)
    else:
        now.set_board(battles=tuple(battle for battle in now.board.battles if battle.zone != zone))


def _is_contested(now: Proceedings, zone: str) -> bool:
    return all(now.board.flags_of(side, zone) for side in now.tables.side_ids)


def _new_battle(now: Proceedings, zone: str) -> Battle:
    return Battle(zone, tuple(Corner(side, len(now.board.flags_of(side, zone)) == 1) for side in now.tables.side_ids))


def check_sending(view: View, action: SendArmy) -> Preview | Refusal:
    if action.army not in [flag.id for flag in view.board.flags_of(view.viewer, action.zone)]:
        return Refusal(
            say("Send one of your armies that is at {zone}.", zone=words.zone_name(view.tables, action.zone)), "SIC-20"
        )
    return Preview((say("{troops}.", troops=words.troops(view.tables, view.force(action.army))),))


def send(now: Proceedings, side: str, action: SendArmy) -> None:
    now.set_secrets(side, sent=tuple(sorted((*now.secrets(side).sent, (action.zone, action.army)))))
    now.set_corner(action.zone, side, ready=True)
    now.mention(
        say("{side} has chosen its army at {zone}.", side=now.side_name(side), zone=now.zone_name(action.zone)),
        "SIC-20",
    )
    _take_the_field(now, action.zone)


def _take_the_field(now: Proceedings, zone: str) -> None:
    if not all(corner.ready for corner in now.board.battle(zone).corners):
        return
    _roll_for_the_map(now, zone)
    for side in now.tables.side_ids:
        sent = dict(now.secrets(side).sent)
        army = sent.pop(zone, now.board.flags_of(side, zone)[0].id)
        now.set_secrets(side, sent=tuple(sent.items()))
        now.set_corner(zone, side, army=army, ready=False)
        seen = reveal(now, army)
        text = say(
            "{side} fields {army} ({size}): {troops}.",
            side=now.side_name(side),
            army=now.board.flag(army).name,
            size=words.size_name(now.tables, seen.size),
            troops=words.troops(now.tables, seen.force),
        )
        now.tell(text, "SIC-22", reveals=True)
    now.set_battle(zone, stage=Stage.PREPARING, deploys_first=_roll_for_deployment(now, zone))
    _settle_what_is_not_asked(now, zone)


def _settle_what_is_not_asked(now: Proceedings, zone: str) -> None:
    battle = now.board.battle(zone)
    if not game_of(now.tables).picks_edge:
        _share_edges(now, zone, battle.deploys_first, Edge.SOUTH)
    for corner in () if now.tables.has_stakes else battle.corners:
        _seal_stake(now, zone, corner.side, staking.usual(now.tables, corner.side, now.army(corner.army).force))
    _begin_fighting(now, zone)


def reveal(now: Proceedings, army_id: str) -> Sighting:
    army = now.army(army_id)
    seen = Sighting(now.board.turn, army.force, army.size, now.board.flag(army_id).zone)
    now.set_flag(army_id, seen=seen, wear=())
    return seen


def _roll_for_the_map(now: Proceedings, zone: str) -> None:
    """SIC-21, unless the zone has a map of its own (CAM-105)."""
    place, number, rolls = now.zone_name(zone), now.tables.map.zone(zone).battle_map, []
    if not number:
        rolls.append(now.dice.roll(D6, 2, now.tables.sides[0].id, say("The battle map at {zone}", zone=place)))
    field = now.tables.field_numbered(number or now.tables.maps_by_roll[rolls[0].total - 2])
    now.set_battle(zone, map_number=field.number)
    text = say(
        sentences.FOUGHT_ON,
        zone=place,
        number=field.number,
        name=term(field.name),
    )
    now.tell(text, "SIC-21" if rolls else "CAM-105", *rolls)


def _roll_for_deployment(now: Proceedings, zone: str) -> str:
    """SIC-22: the higher total deploys first, and the lower has the initiative. Ties roll again."""
    battle = now.board.battle(zone)
    while True:
        totals = {corner.side: _deployment_total(now, battle, corner) for corner in battle.corners}
        if len(set(totals.values())) > 1:
            break
        now.tell(say("A tie: both roll again."), "SIC-22")
    first = max(totals, key=totals.__getitem__)
    other = now.side_name(now.tables.enemy(first))
    game = game_of(now.tables)
    now.tell(say(game.wording.won_the_roll, side=now.side_name(first), other=other), deployment_rule(now.tables))
    return first


def deployment_rule(tables: Tables) -> str:
    return "SIC-22" if game_of(tables).has_cards else "CAM-122"


def _deployment_total(now: Proceedings, battle: Battle, corner: Corner) -> int:
    own, enemy = now.army(corner.army), now.army(battle.against(corner.side).army)
    size, more_leaders = now.tables.sizes[own.size], own.force.leaders > enemy.force.leaders
    side = now.side_name(corner.side)
    roll = now.dice.roll(
        D6, 1, corner.side, say("{side} rolls for deployment at {zone}", side=side, zone=now.zone_name(battle.zone))
    )
    total = roll.total + size.deployment + more_leaders
    parts = [say("{size} army {bonus}", size=term(size.name), bonus=signed(size.deployment))]
    parts += [say("more leaders +1")] if more_leaders else []
    now.tell(
        say("{side} totals {total} for deployment ({parts}).", side=side, total=total, parts=series(parts)),
        "SIC-22",
        roll,
    )
    return total


def _share_edges(now: Proceedings, zone: str, side: str, edge: Edge) -> None:
    now.set_corner(zone, side, edge=edge)
    now.set_corner(zone, now.tables.enemy(side), edge=Edge.SOUTH if edge is Edge.NORTH else Edge.NORTH)


def choose_edge(now: Proceedings, side: str, action: ChooseEdge) -> None:
    _share_edges(now, action.zone, side, action.edge)
    text = say(
        "{side} takes the {edge} edge at {zone}.",
        side=now.side_name(side),
        edge=words.EDGES[action.edge],
        zone=now.zone_name(action.zone),
    )
    now.tell(text, "SIC-22")
    _begin_fighting(now, action.zone)


def _seal_stake(now: Proceedings, zone: str, side: str, amount: Stake) -> None:
    now.set_secrets(side, stakes=tuple(sorted((*now.secrets(side).stakes, (zone, amount)), key=lambda pair: pair[0])))
    now.set_corner(zone, side, ready=True)


def stake(now: Proceedings, side: str, action: StakeBanners) -> None:
    _seal_stake(now, action.zone, side, action.stake)
    zone, name, amount = now.zone_name(action.zone), now.side_name(side), words.stake(now.tables, action.stake)
    now.mention(say("{side} has set its stake at {zone}.", side=name, zone=zone), staking.rule(now.tables))
    now.confide(side, say(sentences.STAKE, side=name, zone=zone, stake=amount))
    _begin_fighting(now, action.zone)


def _begin_fighting(now: Proceedings, zone: str) -> None:
    if not all(corner.ready and corner.edge for corner in now.board.battle(zone).corners):
        return
    now.set_battle(zone, stage=Stage.FIGHTING)
    if staking.are_open(now.tables):
        names: dict[str, str | Phrase] = {"zone": now.zone_name(zone), "stakes": _show_the_stakes(now, zone)}
        if now.tables.has_stakes:
            now.tell(say("The stakes at {zone} are: {stakes}.", **names), "CAM-123", reveals=True)
        else:
            now.tell(say("The armies at {zone} break at: {stakes}.", **names), "CAM-106")


def _show_the_stakes(now: Proceedings, zone: str) -> Phrase:
    shown = []
    for side in now.tables.side_ids:
        now.set_corner(zone, side, stake=(own := dict(now.secrets(side).stakes)[zone]))
        shown.append(say("{side} {stake}", side=now.side_name(side), stake=words.stake(now.tables, own)))
    return series(shown)


def end_fighting(now: Proceedings, action: EndBattle) -> None:
    shown, place = _show_the_stakes(now, action.zone), now.zone_name(action.zone)
    for side in now.tables.side_ids:
        now.set_secrets(side, stakes=tuple(each for each in now.secrets(side).stakes if each[0] != action.zone))
    now.set_battle(action.zone, stage=Stage.REPORTING)
    if staking.are_open(now.tables):
        now.tell(say(sentences.FIGHTING_IS_OVER, zone=place), "SIC-24")
    else:
        text = say("The fighting at {zone} is over. The stakes were: {stakes}.", zone=place, stakes=shown)
        now.tell(text, "SIC-23", reveals=True)
