"""The computer in a campaign: it plays its sides, and fights the battles that are left to it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QFormLayout, QWidget

from suite.campaign import words
from suite.campaign.actions import Action, PlayHere
from suite.campaign.prompts import Question, awaited
from suite.campaign.state import Stage
from suite.engine.game import PUBLIC, Refusal, Refused
from suite.engine.text import _
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.hosted import OpenCampaign
from suite.ui.children import Fight
from suite.ui.computer.controls import LEVELS, PERSON
from suite.ui.computer.opponent import PACES, Opponent
from suite.ui.waiting import wait_for
from suite.ui.widgets import Dialog, combo, label

_LEVELS = [level for level in LEVELS if level != PERSON]


class Computer(QObject):
    """It waits while a person is asked anything, so that the screen never changes under his hand."""

    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__(campaign)
        self._campaign, self._match, self._desk = campaign, campaign.match, campaign.desk
        self.opponent = Opponent(self, self._desk, self._match, self._act, self._is_worth_a_look)
        self._is_watched = False
        self._to_battle = QTimer(self, singleShot=True)
        self._to_battle.timeout.connect(self._fight_its_own)
        self.opponent.changed.connect(self._look_for_battle)
        campaign.changed.connect(self._wake)

    @property
    def _questions(self) -> list[Question]:
        return [] if self._match.needed_roll else awaited(self._match.view(PUBLIC))

    @property
    def has_the_move(self) -> bool:
        """Even if it is paused."""
        seats, people = {question.seat for question in self._questions}, self._campaign.people
        return seats.isdisjoint(people) and bool(seats - {PUBLIC} if people else seats)

    @property
    def is_stopped(self) -> bool:
        """A person has paused it, or must enter a result for it."""
        return self.opponent.is_paused or not (self.opponent.seat or self._own_battle())

    def set_watched(self, is_watched: bool) -> None:
        self._is_watched = is_watched
        self._wake()

    def _wake(self) -> None:
        skips_on = self.opponent.is_skipping and self.has_the_move
        self.opponent.hold(not (self._is_watched and self.has_the_move))
        if skips_on:
            self.opponent.skip()

    def _act(self, seat: str, action: Action) -> bool:
        if is_done := self._desk.attempt(lambda: self._match.act(seat, action)):
            self._campaign.show_change()
        return is_done

    def _is_worth_a_look(self, _seat: str, _action: Action) -> bool:
        """What happened last, and not what is about to, which is the computer's secret."""
        return any(event.is_seen_by(PUBLIC) and not event.is_routine for event in self._match.head.events)

    # Battles

    def _own_battle(self) -> str | None:
        """Where two computers play, the battle that is next."""
        is_free = self._is_watched and self.has_the_move and not self.opponent.is_paused and not self.opponent.seat
        return next((each.about for each in self._questions if each.topic != "result"), None) if is_free else None

    def _look_for_battle(self) -> None:
        self._to_battle.stop()
        if self._own_battle():
            pace = PACES.get(self._desk.preferences.pace, PACES["steady"])[1]
            self._to_battle.start(0 if self.opponent.is_skipping else pace)

    def _fight_its_own(self) -> None:
        opponent, was_skipping = self.opponent, self.opponent.is_skipping

        def go_on() -> None:
            opponent.pause(False)
            if was_skipping:
                opponent.skip()

        if zone := self._own_battle():
            opponent.pause(True)  # and so it stays, if the battle is cancelled or fails
            self._desk.attempt(lambda: self.fight(zone, _LEVELS[0], go_on))

    def fight(self, zone: str, level: str, then: Callable[[], object] = lambda: None) -> None:
        """`level` plays each side that is not the computer's own. Raises CastrumError."""
        campaign, match, desk = self._campaign, self._match, self._desk
        public, opening = match.view(PUBLIC), PlayHere(zone)
        is_open = public.board.battle(zone).stage is Stage.PLAYING
        if not is_open and isinstance(verdict := match.game.check(public, opening), Refusal):
            raise Refused(verdict)
        players = dict.fromkeys(campaign.people, level) | match.computers
        fight = Fight(desk.library, campaign.item_id, match, zone, opening, players)

        def keep(_nothing: None) -> None:
            try:
                fight.keep()
            finally:
                campaign.show_change()
            result, item_id = Chair(campaign, PUBLIC).fought_here()[-1]
            desk.tell(str(result.text), (_("Watch the battle"), lambda: desk.item_wanted.emit(item_id)))
            then()
            if fight.failure:
                raise fight.failure  # the battle stands, and the window's last handler now logs and shows this

        wait_for(desk, _("The computer fights: {battle}").format(battle=fight.name), fight.run, keep)


class FightDialog(Dialog):
    def __init__(self, parent: QWidget, chair: Chair, computer: Computer, zone: str) -> None:
        tables, own = chair.view.tables, chair.computers
        title = _("Let the computer fight at {zone}?").format(zone=words.zone_name(tables, zone))
        super().__init__(parent, title, _("Fight"))
        self._desk, self._computer, self._zone = chair.desk, computer, zone
        text = _(
            "It plays both sides to the end, by the full rules and for the stakes that were set. "
            "The result stands, and you can watch the battle afterwards."
        )
        self.body.addWidget(label(text, wrap=True))
        chosen = _LEVELS.index(next(iter(own.values()), _LEVELS[0]))
        self._level, form = combo(_("Played by"), (_(LEVELS[level]) for level in _LEVELS), chosen), QFormLayout()
        if not own:
            form.addRow(_("Both sides"), self._level)
        for side in tables.side_ids if own else ():
            form.addRow(
                label(words.side_name(tables, side)), label(_(LEVELS[own[side]])) if side in own else self._level
            )
        self.body.addLayout(form)
        self.setMinimumWidth(440)

    def confirm(self) -> None:
        level = _LEVELS[self._level.currentIndex()]
        self.accept()
        self._desk.attempt(lambda: self._computer.fight(self._zone, level))
