import pytest

from suite.campaign.actions import Levy, RaiseArmies
from suite.campaign.force import Force
from suite.campaign.raising import findings, size_of
from suite.campaign.tables import CardLine
from suite.engine.dice import GivenDice
from suite.engine.game import PUBLIC, REFEREE
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES, War, force, with_side

# A card with round figures: CORE costs 30, and each light infantry is one extra point.
CARD = (CardLine("MI", 5, core=5, bonus=2), CardLine("LI", 1, bonus=40), CardLine("leader", 5, core=1, bonus=5))
PLAIN = with_side(TABLES, ROME, card=CARD)


def levy(name="A", **extra):
    return Levy(name, force(**{"MI": 5, "leader": 1, **extra}))


def broken(*levies):
    return [finding.rule for finding in findings(PLAIN, PLAIN.side(ROME), levies)]


def unraised(tables=TABLES):
    war = War()
    war.state, _events = GAME.setup(tables, GivenDice(()))
    return war


@pytest.mark.rule("SIC-02")
@pytest.mark.parametrize(("armies", "rules"), [(0, ["SIC-02"]), (1, []), (7, []), (8, ["SIC-02"])])
def test_a_side_has_one_to_seven_armies(armies, rules):
    assert broken(*(levy(str(number)) for number in range(armies))) == rules


@pytest.mark.rule("SIC-03")
def test_300_points_include_every_core():
    four = [levy(str(number), LI=30) for number in range(4)]
    assert broken(*four, levy(LI=30)) == []
    assert broken(*four, levy(LI=31)) == ["SIC-03"]


@pytest.mark.rule("SIC-04")
@pytest.mark.parametrize(
    ("extra", "size"),
    [(0, "Basic"), (1, "Small"), (10, "Small"), (11, "Medium"), (20, "Medium"), (21, "Large"), (32, "Large")],
)
def test_an_army_is_the_smallest_size_that_fits(extra, size):
    assert PLAIN.sizes[size_of(PLAIN, PLAIN.side(ROME), levy(LI=extra).force)].name == size
    assert broken(levy(LI=extra)) == []


@pytest.mark.rule("SIC-04")
def test_an_army_holds_its_core_and_at_most_32_points_more():
    assert broken(levy(LI=33)) == ["SIC-04"]
    assert broken(levy(MI=4, LI=5)) == ["SIC-04"]


@pytest.mark.rule("SIC-05")
def test_bonus_caps_each_troop_and_no_card_allows_a_fourth_leader():
    assert (broken(levy(MI=7)), broken(levy(MI=8))) == ([], ["SIC-05"])
    assert (broken(levy(leader=3)), broken(levy(leader=4))) == ([], ["SIC-05"])
    assert broken(levy(EL=1)) == ["SIC-05"]


def test_a_negative_count_buys_no_points():
    assert "SIC-04" in broken(Levy("A", Force((("LI", -5), ("MI", 5), ("leader", 1)))))


@pytest.mark.rule("SIC-06")
def test_every_flag_has_a_name_of_its_own():
    assert broken(levy(" ")) == ["SIC-06"]
    assert broken(levy("Legio I"), levy("legio  i")) == ["SIC-06"]
    assert (broken(levy("x" * 40)), broken(levy("x" * 41))) == ([], ["SIC-06"])


@pytest.mark.rule("SIC-06", "SIC-07")
def test_flags_go_up_in_the_start_cities_and_hide_their_troops():
    war = unraised()
    war.act(ROME, RaiseArmies((Levy("Legio", TABLES.side(ROME).core),)))
    assert war.state.view(CARTHAGE).board.flags == ()
    war.act(CARTHAGE, RaiseArmies((Levy("Hanno", TABLES.side(CARTHAGE).core.with_count("EL", 2)),)))

    assert [(flag.name, flag.zone) for flag in war.board.flags] == [("Legio", "messana"), ("Hanno", "agrigentum")]
    assert [tracks.naval for tracks in war.board.tracks] == [1, 3]
    assert (war.board.turn, len(TABLES.naval_cards), war.board.cards_drawn) == (1, 20, ())
    for viewer, knows in ((CARTHAGE, True), (REFEREE, True), (ROME, False), (PUBLIC, False)):
        assert ("Elephants" in war.log(viewer)) is knows
        assert (war.state.view(viewer).army("carthage-1") is not None) is knows


@pytest.mark.parametrize("side", TABLES.sides, ids=lambda side: side.id)
def test_each_shipped_card_can_raise_seven_armies_and_a_large_one(side):
    assert 7 * side.cost(side.core) <= 300
    assert sum(line.cost * line.bonus for line in side.card) > 32
    assert len(side.army_names) == 7
