"""The form on which a side answers its mercenaries."""

from PySide6.QtWidgets import QComboBox

from suite.campaign import losses, scoring, words
from suite.campaign.actions import Action, Answer, Remedy, SettleLoyalty
from suite.campaign.prompts import Question
from suite.campaign.tables import Tables
from suite.engine.text import _
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.forms import Form
from suite.ui.widgets import combo, label, row


def _trade_hint(tables: Tables, allowance: int) -> str:
    if not allowance:
        text = (
            _("You have no naval lead, so none can be ignored.")
            if tables.is_naval
            else _("You do not lead in {track}, so none can be ignored.")
        )
    elif tables.is_naval:
        text = _("Your naval lead lets you ignore {flags} this turn.")
    else:
        text = _("Your lead in {track} lets you ignore {flags} this turn.")
    return text.format(flags=words.grievances(tables, allowance), track=words.track_name(tables))


class LoyaltyForm(Form):
    def __init__(self, chair: Chair, question: Question) -> None:
        super().__init__(chair, question, _("Confirm"))
        view = chair.view
        allowance = scoring.trade_allowance(view, question.seat)
        if view.tables.has_track:
            self.controls.addWidget(label(_trade_hint(view.tables, allowance), "muted", wrap=True))
        self._fields: list[tuple[QComboBox, list[Answer]]] = []
        suggested = {answer.army: answer for answer in scoring.suggested_loyalty(view).answers}
        for grumble in scoring.grumbles_of(view, question.seat):
            flag = view.board.flag(grumble.army)
            worth = words.points(scoring.worth(view, flag.zone, flag.side))
            options = (
                {
                    Answer(flag.id, Remedy.TRADE): _("Ignore {flags}").format(
                        flags=words.grievances(view.tables, grumble.flags)
                    )
                }
                if grumble.flags <= allowance
                else {}
            )
            options[Answer(flag.id, Remedy.FORFEIT)] = _("Give up {points}").format(points=worth)
            for troop, _count in view.tables.lines(losses.eligible(view, flag.id)):
                options[Answer(flag.id, Remedy.STRIKE, troop)] = _("Lose {troop}").format(
                    troop=words.troop_name(view.tables, troop)
                )
            field = combo(flag.name, options.values(), list(options).index(suggested[flag.id]))
            field.currentIndexChanged.connect(self.review)
            self._fields.append((field, list(options)))
            where = _("{zone}: {flags}").format(
                zone=words.zone_name(view.tables, flag.zone), flags=words.grievances(view.tables, grumble.flags)
            )
            line = row(pieces.flag_picture(view.tables, flag), label(where, wrap=True), field, spacing=6)
            line.setStretch(1, 1)
            line.setStretch(2, 1)
            self.controls.addLayout(line)
        self.review()

    def answer(self) -> Action:
        return SettleLoyalty(tuple(options[field.currentIndex()] for field, options in self._fields))

    def _places(self, action: SettleLoyalty) -> list[tuple[QComboBox, int]]:
        return [
            (field, options.index(each))
            for field, options in self._fields
            for each in action.answers
            if each in options
        ]

    def in_words(self, action: SettleLoyalty) -> list[object]:
        return [f"{field.accessibleName()}: {field.itemText(place)}" for field, place in self._places(action)]

    def take(self, action: SettleLoyalty) -> None:
        for field, place in self._places(action):
            field.setCurrentIndex(place)
