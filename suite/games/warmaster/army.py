"""How an army is raised, and when it breaks (WMA-101 to WMA-107)."""

from suite.armies.army_rules import ArmyRules, Quotas
from suite.armies.roster import Roster
from suite.armies.troops import Factor, Profile, TroopType
from suite.engine.resources import shipped_toml
from suite.engine.text import N_, fold, length, ngettext

GAME = "warmaster-ancients"
_COMMANDERS = ("General", "Leader", "Subordinate")


def _units(count: int) -> str:
    return ngettext("{count} unit", "{count} units", count).format(count=count)


def _or_dash(figure: int) -> str:
    return str(figure or "–")


def _save(die: int) -> str:
    return f"{die}+" if die else "–"


FACTORS = (
    Factor(
        "attack",
        N_("Attack"),
        N_("Dice for each stand in combat. A commander adds his to a unit."),
        0,
        20,
        aliases=("attacks",),
    ),
    Factor("shots", N_("Shots"), N_("Dice for each stand that shoots."), 0, 20, _or_dash),
    Factor("range", N_("Range"), N_("How far it shoots."), 0, 200, lambda cm: length(cm) if cm else "–"),
    Factor("hits", N_("Hits"), N_("The hits that remove a stand."), 0, 20, _or_dash),
    Factor("armour", N_("Armour"), N_("The die that saves a hit; 0 is none."), 0, 6, _save, ("armor", "save")),
    Factor("size", N_("Stands"), N_("The stands in a unit."), 1, 12, aliases=("unit size",), is_minor=True),
    Factor("command", N_("Command"), N_("The highest roll that gives an order."), 0, 12, _or_dash),
)

TYPES = {
    row["name"]: TroopType(
        row["name"],
        row["name"],
        row["symbol"],
        row["mounted"],
        {factor.id: row.get(factor.id, 0) for factor in FACTORS},
        is_general=row["name"] == "General",
    )
    for row in shipped_toml(GAME, "troop-types.toml")["types"]
}


def _has(profile: Profile, *rules: str) -> bool:
    return any(fold(special).startswith(rules) for special in profile.special)


def _units_of(roster: Roster) -> list[tuple[Profile, int]]:
    return [
        (profile, count)
        for entry in roster.entries
        for profile, count in roster.profiles(entry)
        if profile.type.id not in _COMMANDERS
    ]


def core_units(roster: Roster, of: Roster | None = None) -> int:
    """WMA-107: unarmoured skirmishers count only where skirmishers are most of the army; scythed chariots never do.

    `of` is the whole army, if the roster is only a part of it.
    """
    units = _units_of(of or roster)
    skirmishers = sum(count for profile, count in units if _has(profile, "skirmish"))
    is_skirmishing_army = 2 * skirmishers > sum(count for _profile, count in units)
    return sum(
        count
        for profile, count in _units_of(roster)
        if not _has(profile, "scythed", "not core")
        and (is_skirmishing_army or profile.factors["armour"] or not _has(profile, "skirmish"))
    )


def break_point(roster: Roster) -> int:
    """WMA-107: half the core units, rounded up."""
    return (core_units(roster) + 1) // 2


def _remarks(roster: Roster) -> list[str]:
    core = core_units(roster)
    words = ngettext("Break point: {lost} of {core} core unit", "Break point: {lost} of {core} core units", core)
    return [words.format(lost=break_point(roster), core=core)]


def _symbol(profile: Profile) -> str:
    has_bows = profile.factors["range"] >= 30
    pictures = {
        "Infantry": {
            "pikes": _has(profile, "phalanx"),
            "legion": _has(profile, "legion", "maniple"),
            "bow": has_bows,
            "javelins": _has(profile, "skirmish"),
            "warband": _has(profile, "warband", "fanatic"),
            "auxilia": profile.factors["armour"] == 6,
            "levy": not profile.factors["armour"],
        },
        "Cavalry": {
            "camel": _has(profile, "camel"),
            "cataphract": _has(profile, "slow"),
            "lancer": _has(profile, "shock"),
            "horse-archer": has_bows,
            "light-horse": _has(profile, "skirmish"),
        },
    }
    return next((name for name, suits in pictures.get(profile.type.id, {}).items() if suits), profile.type.symbol)


RULES = ArmyRules(
    GAME,
    "Warmaster Ancients",
    _units,
    types=TYPES,
    factors=FACTORS,
    usual_points=1000,
    points_step=500,
    quotas=Quotas(
        step=1000,
        total="WMA-101",
        per_step="WMA-102",
        per_army="WMA-103",
        general="WMA-104",
        upgrades="WMA-105",
        dependence="WMA-106",
    ),
    source=N_("Where the list gives no factor, it is Castrum's house value for the type."),
    remarks=_remarks,
    symbol=_symbol,
)
