"""Who is awaited, and for what. It reads only the board, so being asked can never betray a secret."""

from collections.abc import Iterator

from suite.campaign import battles, flight, losses, staking, words
from suite.campaign.actions import Action, ChooseEdge, EndBattle, Flee, Pursue, SendArmy, StakeBanners
from suite.campaign.state import Battle, Debt, Phase, Stage, View
from suite.engine.game import PUBLIC, Choice, Prompt
from suite.engine.phrases import Phrase, say
from suite.games.commands_colors.board import Edge

Question = Prompt[Action]


def awaited(view: View) -> list[Question]:
    """Every open question, whoever's it is. Its topic is the `kind` of the action that usually answers it."""
    return list(_questions(View(PUBLIC, view.tables, view.board, ())))


def _questions(view: View) -> Iterator[Question]:
    board = view.board
    for side in (side for side in view.tables.side_ids if side not in board.sealed):
        if board.phase is Phase.RAISING:
            yield Prompt(side, "raise", say("Raise your armies"), "SIC-04")
        elif board.phase is Phase.ORDERS:
            yield Prompt(side, "march", say("Give the orders for turn {turn}", turn=board.turn), "SIC-10")
    for battle in board.battles:
        yield from _battle_questions(view, battle)
    for debt in board.debts:
        yield Prompt(board.flag(debt.army).side, "strike-off", _debt_question(view, debt), debt.rule, debt.army)
    for side in dict.fromkeys(board.flag(grumble.army).side for grumble in board.grumbles):
        yield Prompt(side, "loyalty", say("Answer the mercenaries"), "SIC-31")


def _debt_question(view: View, debt: Debt) -> Phrase:
    army = view.board.flag(debt.army).name
    if debt.symbol:
        return say(
            "Pick the {symbol} unit that {army} lost in the mountains", symbol=words.FACES[debt.symbol], army=army
        )
    units = words.units(view.tables, debt.count)
    if debt.rule == losses.BY_EVENT:
        return say("Pick the {units} that the event costs {army}", units=units, army=army)
    if view.board.phase is Phase.MOVEMENT:
        return say("Pick the {units} that {army} lost in the mountains", units=units, army=army)
    return say("Pick the {units} that {army} lost to the pursuit", units=units, army=army)


def _battle_questions(view: View, battle: Battle) -> Iterator[Question]:
    zone, place = battle.zone, words.zone_name(view.tables, battle.zone)

    def ask(seat: str, question: Phrase, rule: str, choices: list[tuple[Phrase, Action]]) -> Question:
        return Prompt(seat, choices[0][1].kind, question, rule, zone, tuple(Choice(*each) for each in choices))

    undecided = [corner for corner in battle.corners if not corner.ready]
    if battle.stage is Stage.CHOOSING:
        for corner in undecided:
            flags = view.board.flags_of(corner.side, zone)
            question = say("Choose the army that fights at {zone}", zone=place)
            yield ask(
                corner.side, question, "SIC-20", [(say("{army}", army=f.name), SendArmy(zone, f.id)) for f in flags]
            )
    elif battle.stage is Stage.PREPARING:
        if battle.corner(battle.deploys_first).edge is None:
            edges = {Edge.NORTH: say("North edge"), Edge.SOUTH: say("South edge")}
            question = say("Choose your edge at {zone}", zone=place)
            yield ask(
                battle.deploys_first,
                question,
                battles.deployment_rule(view.tables),
                [(name, ChooseEdge(zone, e)) for e, name in edges.items()],
            )
        for corner in undecided:
            stakes = staking.stakes(view.tables, corner.side, view.board.revealed(corner.army).force)
            question = say("Set your stake at {zone}", zone=place)
            rule = staking.rule(view.tables)
            yield ask(
                corner.side, question, rule, [(words.stake(view.tables, s), StakeBanners(zone, s)) for s in stakes]
            )
    elif battle.stage is Stage.FIGHTING:
        question = say("Fight the battle at {zone}", zone=place)
        over = say("The fighting is over") if staking.are_open(view.tables) else say("Show the stakes")
        yield ask(PUBLIC, question, "SIC-24", [(over, EndBattle(zone))])
    elif battle.stage is Stage.PLAYING:
        yield Prompt(PUBLIC, "table", say("The battle at {zone} is on the table", zone=place), "SIC-24", zone)
    elif battle.stage is Stage.REPORTING:
        yield Prompt(PUBLIC, "result", say("Enter the result at {zone}", zone=place), "SIC-24", zone)
    else:
        loser = battle.against(battle.winner)
        fugitive = view.board.flag(loser.army).name
        if battle.stage is Stage.FLEEING:
            refuges = flight.refuges(view, zone, loser.side)
            question = say("Choose where {army} flees from {zone}", army=fugitive, zone=place)
            yield ask(loser.side, question, "SIC-25", [(flight.way_to(view, zone, r), Flee(zone, r)) for r in refuges])
        else:
            question = say("Choose whether to pursue {army} from {zone}", army=fugitive, zone=place)
            yield ask(
                battle.winner,
                question,
                "SIC-27",
                [(say("Pursue"), Pursue(zone, True)), (say("Let them go"), Pursue(zone, False))],
            )
