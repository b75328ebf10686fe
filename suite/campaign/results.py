"""A battle's result: whether it makes sense, and what it leads to (SIC-24)."""

from collections.abc import Iterator
from dataclasses import dataclass

from suite.campaign import battles, flight, words
from suite.campaign.actions import TO_THE_DEATH, BattleResult, EndBattle, Ending, Stake
from suite.campaign.force import Force
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Flag, Stage, View
from suite.engine.game import PUBLIC, REFEREE, Preview, Refusal
from suite.engine.phrases import Phrase, say, series

RULE = "SIC-24"


@dataclass(frozen=True)
class _Fighter:
    flag: Flag
    force: Force
    losses: Force
    stake: Stake

    @property
    def left(self) -> Force:
        return self.force.less(self.losses)

    @property
    def lost_its_stake(self) -> bool:
        return self.stake != TO_THE_DEATH and self.losses.banners >= self.stake

    @property
    def is_beaten(self) -> bool:
        return self.lost_its_stake or not self.left.units

    @property
    def tally(self) -> dict[str, str | Phrase]:
        lost, stake = words.banners(self.losses.banners), words.stake_name(self.stake)
        return {"army": self.flag.name, "lost": lost, "stake": stake}


def _winner_and_loser(view: View, result: BattleResult) -> tuple[_Fighter, _Fighter]:
    fighters = []
    for corner, losses in zip(view.board.battle(result.zone).corners, result.losses, strict=True):
        assert corner.stake is not None
        force = view.board.revealed(corner.army).force
        fighters.append(_Fighter(view.board.flag(corner.army), force, losses, corner.stake))
    first, second = fighters
    return (first, second) if first.flag.side == result.winner else (second, first)


def check_from_the_table(view: View, result: BattleResult) -> Preview | Refusal:
    """The table has held both sides to their stakes. Reading them here would let a trial result give them away."""
    if result.winner not in view.tables.side_ids:
        return Refusal(say("Say who won."), RULE)
    for corner, losses in zip(view.board.battle(result.zone).corners, result.losses, strict=True):
        force, name = view.board.revealed(corner.army).force, view.board.flag(corner.army).name
        if not force.holds(losses):
            return Refusal(say("{army} cannot lose troops that it did not have.", army=name), RULE)
        if corner.side == result.winner and not force.less(losses).units:
            return Refusal(say("{army} cannot win with no units left.", army=name), RULE)
    return Preview()


def check_result(view: View, result: BattleResult) -> Preview | Refusal:
    if result.winner not in view.tables.side_ids:
        return Refusal(say("Say who won."), RULE)
    if result.ending is Ending.DECIDED and view.viewer != REFEREE:
        return Refusal(say("Only the referee decides an unfinished battle. A side may concede it."), RULE)
    winner, loser = _winner_and_loser(view, result)
    if nonsense := next(_nonsense(winner, loser, result.ending), None):
        return Refusal(nonsense, RULE)
    return Preview(tuple(_consequences(view, winner, loser)), tuple(_doubts(loser)))


def _nonsense(winner: _Fighter, loser: _Fighter, ending: Ending) -> Iterator[Phrase]:
    for fighter in (winner, loser):
        if not fighter.force.holds(fighter.losses):
            yield say("{army} cannot lose troops that it did not have.", army=fighter.flag.name)
    if not winner.left.units:
        yield say("{army} cannot win with no units left.", army=winner.flag.name)
    if ending is Ending.DECIDED:
        return  # the referee may have to settle a battle in which both broke at once
    if winner.lost_its_stake:
        yield say("{army} lost {lost} of a stake of {stake}, so it fled and cannot be the winner.", **winner.tally)
    if ending is Ending.CONCEDED and loser.is_beaten:
        yield say("{army} was already beaten, so it did not concede.", army=loser.flag.name)
    if ending is Ending.BROKE and not loser.is_beaten:
        if loser.stake == TO_THE_DEATH:
            yield say(
                "{army} fought to the death, so it is beaten only when it has no units left, or concedes.",
                army=loser.flag.name,
            )
        yield say(
            "{army} staked {stake} but has lost {lost}. Add its other losses, or record that it conceded.",
            **loser.tally,
        )


