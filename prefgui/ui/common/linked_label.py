"""A label whose terms of art lead to the glossary, and which can end with a link to a principle."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QCursor, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLabel, QToolTip

from prefgui.coach.principles import Principle
from prefgui.coach.terms import Term, split_at_terms
from prefgui.ui.common import theme
from prefgui.ui.common.links import Link, anchor, link_at, open_link
from prefgui.ui.common.widgets import tooltip
from prefgui.words import Words

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class LinkedLabel(QLabel):
    """It is one stop for Tab. Left and Right choose a link, and Enter opens it. Its text is never read as markup."""

    def __init__(self, kind: str = "") -> None:
        super().__init__()
        self._words = Words()
        self._pieces: list[tuple[str, Link | None]] = []
        self._current = 0  # of the links
        self.setProperty("kind", kind)
        self.setWordWrap(True)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.linkActivated.connect(self._open)
        self.linkHovered.connect(self._explain)
        theme.on_change(self._render)

    def show_text(self, text: str, words: Words, principle: Principle | None = None) -> None:
        """The principle's title follows the text, on a line of its own."""
        self._words, self._pieces, self._current = words, list(split_at_terms(text, words)), 0
        if principle:
            self._pieces += [("\n" if text else "", None), (words(principle.title), principle)]
        self.setAccessibleName(self.text())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.links else Qt.FocusPolicy.NoFocus)
        self._render()

    def text(self) -> str:
        """Without markup."""
        return "".join(text for text, _ in self._pieces)

    @property
    def links(self) -> list[Link]:
        return [link for _, link in self._pieces if link]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.links and event.key() in _STEPS:
            self._choose((self._current + _STEPS[Qt.Key(event.key())]) % len(self.links))
        elif self.links and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            open_link(self, self.links[self._current])
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._choose(self._current)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._render()

    def _choose(self, index: int) -> None:
        self._current = index
        self._render()
        if self.links and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self._described(self.links[index])))

    def _render(self) -> None:
        focused = self.links[self._current] if self.links and self.hasFocus() else None
        html = "".join(anchor(text, link, link == focused) for text, link in self._pieces)
        self.setText(html and f'<span style="white-space: pre-wrap">{html}</span>')

    def _open(self, address: str) -> None:
        open_link(self, link_at(address))

    def _explain(self, address: str) -> None:
        QToolTip.showText(QCursor.pos(), tooltip(self._described(link_at(address))) if address else "", self)

    def _described(self, link: Link) -> str:
        words = self._words
        return f"{words(link.name)}: {words(link.meaning)}" if isinstance(link, Term) else words(link.title)


def linked_label(text: str, words: Words, principle: Principle | None = None, kind: str = "") -> LinkedLabel:
    made = LinkedLabel(kind)
    made.show_text(text, words, principle)
    return made
