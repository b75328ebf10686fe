"""From the aggression roll to the choice of edges (DBA-104, DBA-106, DBA-107)."""

from dataclasses import replace
from typing import get_args

from suite.engine.dice import D6, Dice
from suite.engine.game import Note, Refusal
from suite.engine.memos import remembered
from suite.engine.phrases import say, signed
from suite.engine.plane import Point, Pose
from suite.engine.table import Ground
from suite.engine.text import fold
from suite.games.dba import array, camps, posts
from suite.games.dba.actions import Compass
from suite.games.dba.field import Field
from suite.games.dba.state import Element, Phase, State, Where
from suite.games.dba.tables import BOARD, SIDES, SOUTH, Tables
from suite.games.dba.terrain import BUA, CAMP
from suite.terrain.checks import check_layout
from suite.terrain.generate import generate
from suite.terrain.ground import ground_of
from suite.terrain.layout import Feature, Kind, Layout, layout_flaw
from suite.terrain.ruleset import DBA, rules_of

EDGES: tuple[Compass, ...] = get_args(Compass)  # clockwise
EDGE_NAMES = dict(zip(EDGES, (say("south"), say("west"), say("north"), say("east")), strict=True))


def opening(tables: Tables, dice: Dice) -> State:
    musters = ((army.side, each) for army in tables.armies for each in army.elements)
    elements = tuple(Element(m.id, side, m.code, Pose(0, 0), m.is_general, Where.RESERVE) for side, m in musters)
    if tables.invader:
        return State(tables, elements, Phase.EDGE, (tables.invader,), tables.invader)
    return State(tables, elements, seed=int("".join(dice.roll(D6, 6, SOUTH, say("The lie of the land")).faces)))


def next_step(field: Field) -> bool:
    """Goes on to the next phase of the set-up, and says whether there is one."""
    both = field.defender, field.invader
    match field.phase:
        case Phase.AGGRESSION:
            _roll_for_aggression(field)
            field.phase, field.waiting = Phase.TERRAIN, (field.defender,)
        case Phase.TERRAIN:
            field.phase, field.waiting = Phase.EDGE, (field.invader,)
        case Phase.EDGE:
            field.phase, field.waiting = Phase.CAMPS, both
            camps.pitch_anywhere(field, field.defender)
        case Phase.CAMPS:
            field.phase, field.waiting = Phase.DEPLOYMENT, both
            array.draw_up(field, field.defender)
        case Phase.DEPLOYMENT:
            field.phase, field.waiting, field.made = Phase.SWAPS, (field.defender,), 0
        case _:
            # DBA-26: followers that a garrison has replaced are gone.
            waiting = (each for each in field.elements.values() if each.where is Where.RESERVE)
            field.put(*[each.changed(where=Where.LOST) for each in waiting if each.id != posts.DENIZENS])
            return False
    return True


def _roll_for_aggression(field: Field) -> None:
    totals = [0, 0]
    while totals[0] == totals[1]:
        notes = []
        for at, army in enumerate(field.tables.armies):
            roll = field.roll(army.side, say("Aggression of {army}", army=army.name))
            totals[at] = roll.total + army.aggression
            text = say("{army}: die {add} = {sum}", army=army.name, add=signed(army.aggression), sum=totals[at])
            notes.append(Note(text, "DBA-104", roll))
        field.invader = SIDES[totals[1] > totals[0]]
        names = {"invader": field.army_name(field.invader), "defender": field.army_name(field.defender)}
        text = (
            say("A tie: both roll again.")
            if totals[0] == totals[1]
            else say("The invader is {invader}, and the defender {defender}.", **names)
        )
        field.tell(text, "DBA-106", None, notes=notes)


# Terrain


def without_camps(layout: Layout) -> Layout:
    """They are pitched later."""
    return replace(layout, features=tuple(each for each in layout.features if each.kind is not Kind.CAMP))


def layout_of(field: Field, ground: Ground) -> Layout:
    """Under the defender's topography and this battle's terrain rules, whatever the ground claims."""
    features = tuple(Feature(each.id, Kind(each.kind), each.points, each.width) for each in ground.patches)
    rules = f"{DBA}-book" if field.options.book_terrain else DBA
    topography = field.tables.army(field.defender).topography
    return Layout(rules, (ground.width, ground.depth), topography, features, field.tables.name)


