"""Whatever its settings, a campaign plays to its end without faults, and keeps its secrets."""

import random
from dataclasses import replace

import pytest

from suite.campaign.battle_briefing import briefing, has_briefing
from suite.campaign.force import Force
from suite.campaign.games import BATTLE_GAMES
from suite.campaign.raising import findings
from suite.campaign.state import Phase
from suite.campaign.tactics.levies import hosts
from suite.engine.dice import SeededDice
from suite.engine.game import PUBLIC, Preview
from suite.players.searching import Decision, at_random, by_habit, novice, veteran
from tests.campaign.invented import invented, sicily_by
from tests.campaign.positions import GAME


def steps(tables, players, seed):
    """Each state with the seat that is asked and its action. Battles are entered, and not fought."""
    dice, rng = SeededDice(str(seed)), random.Random(seed)
    state, seats = GAME.setup(tables, dice)[0], dict(zip(tables.side_ids, players, strict=True))
    for _step in range(1000):
        if (seat := GAME.asked(state)) is None:
            assert state.board.turn <= tables.turns and GAME.outcome(state).winner in (None, *tables.side_ids)
            assert GAME.states.load(GAME.states.dump(state)) == state
            return
        view = state.view(seat)
        action = seats.get(seat, at_random)(Decision(GAME, seat, view, rng))[0]
        verdict = GAME.check(view, action)
        assert isinstance(verdict, Preview), str(verdict.reason)
        yield state, seat, action
        state, events = GAME.apply(state, seat, action, dice)
        assert GAME.faults(state) == []
        said = [*(event.text for event in events), *verdict.consequences, *verdict.warnings]
        assert not any("{" in str(text) or "Rome" in str(text) for text in said)
    pytest.fail("the campaign does not end")


@pytest.mark.rule("CAM-101")
@pytest.mark.parametrize("game", BATTLE_GAMES)
def test_any_campaign_is_played_to_its_end_by_chance_or_by_habit(game):
    topics = set()
    for seed in range(24):
        for state, seat, action in steps(invented(game, seed), (at_random, by_habit if seed % 2 else at_random), seed):
            topics.add(action.kind)
            view = state.view(seat)
            assert all(0 <= chance.probability <= 1 for chance in GAME.odds(view, action))
            for zone in (battle.zone for battle in view.board.battles if has_briefing(view, battle.zone)):
                assert all(str(value) for each in briefing(view, zone).contestants for _name, value in each.facts)
    assert topics >= {"raise", "march", "stake", "result", "strike-off", "loyalty"}


@pytest.mark.parametrize("game", BATTLE_GAMES)
def test_the_computer_plays_any_campaign(game):
    for seed in range(100, 103):
        assert list(steps(invented(game, seed), (novice, novice if seed > 100 else veteran), seed))


@pytest.mark.rule("CAM-103")
@pytest.mark.parametrize("game", BATTLE_GAMES)
def test_no_event_tells_the_enemy_what_an_army_holds(game):
    """The turn's last decision is replayed with one side's armies cut down to a single unit."""
    compared = 0
    for seed in range(200, 212):
        tables = invented(game, seed)
        for state, seat, action in steps(tables, (at_random, at_random), seed):
            if action.kind != "march" or not state.board.sealed:
                continue
            own, other = state.secrets
            last = Force.of({tables.pieces(tables.sides[0].core)[0]: 1})
            twin = replace(
                state, secrets=(replace(own, armies=tuple(replace(a, force=last) for a in own.armies)), other)
            )
            (after, events), (twin_after, twin_events) = (
                GAME.apply(each, seat, action, SeededDice("")) for each in (state, twin)
            )
            if after.board.phase is not Phase.COMBAT:  # a battle shows the armies
                compared += len(after.board.cards_drawn) > len(state.board.cards_drawn)
                for viewer in (PUBLIC, other.side):
                    assert after.view(viewer) == twin_after.view(viewer)
                    assert [e for e in events if e.is_seen_by(viewer)] == [
                        e for e in twin_events if e.is_seen_by(viewer)
                    ]
    assert compared >= 3


@pytest.mark.parametrize("game", BATTLE_GAMES)
def test_the_armies_that_a_veteran_would_raise_are_all_legal(game):
    for tables in (sicily_by(game), *(invented(game, seed) for seed in range(3))):
        for side in tables.sides:
            assert all(findings(tables, side, each.levies) == [] for each in hosts(tables, side))
