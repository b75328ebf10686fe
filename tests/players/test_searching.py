"""The search, on a game small enough to work out by hand."""

import random
from dataclasses import dataclass, replace

import pytest

from suite.engine.dice import D6
from suite.engine.game import Event, Outlook, Preview, Refusal, Refused
from suite.engine.phrases import say
from suite.players.playing import Intentions, in_words
from suite.players.searching import Decision, novice, veteran


@dataclass(frozen=True)
class Table:
    score: float = 0
    turn: int = 0
    last: str = ""
    hidden: int = 0  # 0 to 3, and never in a view


class Fair:
    """The first seat picks a stall, and the second answers. Bait pays 5, and the answer takes back 9."""

    def __init__(self, *stalls, work=400):
        self.stalls, self.work, self.applied = stalls, work, 0

    def asked(self, state):
        return ("first", "second", None)[state.turn]

    def view(self, state, seat):
        return replace(state, hidden=0)

    def check(self, view, action):
        return Preview() if action != "closed" and (action == "answer") == (view.turn == 1) else Refusal(say("No."))

    def candidates(self, view, rng):
        return [("answer",)] if view.turn else [each if isinstance(each, tuple) else (each,) for each in self.stalls]

    def imagine(self, view, rng):
        return replace(view, hidden=rng.randrange(4))

    def apply(self, state, seat, action, dice):
        self.applied += 1
        gain = {"two": 2, "also two": 2, "three": 3, "bait": 5, "coin": 1, "answer": -9 * (state.last == "bait")}.get(
            action
        )
        if action == "lottery":  # worth 1 on average
            gain = 6 * (dice.roll(D6, 1, seat, say("")).total == 6)
        if action == "box":  # worth 1 on average
            gain = 4 * (state.hidden == 3)
        return Table(state.score + gain, state.turn + (action != "coin"), action, state.hidden), [Event(say(action))]

    def evaluate(self, view):
        return view.score

    def outlook(self, view):
        return Outlook(self.work, lambda state: state.turn >= 1, lambda state: state.turn >= 2)


def choices(player, game, times=60):
    return [player(Decision(game, "first", Table(), random.Random(seed)))[0] for seed in range(times)]


def test_the_novice_takes_the_best_at_a_glance_and_the_veteran_sees_the_answer():
    game = Fair("two", "bait", "three")
    assert (set(choices(novice, game)), set(choices(veteran, game))) == ({"bait"}, {"three"})


@pytest.mark.parametrize("gamble", ["lottery", "box"])
def test_the_novice_is_fooled_by_one_lucky_roll_or_guess_and_the_veteran_is_not(gamble):
    game = Fair(gamble, "two")
    assert 3 <= choices(novice, game).count(gamble) <= 25
    assert set(choices(veteran, game)) == {"two"}


@pytest.mark.parametrize("player", [novice, veteran])
def test_between_equals_the_games_own_order_holds(player):
    assert set(choices(player, Fair("also two", "two"))) == {"also two"}


@pytest.mark.parametrize("player", [novice, veteran])
def test_a_forced_plan_costs_no_work(player):
    game = Fair("two", "two")
    assert (choices(player, game, 1), game.applied) == (["two"], 0)


@pytest.mark.parametrize("work", [50, 500, 5000])
def test_the_veteran_uses_its_work_and_no_more(work):
    game = Fair("two", "three", "lottery", "box", "bait", work=work)
    choices(veteran, game, 1)
    assert 0.8 * work <= game.applied <= work


def test_a_plan_counts_only_as_far_as_it_is_allowed():
    game = Fair("three", ("coin", "closed", "coin", "three"), ("coin", "coin", "two"))
    game.outlook = lambda view: Outlook(400, lambda state: True, lambda state: True)
    assert novice(Decision(game, "first", Table(), random.Random(0))) == ("coin", "coin", "two")


def test_thinking_can_be_stopped():
    def pulse():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        veteran(Decision(Fair("two", "three"), "first", Table(), random.Random(0), pulse))


def test_a_plan_is_followed_until_an_action_is_refused_and_then_made_anew():
    game, plans = Fair(), [("coin", "coin", "closed", "two"), ("three",), ("closed",)]
    intentions, decision = Intentions(game), Decision(game, "first", Table(), random.Random(0))
    assert [intentions.decide(lambda _decision: plans.pop(0), decision) for _ in range(3)] == ["coin", "coin", "three"]
    with pytest.raises(Refused):
        intentions.decide(lambda _decision: plans.pop(0), decision)


def test_a_hint_tells_no_more_than_comes_before_the_dice():
    game = Fair()
    game.check = lambda view, action: Preview()
    told = in_words(Decision(game, "first", Table(), random.Random(0)), ("coin", "lottery", "coin"))
    assert [str(event.text) for event in told] == ["coin", "lottery"]


class Wager(Fair):
    """After "two", the answer is a roll that wins or loses 100, which the evaluation rightly counts as nothing."""

    def apply(self, state, seat, action, dice):
        after, events = super().apply(state, seat, action, dice)
        swing = (100 if dice.roll(D6, 1, seat, say("")).total > 3 else -100) if state.last == "two" else 0
        return replace(after, score=after.score + swing), events


def test_where_a_game_counts_the_odds_of_its_dice_their_luck_is_left_out():
    game = Wager("two", "three", work=20)
    assert "two" in choices(veteran, game)
    game.outlook = lambda view: replace(Fair.outlook(game, view), is_rolled=lambda state: state.turn >= 2)
    assert set(choices(veteran, game)) == {"three"}


def test_a_novice_may_be_left_to_take_the_dice_as_they_fall():
    game = Wager("two", "three")
    outlook = Outlook(400, *[lambda state: state.turn >= 2] * 3)
    game.outlook = lambda view: outlook
    assert set(choices(novice, game)) == {"three"}
    outlook = replace(outlook, glances_at_luck=True)
    assert set(choices(novice, game)) == {"two", "three"}


@pytest.mark.parametrize(("start", "chosen"), [(0, "three"), (1000, "two")])
def test_a_shortlist_is_the_veterans_alone_and_its_starts_count(start, chosen):
    game = Fair("bait", "lottery")
    game.outlook = lambda view: replace(Fair.outlook(game, view), shortlist=lambda: {("two",): start, ("three",): 0})
    assert set(choices(veteran, game)) == {chosen}
    assert set(choices(novice, game)) <= {"bait", "lottery"}
