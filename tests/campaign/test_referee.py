from dataclasses import replace

import pytest

from suite.campaign.actions import (
    BattleResult,
    ChangeArmy,
    ChangeTables,
    ChangeTracks,
    ChooseEdge,
    EndBattle,
    Ending,
    Flee,
    Levy,
    March,
    Order,
    Pursue,
    RaiseArmies,
    StakeBanners,
    StandingAnswers,
)
from suite.campaign.force import Force
from suite.campaign.tables import CardLine
from suite.engine.game import PUBLIC, REFEREE, Refused
from suite.engine.match import Match
from suite.engine.phrases import say
from suite.games.commands_colors.board import Edge
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES, force, with_side
from tests.engine.playing import MemoryJournal


def levies(side):
    return RaiseArmies(tuple(Levy(name, TABLES.side(side).core) for name in TABLES.side(side).army_names[:2]))


@pytest.fixture
def journal():
    return MemoryJournal()


@pytest.fixture
def match(journal):
    match = Match.start(GAME, TABLES, journal, "referee")
    match.act(CARTHAGE, StandingAnswers(loyalty="forfeit"))
    for side in (ROME, CARTHAGE):
        match.act(side, levies(side))
    return match


def change(match, army, **changes):
    flag, held = match.state.board.flag(army), match.view(REFEREE).army(army)
    edit = ChangeArmy(army, flag.name, flag.zone, held.force, held.size, flag.fortified, flag.exhausted, "A slip")
    match.correct(replace(edit, **changes))


def log(match, viewer):
    return "\n".join(str(event.text) for event in match.log(viewer))


def pass_turn(match):
    for side in (ROME, CARTHAGE):
        match.act(side, March())


def meet_at_catana(match):
    for army in ("rome-2", "carthage-2"):
        change(match, army, zone="catana")
    pass_turn(match)


def fight(match):
    match.act(match.state.board.battle("catana").deploys_first, ChooseEdge("catana", Edge.NORTH))
    for side in (ROME, CARTHAGE):
        match.act(side, StakeBanners("catana", 4))
    match.act(PUBLIC, EndBattle("catana"))


def settle(match, winner):
    match.act(PUBLIC, BattleResult("catana", winner, (Force(), Force()), Ending.CONCEDED))
    match.act(TABLES.enemy(winner), Flee("catana", "leontini"))
    match.act(winner, Pursue("catana", False))


def test_a_wrong_winner_found_two_turns_later(match, journal):
    meet_at_catana(match)
    fight(match)
    before_the_result = match.head.number
    settle(match, CARTHAGE)
    pass_turn(match)
    pass_turn(match)
    wrong_line, wrong_state = match.head.number, match.state
    assert (wrong_state.board.turn, wrong_state.board.flag("rome-2").zone) == (4, "leontini")

    match.rewind(before_the_result, "Rome won at Catana")
    board = match.state.board
    assert (board.turn, board.cards_drawn, [tracks.score for tracks in board.tracks]) == (1, (), [0, 0])
    settle(match, ROME)
    pass_turn(match)

    match = Match(GAME, journal)
    assert match.state.board.flag("rome-2").zone == "catana"
    assert match.state.board.tracks_of(ROME).scores == (0, 2, 2 + 2 + 2)
    for viewer in (ROME, CARTHAGE, PUBLIC):
        assert "rewound the game to this point: Rome won at Catana" in log(match, viewer)
        assert "Carthage wins at Catana" not in log(match, viewer)
    match.rewind(wrong_line, "It was right after all")
    assert match.state == wrong_state


def test_a_change_to_an_army_is_known_to_all_and_its_details_to_the_owner(match):
    change(match, "rome-1", force=force(HWM=2, leader=1), reason="Forgot the engines")
    assert match.view(ROME).force("rome-1") == force(HWM=2, leader=1)
    assert "Forgot the engines" in log(match, ROME)
    assert "The referee changed Legio I." in log(match, CARTHAGE)
    assert "engines" not in log(match, CARTHAGE)
    assert "War machines" not in log(match, CARTHAGE)
    assert not match.can_undo(REFEREE)


@pytest.mark.parametrize(
    "changes",
    [
        {"reason": " ", "name": "X"},
        {},
        {"force": force(leader=1)},
        {"force": force(MI=1, leader=4)},
        {"force": force(Dragons=1)},
        {"force": force(MI=5, LI=-1)},
        {"zone": "tyndaris", "fortified": True},
        {"zone": "atlantis"},
        {"name": " "},
        {"size": 4},
    ],
)
def test_a_change_that_makes_no_sense_is_refused_and_changes_nothing(match, changes):
    before = (match.state, len(match.steps))
    with pytest.raises(Refused):
        change(match, "rome-1", **changes)
    assert (match.state, len(match.steps)) == before


