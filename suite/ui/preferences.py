"""What the window remembers between starts."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QLocale, QSettings
from PySide6.QtGui import QPageSize

_LETTER_LANDS = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class _Setting:
    def __init__(self, default: str) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, preferences: "Preferences", owner: type) -> str:
        return str(preferences.settings.value(self._name, self._default))

    def __set__(self, preferences: "Preferences", value: str) -> None:
        preferences.settings.setValue(self._name, value)


class Preferences:
    theme = _Setting("system")
    language = _Setting("system")
    units = _Setting("cm")
    paper_name = _Setting("letter" if QLocale().territory() in _LETTER_LANDS else "a4")
    pace = _Setting("steady")  # of the computer's moves
    folder = _Setting("")  # where the last file was saved

    def __init__(self, home: Path) -> None:
        self.settings = QSettings(str(home / "preferences.ini"), QSettings.Format.IniFormat)

    @property
    def paper(self) -> QPageSize.PageSizeId:
        return QPageSize.PageSizeId.Letter if self.paper_name == "letter" else QPageSize.PageSizeId.A4

    def layout(self, name: str) -> QByteArray:
        stored = self.settings.value(f"layout/{name}")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def keep_layout(self, name: str, state: QByteArray) -> None:
        self.settings.setValue(f"layout/{name}", state)