def _doubts(loser: _Fighter) -> Iterator[Phrase]:
    """One blow can take a unit and its leader, and a rampaging elephant more, so a surplus is odd but possible."""
    if loser.stake != TO_THE_DEATH and loser.losses.banners > loser.stake + min(loser.losses.leaders, 1):
        yield say("{army} lost {lost}, though it should have fled at {stake}. Check the count.", **loser.tally)


def _consequences(view: View, winner: _Fighter, loser: _Fighter) -> Iterator[Phrase]:
    tables, board, zone, side = view.tables, view.board, loser.flag.zone, loser.flag.side
    yield say("{army} holds the field with {strength}.", army=winner.flag.name, strength=words.strength(winner.left))
    refuges = flight.refuges(view, zone, side)
    survives = bool(loser.left.units and loser.stake != TO_THE_DEATH and refuges)
    if survives:
        ways = series(flight.way_to(view, zone, refuge) for refuge in refuges)
        yield say(
            "{army} flees with {strength}: {ways}.",
            army=loser.flag.name,
            strength=words.strength(loser.left),
            ways=ways,
        )
        if loser.left.units <= tables.side(side).core.units:
            yield say("One more unit lost in flight or pursuit would destroy it.")
    elif loser.left.units and loser.stake != TO_THE_DEATH:
        yield say("{army} has nowhere to flee, and is destroyed.", army=loser.flag.name)
    else:
        yield say("{army} is destroyed, with its leaders.", army=loser.flag.name)
    if len(board.flags_of(side, zone)) > 1:
        yield say("{side} has another army here, so another battle follows.", side=words.side_name(tables, side))
    elif zone == tables.side(side).city:
        yield say("{zone} falls, which ends the campaign.", zone=words.zone_name(tables, zone))
    elif not survives and len(board.flags_of(side)) == 1:
        yield say("{side} has no other army, which ends the campaign.", side=words.side_name(tables, side))


def record(now: Proceedings, result: BattleResult) -> None:
    if now.board.battle(result.zone).stage is Stage.PLAYING:
        battles.end_fighting(now, EndBattle(result.zone))
    winner, loser = _winner_and_loser(now.view(PUBLIC), result)
    names = {"zone": now.zone_name(result.zone), "winner": winner.flag.name, "loser": loser.flag.name}
    endings = {
        Ending.BROKE: say("{side} wins at {zone}: {winner} beats {loser}.", side=now.side_name(result.winner), **names),
        Ending.CONCEDED: say(
            "{side} wins at {zone}: {loser} concedes to {winner}.", side=now.side_name(result.winner), **names
        ),
        Ending.DECIDED: say(
            "The referee gives the battle at {zone} to {side}.", side=now.side_name(result.winner), **names
        ),
    }
    now.tell(endings[result.ending], RULE)
    for fighter in (winner, loser):
        if fighter.losses.banners:
            now.tell(
                say("{army} lost {troops}.", army=fighter.flag.name, troops=words.troops(now.tables, fighter.losses)),
                RULE,
            )
        if now.lose(fighter.flag.id, fighter.losses):
            battles.reveal(now, fighter.flag.id)
    now.set_battle(result.zone, stage=Stage.FLEEING, winner=result.winner)
    if not loser.left.units:
        battles.close_battle(now, result.zone)
    elif loser.stake == TO_THE_DEATH:
        now.destroy(
            loser.flag.id, say("{army} was to fight to the death, and is destroyed.", army=loser.flag.name), "SIC-23"
        )
        battles.close_battle(now, result.zone)
    else:
        flight.begin(now, result.zone)
