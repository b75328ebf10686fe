"""The test kit. A new Game needs one line in KITS: a scenario, and how to change a seat's secrets if it has any."""

import random
from dataclasses import dataclass, replace

import pytest

from suite.campaign.shipped import shipped_tables
from suite.catalogue import GAMES
from suite.engine.dice import GivenDice
from suite.engine.game import PUBLIC, REFEREE, Preview, Refused
from suite.engine.match import Match
from suite.engine.memos import forget
from suite.scenarios import find_scenario
from suite.store.library import Library
from suite.store.matches import NewJournal, StoredJournal
from tests.campaign.twins import twin as campaign_twin
from tests.engine.playing import MemoryJournal, play, random_move
from tests.games.commands_colors.twins import skirmish
from tests.games.commands_colors.twins import twin as battle_twin
from tests.games.warmaster.battles import clash
from tests.games.yankees_rebels import twins as rosters

KITS = {
    "sicily": (lambda: shipped_tables("sicily"), campaign_twin),
    "magna-acies": (lambda: find_scenario("trebia").start, None),
    "dba": (lambda: find_scenario("zama").start, None),
    "warmaster-ancients": (clash, None),
    "commands-colors": (lambda: skirmish(), battle_twin),
    "commands-colors in pairs": (lambda: skirmish(in_pairs=True), battle_twin),
    "yankees-rebels": (lambda: rosters.skirmish(secret_strengths=True), rosters.twin),
    "yankees-rebels as a match": (
        lambda: rosters.skirmish(secret_strengths=True, whole_corps=True, is_match=True, even_losses=True),
        rosters.twin,
    ),
}


@dataclass
class Kit:
    game: object
    scenario: object
    twin: object

    @property
    def seats(self):
        return list(self.game.seats(self.scenario))

    def start(self, seed, journal=None, **options):
        return Match.start(self.game, self.scenario, journal or MemoryJournal(), str(seed), **options)

    def moves(self, match, seed):
        rng = random.Random(seed)
        for _ in range(5000):
            if match.outcome():
                return
            yield random_move(self.game, match.state, self.seats, rng)
        raise AssertionError("the game does not end")


@pytest.fixture(params=GAMES | KITS)
def kit(request):
    scenario, twin = KITS[request.param]
    return Kit(GAMES[request.param.split()[0]], scenario(), twin)


@pytest.mark.parametrize("seed", range(12))
def test_random_play_always_has_a_move_breaks_nothing_and_ends(kit, seed):
    match = kit.start(seed)
    for seat, action in kit.moves(match, seed):
        match.act(seat, action)
        assert kit.game.faults(match.state) == []
        assert match.head.events, "every step says what was decided"
    assert match.outcome().winner in {*kit.game.seats(kit.scenario).values(), None}
    assert not any(kit.game.prompts(match.view(seat)) for seat in (*kit.seats, PUBLIC, REFEREE))
    assert all(str(event.text) for event in match.log(REFEREE))


def test_every_listed_choice_is_allowed(kit):
    match = kit.start(1)
    for seat, action in kit.moves(match, 1):
        view = match.view(seat)
        for choice in (choice for prompt in kit.game.prompts(view) for choice in prompt.choices):
            assert isinstance(kit.game.check(view, choice.action), Preview)
            assert all(0 <= chance.probability <= 1 for chance in kit.game.odds(view, choice.action))
        match.act(seat, action)


def test_one_seed_gives_one_game_and_another_seed_another(kit):
    first, again, other = (play(kit.start(seed), kit.seats, random.Random(0)) for seed in (1, 1, 2))
    assert first.steps == again.steps
    assert first.steps != other.steps


@pytest.mark.parametrize("seed", range(2))
def test_replaying_the_actions_and_dice_gives_every_stored_state(kit, seed):
    match = play(kit.start(seed), kit.seats, random.Random(seed))
    opening, *steps = match.line()
    state, _events = kit.game.setup(kit.game.scenarios.load(opening.given), GivenDice(opening.faces))
    for step in steps:
        state, events = kit.game.apply(state, step.seat, kit.game.actions.load(step.given), GivenDice(step.faces))
        assert (state, tuple(events)) == (match.state_at(step.number), step.events)


def test_a_game_reopened_again_and_again_is_the_same_game(kit, tmp_path):
    library = Library(tmp_path)
    journal = NewJournal(library.database, "test", "Test")
    steady, reopened = kit.start(3), kit.start(3, journal)
    for number, (seat, action) in enumerate(kit.moves(steady, 3)):
        steady.act(seat, action)
        reopened.act(seat, action)
        if number % 5 == 0:
            reopened = Match(kit.game, StoredJournal(library.database, journal.item_id))
        if number == 20:
            forget()  # as when the user has looked at something else
        assert reopened.state == steady.state
    assert reopened.log(REFEREE) == steady.log(REFEREE)
    library.database.close()


def test_typed_dice_give_what_rolled_dice_gave(kit):
    journal = MemoryJournal()
    rolled, typed = kit.start(4), kit.start(4, journal, typed_dice=True)
    for seat, action in kit.moves(rolled, 4):
        rolled.act(seat, action)
        typed.act(seat, action)
        faces = list(rolled.head.faces)
        while request := typed.needed_roll:
            typed.give_faces([faces.pop(0) for _ in range(request.count)])
        assert (typed.state, faces) == (rolled.state, [])


@pytest.mark.parametrize("seed", range(3))
def test_twins_look_the_same(kit, seed):
    game, match, differed = kit.game, kit.start(seed), 0
    if kit.twin is None:  # then everybody sees what the referee does
        state = play(match, kit.seats, random.Random(seed)).state
        assert all(replace(game.view(state, seat), viewer=REFEREE) == match.view(REFEREE) for seat in kit.seats)
        assert match.log(PUBLIC) == match.log(REFEREE)
        return
    for seat, action in kit.moves(match, seed):
        match.act(seat, action)
        for keeper in kit.seats:
            twin = kit.twin(match.state, keeper)
            differed += game.view(twin, keeper) != match.view(keeper)
            for viewer in {*kit.seats, PUBLIC} - {keeper}:
                assert game.view(twin, viewer) == match.view(viewer)
    assert differed


def test_undo_never_crosses_a_roll_or_a_reveal_or_another_seat(kit):
    match, undone, barred = kit.start(5), 0, 0
    for seat, action in kit.moves(match, 5):
        before = match.state
        match.act(seat, action)
        after = match.state
        assert not any(match.can_undo(other) for other in kit.seats if other != seat)
        if match.head.faces or any(event.reveals for event in match.head.events):
            barred += 1
            with pytest.raises(Refused):
                match.undo(seat)
        else:
            undone += 1
            match.undo(seat)
            assert match.state == before
            match.redo(seat)
        assert match.state == after
    assert undone and barred
