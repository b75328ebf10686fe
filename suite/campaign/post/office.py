"""The referee's end: it numbers each side's briefings, and judges the replies."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol

from suite.campaign import words
from suite.campaign.actions import Action, StandingAnswers
from suite.campaign.annals import CampaignMatch, annals
from suite.campaign.post.letters import BRIEFINGS, Briefing, Reply, Subject, asked_of, signature, subject
from suite.campaign.state import Phase
from suite.engine.codec import Codec
from suite.engine.errors import CastrumError
from suite.engine.game import PUBLIC, Refusal, Refused
from suite.engine.journal import Step
from suite.engine.text import _

CAMPAIGN_ID = "campaign id"  # the topic of the note by which a file finds its library item


class Notes(Protocol):
    def get(self, topic: str) -> str: ...

    def put(self, topic: str, text: str) -> None: ...


@dataclass(frozen=True)
class Issue:
    """A briefing that went out. It stays with the referee."""

    number: int
    key: str
    step: int
    interventions: int


class Standing(Enum):
    NEEDS_BRIEFING = auto()
    OWES_REPLY = auto()
    IDLE = auto()  # nothing is asked of it


_ISSUES: Codec[tuple[Issue, ...]] = Codec(tuple[Issue, ...])


class Office:
    def __init__(self, match: CampaignMatch, notes: Notes) -> None:
        self._match, self._notes = match, notes

    @property
    def sides(self) -> list[str]:
        """Those that play by file."""
        sides = self._match.view(PUBLIC).tables.side_ids
        return [side for side in sides if side not in self._match.computers and self._notes.get(f"by file {side}")]

    def set_by_file(self, side: str, by_file: bool) -> None:
        self._notes.put(f"by file {side}", "yes" if by_file else "")

    def issues(self, side: str) -> tuple[Issue, ...]:
        return _ISSUES.load(self._notes.get(f"briefings {side}") or "[]")

    # Briefings

    def briefing(self, side: str, name: str) -> Briefing:
        """It has the last one's number if it says the same. It counts only once it is `sent`."""
        match = self._match
        self._require_no_roll()
        blank = Briefing(
            game=match.game.id,
            campaign=match.token("campaign"),
            name=name,
            seat=side,
            number=0,
            sender=match.token(f"sender {side}"),
            key="",
            view=match.view(side),
            log=tuple(match.log(side)),
            annals=annals(match, side),
        )
        key, issues = match.token(BRIEFINGS.dump(blank)), self.issues(side)
        return replace(blank, key=key, number=len(issues) + (not issues or issues[-1].key != key))

    def sent(self, briefing: Briefing) -> None:
        match, issues = self._match, self.issues(briefing.seat)
        self._notes.put(CAMPAIGN_ID, briefing.campaign)
        if briefing.number > len(issues):
            issue = Issue(briefing.number, briefing.key, match.head.number, match.interventions)
            self._notes.put(f"briefings {briefing.seat}", _ISSUES.dump((*issues, issue)))

    def standing(self, side: str) -> Standing:
        match, issues = self._match, self.issues(side)
        last = issues[-1] if issues and issues[-1].interventions == match.interventions else None
        if match.outcome():
            is_told = last and match.state_at(last.step).board.phase is Phase.OVER
            return Standing.IDLE if is_told else Standing.NEEDS_BRIEFING
        if not (asked := asked_of(match.view(PUBLIC), side)):
            return Standing.IDLE
        return Standing.OWES_REPLY if last and asked <= self._still_open(side, last) else Standing.NEEDS_BRIEFING

    # Replies

    def answers_in(self, reply: Reply) -> list[Action]:
        """Those that have not been taken yet. It changes nothing. Raises CastrumError unless all of them will do."""
        match, issue = self._match, self._issue_answered(reply)
        names = {"side": words.side_name(match.view(PUBLIC).tables, reply.seat), "number": reply.number}
        given = self._given_since(reply.seat, issue)
        # Standing answers go last, or they might settle a question that the reply answers itself.
        fresh = sorted((each for each in reply.answers if each not in given), key=_is_standing)
        if not fresh:
            raise CastrumError(_("{side}'s reply to briefing {number} has already been taken.").format(**names))
        if issue.interventions != match.interventions:
            text = _("The campaign was corrected or rewound after {side}'s briefing {number}. Send a new briefing.")
            raise CastrumError(text.format(**names))
        is_overtaken = issue != self.issues(reply.seat)[-1] and any(each not in reply.answers for each in given)
        still_open = self._still_open(reply.seat, issue)
        if any(is_overtaken if _is_standing(each) else subject(each) not in still_open for each in fresh):
            text = _("{side}'s reply to briefing {number} is out of date: the campaign has moved on since then.")
            raise CastrumError(text.format(**names))
        self._require_no_roll()
        for answer in fresh:
            if isinstance(verdict := match.game.check(match.view(reply.seat), answer), Refusal):
                raise Refused(verdict)
        return fresh

    def take(self, reply: Reply) -> bool:
        """False if it stopped for typed dice: it can be taken again afterwards, for the rest."""
        for answer in self.answers_in(reply):
            if self._match.needed_roll:
                return False
            if not self._match.outcome():
                self._match.act(reply.seat, answer)
        return True

    def _issue_answered(self, reply: Reply) -> Issue:
        tables = self._match.view(PUBLIC).tables
        if reply.campaign != self._match.token("campaign"):
            raise CastrumError(_("This reply belongs to another campaign, “{name}”.").format(name=reply.name))
        signed = (
            (side, issue)
            for side in tables.side_ids
            for issue in self.issues(side)
            if signature(issue.key, reply.answers) == reply.signature
        )
        side, issue = next(signed, ("", None))
        if issue is None or (side == reply.seat and issue.number != reply.number):
            raise CastrumError(
                _(
                    "This reply fits no briefing that was saved here. Either it has been altered, or this library "
                    "went back to a backup. Send a new briefing."
                )
            )
        name = words.side_name(tables, side)
        if side != reply.seat:
            text = _("This reply was made from {side}'s briefing, and has been altered to speak for another side.")
            raise CastrumError(text.format(side=name))
        if side not in self.sides:
            raise CastrumError(_("This reply is from {side}, which no longer plays by file.").format(side=name))
        # At the club anybody may report a battle. By file, a side answers only for itself.
        asked = asked_of(self._match.state_at(issue.step).view(PUBLIC), side) | {subject(StandingAnswers())}
        subjects = [subject(answer) for answer in reply.answers]
        if not subjects or len(set(subjects)) < len(subjects) or not asked.issuperset(subjects):
            raise CastrumError(_("This reply does not answer what {side} was asked.").format(side=name))
        return issue

    def _steps_since(self, issue: Issue) -> list[Step]:
        """The present line, from the briefing's step or, if that was undone, from where the two part."""
        line, step = self._match.line(), self._match.steps[issue.step]
        places = {each.number: place for place, each in enumerate(line)}
        while step.number not in places and step.parent is not None:
            step = self._match.steps[step.parent]
        return line[places[step.number] :]

    def _given_since(self, side: str, issue: Issue) -> list[Action]:
        own = (step for step in self._steps_since(issue)[1:] if step.seat == side)
        return [self._match.game.actions.load(step.given) for step in own]

    def _still_open(self, side: str, issue: Issue) -> set[Subject]:
        """What the briefing asked, and has been asked ever since: next turn's orders are another question."""
        asked = asked_of(self._match.state_at(issue.step).view(PUBLIC), side)
        asked -= set(map(subject, self._given_since(side, issue)))
        for step in self._steps_since(issue):
            asked = asked and asked & asked_of(self._match.state_at(step.number).view(PUBLIC), side)
        return asked

    def _require_no_roll(self) -> None:
        if self._match.needed_roll:
            raise CastrumError(_("The dice must be entered first."))


def _is_standing(answer: Action) -> bool:
    return isinstance(answer, StandingAnswers)
