"""A field for a number with decimals."""

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox


class DecimalField(QDoubleSpinBox):
    """Takes a point or a comma as the decimal sign, so that neither is ever read as marking thousands."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        sign = self.locale().decimalPoint()
        return super().validate(text.replace(",", ".").replace(".", sign), position)
