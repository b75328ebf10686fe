"""Saving what is to be sent."""

from collections.abc import Callable

from suite.campaign import words
from suite.campaign.post.files import BRIEFING_SUFFIX, REPLY_SUFFIX, packed
from suite.campaign.post.letters import Briefing
from suite.engine.files import write_whole
from suite.engine.text import _
from suite.reports.order_sheet import order_sheet_pdf
from suite.ui.campaign.hosted import OpenCampaign
from suite.ui.campaign.post.posted import OpenBriefing
from suite.ui.desk import Desk, Export


def _save(desk: Desk, name: str, export: Export, then: Callable[[], object], advice: str) -> None:
    """Raises CastrumError."""
    if path := desk.ask_where_to_save(desk.suggestion(name, export.suffix), export):
        write_whole(path, export.make())
        then()
        desk.saved(path)
        desk.tell(f"{_('Saved {file}').format(file=path)}\n{advice}")


def _names(briefing: Briefing) -> dict[str, object]:
    side = words.side_name(briefing.view.tables, briefing.seat)
    return {"side": side, "number": briefing.number, "campaign": briefing.name}


def save_briefing(campaign: OpenCampaign, side: str, on_paper: bool = False) -> None:
    desk = campaign.desk

    def save() -> None:
        briefing = campaign.office.briefing(side, campaign.name)
        if on_paper:
            name = _("{side}, order sheet {number}, {campaign}")
            export = Export(_("Order sheet"), ".pdf", lambda: order_sheet_pdf(briefing, desk.preferences.paper))
        else:
            name = _("{side}, briefing {number}, {campaign}")
            export = Export(_("Briefing"), BRIEFING_SUFFIX, lambda: packed(briefing))

        def record() -> None:
            campaign.office.sent(briefing)
            campaign.posted.emit()

        advice = _("Send it to {side} alone.").format(**_names(briefing))
        _save(desk, name.format(**_names(briefing)), export, record, advice)

    desk.attempt(save)


def save_reply(held: OpenBriefing) -> None:
    name = _("{side}, reply {number}, {campaign}").format(**_names(held.briefing))
    export = Export(_("Reply"), REPLY_SUFFIX, lambda: packed(held.outbox.reply))
    held.desk.attempt(lambda: _save(held.desk, name, export, held.mark_saved, _("Send it to the referee alone.")))
