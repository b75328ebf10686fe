"""`castrum play`: whole games between computer players."""

import secrets

import click

from suite.cli.checking import ILLEGAL, UNREADABLE, json_option, print_json
from suite.engine.documents import one_of
from suite.engine.errors import CastrumError, DocumentError
from suite.engine.text import _, ngettext
from suite.players.playing import PLAYERS
from suite.players.series import CORES, Fixture, play_all, sides_of
from suite.scenarios import find_scenario

MAX_GAMES = 100_000


def _players(_context: click.Context, _parameter: click.Parameter, names: str) -> tuple[str, ...]:
    try:
        players = tuple(one_of(name, {each: each for each in PLAYERS}, _("player")) for name in names.split(","))
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    if len(players) != 2:
        raise click.BadParameter(_("name two players, such as veteran,novice"))
    return players


@click.command(
    help=_("Play a shipped scenario, a scenario file, or a game's first scenario, between computer players.")
)
@click.argument("scenario")
@click.option(
    "--players",
    default="random,random",
    show_default=True,
    callback=_players,
    help=_("Two of random, novice and veteran. They change sides each game."),
)
@click.option("--games", default=1, show_default=True, type=click.IntRange(1, MAX_GAMES))
@click.option("--seed", help=_("The same seed gives the same games."))
@click.option(
    "--cores", default=1, show_default=True, type=click.IntRange(1, CORES, clamp=True), help=_("Games to play at once.")
)
@json_option
def play(scenario: str, players: tuple[str, ...], games: int, seed: str | None, cores: int, as_json: bool) -> None:
    seed, rows = secrets.token_hex(16) if seed is None else seed, []
    try:
        found = find_scenario(scenario)
        game, start = found.game, found.start
        fixtures = [
            Fixture(game, start, sides_of(game, start, n % 2 == 1), players, f"{seed}:{n}") for n in range(games)
        ]
        for number, played in enumerate(play_all(fixtures, cores if games > 1 else 1)):
            winner = fixtures[number].winner(played)
            rows.append({"winner": winner, "actions": played.actions, "digest": played.digest(game)})
            if not as_json and (outcome := game.outcome(played.state)):
                text = ngettext(
                    "Game {number}, {count} action: {result}",
                    "Game {number}, {count} actions: {result}",
                    played.actions,
                )
                click.echo(text.format(number=number + 1, count=played.actions, result=outcome.reason))
    except CastrumError as error:
        click.echo(str(error), err=True)
        raise SystemExit(UNREADABLE if isinstance(error, DocumentError) else ILLEGAL) from error
    if as_json:
        print_json(rows)
    else:
        first, second, drawn = ([row["winner"] for row in rows].count(each) for each in (0, 1, None))
        click.echo(
            _("First player {first}, second player {second}, drawn {drawn}.").format(
                first=first, second=second, drawn=drawn
            )
        )
