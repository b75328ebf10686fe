"""Failures that are the user's to know about, not faults in Castrum."""

from suite.engine.text import _


class CastrumError(Exception):
    """Its text is fit to show to a player."""

    rule = ""  # the id of the rule that it enforces, if any


class DocumentError(CastrumError):
    """A file that cannot be read: which one, where in it, and why."""

    def __init__(self, cause: str, place: str = "", file: str = "") -> None:
        super().__init__(cause)
        self.cause, self.place, self.file = cause, place, file

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.cause) if part)


def line_and_column(line: int, column: int) -> str:
    return _("line {line}, column {column}").format(line=line, column=column)
