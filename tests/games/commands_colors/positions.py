"""Small positions, with scripted dice. South's home is row I, and north's row A."""

from dataclasses import replace

from suite.catalogue import GAMES
from suite.engine.dice import DRAW, Dice, GivenDice
from suite.engine.game import Preview, Refusal
from suite.games.commands_colors import turn
from suite.games.commands_colors.actions import Attack, Defence, Defend, Done, Move, Order, PlayCard
from suite.games.commands_colors.board import HEXES, BattleMap
from suite.games.commands_colors.cards import shipped_cards
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import NAMES, SIDES, named
from suite.games.commands_colors.state import Step, Task
from suite.games.commands_colors.tables import Army, Muster, Scenario, Tables
from suite.games.commands_colors.units import unit_types

GAME = GAMES["commands-colors"]
FACES = {"l": "light", "m": "medium", "h": "heavy", "L": "leader", "f": "flag", "s": "swords"}


class _OnlyDraws(Dice):
    def throw(self, request):
        assert request.die.id == DRAW, f"{request.count} dice were not scripted: {request.reason}"
        return (request.die.faces[-1],)


class Battle:
    """`south` is such as "HI:E7 leader:E7 MI:E8:2", the last with 2 blocks. Each side has a spare unit in a corner."""

    def __init__(self, south, north, ground="", hand="three-centre", enemy_hand="two-left", stakes=(9, 9), **tables):
        rows = [["."] * (13 - row % 2) for row in range(9)]
        for letter, name in (each.split(":") for each in ground.split()):
            rows[HEXES[named(name)].row][HEXES[named(name)].column] = letter
        lists = [
            [each.split(":") for each in f"{text} MI:{spare}".split()]
            for text, spare in ((south, "I1"), (north, "A13"))
        ]
        armies = tuple(
            Army(side, side, "#000000", 3, tuple(Muster(e[0].strip("*"), named(e[1]), "", "*" in e[0]) for e in units))
            for side, units in zip(SIDES, lists, strict=True)
        )
        board = BattleMap(0, "", "", tuple(map("".join, rows)))
        made = replace(Tables("Test", board, armies, "south", None, unit_types(), shipped_cards()), **tables)
        field = Field(turn.opening(Scenario(made, stakes)))
        for piece, entry in zip(list(field.pieces.values()), lists[0] + lists[1], strict=True):
            field.set(piece, blocks=int(entry[2]) if entry[2:] else piece.blocks)
        for side, cards in zip(SIDES, (hand, enemy_hand), strict=True):
            field.set_secrets(side, hand=tuple(cards.split()))
        field.turn, field.agenda = 1, (Task(Step.PLAN) if made.in_pairs else Task(Step.CARD, "south"),)
        self.state, self.events = field.state(), []

    @property
    def field(self):
        return Field(self.state)

    @property
    def prompt(self):
        seats = (*SIDES, "south-commander", "north-commander")
        return next((each for seat in seats for each in GAME.prompts(self.view(seat))), None)

    @property
    def asked(self):
        return self.prompt and (self.prompt.seat, self.prompt.topic)

    def view(self, viewer):
        return GAME.view(self.state, viewer)

    def id(self, name):
        """ "E7" is what stands there, and "E7+" the leader."""
        return (self.field.leaders[named(name[:-1])] if "+" in name else self.field.occupant(named(name))).id

    def at(self, name):
        piece = self.field.occupant(named(name))
        return piece and (piece.troop, piece.blocks)

    def refuses(self, action, seat=None):
        verdict = GAME.check(self.view(seat or self.prompt.seat), action)
        return verdict.rule if isinstance(verdict, Refusal) else None

    def act(self, action, dice="", seat=None):
        seat, faces = seat or self.prompt.seat, [FACES[each] for each in dice.replace(" ", "")]
        assert isinstance(verdict := GAME.check(self.view(seat), action), Preview), str(verdict.reason)
        given = GivenDice(faces, _OnlyDraws())
        self.state, events = GAME.apply(self.state, seat, action, given)
        assert given.faces[: len(faces)] == faces, "the scripted dice were not all asked for"
        assert GAME.faults(self.state) == []
        self.events += events
        return self

    def play(self, *names, card=None, dice=""):
        self.act(PlayCard(card or self.view(self.prompt.seat).secrets[0].hand[0]), dice)
        return self.order(*names)

    def order(self, *names):
        for name in names:
            self.act(Order(self.id(name)))
        return self

    def orderable(self):
        return {
            NAMES[self.field[spot.piece].at] + "+" * (self.field[spot.piece].troop == "leader")
            for spot in GAME.scene(self.view("public")).spots
        }

    def until(self, topic):
        while self.prompt.topic in ("order", "move") and self.prompt.topic != topic:
            self.act(Done())
        return self

    def options(self, name, kind):
        spots = GAME.handling(self.view("public"), self.id(name)).spots
        return [spot.action for spot in spots if isinstance(spot.action, kind)]

    def reach(self, name):
        return {NAMES[each.to] for each in self.until("move").options(name, Move)}

    def targets(self, name):
        return {NAMES[self.field[each.target].at] for each in self.until("battle").options(name, Attack)}

    def move(self, name, to, dice=""):
        return self.until("move").act(Move(self.id(name), named(to)), dice)

    def attack(self, name, target, dice="", how=Defence.STAND):
        """The dice are all that are rolled until somebody is next asked."""
        action = Attack(self.until("battle").id(name), self.id(target))
        if named(target) in [each.at for each in self.field.neighbours(named(name))] and self.at(target)[0] != "leader":
            return self.act(action).act(Defend(how), dice)
        return self.act(action, dice)

    def dice(self, name, target):
        """Of the attack and of the battle back, as the table foretells them."""
        action = Attack(self.until("battle").id(name), self.id(target))
        return tuple(
            dict(each.title.values)["count"] for each in GAME.forecasts(self.view("public"), action.piece, action)[:2]
        )


def duel(south, north, ground="", **more):
    """South's unit at F6 is ordered, and north's stands before it at E7."""
    (first, *friends), (second, *foes) = south.split(), north.split()

    def placed(unit, at):
        troop, _colon, blocks = unit.partition(":")
        return f"{troop}:{at}" + f":{blocks}" * bool(blocks)

    battle = Battle(" ".join([placed(first, "F6"), *friends]), " ".join([placed(second, "E7"), *foes]), ground, **more)
    battle.play()
    return battle.order("F6") if battle.prompt.topic == "order" else battle