def test_an_army_can_be_taken_off_the_map_and_brought_back(match):
    flags = match.state.board.flags
    change(match, "rome-1", zone="")
    assert [flag.id for flag in match.state.board.flags_of(ROME)] == ["rome-2"]
    change(match, "rome-1", zone="messana")
    assert (match.state.board.flags, match.state.board.fallen) == (flags, ())


def test_taking_the_last_army_off_ends_the_campaign(match):
    for army in ("rome-1", "rome-2"):
        change(match, army, zone="")
    assert match.outcome().winner == CARTHAGE


def test_moving_an_army_gives_back_sealed_orders(match):
    match.act(ROME, March((Order("rome-1", ("mylae",)),)))
    change(match, "rome-1", zone="enna")
    assert [prompt.topic for prompt in GAME.prompts(match.view(ROME))] == ["march"]


def test_an_army_in_battle_can_change_its_troops_and_not_its_place(match):
    meet_at_catana(match)
    for army, zone in (("rome-2", "enna"), ("rome-2", ""), ("rome-1", "catana")):
        with pytest.raises(Refused, match="cannot join or leave a battle"):
            change(match, army, zone=zone)
    change(match, "rome-2", force=force(HI=3))
    assert match.view(CARTHAGE).board.revealed("rome-2").force == force(HI=3)


def test_scores_and_naval_levels_change_in_the_open_and_within_their_tracks(match):
    match.correct(ChangeTracks((7, 0), (1, 8), "House rule"))
    assert "Rome's score from 0 to 7, Carthage's naval level from 3 to 8: House rule" in log(match, PUBLIC)
    for scores, levels in (((-1, 0), (1, 8)), ((7, 0), (1, 9))):
        with pytest.raises(Refused):
            match.correct(ChangeTracks(scores, levels, "Too far"))


def test_the_cards_can_be_changed_before_turn_1_and_sealed_armies_are_checked_again(journal):
    match = Match.start(GAME, TABLES, journal)
    match.act(ROME, levies(ROME))
    with pytest.raises(Refused, match="CORE needs at least one unit"):
        match.correct(ChangeTables(with_side(TABLES, ROME, card=(CardLine("leader", 5, core=1),))))
    match.correct(ChangeTables(with_side(TABLES, ROME, card=(CardLine("HI", 5, core=4),))))

    match = Match(GAME, journal)
    with pytest.raises(Refused):
        match.act(ROME, levies(ROME))
    match.act(ROME, RaiseArmies((Levy("Triarii", force(HI=4)),)))
    match.act(CARTHAGE, levies(CARTHAGE))
    with pytest.raises(Refused, match="only before turn 1"):
        match.correct(ChangeTables(TABLES))


def test_a_decision_that_the_referee_takes_for_a_side_says_so(match):
    match.act(ROME, March(), by_referee=True)
    assert log(match, CARTHAGE).endswith("Rome has sealed its orders.\nThe referee entered that decision.")


def test_a_notice_from_an_abandoned_future_stays_in_the_present(match):
    start = match.head.number
    for _turn in range(3):
        pass_turn(match)
    match.announce(say("A passphrase was reset."))
    match.rewind(start, "To hide that")
    assert [event.turn for event in match.log(ROME) if "reset" in str(event.text)] == [0]


@pytest.mark.rule("SIC-20", "SIC-25")
def test_an_army_moved_during_combat_starts_no_battle_and_blocks_flight(match):
    meet_at_catana(match)
    with pytest.raises(Refused, match="among enemies"):
        change(match, "rome-1", zone="agrigentum")
    change(match, "rome-1", zone="leontini")
    fight(match)
    match.act(PUBLIC, BattleResult("catana", ROME, (Force(), Force()), Ending.CONCEDED))
    with pytest.raises(Refused):
        match.act(CARTHAGE, Flee("catana", "leontini"))


def test_a_flight_that_drew_the_enemys_standing_answer_cannot_be_undone(match):
    match.act(ROME, StandingAnswers(pursuit="never"))
    change(match, "rome-1", zone="enna")
    change(match, "carthage-1", zone="enna")  # a second battle, so that the turn does not go on to its dice
    meet_at_catana(match)
    fight(match)
    match.act(PUBLIC, BattleResult("catana", ROME, (Force(), Force()), Ending.CONCEDED))
    match.act(CARTHAGE, Flee("catana", "leontini"))
    assert (match.head.faces, match.can_undo(CARTHAGE)) == ((), False)


def test_two_armies_of_a_side_cannot_be_given_one_name(match):
    with pytest.raises(Refused, match="Two flags"):
        change(match, "rome-1", name="legio II")
