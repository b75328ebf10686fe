"""The player's end: which briefings he may open, and the answers that wait to be sent."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

from suite.campaign import words
from suite.campaign.actions import Action, March, RaiseArmies, StakeBanners, StandingAnswers
from suite.campaign.game import Campaign
from suite.campaign.post.files import damaged
from suite.campaign.post.letters import Briefing, Reply, Subject, asked_of, reply_to, subject
from suite.campaign.state import View
from suite.engine.errors import CastrumError
from suite.engine.game import Refusal, Refused
from suite.engine.text import _


@dataclass(frozen=True)
class Outbox:
    briefing: Briefing
    answers: tuple[Action, ...] = ()

    @property
    def unanswered(self) -> set[Subject]:
        return asked_of(self.briefing.view, self.briefing.seat) - set(map(subject, self.answers))

    def with_answer(self, answer: Action) -> "Outbox":
        """Raises Refused."""
        briefing = self.briefing
        if isinstance(verdict := Campaign(briefing.game).check(briefing.view, answer), Refusal):
            raise Refused(verdict)
        if subject(answer) not in asked_of(briefing.view, briefing.seat) and not isinstance(answer, StandingAnswers):
            raise CastrumError(_("That is not being asked of you now."))
        others = (each for each in self.answers if subject(each) != subject(answer))
        return replace(self, answers=(*others, answer))

    @property
    def view(self) -> View:
        """The briefing's, with what the side has sealed since. Nothing follows from that until the referee has it."""
        view, side = self.briefing.view, self.briefing.seat
        board, (own,) = view.board, view.secrets
        for answer in self.answers:
            match answer:
                case RaiseArmies():
                    board, own = replace(board, sealed=(*board.sealed, side)), replace(own, levies=answer)
                case March():
                    board, own = replace(board, sealed=(*board.sealed, side)), replace(own, orders=answer)
                case StakeBanners():
                    own = replace(own, stakes=(*own.stakes, (answer.zone, answer.stake)))
                case StandingAnswers():
                    own = replace(own, standing=answer)
        return replace(view, board=board, secrets=(own,))

    @property
    def reply(self) -> Reply:
        return reply_to(self.briefing, self.answers)


def require_sound(briefing: Briefing) -> None:
    """One whose parts do not fit together must not take the place of a good one. Raises DocumentError."""
    view, game = briefing.view, Campaign(briefing.game)
    if [view.viewer] != [each.side for each in view.secrets] or view.viewer != briefing.seat:
        raise damaged()
    try:
        game.faults(game.imagine(view, random.Random(0)))
        asked_of(view, briefing.seat)
        for event in (*briefing.log, *(event for annal in briefing.annals for event in annal.events)):
            str(event.text)
        _look_up(view, (flag.zone for annal in briefing.annals for flag in annal.board.flags))
    except (LookupError, ValueError, TypeError, AttributeError, AssertionError, StopIteration, RuntimeError) as error:
        raise damaged() from error


def _look_up(view: View, zones: Iterable[str]) -> None:
    for zone in zones:
        view.tables.map.zone(zone)


def require_successor(held: Briefing, new: Briefing, going_back: bool = False) -> None:
    """Raises CastrumError, unless the new briefing may take the place of the one that the player holds."""
    if new.seat != held.seat:
        text = _("This briefing is for {other}, and you play {side}. It was not opened. Tell the referee.")
        other, side = (words.side_name(each.view.tables, each.seat) for each in (new, held))
        raise CastrumError(text.format(other=other, side=side))
    if new.sender != held.sender:
        raise CastrumError(_("This briefing does not come from the Castrum that referees your campaign."))
    if new.number <= held.number and not going_back:
        text = _(
            "This is briefing {old}, and you already have briefing {number}. If the referee has restored a backup, "
            "use “Go back to an earlier briefing” under More."
        )
        raise CastrumError(text.format(old=new.number, number=held.number))
