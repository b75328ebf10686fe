"""Light and dark."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from suite.drawing.style import SERIF
from suite.engine.resources import RESOURCES


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    field: str
    chosen: str  # behind what is selected or under the pointer
    line: str
    edge: str
    text: str
    muted: str
    accent: str  # for text and outlines
    good: str
    warning: str
    error: str
    backdrop: str  # round a map or a table
    rail: str
    rail_text: str = "#f4ead2"
    fill: str = "#9b2d20"  # behind white text
    fill_hover: str = "#b23a2b"


LIGHT = Theme(
    window="#f1eadb",
    card="#fbf7ee",
    field="#fffdf8",
    chosen="#f3e2c8",
    line="#dcd1ba",
    edge="#b3a58a",
    text="#2b2219",
    muted="#6b5d4a",
    accent="#9b2d20",
    good="#2f6b3a",
    warning="#8a5700",
    error="#b0261b",
    backdrop="#d8cdb6",
    rail="#33281f",
)
DARK = Theme(
    window="#23201c",
    card="#2e2a25",
    field="#1c1a17",
    chosen="#473a2d",
    line="#433d35",
    edge="#72685a",
    text="#eee5d3",
    muted="#b0a48f",
    accent="#eb9480",
    good="#8cc795",
    warning="#e6b455",
    error="#f58b7e",
    backdrop="#191714",
    rail="#151311",
)


def theme() -> Theme:
    """For widgets that paint themselves. Ask at each paint: the user can change it."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def chosen_theme(choice: str) -> Theme:
    """`choice` is "light", "dark" or "system"."""
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT


def apply_theme(choice: str) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    chosen = chosen_theme(choice)
    serif = ", ".join(f'"{name}"' for name in SERIF)
    template = Template((RESOURCES / "window.qss").read_text("utf-8"))
    sheet = template.substitute(asdict(chosen), serif=serif, icons=(RESOURCES / "icons").as_posix())
    if sheet != application.styleSheet():
        if not application.styleSheet():
            application.setStyle("Fusion")
        application.setStyleSheet("")  # while there is one, widgets keep the colours that they have
        application.setPalette(palette(chosen))
        application.setStyleSheet(sheet)


def palette(chosen: Theme) -> QPalette:
    role = QPalette.ColorRole
    colours = QPalette(QColor(chosen.card), QColor(chosen.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), chosen.text),
        ((role.Base,), chosen.field),
        ((role.AlternateBase, role.ToolTipBase), chosen.card),
        ((role.Highlight, role.Accent), chosen.fill),
        ((role.HighlightedText,), "white"),
        ((role.Link, role.LinkVisited), chosen.accent),
        ((role.PlaceholderText,), chosen.muted),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.edge))
    return colours
