"""What a rule set asks of a table, with its own figures, as an umpire would tick it off."""

from collections.abc import Container
from contextlib import suppress

from suite.engine.rulebook import rules_by_id
from suite.engine.text import N_, _, either, listed
from suite.terrain.checks.choice import set_names
from suite.terrain.checks.wording import so_many
from suite.terrain.layout import Kind
from suite.terrain.limits import ADJUSTABLE
from suite.terrain.ruleset import Ruleset, Topography, ruleset

# For each check, its sentences. One is left out if it names a limit or a kind that the table cannot have.
_SENTENCES = {
    "board": (N_("The board is {board} square."), N_("It may be up to {largest_board}."), N_("Nothing hangs over it.")),
    "deployment": (N_("The board is deep enough for the armies to deploy apart."),),
    "choice": (N_("Compulsory: {compulsory}."), N_("Optional: {least_optional} to {most_optional} × {optional}.")),
    "repeats": (
        N_("No second {only_once}."),
        N_("At most {repeats} optional features of one kind."),
        N_("At most {roads} roads, and {alike} of anything else."),
    ),
    "obstacle": (N_("There is some {obstacles}."),),
    "quarters": (N_("Terrain reaches into {quarters_with_terrain} of the four quarters."),),
    "obstacle_quarters": (N_("{quarters_with_obstacles} of the quarters hold some {obstacles}."),),
    "own_quarter": (
        N_("Each area is inside one quarter."),
        N_("{may_straddle} may reach into the next."),
        N_("{must_straddle} must."),
    ),
    "size": (N_("An area's length plus width is {area_sides} or less, and its width {area_across} or more."),),
    "small": (N_("No more than {small_areas} of the areas may be under {small_length} long."),),
    "length": (
        N_("An area is at most {area_proportion} times as long as it is wide."),
        N_("{may_be_long} may be longer."),
        N_("A {must_be_long} is at least {gully_proportion} times as long."),
    ),
    "oval": (N_("Areas other than a BUA are roughly oval. This is the umpire's call."),),
    "gaps": (N_("Areas are {area_gap} apart or more."), N_("A {bua} may stand wholly on a hill.")),
    "edge_gap": (N_("Areas are {edge_gap} or more from every edge."),),
    "road_ends": (N_("A {road} joins opposite edges. A shore counts as its edge."),),
    "road_bends": (N_("A {road} strays at most {road_stray} from straight, unless round an area or to a BUA."),),
    "road_to_town": (N_("Every {road} touches the {bua}, if there is one."),),
    "river_ends": (
        N_("A {river} joins opposite edges."),
        N_("Round its bends the {river} is at most {river_length} long."),
        N_("The {river} is at most {river_detour} times as long as the straight way between its ends."),
    ),
    "river_margin": (N_("The banks of a {river} are {river_margin} or more from the other two edges."),),
    "crossings": (
        N_("Roads and rivers are at most {strip_width} wide."),
        N_("The {river} runs through no {bar_rivers}."),
        N_("No area lies in the {waterway}."),
    ),
    "waterway": (
        N_("A {waterway} covers one whole edge, and is {waterway_least} to {waterway_most} deep."),
        N_("For half its length or more, the {waterway} is at most {waterway_half} deep."),
    ),
    "corner": (N_("All of a {near_a_corner} is within {bua_reach} of two edges that meet."),),
    "camp_size": (
        N_("A camp's length plus width is {camp_sides} or less, and its width {camp_across} or more."),
        N_("Its length is {camp_length} or more."),
    ),
    "camp_place": (N_("A camp is in good going, and touches its edge or a shore."),),
}


def demands(rules: Ruleset, topography: Topography) -> dict[str, str]:
    """By rule id. A rule about pieces that the topography does not have is left out."""
    words, said = _words(rules, topography), {}
    for rule, check in rules.checks.items():
        sentences = []
        for sentence in map(_, _SENTENCES[check]):
            with suppress(KeyError):
                sentences.append(sentence.format_map(words))
        if check == "choice":
            not_both = _("Not both {first} and {second}.")
            sentences += [not_both.format(first=one.label, second=other.label) for one, other in topography.not_both]
        if sentences:
            said[rule] = " ".join(sentences)
    return said


def _words(rules: Ruleset, topography: Topography) -> dict[str, str]:
    def any_of(kinds: Container[Kind]) -> str:
        return either(kind.label for kind in rules.pieces if kind in kinds and topography.allows(kind))

    limits, kinds, compulsory = rules.limits, rules.kinds, topography.compulsory
    words = {name: ADJUSTABLE[name].written(getattr(limits, name)) for name in rules.adjustable}
    words |= {name: any_of(members) for name, members in vars(kinds).items()}
    words |= {kind.value: kind.label for kind in rules.pieces if topography.allows(kind)}
    words |= {"obstacles": any_of(kinds.obstacles), "optional": any_of(topography.optional)}
    words["compulsory"] = set_names(topography) or _("{needed} × {kinds}").format(
        needed=so_many(limits.least_compulsory, rules.most_compulsory(topography)), kinds=any_of(compulsory)
    )
    return {name: text for name, text in words.items() if text}


def amendments(rules: Ruleset) -> list[str]:
    """A tournament's own changes, a sentence each."""
    usual, overrides, said = ruleset(rules.id).limits, rules.overrides, []
    for name, value in overrides.limits:
        about, words = ADJUSTABLE[name], _("{limit}: {figure}, not the usual {usual}.")
        said.append(
            words.format(limit=_(about.label), figure=about.written(value), usual=about.written(getattr(usual, name)))
        )
    for rule in overrides.waived:
        said.append(_("{rule} ({title}) is not applied.").format(rule=rule, title=_(rules_by_id()[rule].title)))
    if overrides.banned:
        said.append(
            _("Not allowed on any table: {kinds}.").format(kinds=listed(kind.label for kind in overrides.banned))
        )
    return said
