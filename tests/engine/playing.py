"""Plays any Game without a window or a database."""

from suite.engine.game import PUBLIC


class MemoryJournal:
    def __init__(self):
        self.bookmark, self.steps, self.snapshots, self.notices = None, [], [], []

    def write(self, entry):
        self.bookmark = entry.bookmark
        if entry.step:
            self.steps.append(entry.step[0])
            self.snapshots.append(entry.step[1])
        if entry.notice:
            self.notices.append(entry.notice)

    def read(self):
        return self.bookmark, list(self.steps), list(self.notices)

    def snapshot(self, step):
        return self.snapshots[step]


def random_move(game, state, seats, rng):
    """A seat that is asked something, and one of its allowed actions."""
    asked = [seat for seat in (*seats, PUBLIC) if game.prompts(game.view(state, seat))]
    assert asked, "the game is not over, and nobody is asked anything"
    seat = rng.choice(asked)
    moves = list(game.allowed(game.view(state, seat), rng))
    assert moves, f"{seat} is asked, and has no move"
    return seat, rng.choice(moves)


def play(match, seats, rng, until=lambda match: False):
    for _ in range(5000):
        if match.outcome() or until(match):
            return match
        match.act(*random_move(match.game, match.state, seats, rng))
    raise AssertionError("the game does not end")
