"""A window with contents, a search and the open page. The rulebook and the book of principles are both one."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QTextDocument
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from prefgui.rules import Message
from prefgui.ui.common import controls, theme
from prefgui.ui.common.fields import heading
from prefgui.ui.common.widgets import Button, label, literal
from prefgui.ui.packs import CardArt
from prefgui.ui.rulebook.page_view import PageView
from prefgui.ui.rulebook.search import find_all
from prefgui.words import Words


class WrittenPage(NamedTuple):
    name: str
    title: str
    html: str


class Captions(NamedTuple):
    window: Message
    heading: Message  # above the contents
    search: Message
    not_found: Message


class Reader(QDialog):
    """It stays open beside the game."""

    def __init__(self, parent: QWidget | None, art: CardArt, words: Words) -> None:
        super().__init__(parent)
        self._words = words
        self._pages: Sequence[WrittenPage] = ()
        self._not_found = ""
        self._texts: list[str] = []  # made for the first search
        self._hits: list[list[tuple[int, int]]] = []  # by page
        self._current_hit = 0  # on the open page
        self.search, self.contents, self.page_view = QLineEdit(), QListWidget(), PageView(art)
        self.status, self._heading, self._close = label(wrap=True), heading("", 1.2), Button("", self.close)
        self._lay_out()
        self.search.textChanged.connect(self._search)
        self.contents.currentRowChanged.connect(self._open)
        QShortcut(QKeySequence.StandardKey.Find, self, self._begin_search)
        for keys, step in (("Ctrl+PgDown", 1), ("Ctrl+PgUp", -1)):
            QShortcut(QKeySequence(keys), self, partial(self._turn_page, step))
        theme.on_change(self._recolour)
        self.contents.setFocus()

    def _lay_out(self) -> None:
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        controls.size_for_screen(self, QSize(920, 700), 0.75)
        self._heading.setWordWrap(True)
        self.search.setClearButtonEnabled(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._close.setAutoDefault(False)
        self._side = QWidget()
        side, whole = QVBoxLayout(self._side), QHBoxLayout(self)
        side.setContentsMargins(0, 0, 0, 0)
        for widget in (self._heading, self.search, self.contents, self.status, self._close):
            side.addWidget(widget)
        whole.addWidget(self._side)
        self._page_column = QVBoxLayout()
        self._page_column.addWidget(self.page_view)
        whole.addLayout(self._page_column, 1)
        QWidget.setTabOrder(self.search, self.contents)
        QWidget.setTabOrder(self.contents, self.page_view)
        QWidget.setTabOrder(self.page_view, self._close)

    @property
    def page(self) -> str:
        """The name of the open page."""
        return self._pages[self.contents.currentRow()].name if self._pages else ""

    def show_page(self, name: str) -> None:
        """An unknown name gives the first."""
        self.search.clear()
        self.contents.setCurrentRow(self._row(name))

    def _show_pages(self, book: Sequence[WrittenPage], captions: Captions, words: Words) -> None:
        """Keeps the open page and its scroll position."""
        if book == self._pages:
            return
        name, scrolled = self.page, self.page_view.verticalScrollBar().value()
        self._words, self._pages, self._texts = words, book, []
        self._retranslate(captions, words)
        with QSignalBlocker(self.contents):
            self.contents.clear()
            for page in book:
                item = QListWidgetItem(page.title, self.contents)
                item.setSizeHint(QSize(0, round(self.fontMetrics().height() * 1.6)))
            self.contents.setCurrentRow(self._row(name))
        widest = max(self.fontMetrics().horizontalAdvance(f"{page.title} (00)") for page in book)
        self._side.setFixedWidth(min(max(190, widest + 36), 330))
        self._search()
        if self.page == name:
            self.page_view.verticalScrollBar().setValue(scrolled)

    def _row(self, name: str) -> int:
        return next((row for row, page in enumerate(self._pages) if page.name == name), 0)

    def _retranslate(self, captions: Captions, words: Words) -> None:
        self.setWindowTitle(words(captions.window))
        self._heading.setText(words(captions.heading))
        self._not_found = words(captions.not_found)
        self.search.setPlaceholderText(words(captions.search))
        self.search.setAccessibleName(self.search.placeholderText())
        self.contents.setAccessibleName(words(Message("Contents")))
        self._close.setText(literal(words(Message("Close"))))
        self._close.setAccessibleName(words(Message("Close")))

    def _open(self) -> None:
        row = self.contents.currentRow()
        self.page_view.show_page(self._pages[row].html)
        self.page_view.setAccessibleName(self._pages[row].title)
        self._go_to_hit(0)

    def _turn_page(self, step: int) -> None:
        """To the nearest page that the contents show, going round at the ends."""
        count, row = self.contents.count(), self.contents.currentRow()
        rows = ((row + step * distance) % count for distance in range(1, count))
        self.contents.setCurrentRow(next((each for each in rows if not self.contents.isRowHidden(each)), row))

    def _begin_search(self) -> None:
        self.search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.search.selectAll()

    def _search(self) -> None:
        """The contents keep the pages with hits. If there are none, they keep all."""
        sought, words = self.search.text().strip(), self._words
        if sought and not self._texts:
            self._texts = [_plain(page.html) for page in self._pages]
        self._hits = [find_all(text, sought) for text in self._texts] if sought else [[] for _ in self._pages]
        total = sum(map(len, self._hits))
        with QSignalBlocker(self.contents):
            for row, (page, found) in enumerate(zip(self._pages, self._hits, strict=True)):
                self.contents.item(row).setText(f"{page.title} ({len(found)})" if found else page.title)
                self.contents.setRowHidden(row, total > 0 and not found)
            if self.contents.isRowHidden(self.contents.currentRow()):
                self.contents.setCurrentRow(next(row for row, found in enumerate(self._hits) if found))
        told = words(Message("Found {n:once|# times}", n=total)) if total else self._not_found
        self.status.setText(told if sought else "")
        self.status.setVisible(bool(sought))
        self.search.setAccessibleDescription(self.status.text())
        self._open()

    def _go_to_hit(self, index: int) -> None:
        self._current_hit = index
        self.page_view.mark(self._hits[self.contents.currentRow()], index)

    def _next_hit(self, step: int) -> None:
        if 0 <= self._current_hit + step < len(self._hits[self.contents.currentRow()]):
            self._go_to_hit(self._current_hit + step)
        elif any(self._hits):
            self._turn_page(step)
            self._go_to_hit(0 if step > 0 else len(self._hits[self.contents.currentRow()]) - 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._next_hit(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
        else:
            super().keyPressEvent(event)

    def _recolour(self) -> None:
        scrolled = self.page_view.verticalScrollBar().value()
        self._open()
        self.page_view.verticalScrollBar().setValue(scrolled)


def _plain(html: str) -> str:
    """The text of a page, with the same offsets as in the document that shows it."""
    document = QTextDocument()
    document.setHtml(html)
    return document.toPlainText()
