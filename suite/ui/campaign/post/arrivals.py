"""A file has come: it is taken to the campaign in the library that it is for."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from suite.campaign import words
from suite.campaign.post.files import BRIEFING_SUFFIX, read_letter
from suite.campaign.post.letters import BRIEFINGS, Briefing, Reply
from suite.campaign.post.office import CAMPAIGN_ID, Office
from suite.campaign.post.outbox import require_sound, require_successor
from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.errors import CastrumError, DocumentError
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.text import _, tidy
from suite.store.library import Filed, Library
from suite.store.matches import SeatNotes
from suite.store.post import add_briefing, items_noting
from suite.ui.campaign.hosted import OpenCampaign
from suite.ui.campaign.post.posted import briefing_summary, held_briefing
from suite.ui.matches import stored_match
from suite.ui.shelves import CAMPAIGNS

if TYPE_CHECKING:
    from suite.ui.campaign.workspace import CampaignWorkspace


def receive(workspace: CampaignWorkspace, path: Path, going_back: bool = False) -> None:
    """Raises DocumentError, and then nothing has changed."""
    with _naming(path):
        letter = read_letter(path)
        if isinstance(letter, Briefing):
            _open_briefing(workspace, letter, going_back)
        else:
            _take_reply(workspace, letter)


def go_back(workspace: CampaignWorkspace) -> None:
    """A referee who has restored a backup counts his briefings from an earlier number."""
    for path in workspace.desk.ask_what_to_open([BRIEFING_SUFFIX])[:1]:
        workspace.desk.change(partial(receive, workspace, path, going_back=True))


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except CastrumError as error:
        raise DocumentError(str(error), file=path.name) from error


def _open_briefing(workspace: CampaignWorkspace, briefing: Briefing, going_back: bool) -> None:
    desk = workspace.desk
    item_id, is_news = file_briefing(desk.library, briefing, going_back)
    desk.item_wanted.emit(item_id)
    if not is_news:
        desk.tell(_("You already have briefing {number}, so nothing has changed.").format(number=briefing.number))


def _take_reply(workspace: CampaignWorkspace, reply: Reply) -> None:
    desk, library = workspace.desk, workspace.desk.library
    item_id = campaign_answered(library, reply)
    if workspace.item_id != item_id or not workspace.isVisible():
        # A reply that will not do should not even take the referee away from what he was doing.
        Office(stored_match(library, item_id), SeatNotes(library.database, item_id, REFEREE)).answers_in(reply)
        desk.item_wanted.emit(item_id)
    if workspace.item_id == item_id and isinstance(campaign := workspace.campaign, OpenCampaign):
        campaign.take_reply(reply)
        side = words.side_name(campaign.view(PUBLIC).tables, reply.seat)
        desk.tell(_("{side}'s reply to briefing {number} has been taken.").format(side=side, number=reply.number))


def file_briefing(library: Library, briefing: Briefing, going_back: bool = False) -> tuple[int, bool]:
    """Its item, and whether it is news. Raises CastrumError."""
    require_sound(briefing)
    known = items_noting(library.database, CAMPAIGN_ID, briefing.campaign)
    if any(seat == REFEREE and not is_deleted for _item_id, seat, is_deleted in known):
        text = _("This is {side}'s briefing in a campaign that is refereed here. Send it to that player.")
        raise CastrumError(text.format(side=words.side_name(briefing.view.tables, briefing.seat)))
    summary, body = briefing_summary(briefing), BRIEFINGS.dump(briefing)
    for item_id, seat, is_deleted in known:
        if seat == briefing.seat or not is_deleted:
            is_news = (held := held_briefing(library, item_id)) != briefing
            if is_news:
                require_successor(held, briefing, going_back)
                library.save(item_id, Filed(library.item(item_id).name, summary, body))
            library.set_deleted(item_id, False)
            return item_id, is_news or is_deleted
    filed = Filed(tidy(briefing.name)[:MAX_NAME_LENGTH] or _(briefing.view.tables.name), summary, body)
    return add_briefing(library.database, CAMPAIGNS.kind, filed, briefing.seat, (CAMPAIGN_ID, briefing.campaign)), True


def campaign_answered(library: Library, reply: Reply) -> int:
    """Raises CastrumError."""
    known = items_noting(library.database, CAMPAIGN_ID, reply.campaign)
    for item_id, seat, is_deleted in known:
        if seat == REFEREE and not is_deleted:
            return item_id
    if any(seat == REFEREE for _item_id, seat, _is_deleted in known):
        text = _("This reply is for “{name}”, which has been deleted. Restore it in the library first.")
    elif known:
        text = _("This is a player's reply in “{name}”. Send it to the referee.")
    else:
        text = _("This reply belongs to a campaign that is not refereed here: “{name}”.")
    raise CastrumError(text.format(name=reply.name[:MAX_NAME_LENGTH]))
