"""The limits that a list file's keys stand for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from suite.armies.army_rules import ArmyRules, Organisation, Quotas
from suite.armies.limits import Bound, Counted, Exact, Fixed, Item, Limit, PerPiece, PerPoints, Share, Upgraded
from suite.armies.list_keys import LimitKeys, ListKeys, OfferKeys, Portion, Steps, chosen, refuse_twins
from suite.armies.troops import Troop, Upgrade, UpgradeKind
from suite.engine.documents import place
from suite.engine.errors import DocumentError
from suite.engine.text import _

UPGRADE_MARK = "+"  # before an upgrade's name in a limit, since a troop may have the same name
_HALF = Fraction(1, 2)


def limits_of(
    file: ListKeys, rules: ArmyRules, troops: Sequence[Troop], upgrades: Sequence[Upgrade], within: Steps
) -> Iterator[Limit]:
    if organisation := rules.organisation:
        yield from _shares(file, organisation)
        further, total = organisation.shares, organisation.total
    else:
        assert rules.quotas
        generals = tuple(troop.name for troop in troops if rules.types[troop.type].is_general)
        yield from _quotas(file, rules.quotas, generals)
        yield from _upgrades_need_pieces(troops, upgrades, rules.quotas.upgrades)
        further, total = rules.quotas.dependence, rules.quotas.total
    items: dict[str, Item] = {mark + each.name: Upgraded(each.name) for mark in ("", UPGRADE_MARK) for each in upgrades}
    items |= {troop.name: troop.name for troop in troops}
    for index, limit in enumerate(file.limits):
        yield _further_limit(limit, items, further, (*within, "limits", index))
    yield Limit(total, Counted.POINTS, most=Share(1))


def _shares(file: ListKeys, rule: Organisation) -> Iterator[Limit]:
    for troop in file.troops:
        yield Limit(rule.shares, Counted.POINTS, (troop.name,), Share(troop.share[0]), Share(troop.share[1]))
        if troop.max_formations is not None:
            yield Limit(rule.formation_caps, Counted.FORMATIONS, (troop.name,), most=Fixed(troop.max_formations))


def _quotas(file: ListKeys, rule: Quotas, generals: tuple[str, ...]) -> Iterator[Limit]:
    offers: list[tuple[Item, OfferKeys]] = [(troop.name, troop) for troop in file.troops]
    offers += [(Upgraded(upgrade.name), upgrade) for upgrade in file.upgrades]
    for item, keys in offers:
        if generals == (item,):
            continue  # the "1" that a list writes beside him is for an army of any size
        if keys.min or keys.max is not None:
            least = PerPoints(keys.min, rule.step) if keys.min else None
            most = None if keys.max is None else PerPoints(keys.max, rule.step, least_steps=1)
            yield Limit(rule.per_step, Counted.PIECES, (item,), least, most)
        if keys.army_min or keys.army_max is not None:
            yield Limit(rule.per_army, Counted.PIECES, (item,), _fixed(keys.army_min or None), _fixed(keys.army_max))
    if generals:
        yield Limit(rule.general, Counted.PIECES, generals, Fixed(1), Fixed(1))


def _fixed(amount: Exact | None) -> Fixed | None:
    return None if amount is None else Fixed(amount)


def _upgrades_need_pieces(troops: Sequence[Troop], upgrades: Sequence[Upgrade], rule: str) -> Iterator[Limit]:
    for troop in troops:
        rivals: dict[object, list[Item]] = {}
        for upgrade in upgrades:
            if troop.name in upgrade.troops:
                place_on_piece = upgrade.name if upgrade.kind is UpgradeKind.EXTRA else (upgrade.kind,)
                rivals.setdefault(place_on_piece, []).append(Upgraded(upgrade.name, troop.name))
        for items in rivals.values():
            yield Limit(rule, Counted.PIECES, tuple(items), most=PerPiece(1, (troop.name,)))


def _further_limit(keys: LimitKeys, items: Mapping[str, Item], rule: str, at: Steps) -> Limit:
    def named(key: str) -> tuple[Item, ...]:
        refuse_twins(getattr(keys, key), (*at, key))
        names = enumerate(getattr(keys, key))
        return tuple(dict.fromkeys(chosen(name, items, _("troop"), (*at, key, index)) for index, name in names))

    limit = Limit(rule, Counted.PIECES, named("troops"), name=keys.name)
    for key in ("per_troops", "needs", "excludes"):
        if set(named(key)) & set(limit.troops):
            raise DocumentError(_("must name other troops than those it limits"), place(*at, key))
    if keys.share:
        if any(isinstance(item, Upgraded) for item in limit.troops):
            raise DocumentError(_("a share is of troops, with their upgrades; name no upgrade"), place(*at, "troops"))
        return replace(limit, counted=Counted.POINTS, least=Share(keys.share[0]), most=Share(keys.share[1]))
    if keys.needs:
        return replace(limit, most=Fixed(0), unless=(Limit(rule, Counted.PIECES, named("needs"), Fixed(1)),))
    if keys.excludes:
        return replace(limit, most=Fixed(0), unless=(Limit(rule, Counted.PIECES, named("excludes"), most=Fixed(0)),))
    if keys.portion:
        portion = chosen(keys.portion, {each.value: each for each in Portion}, _("portion"), (*at, "portion"))
        return _portion(limit, portion, named("per_troops"))

    def bound(amount: Exact | None) -> Bound | None:
        if amount is not None and keys.per_points:
            return PerPoints(amount, keys.per_points)
        return PerPiece(amount, named("per_troops")) if amount is not None and keys.per_troops else _fixed(amount)

    return replace(limit, least=bound(keys.min_count), most=bound(keys.max_count))


def _portion(limit: Limit, portion: Portion, of: tuple[Item, ...]) -> Limit:
    none, everyone = replace(limit, most=Fixed(0)), replace(limit, least=PerPiece(1, of))
    half = replace(limit, least=PerPiece(_HALF, of, -_HALF), most=PerPiece(_HALF, of, _HALF))
    return {
        Portion.HALF_OR_MORE: replace(half, most=None),
        Portion.HALF_OR_NONE: replace(half, unless=(none,)),
        Portion.HALF_OR_ALL: replace(half, unless=(everyone, none)),
        Portion.ALL_OR_NONE: replace(everyone, unless=(none,)),
    }[portion]
