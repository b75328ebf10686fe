"""A campaign told as a story, for one reader. The window, the page and the web page all tell it from here."""

from dataclasses import dataclass, replace

from suite.campaign import briefing, intelligence, victory, words
from suite.campaign.annals import Annal, Combatant, Fight
from suite.campaign.force import Force
from suite.campaign.retelling import Passage, passages
from suite.campaign.state import Flag, Phase, View
from suite.engine.errors import CastrumError
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.phrases import Phrase, say, say_n, term
from suite.engine.text import _, listed


@dataclass(frozen=True)
class Career:
    """An army from its muster to the present."""

    flag: Flag
    troops: Force  # none if the reader never learned them
    known_as: Phrase
    fate: Phrase


@dataclass(frozen=True)
class Chronicle:
    name: str
    view: View
    annals: tuple[Annal, ...]

    def __post_init__(self) -> None:
        if self.view.viewer == REFEREE and self.view.board.phase is not Phase.OVER:
            raise CastrumError(_("The whole chronicle can be read only once the campaign is over."))

    @property
    def edition(self) -> Phrase:
        return edition(self.view, self.view.viewer)

    @property
    def verdict(self) -> Phrase:
        outcome = victory.outcome(self.view.tables, self.view.board)
        if outcome:
            return outcome.reason
        return say(
            "{moment}. Points so far: {scores}.",
            moment=briefing.moment(self.view),
            scores=briefing.score_line(self.view),
        )

    @property
    def fights(self) -> list[tuple[int, Fight]]:
        return [(annal.turn, fight) for annal in self.annals for fight in annal.fights]

    def view_of(self, annal: Annal) -> View:
        return replace(self.view, board=annal.board, secrets=annal.secrets)

    def reckoning(self) -> list[tuple[Phrase, tuple[int, int]]]:
        """The war in figures: each heading, with its figure for each side."""
        pairs = zip(*map(self._figures, self.view.tables.side_ids), strict=True)
        return [(heading, (first, second)) for (heading, first), (_same, second) in pairs]

    def _figures(self, side: str) -> list[tuple[Phrase, int]]:
        board, fights = self.view.board, [fight for _turn, fight in self.fights]
        lost = [each.lost for fight in fights for each in fight.combatants if each.side == side]
        return [
            (say("Points"), board.tracks_of(side).score),
            (say("Battles won"), sum(fight.winner == side for fight in fights)),
            (say("Units lost in battle"), sum(each.units for each in lost)),
            (say("Leaders lost in battle"), sum(each.leaders for each in lost)),
            (say("Armies destroyed"), sum(flag.side == side for flag in board.fallen)),
            (say("Armies in the field"), len(board.flags_of(side))),
        ]

    def careers(self, side: str) -> list[Career]:
        board = self.view.board
        order = list(
            dict.fromkeys(
                flag.id for each in (*(a.board for a in self.annals), board) for flag in each.flags + each.fallen
            )
        )
        return [self._career(flag) for flag in map(board.flag, order) if flag.side == side]

    def _career(self, flag: Flag) -> Career:
        view, report = self.view, intelligence.report(self.view, self.annals, flag)
        fate = (
            say("Stands at {zone}", zone=words.zone_name(view.tables, flag.zone)) if report.stands else report.position
        )
        views = (*map(self.view_of, self.annals), view)
        if army := next((army for each in views if (army := each.army(flag.id))), None):
            size, strength = words.size_name(view.tables, army.size), words.numbers(view.tables, army.force)
            return Career(flag, army.force, say("As raised: {size}, {strength}", size=size, strength=strength), fate)
        return Career(flag, flag.seen.force if flag.seen else Force(), report.troops, fate)

    # A turn

    def headline(self, annal: Annal) -> Phrase:
        zones = list(dict.fromkeys(words.zone_name(self.view.tables, fight.zone) for fight in annal.fights))
        if not annal.turn:
            return say("The armies muster")
        if zones:
            return say_n("Battle at {zones}", "Battles at {zones}", len(annal.fights), zones=listed(zones))
        if annal.board.battles:
            return say("The armies meet")
        return say("On the march") if annal.marches else say("The armies hold their ground")

    def score(self, annal: Annal) -> Phrase:
        return briefing.score_line(self.view_of(annal))

    def passages(self, annal: Annal) -> list[Passage]:
        return passages(self.view.tables, annal.events)

    # A battle

    def title(self, fight: Fight) -> Phrase:
        return say("Battle of {zone}", zone=words.zone_name(self.view.tables, fight.zone))

    def field(self, fight: Fight) -> Phrase:
        return term(self.view.tables.field_numbered(fight.field).name)

    def fortune(self, fight: Fight, combatant: Combatant) -> Phrase:
        if combatant.side == fight.winner:
            return say("Victorious")
        if fight.is_rout or not fight.refuge:
            return say("Destroyed") if fight.is_rout else say("Beaten")
        return say("Fled to {zone}", zone=words.zone_name(self.view.tables, fight.refuge))

    def toll(self, combatant: Combatant) -> Phrase:
        tables, lost = self.view.tables, combatant.lost
        toll = say("Lost {troops}.", troops=words.troops(tables, lost)) if lost.counts else say("Lost nothing.")
        if combatant.stake is None or not tables.has_stakes:
            return toll
        return say("Stake: {stake}. {losses}", stake=words.stake(tables, combatant.stake), losses=toll)


def edition(view: View, reader: str) -> Phrase:
    if reader in (REFEREE, PUBLIC):
        return say("The whole story") if reader == REFEREE else say("As both sides know it")
    return say("As {side} knows it", side=words.side_name(view.tables, reader))
