"""Changing a deployment, and the defender's swaps (DBA-109, DBA-110)."""

from collections.abc import Sequence

from suite.engine.game import Refusal
from suite.engine.phrases import say, series
from suite.engine.plane import Pose
from suite.games.dba import array, contact, groups, posts, support
from suite.games.dba.actions import Deploy, Enter, Swap
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field
from suite.games.dba.groups import Body
from suite.games.dba.state import Element, Where
from suite.games.dba.terrain import BUA

MOST_SWAPS = 2


def _first_fault(field: Field, elements: Sequence[Element]) -> Refusal | None:
    ids = [each.id for each in elements]
    if any(each.box.overlaps(other.box) for at, each in enumerate(elements) for other in elements[:at]):
        return Refusal(say("There is no room there."), "DBA-109")
    return next(filter(None, (array.why_not_there(field, each, ids) for each in elements)), None)


def deployed(body: Body, to: Pose) -> list[Element]:
    start = body.frame.pose
    return [
        each.changed(
            pose=contact.offset(to, *start.local(each.pose.point), each.pose.facing - start.facing),
            post="",
            where=Where.TABLE,
        )
        for each in body.members
    ]


def check(field: Field, action: Deploy) -> Refusal | None:
    body = groups.body_of(field, action.piece)
    return body if isinstance(body, Refusal) else _first_fault(field, deployed(body, action.to))


def deploy(field: Field, action: Deploy) -> None:
    body = groups.body_of(field, action.piece)
    assert isinstance(body, Body)
    first = body.members[0]
    field.put(*deployed(body, action.to))
    if first.post:
        posts.vacated(field, first.post)
    names = series(map(field.name, body.members))
    field.mention(say("Deployed: {elements}.", elements=names), "DBA-109", field[first.id])


def check_garrison(field: Field, action: Enter) -> Refusal | None:
    element = field[action.piece]
    if refusal := posts.why_shut(field, element, action.post):
        return refusal
    post = field.terrain.posts[action.post]
    if field.owner(post) != element.side or (post.kind == BUA and field.troop(element).mounted):
        return Refusal(say("An army garrisons only its own camp, and the defender's foot the BUA."), "DBA-27")
    return None


def garrison(field: Field, action: Enter) -> None:
    element, post = field.set(field[action.piece], where=Where.TABLE), field.terrain.posts[action.post]
    posts.enter(field, element, post)
    text = say("{element} garrisons {post}.", element=field.name(element), post=posts.name(field, post))
    field.tell(text, "DBA-27" if post.kind == BUA else "DBA-26", field[element.id])


def swapped(field: Field, swap: Swap) -> list[Element]:
    """Each takes the other's front edge, and the ranks behind close up or make room."""
    other = {swap.piece: field[swap.other], swap.other: field[swap.piece]}
    after: dict[str, Element] = {}
    for start in sorted(other.values(), key=lambda each: -field[swap.piece].pose.local(each.pose.point)[1]):
        place: Element | None = start
        pose = start.pose
        while place and (each := other.get(place.id, place)).id not in after:
            after[each.id] = each.at(pose)
            place, pose = support.behind(field, place), contact.offset(pose, 0, -each.depth)
    return list(after.values())


def check_swap(field: Field, swap: Swap) -> Refusal | None:
    pair = [field.elements.get(each) for each in (swap.piece, swap.other)]
    if swap.piece == swap.other or not all(each and each.side == field.defender and each.kind != FOLK for each in pair):
        return Refusal(say("Pick two of your own elements."), "DBA-110")
    if any(each and each.where is Where.AFLOAT for each in pair):
        return Refusal(say("Elements that wait to land may not be swapped."), "DBA-24")
    if any(each and (each.post or each.where is not Where.TABLE) for each in pair):
        return Refusal(say("A garrison may not be swapped."), "DBA-110")
    return _first_fault(field, swapped(field, swap))


def swap(field: Field, action: Swap) -> None:
    field.put(*swapped(field, action))
    first, second = field[action.piece], field[action.other]
    field.tell(
        say("{first} and {second} change places.", first=field.name(first), second=field.name(second)), "DBA-110", first
    )
    field.made += 1
    if field.made == MOST_SWAPS:
        field.waiting = ()
