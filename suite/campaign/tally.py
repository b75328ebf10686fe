"""Help for a battle on the players' own board: banners counted against the secret stakes, and couriers."""

from suite.campaign import battles, words
from suite.campaign.actions import TO_THE_DEATH, CountBanner, EndBattle, SendCourier
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import View
from suite.engine.game import Preview, Refusal
from suite.engine.phrases import say
from suite.games.commands_colors import couriers
from suite.games.commands_colors.dice import BATTLE_DIE

_NO_SIDE = Refusal(say("There is no such side."))


def check_count(view: View, action: CountBanner) -> Preview | Refusal:
    """It never reads a stake, so trying a count gives nothing away."""
    if action.side not in view.tables.side_ids:
        return _NO_SIDE
    corner = view.board.battle(action.zone).corner(action.side)
    if (
        not 0
        <= corner.lost.count(action.troop) + action.change
        <= view.board.revealed(corner.army).force.count(action.troop)
    ):
        return Refusal(say("An army can lose only the troops that it has."), "SIC-24")
    return Preview()


def count(now: Proceedings, action: CountBanner) -> None:
    corner = now.board.battle(action.zone).corner(action.side)
    lost = corner.lost.with_count(action.troop, corner.lost.count(action.troop) + action.change)
    least = now.board.revealed(corner.army).force.leaders + 1  # SIC-23
    now.set_corner(action.zone, action.side, lost=lost, was_probed=corner.was_probed or lost.banners >= least)
    army, stake = now.board.flag(corner.army).name, dict(now.secrets(action.side).stakes)[action.zone]
    names = {"troop": words.troop_name(now.tables, action.troop), "banners": words.stake(now.tables, lost.banners)}
    if action.change < 0:
        now.tell(say("{army} had not lost {troop} after all: {banners} lost.", army=army, **names), "SIC-24")
        return
    # That it does not break tells something of its stake, so both sides read every count and none is undone.
    now.tell(say("{army} loses {troop}: {banners} lost.", army=army, **names), "SIC-24", reveals=True)
    if (stake != TO_THE_DEATH and lost.banners >= stake) or lost.units >= now.army(corner.army).force.units:
        now.tell(say("{army} breaks.", army=army), "SIC-24")
        now.set_battle(action.zone, winner=now.tables.enemy(action.side))
        battles.end_fighting(now, EndBattle(action.zone))


def check_courier(view: View, action: SendCourier) -> Preview | Refusal:
    if action.side not in view.tables.side_ids:
        return _NO_SIDE
    most = view.tables.hand(view.board.revealed(view.board.battle(action.zone).corner(action.side).army).force)
    return (
        Preview() if 1 <= action.cards <= most else Refusal(say("The hand is 1 to {most} cards.", most=most), "SIC-41")
    )


def send_courier(now: Proceedings, action: SendCourier) -> None:
    name = now.side_name(action.side)
    roll = now.dice.roll(BATTLE_DIE, action.cards, action.side, say("{army}'s courier", army=name))
    now.set_corner(action.zone, action.side, courier=roll.faces)
    now.tell(couriers.news(name, roll.faces), "SIC-44", roll)
