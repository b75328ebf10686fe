"""The window's language, and Qt's own words in it."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from suite.engine.text import ENGLISH, LANGUAGES, speak

SYSTEM = "system"


@cache
def _translator() -> QTranslator:
    return QTranslator(QCoreApplication.instance())


def apply_language(choice: str) -> None:
    """Only what is made afterwards is in that language."""
    wanted = [choice, *(name.partition("-")[0] for name in QLocale().uiLanguages())]
    code = next((each for each in wanted if each in LANGUAGES), ENGLISH)
    speak(code)
    QCoreApplication.removeTranslator(_translator())
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH and _translator().load(f"qtbase_{code}", folder):
        QCoreApplication.installTranslator(_translator())
