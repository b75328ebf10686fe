"""Starting a campaign, leaving standing answers, and reading the cards."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QFormLayout, QTabWidget, QTextBrowser, QWidget

from suite.campaign import words
from suite.campaign.actions import StandingAnswers
from suite.campaign.games import game_of
from suite.engine.text import _
from suite.reports.campaign import army_cards_html, cards_pdf, naval_cards_html
from suite.ui.campaign.chair import Chair
from suite.ui.desk import Export
from suite.ui.findings import rule_link
from suite.ui.theme import theme
from suite.ui.widgets import Dialog, button, combo, label, row


class StandingAnswersDialog(Dialog):
    def __init__(self, parent: QWidget, chair: Chair) -> None:
        super().__init__(parent, _("Standing answers"), _("Save"))
        self._chair = chair
        secrets = chair.view.secrets_of(chair.viewer)
        assert secrets is not None
        self._standing = secrets.standing
        ask = {"ask": _("Ask me")}
        questions = {
            "pursuit": (_("Pursuit"), "SIC-27", ask | {"always": _("Always pursue"), "never": _("Never pursue")}),
            "losses": (_("Losses"), "SIC-13", ask | {"cheapest": _("Give up the cheapest units")}),
        }
        if (tables := chair.view.tables).side(chair.viewer).mercenaries:
            loyalty = {
                "trade": _("Ignore flags by trade; ask if that is not enough"),
                "forfeit": _("Ignore flags by trade; then give up points"),
                "strike": _("Ignore flags by trade; then lose the cheapest unit"),
            }
            if not (tables.is_naval and game_of(tables).has_cards):
                loyalty = {
                    "trade": _("Ignore what my lead allows; ask if that is not enough"),
                    "forfeit": _("Ignore what my lead allows; then give up points"),
                    "strike": _("Ignore what my lead allows; then lose the cheapest troops"),
                }
            if not tables.has_track:
                loyalty = {"forfeit": _("Give up points"), "strike": _("Lose the cheapest troops")}
            questions["loyalty"] = (_("Loyalty"), "SIC-31", ask | loyalty)
        form, self._fields = QFormLayout(), {}
        for name, (title, rule, answers) in questions.items():
            field = combo(title, answers.values(), list(answers).index(getattr(self._standing, name)))
            self._fields[name] = (field, list(answers))
            line = row(field, rule_link(rule))
            line.setStretch(0, 1)
            form.addRow(title, line)
        self.body.addWidget(
            label(_("Castrum answers these for you, at once if one is open now. They are secret."), "muted", wrap=True)
        )
        self.body.addLayout(form)
        self.setMinimumWidth(520)

    def confirm(self) -> None:
        chosen: dict[str, Any] = {
            name: answers[field.currentIndex()] for name, (field, answers) in self._fields.items()
        }
        answers: StandingAnswers = replace(self._standing, **chosen)
        if answers == self._standing:
            self.accept()
        else:
            self.conclude(lambda: self._chair.decide(answers))


class CardsDialog(Dialog):
    def __init__(self, parent: QWidget, chair: Chair) -> None:
        super().__init__(parent, str(words.cards_name(chair.view.tables)))
        view, desk, tabs = chair.view, chair.desk, QTabWidget()
        for title, markup in (
            (_("Army cards"), army_cards_html(view.tables)),
            (str(words.deck_name(view.tables)), naval_cards_html(view.tables, view.board.cards_drawn)),
        )[: 1 + bool(view.tables.naval_cards)]:
            page = QTextBrowser()
            page.setProperty("role", "bare")
            page.document().setDefaultStyleSheet(
                f".note {{ color: {theme().muted}; }} th {{ background: {theme().chosen}; }}"
            )
            page.setHtml(markup)
            tabs.addTab(page, title)
        export = Export(self.windowTitle(), ".pdf", lambda: cards_pdf(view.tables, desk.preferences.paper))
        self.buttons.insertWidget(1, button(_("Print to PDF"), lambda: desk.export(export.label, export), "print"))
        self.body.addWidget(tabs)
        self.resize(860, 620)
