"""Contents, search and the open page."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QTextDocument
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from prefgui.coach.rulebook import Page, pages
from prefgui.rules import Message, variant_of
from prefgui.ui.common import controls, theme
from prefgui.ui.common.fields import heading
from prefgui.ui.common.widgets import Button, label, literal
from prefgui.ui.packs import CardArt
from prefgui.ui.rulebook.keys_page import keys_page
from prefgui.ui.rulebook.page_html import PageHtml
from prefgui.ui.rulebook.page_view import PageView
from prefgui.ui.rulebook.search import find_all
from prefgui.words import Words


class Rulebook(QDialog):
    """The rules in force at `words.rules`' table. It stays open beside the game."""

    def __init__(self, parent: QWidget | None, art: CardArt, words: Words) -> None:
        super().__init__(parent)
        self._words = words
        self._pages: tuple[Page, ...] = ()
        self._html: list[str] = []
        self._texts: list[str] = []  # made for the first search
        self._hits: list[list[tuple[int, int]]] = []  # by page
        self._current_hit = 0  # on the open page
        self.search, self.contents, self.page_view = QLineEdit(), QListWidget(), PageView(art)
        self.status, self._variant, self._close = label(wrap=True), heading("", 1.2), Button("", self.close)
        self._lay_out()
        self.search.textChanged.connect(self._search)
        self.contents.currentRowChanged.connect(self._open)
        QShortcut(QKeySequence.StandardKey.Find, self, self._begin_search)
        for keys, step in (("Ctrl+PgDown", 1), ("Ctrl+PgUp", -1)):
            QShortcut(QKeySequence(keys), self, partial(self._turn_page, step))
        self.show_rules(words)
        theme.on_change(self._recolour)
        self.contents.setFocus()

    def _lay_out(self) -> None:
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        controls.size_for_screen(self, QSize(920, 700), 0.75)
        self._variant.setWordWrap(True)
        self.search.setClearButtonEnabled(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page_view.setMinimumWidth(590)  # a suit's eight cards
        self._close.setAutoDefault(False)
        self._side = QWidget()
        side, whole = QVBoxLayout(self._side), QHBoxLayout(self)
        side.setContentsMargins(0, 0, 0, 0)
        for widget in (self._variant, self.search, self.contents, self.status, self._close):
            side.addWidget(widget)
        whole.addWidget(self._side)
        whole.addWidget(self.page_view, 1)
        QWidget.setTabOrder(self.search, self.contents)
        QWidget.setTabOrder(self.contents, self.page_view)
        QWidget.setTabOrder(self.page_view, self._close)

    @property
    def page(self) -> str:
        """The name of the open page."""
        return self._pages[self.contents.currentRow()].name if self._pages else ""

    def show_page(self, name: str) -> None:
        """By its name in `prefgui.coach.rulebook`, or "keys". One that this table lacks gives the first."""
        self.search.clear()
        self.contents.setCurrentRow(self._row(name))

    def show_rules(self, words: Words) -> None:
        """Follow a change of rules, language or suits, keeping the page and the scroll position."""
        book, writer = (*pages(words.rules), keys_page(self.parentWidget())), PageHtml(words)
        html = [writer.page(page) for page in book]
        if html == self._html:
            return
        name, scrolled = self.page, self.page_view.verticalScrollBar().value()
        self._words, self._pages, self._html, self._texts = words, book, html, []
        self._retranslate(words)
        with QSignalBlocker(self.contents):
            self.contents.clear()
            for page in book:
                item = QListWidgetItem(words(page.title), self.contents)
                item.setSizeHint(QSize(0, round(self.fontMetrics().height() * 1.6)))
            self.contents.setCurrentRow(self._row(name))
        widest = max(self.fontMetrics().horizontalAdvance(f"{words(page.title)} (00)") for page in book)
        self._side.setFixedWidth(max(190, widest + 36))
        self._search()
        if self.page == name:
            self.page_view.verticalScrollBar().setValue(scrolled)

    def _row(self, name: str) -> int:
        return next((row for row, page in enumerate(self._pages) if page.name == name), 0)

    def _retranslate(self, words: Words) -> None:
        self.setWindowTitle(words(Message("Rulebook")))
        self._variant.setText(words(variant_of(words.rules).title))
        self.search.setPlaceholderText(words(Message("Search the rules")))
        self.search.setAccessibleName(self.search.placeholderText())
        self.contents.setAccessibleName(words(Message("Contents")))
        self._close.setText(literal(words(Message("Close"))))
        self._close.setAccessibleName(words(Message("Close")))

    def _open(self) -> None:
        row = self.contents.currentRow()
        self.page_view.show_page(self._html[row])
        self.page_view.setAccessibleName(self._words(self._pages[row].title))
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
            self._texts = list(map(_plain, self._html))
        self._hits = [find_all(text, sought) for text in self._texts] if sought else [[] for _ in self._pages]
        total = sum(map(len, self._hits))
        with QSignalBlocker(self.contents):
            for row, (page, found) in enumerate(zip(self._pages, self._hits, strict=True)):
                self.contents.item(row).setText(f"{words(page.title)} ({len(found)})" if found else words(page.title))
                self.contents.setRowHidden(row, total > 0 and not found)
            if self.contents.isRowHidden(self.contents.currentRow()):
                self.contents.setCurrentRow(next(row for row, found in enumerate(self._hits) if found))
        told = Message("Found {n:once|# times}", n=total) if total else Message("Not found in these rules")
        self.status.setText(words(told) if sought else "")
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