def check_ground(field: Field, ground: Ground) -> Refusal | None:
    is_known = all(each.kind in tuple(Kind) and each.kind != CAMP for each in ground.patches)
    if not is_known or not all(0 < side <= 1000 for side in (ground.width, ground.depth)):
        return Refusal(say("That is not a table of terrain features."), "DBA-106")
    layout = layout_of(field, ground)
    for feature in layout.features:
        flaw = layout_flaw(layout, feature)
        if flaw or (feature.width > 0) != feature.kind.is_strip or not 0 <= feature.width <= BOARD:
            return Refusal(
                say("{finding}", finding=flaw) if flaw else say("That is not a table of terrain features."), "DBA-106"
            )
    error = next((each for each in check_layout(layout, rules_of(layout)) if each.is_error), None)
    return Refusal(say("{finding}", finding=error.message), error.rule) if error else None


def layout_to_edit(field: Field) -> Layout:
    """What the defender starts from: the agreed table if it suits his topography, or else an empty one."""
    ground = field.tables.ground
    return layout_of(field, Ground(BOARD, BOARD, "") if check_ground(field, ground) else ground)


@remembered(128)
def _generated(empty: Layout, seed: int) -> Ground:
    return ground_of(generate(empty, (seed,)))


def generated(field: Field, seed: int) -> Ground:
    return _generated(replace(layout_of(field, Ground(BOARD, BOARD, "")), name=""), seed)


def lay(field: Field, ground: Ground) -> None:
    topography = field.tables.army(field.defender).topography
    field.set_tables(replace(field.tables, ground=Ground(ground.width, ground.depth, topography, ground.patches)))
    field.waiting = ()
    field.tell(say("The terrain is laid out by {army}.", army=field.army_name(field.defender)), "DBA-106", None)


# Edges


def edges_to_prefer(field: Field) -> list[Compass]:
    """DBA-107: not the two that are nearest to a BUA."""
    ground, barred = field.tables.ground, set[str]()
    for x, y in (each.middle for each in field.terrain.of(BUA)[:1]):
        barred = {"west" if x < ground.width / 2 else "east", "south" if y < ground.depth / 2 else "north"}
    return [edge for edge in EDGES if edge not in barred]


def _turned(ground: Ground) -> Ground:
    """A quarter turn clockwise."""

    def turn(point: Point) -> Point:
        return point[1], round(ground.width - point[0], 6)

    patches = tuple(replace(each, points=tuple(map(turn, each.points))) for each in ground.patches)
    return Ground(ground.depth, ground.width, ground.topography, patches)


def roll_for_the_edge(field: Field, preferred: Compass) -> None:
    """The ground is turned, so that each army keeps its own side of the screen."""
    army = field.army_name(field.invader)
    field.tell(say("The invader prefers the {edge} edge.", edge=EDGE_NAMES[preferred]), "DBA-107", None)
    roll = field.roll(field.invader, say("The invader's edge"))
    edge = (EDGES.index(preferred) + roll.total * (roll.total <= 3)) % 4
    ground = field.tables.ground
    for _quarter in range((EDGES.index(field.invader) - edge) % 4):
        ground = _turned(ground)
    # The terrain's names are the user's, and must not be taken for a camp's.
    patches = tuple(
        replace(each, id=f"{each.id}'") if fold(each.id).endswith("-camp") else each for each in ground.patches
    )
    field.set_tables(replace(field.tables, ground=replace(ground, patches=patches)))
    text = say(
        "The {edge} edge falls to {army}, and the table is turned to suit.", army=army, edge=EDGE_NAMES[EDGES[edge]]
    )
    if EDGES[edge] == field.invader:
        text = say("The {edge} edge falls to {army}.", army=army, edge=EDGE_NAMES[EDGES[edge]])
    field.tell(text, "DBA-107", None, roll)
    field.waiting = ()
    for town in field.terrain.of(BUA)[:1]:
        posts.settle(field, posts.DENIZENS, field.defender, town.id)
