"""Numbers in list and roster files, read and written exactly."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from suite.armies.limits import Exact
from suite.armies.roster import MAX_COUNT, MAX_POINTS
from suite.engine.text import _

MAX_PLACES = 30

_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")
_FRACTION = re.compile(r"(\d{1,12}) */ *(\d{1,12})")


def _shown(given: object) -> str:
    if isinstance(given, int) and abs(given) > 10**40:
        return _("a number of over 40 digits")
    return f"“{given[:40]}”" if isinstance(given, str) else str(given).lower()[:40]


def _exact(given: object, most: int) -> Exact:
    """A whole number, a decimal or "1/3", from 0 to `most`."""
    value: Exact | Decimal
    if isinstance(given, int | Decimal) and not isinstance(given, bool):
        value = given
    elif isinstance(given, str) and _DECIMAL.fullmatch(given.strip()):
        value = Decimal(given.strip())
    elif isinstance(given, str) and (parts := _FRACTION.fullmatch(given.strip())) and int(parts[2]):
        value = Fraction(int(parts[1]), int(parts[2]))
    else:
        raise ValueError(_('must be a number such as 6, 12.5 or "1/3", not {given}').format(given=_shown(given)))
    # All is checked before a Fraction is made: one of 1e999999999 would take minutes.
    if isinstance(value, Decimal) and not value.is_finite():
        raise ValueError(_("must be a real number, not {given}").format(given=_shown(given)))
    if value < 0:
        raise ValueError(_("must not be negative, and is {given}").format(given=_shown(given)))
    if value > most:
        raise ValueError(_("must be at most {most}, not {given}").format(most=most, given=_shown(given)))
    if isinstance(value, Decimal) and int(value.as_tuple().exponent) < -MAX_PLACES:
        raise ValueError(_("may have at most {places} decimal places").format(places=MAX_PLACES))
    return _plain(Fraction(value or 0))


def _plain(value: Fraction) -> Exact:
    """Whole numbers stay ints, which add many times faster."""
    return value.numerator if value.denominator == 1 else value


def _cost(given: object) -> Exact:
    return _exact(given, MAX_POINTS)


def _change_of_cost(given: object) -> Exact:
    """An upgrade may make a troop cheaper."""
    if isinstance(given, str) and given.strip().startswith(("-", "−")):
        return -_cost(given.strip()[1:])
    if isinstance(given, Decimal) and given.is_signed():
        return -_cost(given.copy_abs())
    return -_cost(-given) if isinstance(given, int) and given < 0 else _cost(given)


def _points(given: object) -> Exact:
    if value := _cost(given):
        return value
    raise ValueError(_("must be more than 0"))


def _whole(given: object) -> int:
    if isinstance(value := _exact(given, MAX_COUNT), int):
        return value
    raise ValueError(_("must be a whole number, not {given}").format(given=_shown(given)))


def _share(given: object) -> Exact:
    """The part of the whole: 12.5 and "12.5%" are an eighth, and "1/3" is a third."""
    if not (isinstance(given, str) and "/" in given):
        return _plain(Fraction(_exact(given.strip().removesuffix("%") if isinstance(given, str) else given, 100), 100))
    if (part := _cost(given)) > 1:
        raise ValueError(_('{given} is more than the whole army; a third is "1/3"').format(given=_shown(given)))
    return part


def _as_decimal(value: Exact) -> int | Decimal | None:
    for places in range(MAX_PLACES + 1):
        if (digits := value * 10**places).denominator == 1:
            return Decimal(f"{digits}e-{places}") if places else int(value)
    return None


def written(value: Exact) -> int | Decimal | str:
    decimal = _as_decimal(value)
    return str(value) if decimal is None else decimal


def written_share(part: Exact) -> int | Decimal | str:
    percent = _as_decimal(part * 100)
    return str(part) if percent is None else percent


Cost = Annotated[Exact, PlainValidator(_cost), PlainSerializer(written, Any)]
SignedCost = Annotated[Exact, PlainValidator(_change_of_cost), PlainSerializer(written, Any)]
Points = Annotated[Exact, PlainValidator(_points), PlainSerializer(written, Any)]
Whole = Annotated[int, PlainValidator(_whole)]
Part = Annotated[Exact, PlainValidator(_share), PlainSerializer(written_share, Any)]
