"""Reads users' TOML and JSON into checked models. Every failure names the file, the place and the cause."""

import difflib
import json
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from suite.engine.errors import DocumentError, line_and_column
from suite.engine.text import N_, _, fold, tidy

MAX_FILE_BYTES = 2_000_000
MAX_NAME_LENGTH = 200

Model = TypeVar("Model", bound=BaseModel)
Choice = TypeVar("Choice")


def _named(name: str) -> str:
    if not tidy(name):
        raise ValueError(_("must not be empty"))
    return tidy(name)


def _readable_format(version: int) -> int:
    if version != 1:
        raise ValueError(_("this Castrum reads format 1, not {version}").format(version=version))
    return version


def checked_colour(given: str) -> str:
    if not re.fullmatch("#[0-9a-f]{6}", fold(given)):
        raise ValueError(_('must be a colour such as "#a8322a"'))
    return fold(given)


def not_a_truth(value: Any) -> Any:
    """Left to itself pydantic would read true as 1."""
    if isinstance(value, bool):
        raise ValueError(_("must be a number, not {input}").format(input=json.dumps(value)))
    return value


def over_the_limit(most_bytes: int = MAX_FILE_BYTES) -> str:
    return _("is over the limit of {size} MB").format(size=most_bytes // 1_000_000)


Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(_named)]
Format = Annotated[int, AfterValidator(_readable_format)]


class FileModel(BaseModel):
    """A table in a user's file. Keys match in any letter case; an unknown one is a slip, and is reported."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        return _table((fold(key), value) for key, value in data.items()) if isinstance(data, dict) else data


@contextmanager
def reading(path: Path) -> Iterator[str]:
    """Yields the file's text, and puts its name on any DocumentError raised meanwhile."""
    try:
        yield _text_of(path)
    except DocumentError as error:
        error.file = error.file or str(path)
        raise


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise DocumentError(_("cannot be opened ({why})").format(why=getattr(error, "strerror", error))) from error
    if len(data) > MAX_FILE_BYTES:
        raise DocumentError(over_the_limit())
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        place = _("line {line}").format(line=data.count(b"\n", 0, error.start) + 1)
        raise DocumentError(_("is not UTF-8 text; save it again with the encoding UTF-8"), place) from error


def parse_toml(text: str) -> dict[str, Any]:
    """Decimals come back exact, as Decimal."""
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise DocumentError(_("is not valid TOML: {why}").format(why=error)) from error


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_table)
    except json.JSONDecodeError as error:
        place = line_and_column(error.lineno, error.colno)
        raise DocumentError(_("is not valid JSON: {why}").format(why=error.msg), place) from error
    except (ValueError, RecursionError) as error:
        raise DocumentError(_("is not valid JSON: {why}").format(why=error)) from error


def _table(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(_("“{key}” is given twice").format(key=key))
        table[key] = value
    return table


def validated(model: type[Model], data: object, within: tuple[str | int, ...] = ()) -> Model:
    """The data as that model. A validator's ValueError becomes the cause, as it is worded."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        # A misspelt key is also a missing one, and the misspelling is the better clue.
        error = min(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
        raise DocumentError(_cause(error), place(*within, *error["loc"])) from failure


def place(*steps: str | int) -> str:
    """("units", 1, "count") is "units 2, count": people count from one."""
    return "".join(f" {step + 1}" if isinstance(step, int) else f", {step}" for step in steps).lstrip(", ")


_CAUSES = {
    "missing": N_("is missing"),
    "extra_forbidden": N_("is not a key that Castrum knows; check its spelling"),
    "finite_number": N_("must be a real number, not {input}"),
    "int_type": N_("must be a whole number, not {input}"),
    "int_parsing": N_("must be a whole number, not {input}"),
    "int_from_float": N_("must be a whole number, not {input}"),
    "float_type": N_("must be a number, not {input}"),
    "float_parsing": N_("must be a number, not {input}"),
    "bool_type": N_("must be true or false, not {input}"),
    "string_type": N_("must be text in quotes, not {input}"),
    "string_too_long": N_("is longer than {max_length} letters"),
    "greater_than": N_("must be more than {gt}, not {input}"),
    "greater_than_equal": N_("must be at least {ge}, not {input}"),
    "less_than_equal": N_("must be at most {le}, not {input}"),
    "too_long": N_("may have at most {max_length} entries"),
    "too_short": N_("needs at least {min_length} entries"),
    "list_type": N_("must be a list in square brackets, not {input}"),
    "tuple_type": N_("must be a list in square brackets, not {input}"),
    "model_type": N_("must be a table of keys and values, not {input}"),
    "dict_type": N_("must be a table of keys and values, not {input}"),
    "value_error": "{error}",
}


def _cause(error: ErrorDetails) -> str:
    if error["type"] not in _CAUSES:
        return error["msg"]
    return _(_CAUSES[error["type"]]).format(input=_quoted(error["input"]), **error.get("ctx", {}))


def _quoted(given: object) -> str:
    try:
        return f"“{given[:40]}”" if isinstance(given, str) else str(given)[:40]
    except ValueError:  # Python will not write out a number of thousands of digits
        return _("a huge number")


def one_of(name: str, choices: Mapping[str, Choice], what: str) -> Choice:
    """The choice that a name means, in any letter case. Else a ValueError that says what would do."""
    folded = {fold(key): key for key in choices}
    if fold(name) in folded:
        return choices[folded[fold(name)]]
    if near := difflib.get_close_matches(fold(name), folded, 1):
        hint = _("did you mean “{name}”?").format(name=folded[near[0]])
    else:
        hint = _("use one of: {names}").format(names=", ".join(choices))
    raise ValueError(_("unknown {what} “{name}”; {hint}").format(what=what, name=name[:MAX_NAME_LENGTH], hint=hint))
