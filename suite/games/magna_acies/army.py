"""How an army is raised: the game's troop types, its nouns and the rules that its lists enforce."""

from suite.armies.army_rules import ArmyRules, Organisation
from suite.armies.troops import Factor, TroopType
from suite.armies.wording import bases
from suite.engine.resources import shipped_toml
from suite.engine.text import N_, _, length

GAME = "magna-acies"
USUAL_POINTS = 150  # MA-01: 25 to 30 bases a side


def _reach(cm: int) -> str:
    return length(cm) if cm else "–"


def _yes(flag: int) -> str:
    return _("yes") if flag else "–"


def _millimetres(mm: int) -> str:
    """Bases are sold in millimetres wherever the game is played."""
    return _("{length} mm").format(length=mm)


FACTORS = (
    Factor("combat", N_("Combat"), N_("Added to each base's die in combat."), 0, 12),
    Factor("morale", N_("Morale"), N_("The hits that remove a base, and the highest die that passes a test."), 1, 6),
    Factor("resistance", N_("Resistance"), N_("Added to the die against each shot."), 0, 12),
    Factor("shooting", N_("Shooting"), N_("Added to the die for each shot."), 0, 12, lambda bonus: str(bonus or "–")),
    Factor("range", N_("Range"), N_("How far it shoots."), 0, 200, _reach),
    Factor("move", N_("Move"), N_("How far it moves in a turn."), 0, 200, _reach),
    Factor("turn", N_("Turn"), N_("What a turn on the spot takes from its move."), 0, 200, length),
    Factor("passes", N_("Passes"), N_("1 if it may move through friends."), 0, 1, _yes),
    Factor("flanks", N_("Flanks"), N_("1 if it also shoots to its flanks."), 0, 1, _yes),
    Factor("rash", N_("Rash"), N_("1 if it must pursue."), 0, 1, _yes),
    Factor("loose", N_("Loose"), N_("1 if terrain that it can enter neither slows nor hinders it."), 0, 1, _yes),
    Factor("depth", N_("Depth"), N_("The depth of a base that is 40 mm wide."), 10, 120, _millimetres),
)


def _troop_types() -> dict[str, TroopType]:
    return {
        row["id"]: TroopType(
            row["id"], row["name"], row["symbol"], row["mounted"], {factor.id: row[factor.id] for factor in FACTORS}
        )
        for row in shipped_toml(GAME, "troop-types.toml")["types"]
    }


RULES = ArmyRules(
    GAME,
    "Magna Acies!",
    bases,
    Organisation(
        shares="MA-02", total="MA-03", formations="MA-04", formation_caps="MA-05", commanders="MA-06", commands="MA-07"
    ),
    _troop_types(),
    FACTORS,
    USUAL_POINTS,
)
