"""The pages of docs/, in a window that can stay open beside the work."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QImageReader, QTextBlock, QTextCursor, QTextDocument, QTextFrameFormat, QTextTable
from PySide6.QtWidgets import QTextBrowser, QWidget

from suite.drawing.style import SERIF
from suite.engine.resources import DOCS
from suite.engine.text import ENGLISH, _, fold, language
from suite.ui.desk import Desk
from suite.ui.theme import theme
from suite.ui.widgets import Dialog, choice_list, column, label, row, search_field

PAGES = (
    "library", "armies", "lists", "terrain", "events", "battle", "dba", "judge", "warmaster", "commands-colors",
    "yankees-rebels", "hex-editor", "campaign", "campaign-editor", "play-by-file", "chronicle", "computer",
    "installing", "commands", "benchmarks",
)  # fmt: skip
_PICTURE_WIDTH = 700


def text_of(page: str) -> str:
    return (DOCS / f"{page}.md").read_text("utf-8")


def anchor_of(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class Manual(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Manual"))
        self._texts = {page: text_of(page) for page in PAGES}
        self.contents = choice_list(_("Pages"), (text.partition("\n")[0].lstrip("# ") for text in self._texts.values()))
        self.contents.setFixedWidth(230)
        self.search = search_field(_("Search the manual"), self._search_for)
        self.search.setFixedWidth(230)
        self.page = QTextBrowser(openLinks=False)
        self.page.setAccessibleName(_("Manual"))
        self.page.document().setDocumentMargin(18)
        self.page.anchorClicked.connect(self._follow)
        self.contents.currentRowChanged.connect(lambda place: self._set(self._texts[PAGES[place]]))
        self.body.addLayout(row(column(self.search, self.contents), self.page, spacing=12))
        if language() != ENGLISH:
            self.buttons.insertWidget(0, label(_("The manual is in English."), "muted"))
            self.buttons.setStretch(1, 1)
        self.resize(1060, 640)
        if desk := Desk.of(parent):
            desk.preferences_changed.connect(self._recolour)

    def _recolour(self) -> None:
        place = self.page.verticalScrollBar().value()
        self._set(self._texts[PAGES[self.contents.currentRow()]])
        self.page.document().size()  # lays it all out, so that there is somewhere to scroll to
        self.page.verticalScrollBar().setValue(place)

    def turn_to(self, page: str, anchor: str = "") -> None:
        self.contents.setCurrentRow(PAGES.index(page))
        for block in self._blocks():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == anchor:
                top = self.page.document().documentLayout().blockBoundingRect(block).top()
                self.page.verticalScrollBar().setValue(int(top))

    def _follow(self, link: QUrl) -> None:
        page = link.path().removesuffix(".md") or PAGES[self.contents.currentRow()]
        if page in PAGES:
            self.search.clear()
            self.turn_to(page, link.fragment())

    def _search_for(self, text: str) -> None:
        words = fold(text).split()
        found = [place for place, each in enumerate(self._texts.values()) if all(w in fold(each) for w in words)]
        for place in range(len(PAGES)):
            self.contents.setRowHidden(place, place not in found)
        if found and words:
            self.contents.setCurrentRow(self.contents.currentRow() if self.contents.currentRow() in found else found[0])
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self.page.find(words[0])

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.page.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _set(self, text: str) -> None:
        document, ratio = self.page.document(), self.devicePixelRatio()
        document.setMarkdown(text)
        for name in re.findall(r"!\[.*?\]\((.+?)\)", text):
            picture = QImageReader(str(DOCS / name)).read()
            width = int(min(picture.width(), _PICTURE_WIDTH) * ratio)
            picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        for block in self._blocks():
            _dress(block)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                _rule(table)
        document.markContentsDirty(0, document.characterCount())
        self.page.moveCursor(QTextCursor.MoveOperation.Start)  # the page scrolls to its cursor when it is shown


def _dress(block: QTextBlock) -> None:
    cursor, spacing = QTextCursor(block), block.blockFormat()
    spacing.setNonBreakableLines(False)
    if spacing.headingLevel():
        spacing.setTopMargin(16)
        spacing.setBottomMargin(6)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        letters = cursor.charFormat()
        letters.setFontFamilies(list(SERIF))
        letters.setForeground(QColor(theme().accent))
        cursor.mergeCharFormat(letters)
    cursor.setBlockFormat(spacing)


def _rule(table: QTextTable) -> None:
    look = table.format()
    look.setBorderCollapse(True)
    look.setBorder(1)
    look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    look.setBorderBrush(QColor(theme().line))
    look.setCellPadding(4)
    look.setTopMargin(6)
    look.setBottomMargin(8)
    table.setFormat(look)
