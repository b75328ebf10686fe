"""The layout file, read and written."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool

from suite.engine.documents import FileModel, Format, Name, not_a_truth, one_of, parse_json, place, reading, validated
from suite.engine.errors import CastrumError, DocumentError
from suite.engine.resources import RESOURCES
from suite.engine.text import _, fold
from suite.terrain.layout import (
    MAX_CM,
    MAX_FEATURES,
    MAX_POINTS,
    MAX_POINTS_IN_ALL,
    NO_OVERRIDES,
    Feature,
    Kind,
    Layout,
    Overrides,
    Photo,
    Point,
    Taped,
    shape_flaw,
    without_repeats,
)
from suite.terrain.perspective import corners_flaw
from suite.terrain.ruleset import RULESETS, Ruleset, amended, ruleset

_DBA_3_NAMES = {"difficult-hill": Kind.STEEP_HILL, "city": Kind.BUA}


def _pair(value: Any) -> Any:
    if not isinstance(value, list) or len(value) != 2:
        raise ValueError(_("must be two numbers in square brackets, such as [60, 30.5]"))
    return value


def _kind(name: str) -> Kind:
    spelt = "-".join(fold(name).replace("-", " ").split())
    return _DBA_3_NAMES.get(spelt) or one_of(spelt, {kind.value: kind for kind in Kind}, _("kind"))


def _rules(name: str) -> str:
    return one_of(name, {id: id for id in RULESETS}, _("rule set"))


_Coordinate = Annotated[float, Field(ge=-MAX_CM, le=MAX_CM), BeforeValidator(not_a_truth)]
_Side = Annotated[float, Field(ge=1, le=MAX_CM), BeforeValidator(not_a_truth)]
Width = Annotated[float, Field(gt=0, le=MAX_CM), BeforeValidator(not_a_truth)]
KindName = Annotated[Name, AfterValidator(_kind)]
PointList = Annotated[
    list[Annotated[tuple[_Coordinate, _Coordinate], BeforeValidator(_pair)]], Field(max_length=MAX_POINTS)
]


class _FeatureEntry(FileModel):
    id: Name
    kind: KindName
    outline: PointList | None = None
    path: PointList | None = None
    width: Width | None = None
    locked: StrictBool = False


class _OverridesEntry(FileModel):
    limits: dict[str, _Coordinate] = Field(default_factory=dict)
    waived: list[Name] = Field(default_factory=list)
    banned: list[KindName] = Field(default_factory=list)


class _PhotoEntry(FileModel):
    picture: Name
    corners: tuple[tuple[float, float], ...]


class _TapeEntry(FileModel):
    of: tuple[Name, ...]
    traced: float
    taped: _Coordinate


class _LayoutFile(FileModel):
    format: Format
    name: Name | None = None
    rules: Annotated[Name, AfterValidator(_rules)]
    board: Annotated[tuple[_Side, _Side], BeforeValidator(_pair)]
    topography: Name
    overrides: _OverridesEntry | None = None
    photo: _PhotoEntry | None = None
    doubt: Annotated[float, Field(ge=0, le=MAX_CM)] = 0
    tape: list[_TapeEntry] = Field(default_factory=list)
    features: Annotated[list[_FeatureEntry], Field(max_length=MAX_FEATURES)]


def read_layout(path: Path) -> Layout:
    with reading(path) as text:
        return parse_layout(text)


def parse_layout(text: str) -> Layout:
    file = validated(_LayoutFile, parse_json(text))
    try:
        topography = one_of(file.topography, {id: id for id in ruleset(file.rules).topographies}, _("topography"))
    except ValueError as error:
        raise DocumentError(str(error), "topography") from error
    features = tuple(_feature(entry, index) for index, entry in enumerate(file.features))
    first_use: dict[str, int] = {}
    for index, feature in enumerate(features):
        if (first := first_use.setdefault(fold(feature.id), index)) != index:
            cause = _("“{id}” is already the id of feature {number}").format(id=feature.id, number=first + 1)
            raise DocumentError(cause, place("features", index, "id"))
    overrides = _overrides(file.overrides, ruleset(file.rules)) if file.overrides else NO_OVERRIDES
    photo = Photo(file.photo.picture, file.photo.corners) if file.photo else None
    if photo and photo.corners and (flaw := corners_flaw(photo.corners)):
        raise DocumentError(flaw, place("photo", "corners"))
    tape = tuple(Taped(each.of, each.traced, each.taped) for each in file.tape)
    layout = Layout(file.rules, file.board, topography, features, file.name or "", overrides, photo, file.doubt, tape)
    if layout.point_count > MAX_POINTS_IN_ALL:
        raise DocumentError(_("may have at most {count} points in all").format(count=MAX_POINTS_IN_ALL), "features")
    return layout


def _overrides(entry: _OverridesEntry, rules: Ruleset) -> Overrides:
    limits, ids = {name: name for name in rules.adjustable}, {rule: rule for rule in rules.checks}
    try:
        overrides = Overrides(
            tuple((one_of(name, limits, _("limit")), value) for name, value in entry.limits.items()),
            tuple(one_of(rule, ids, _("rule")) for rule in entry.waived),
            tuple(Kind(kind).family for kind in entry.banned),
        )
        return amended(rules.id, overrides).overrides
    except (ValueError, CastrumError) as error:
        raise DocumentError(str(error), "overrides") from error


def _feature(entry: _FeatureEntry, index: int) -> Feature:
    kind = Kind(entry.kind)

    def refusal(key: str, cause: str) -> DocumentError:
        return DocumentError(cause, f"{place('features', index)} (“{entry.id}”), {key}")

    wanted = ("path", "width") if kind.is_strip else ("outline",)
    given = [key for key in ("outline", "path", "width") if getattr(entry, key) is not None]
    if strays := [key for key in given if key not in wanted]:
        cause = _("does not belong here: the kind “{kind}” takes {keys}")
        raise refusal(strays[0], cause.format(kind=kind, keys=", ".join(wanted)))
    if missing := [key for key in wanted if key not in given]:
        raise refusal(missing[0], _("is missing"))
    points = without_repeats(tuple(entry.path or entry.outline or ()), closed=not kind.is_strip)
    if flaw := shape_flaw(points, closed=not kind.is_strip):
        raise refusal(wanted[0], flaw)
    return Feature(entry.id, kind, points, entry.width or 0.0, entry.locked)


def layout_text(layout: Layout) -> str:
    """JSON with one feature to a line, so that a person can still read and edit it."""
    head: dict[str, object] = {
        "format": 1,
        **({"name": layout.name} if layout.name else {}),
        "rules": layout.rules,
        "board": _plain(layout.board),
        "topography": layout.topography,
    }
    overrides = {**asdict(layout.overrides), "limits": dict(layout.overrides.limits)}
    extras = {
        "overrides": {key: value for key, value in overrides.items() if value},
        "photo": layout.photo and asdict(layout.photo),
        "doubt": layout.doubt,
        "tape": list(map(asdict, layout.tape)),
    }
    head |= {key: value for key, value in extras.items() if value}
    lines = ",\n".join(f"  {json.dumps(_entry(feature), ensure_ascii=False)}" for feature in layout.features)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]},\n "features": [\n{lines}]}}\n'


def _entry(feature: Feature) -> dict[str, object]:
    points = [_plain(point) for point in feature.points]
    shape = {"path": points, "width": feature.width} if feature.kind.is_strip else {"outline": points}
    return {"id": feature.id, "kind": feature.kind.value, **shape, **({"locked": True} if feature.locked else {})}


def _plain(point: Point) -> list[float]:
    return [int(figure) if figure == int(figure) else figure for figure in point]


def example_layouts() -> tuple[Layout, ...]:
    """Legal tables for the first start."""
    return tuple(read_layout(path) for path in sorted((RESOURCES / "terrain" / "examples").glob("*.json")))
