"""A battle's result: whether it makes sense, and what it leads to (SIC-24)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from suite.campaign import battles, flight, sentences, staking, words
from suite.campaign.actions import TO_THE_DEATH, BattleResult, EndBattle, Ending, Stake
from suite.campaign.force import Force
from suite.campaign.games import game_of
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Flag, Stage, View
from suite.campaign.tables import Tables
from suite.engine.game import PUBLIC, REFEREE, Event, Preview, Refusal
from suite.engine.phrases import Phrase, say, series
from suite.engine.text import N_

RULE = "SIC-24"


@dataclass(frozen=True)
class _Fighter:
    tables: Tables
    flag: Flag
    force: Force
    losses: Force
    stake: Stake

    @property
    def left(self) -> Force:
        return self.force.less(self.losses)

    @property
    def counted(self) -> int:
        return staking.counted(self.tables, self.flag.side, self.force, self.losses)

    @property
    def limit(self) -> int | None:
        return staking.breaks_at(self.tables, self.flag.side, self.force, self.stake)

    @property
    def lost_its_stake(self) -> bool:
        return self.limit is not None and self.counted >= self.limit

    @property
    def is_beaten(self) -> bool:
        return self.lost_its_stake or not self.left.units

    @property
    def tally(self) -> dict[str, str | Phrase]:
        lost, stake = (words.stake(self.tables, amount) for amount in (self.counted, self.limit or self.stake))
        return {"army": self.flag.name, "lost": lost, "stake": stake}

    def dies_where_it_stands(self, ending: Ending) -> bool:
        return self.stake == TO_THE_DEATH and ending is not Ending.NIGHTFALL


def endings(tables: Tables, viewer: str) -> list[Ending]:
    """Those that this viewer may enter."""
    barred = {Ending.NIGHTFALL: game_of(tables).has_cards, Ending.DECIDED: viewer != REFEREE}
    return [ending for ending in Ending if not barred.get(ending)]


def _winner_and_loser(view: View, result: BattleResult) -> tuple[_Fighter, _Fighter]:
    fighters = []
    for corner, losses in zip(view.board.battle(result.zone).corners, result.losses, strict=True):
        assert corner.stake is not None
        force = view.board.revealed(corner.army).force
        fighters.append(_Fighter(view.tables, view.board.flag(corner.army), force, losses, corner.stake))
    first, second = fighters
    return (first, second) if first.flag.side == result.winner else (second, first)


def check_from_the_table(view: View, result: BattleResult) -> Preview | Refusal:
    """The table has held both sides to their stakes. Reading them here would let a trial result give them away."""
    if result.winner not in view.tables.side_ids:
        return Refusal(say("Say who won."), RULE)
    if result.ending not in endings(view.tables, REFEREE):
        return Refusal(
            say("A battle of {game} goes on until one side is beaten.", game=game_of(view.tables).name), RULE
        )
    for corner, losses in zip(view.board.battle(result.zone).corners, result.losses, strict=True):
        force, name = view.board.revealed(corner.army).force, view.board.flag(corner.army).name
        if not force.holds(losses):
            return Refusal(say("{army} cannot lose troops that it did not have.", army=name), RULE)
        if corner.side == result.winner and not force.less(losses).units:
            return Refusal(say("{army} cannot win with no units left.", army=name), RULE)
    return Preview()


def check_result(view: View, result: BattleResult) -> Preview | Refusal:
    if isinstance(verdict := check_from_the_table(view, result), Refusal):
        return verdict
    if result.ending is Ending.DECIDED and view.viewer != REFEREE:
        return Refusal(say("Only the referee decides an unfinished battle. A side may concede it."), RULE)
    winner, loser = _winner_and_loser(view, result)
    consequences = tuple(_consequences(view, winner, loser, result.ending))
    if short_count := game_of(view.tables).wording.short_count:
        return Preview(consequences, tuple(_miscounts(winner, loser, result.ending, short_count)))
    if nonsense := next(_nonsense(winner, loser, result.ending), None):
        return Refusal(nonsense, RULE)
    return Preview(consequences, tuple(_doubts(loser)))


def _miscounts(winner: _Fighter, loser: _Fighter, ending: Ending, short_count: str) -> Iterator[Phrase]:
    """CAM-124: these games have other ways to lose than by what is struck off, so an odd count is only queried."""
    if ending is Ending.BROKE and not loser.is_beaten:
        yield say(short_count, **loser.tally)
    elif ending is Ending.NIGHTFALL and winner.lost_its_stake != loser.lost_its_stake:
        beaten = winner if winner.lost_its_stake else loser
        yield say("{army} lost {lost} of a stake of {stake}, and should have broken. Check the count.", **beaten.tally)


def _nonsense(winner: _Fighter, loser: _Fighter, ending: Ending) -> Iterator[Phrase]:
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


def _consequences(view: View, winner: _Fighter, loser: _Fighter, ending: Ending) -> Iterator[Phrase]:
    tables, board, zone, side = view.tables, view.board, loser.flag.zone, loser.flag.side
    yield say(
        "{army} holds the field with {strength}.", army=winner.flag.name, strength=words.numbers(tables, winner.left)
    )
    refuges = flight.refuges(view, zone, side)
    flees = bool(loser.left.units) and not loser.dies_where_it_stands(ending)
    survives = flees and bool(refuges)
    if survives:
        ways = series(flight.way_to(view, zone, refuge) for refuge in refuges)
        yield say(
            "{army} flees with {strength}: {ways}.",
            army=loser.flag.name,
            strength=words.numbers(tables, loser.left),
            ways=ways,
        )
        if ending is Ending.NIGHTFALL:
            yield say("It withdraws in good order, and loses nothing on the way.")
        elif loser.left.units <= tables.fewest_in_flight(side):
            yield say("Any further loss in flight or pursuit would destroy it.")
    elif flees:
        yield say("{army} has nowhere to flee, and is destroyed.", army=loser.flag.name)
    else:
        text = (
            N_("{army} is destroyed, with its leaders.")
            if loser.left.leaders or game_of(tables).has_cards
            else N_("{army} is destroyed.")
        )
        yield say(text, army=loser.flag.name)
    if len(board.flags_of(side, zone)) > 1:
        yield say("{side} has another army here, so another battle follows.", side=words.side_name(tables, side))
    elif tables.cities_fall and zone == tables.side(side).city:
        yield say("{zone} falls, which ends the campaign.", zone=words.zone_name(tables, zone))
    elif not survives and len(board.flags_of(side)) == 1:
        yield say("{side} has no other army, which ends the campaign.", side=words.side_name(tables, side))


def announcement(events: Iterable[Event]) -> Event:
    """Who won, among the events of the step that recorded a result."""
    return next(event for event in events if event.rule == RULE and event.text.text != sentences.FIGHTING_IS_OVER)


def record(now: Proceedings, result: BattleResult) -> None:
    if now.board.battle(result.zone).stage is not Stage.REPORTING:
        battles.end_fighting(now, EndBattle(result.zone))
    winner, loser = _winner_and_loser(now.view(PUBLIC), result)
    names = {"zone": now.zone_name(result.zone), "winner": winner.flag.name, "loser": loser.flag.name}
    news = {
        Ending.BROKE: say("{side} wins at {zone}: {winner} beats {loser}.", side=now.side_name(result.winner), **names),
        Ending.CONCEDED: say(
            "{side} wins at {zone}: {loser} concedes to {winner}.", side=now.side_name(result.winner), **names
        ),
        Ending.NIGHTFALL: say(
            "{side} holds the field at {zone}: {loser} withdraws before {winner}.",
            side=now.side_name(result.winner),
            **names,
        ),
        Ending.DECIDED: say(
            "The referee gives the battle at {zone} to {side}.", side=now.side_name(result.winner), **names
        ),
    }
    now.tell(news[result.ending], RULE)
    for fighter in (winner, loser):
        if fighter.losses.banners:
            now.tell(
                say("{army} lost {troops}.", army=fighter.flag.name, troops=words.troops(now.tables, fighter.losses)),
                RULE,
            )
        if now.lose(fighter.flag.id, fighter.losses):
            battles.reveal(now, fighter.flag.id)
    now.set_battle(
        result.zone, stage=Stage.FLEEING, winner=result.winner, is_unbroken=result.ending is Ending.NIGHTFALL
    )
    if not loser.left.units:
        battles.close_battle(now, result.zone)
    elif loser.dies_where_it_stands(result.ending):
        now.destroy(
            loser.flag.id,
            say("{army} was to fight to the death, and is destroyed.", army=loser.flag.name),
            staking.rule(now.tables),
        )
        battles.close_battle(now, result.zone)
    else:
        flight.begin(now, result.zone)
