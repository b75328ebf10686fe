"""What passes between the referee and a player."""

import hmac
from dataclasses import dataclass
from typing import Literal

from suite.campaign.actions import Action, StoredAction, StrikeOff
from suite.campaign.annals import Annal
from suite.campaign.prompts import awaited
from suite.campaign.state import View
from suite.engine.codec import Codec
from suite.engine.game import Event

Subject = tuple[str, str]  # a question's topic, and the place or army that it is about


@dataclass(frozen=True, kw_only=True)
class Briefing:
    """All that one side may know. It holds no seed, no time, and nothing that depends on the enemy's secrets."""

    format: Literal[1] = 1
    kind: Literal["briefing"] = "briefing"
    game: str
    campaign: str
    name: str
    seat: str
    number: int  # of this seat's own briefings
    sender: str  # the same in all of this seat's briefings, and unknown to the enemy
    key: str  # what a reply to this briefing is signed with
    view: View
    log: tuple[Event, ...]
    annals: tuple[Annal, ...]


@dataclass(frozen=True, kw_only=True)
class Reply:
    format: Literal[1] = 1
    kind: Literal["reply"] = "reply"
    campaign: str
    name: str
    seat: str
    number: int  # of the briefing that it answers
    answers: tuple[StoredAction, ...]
    signature: str


BRIEFINGS: Codec[Briefing] = Codec(Briefing)
REPLIES: Codec[Reply] = Codec(Reply)
ANSWERS: Codec[tuple[Action, ...]] = Codec(tuple[StoredAction, ...])


def signature(key: str, answers: tuple[Action, ...]) -> str:
    return hmac.digest(key.encode(), ANSWERS.dump(answers).encode(), "sha256").hex()


def reply_to(briefing: Briefing, answers: tuple[Action, ...]) -> Reply:
    return Reply(
        campaign=briefing.campaign,
        name=briefing.name,
        seat=briefing.seat,
        number=briefing.number,
        answers=answers,
        signature=signature(briefing.key, answers),
    )


def subject(action: Action) -> Subject:
    return action.kind, action.army if isinstance(action, StrikeOff) else getattr(action, "zone", "")


def asked_of(view: View, seat: str) -> set[Subject]:
    return {(question.topic, question.about) for question in awaited(view) if question.seat == seat}
