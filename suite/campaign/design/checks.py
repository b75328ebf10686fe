"""All that is wrong with a design. One without errors can be played to its end."""

from suite.campaign.design.army_checks import check_armies
from suite.campaign.design.event_checks import check_events
from suite.campaign.design.field_checks import check_fields
from suite.campaign.design.map_checks import check_map
from suite.campaign.tables import Tables
from suite.engine.findings import Finding
from suite.engine.game import Refusal, Refused
from suite.engine.phrases import say


def check_design(tables: Tables) -> list[Finding]:
    """Errors first."""
    found = [finding for check in (check_map, check_armies, check_fields, check_events) for finding in check(tables)]
    return sorted(found, key=lambda finding: not finding.is_error)


def require_playable(tables: Tables) -> None:
    """Raises Refused with the first error."""
    for finding in check_design(tables)[:1]:
        if finding.is_error:
            raise Refused(Refusal(say("{finding}", finding=finding.message), finding.rule))
