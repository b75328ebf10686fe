"""What a battle can be saved as."""

from collections.abc import Sequence

from suite.engine.game import PUBLIC
from suite.engine.text import _
from suite.reports.battle import chapters, report_html, report_pdf
from suite.reports.battle_sheet import sheet_pdf
from suite.reports.muster import muster_pdf
from suite.ui.desk import Export
from suite.ui.table.battle import Battle


def exports_of(battle: Battle) -> Sequence[Export]:
    paper = battle.desk.preferences.paper
    game, match, outcome = battle.game, battle.match, battle.match.outcome()
    result = str(outcome.reason) if outcome else _("The battle is not over yet.")

    def sheet() -> bytes:
        if battle.muster:
            return muster_pdf(battle.name, game, match.state.tables, battle.muster.order_of_battle(battle.view), paper)
        deployed = next((step for step in match.line() if step.events[0].turn), match.head)
        return sheet_pdf(
            battle.name, game, game.view(match.state_at(deployed.number), PUBLIC), match.state.tables, paper
        )

    return (
        Export(_("Battle report"), ".pdf", lambda: report_pdf(battle.name, result, chapters(game, match), paper)),
        Export(
            _("Web page"),
            ".html",
            lambda: report_html(battle.name, result, chapters(game, match)),
        ),
        Export(_("Sheet of tables and armies"), ".pdf", sheet),
    )


def save(battle: Battle, export: Export) -> None:
    battle.desk.export(f"{export.label}, {battle.name}", export)


def save_the_report(battle: Battle) -> None:
    save(battle, exports_of(battle)[0])
