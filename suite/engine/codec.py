"""Frozen data to canonical JSON and back."""

import json
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

Value = TypeVar("Value")


class Codec(Generic[Value]):
    """Stored data holds tuples in a fixed order and no sets, so equal values give equal text."""

    def __init__(self, shape: Any) -> None:
        self._shape = shape

    @cached_property
    def _adapter(self) -> TypeAdapter[Value]:
        return TypeAdapter(self._shape)  # slow to build, so not at import

    def dump(self, value: Value, without: str = "") -> str:
        return self._adapter.dump_json(value, exclude={without} if without else None).decode()

    def load(self, text: str, **left_out: object) -> Value:
        data = json.loads(text)
        return self.build({**data, **left_out} if left_out else data)

    def build(self, data: object) -> Value:
        return self._adapter.validate_python(data)
