"""Who is asked what. One side is asked at a time."""

from collections.abc import Iterable

from suite.engine.game import Choice, Prompt
from suite.engine.phrases import Phrase, say, say_n, term
from suite.games.dba import camps, landing, opening, posts
from suite.games.dba.actions import Action, DeployAll, Done, GiveWay, Land, LayAny, Pitch, Prefer, Revolt
from suite.games.dba.army import TOPOGRAPHY
from suite.games.dba.deployment import MOST_SWAPS
from suite.games.dba.field import Field
from suite.games.dba.state import Phase, State

GIVE_WAY, LANDING = "give-way", "landing"
Choices = Iterable[tuple[Phrase, Action]]


def asked(state: State | Field) -> str | None:
    if state.sequels:
        elements = state.elements.values() if isinstance(state, Field) else state.elements
        return next(each.side for each in elements if each.id == state.sequels[0].element)
    return state.waiting[0] if state.waiting else None


def topic(field: Field) -> str:
    if field.sequels:
        return GIVE_WAY
    if field.phase is Phase.MOVEMENT and field.is_first_bound and landing.afloat(field, field.active):
        return LANDING
    return field.phase.value


def _set_up(field: Field, seat: str) -> tuple[Phrase, str, Choices]:
    match field.phase:
        case Phase.AGGRESSION:
            return (
                say("Each side rolls and adds its aggression. The higher invades."),
                "DBA-106",
                [(say("Roll for aggression"), Done())],
            )
        case Phase.TERRAIN:
            home = term(TOPOGRAPHY.choices[field.tables.army(seat).topography])
            kept: Choices = [(say("Keep this table"), Done())] * field.tables.is_agreed
            choices = [(say("Lay a table for me"), LayAny()), *kept]
            return (
                say("You defend. Lay out the terrain of your home: {topography}.", topography=home),
                "DBA-106",
                choices,
            )
        case Phase.EDGE:
            edges = (
                (say("The {edge} edge", edge=opening.EDGE_NAMES[each]), Prefer(each))
                for each in opening.edges_to_prefer(field)
            )
            return say("Which edge would you invade by? You get it on 4 to 6, and another on 1 to 3."), "DBA-107", edges
        case Phase.CAMPS:
            may_strike = camps.followers_of(seat) in field.elements and not camps.needs_a_camp(field, seat)
            struck: Choices = [(say("No camp"), Pitch(None))] * may_strike
            return (
                say("Pitch your camp: drag its followers along your edge."),
                "DBA-108",
                [*struck, (say("Ready"), Done())],
            )
        case Phase.DEPLOYMENT:
            text = say("Deploy. Drag elements or groups, or drag an element into your camp or BUA to garrison it.")
            if landing.is_possible(field, seat):
                text = say("{deploy} Up to four can be kept back to land: select each one.", deploy=text)
            return text, "DBA-109", [(say("Deploy for me"), DeployAll()), (say("Ready"), Done())]
        case _:
            text = say_n(
                "You may swap {count} pair of elements: drag one on to the other.",
                "You may swap {count} pairs of elements: drag one on to another.",
                MOST_SWAPS - field.made,
            )
            return text, "DBA-110", [(say("Begin the battle"), Done())]


def _in_a_bound(field: Field, seat: str) -> tuple[Phrase, str, Choices]:
    if topic(field) == LANDING:
        beaches = landing.beaches(field, seat)
        lands: Choices = [(landing.beach_name(field, seat, each), Land(each)) for each in beaches]
        text = say("Land, for 1 PIP: drag one of the elements that wait offshore to a beach.")
        return text, "DBA-24", lands or [(say("Join the army instead"), Done())]
    if field.phase is Phase.MOVEMENT:
        revolt: Choices = [(say("Win the denizens back (6 PIPs)"), Revolt())] * posts.can_revolt(field, seat)
        text = say("Drag an element, or double-click for its whole group. A move can go on until something else moves.")
        return text, "DBA-112", [*revolt, (say("End movement"), Done())]
    if field.phase is Phase.COMBAT:
        text = say("Select an element to see its odds and fight it next, or fight them all in turn.")
        return text, "DBA-111", [(say("Fight them all"), Done())]
    if seat == field.active:
        text = say("Select a shooter to see its odds, aim it or shoot it next, or shoot them all in turn.")
        return text, "DBA-66", [(say("Shoot them all"), Done())]
    return say("The elements that are lit have a choice of targets."), "DBA-66", [(say("Ready"), Done())]


def prompt(field: Field) -> Prompt[Action] | None:
    if (seat := asked(field)) is None:
        return None
    about = field.sequels[0].element if field.sequels else ""
    if about:
        question = say(
            "{element} recoils. Does it pass through the friend behind, or push it?", element=field.name(field[about])
        )
        rule = "DBA-52"
        choices: Choices = [(say("Push"), GiveWay(about, False)), (say("Pass through"), GiveWay(about, True))]
    else:
        question, rule, choices = _in_a_bound(field, seat) if field.turn else _set_up(field, seat)
    return Prompt(seat, topic(field), question, rule, about, tuple(Choice(*each) for each in choices))
