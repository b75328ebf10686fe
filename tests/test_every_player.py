"""The kit's second half: what each Game owes the computer players."""

import random
from itertools import islice

import pytest

from suite.engine.game import Preview
from suite.players.searching import Decision, novice, veteran
from tests.test_every_game import kit  # noqa: F401


def positions(kit, seed, each=3):  # noqa: F811
    """From random play, which strays where a person might: a few of each kind of prompt."""
    match, met = kit.start(seed), {}
    for seat, action in kit.moves(match, seed):
        for prompt in kit.game.prompts(match.view(seat)):
            met[prompt.topic] = met.get(prompt.topic, 0) + 1
            if prompt.seat == seat and met[prompt.topic] % 7 == 1 and met[prompt.topic] < 7 * each:
                yield match.state, seat
        match.act(seat, action)


@pytest.mark.parametrize("seed", range(2))
def test_every_candidate_begins_with_an_allowed_action_and_what_is_imagined_fits_the_view(kit, seed):  # noqa: F811
    game, rng = kit.game, random.Random(seed)
    for state, seat in positions(kit, seed):
        view = game.view(state, seat)
        plans = list(islice(game.candidates(view, rng), 12))
        assert plans
        assert all(isinstance(game.check(view, plan[0]), Preview) for plan in plans)
        imagined = game.imagine(view, rng)
        assert (game.view(imagined, seat), list(game.faults(imagined))) == (view, [])


@pytest.mark.parametrize(("player", "each"), [(novice, 3), (veteran, 1)], ids=["novice", "veteran"])
def test_one_seed_gives_one_choice_whatever_the_others_secrets(kit, player, each):  # noqa: F811
    game = kit.game
    for state, seat in islice(positions(kit, 1, each), 12 if player is novice else 5):
        twin = state
        for other in (other for other in kit.seats if other != seat and kit.twin):
            twin = kit.twin(twin, other)
        first, second = (player(Decision(game, seat, game.view(at, seat), random.Random(7))) for at in (state, twin))
        assert first == second
        assert isinstance(game.check(game.view(state, seat), first[0]), Preview)
