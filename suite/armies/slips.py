"""A mistake in typed text, which an editor can underline."""

from suite.engine.errors import DocumentError, line_and_column


class Slip(DocumentError):
    def __init__(self, cause: str, text: str, start: int, end: int) -> None:
        line_start = text.rfind("\n", 0, start) + 1
        super().__init__(cause, line_and_column(text.count("\n", 0, start) + 1, start - line_start + 1))
        self.start, self.end = start, end
