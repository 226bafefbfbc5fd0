"""The pane that shows a page, with the cards of the pack in use."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QPainter, QPixmap, QResizeEvent, QTextCursor, QTextDocument, QTextOption
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from prefgui.rules import Card, Suit
from prefgui.ui.common.links import link_at, open_link
from prefgui.ui.packs import CardArt
from prefgui.ui.packs.look import PAPER
from prefgui.ui.rulebook.page_html import CARD_HEIGHT, SIGN_SIZE, SMALL_CARD_HEIGHT, style_sheet

LINE_LENGTH = 46  # the longest line, in the font's heights
FOUND, CURRENT = QColor("#ffe792"), QColor("#ffab40")
_SUITS = {suit.letter: suit for suit in Suit}


class PageView(QTextBrowser):
    def __init__(self, art: CardArt) -> None:
        super().__init__()
        self._art = art
        self._pictures: set[str] = set()
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.12)
        self.setFont(font)
        self.document().setDocumentMargin(24)
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # or a tight table would break words
        self.setTabChangesFocus(True)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextBrowserInteraction | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow_link)
        art.changed.connect(self._renew_pictures)

    def show_page(self, html: str) -> None:
        self.document().clear()  # of its pictures too
        self._pictures.clear()
        self.document().setDefaultStyleSheet(style_sheet())
        self.setHtml(html)
        self._limit_line_length()

    def mark(self, hits: list[tuple[int, int]], current: int) -> None:
        """The current hit is underlined as well as coloured, and brought into view."""
        selections = []
        for index, (start, end) in enumerate(hits):
            selection, cursor = QTextEdit.ExtraSelection(), QTextCursor(self.document())
            cursor.setPosition(start)
            if index == current:
                self.setTextCursor(cursor)
                self.ensureCursorVisible()
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            selection.cursor = cursor
            selection.format.setBackground(CURRENT if index == current else FOUND)
            selection.format.setForeground(QColor("black"))
            selection.format.setFontUnderline(index == current)
            selections.append(selection)
        self.setExtraSelections(selections)

    def mark_line(self, text: str) -> None:
        """The first line or cell that holds just this text."""
        block = self.document().firstBlock()
        while block.isValid() and block.text() != text:
            block = block.next()
        if block.isValid():
            self.mark([(block.position(), block.position() + block.length() - 1)], 0)
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + self.cursorRect().top() - self.viewport().height() // 3)

    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap:
        address = QUrl(name).toString()
        self._pictures.add(address)
        return self._picture(address)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._limit_line_length()

    def _follow_link(self, address: QUrl) -> None:
        open_link(self, link_at(address.toString()))

    def _limit_line_length(self) -> None:
        frame = self.document().rootFrame()
        frame_format = frame.frameFormat()
        margin = max(24, (self.width() - LINE_LENGTH * self.fontInfo().pixelSize()) // 2)
        if frame_format.leftMargin() != margin:
            frame_format.setLeftMargin(margin)
            frame_format.setRightMargin(margin)
            frame.setFrameFormat(frame_format)

    def _picture(self, address: str) -> QPixmap:
        kind, name = address.split(":")
        if kind == "sign":
            return _on_paper(self._art.sign(_SUITS[name], SIGN_SIZE))
        height = SMALL_CARD_HEIGHT if kind == "small" else CARD_HEIGHT
        return self._art.face(Card.named(name), height, dim=kind == "barred")

    def _renew_pictures(self) -> None:
        for address in self._pictures:
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), self._picture(address))
        self.viewport().update()


def _on_paper(sign: QPixmap) -> QPixmap:
    """Black signs would be lost on a dark page."""
    chip = QPixmap(sign.size())
    chip.fill(Qt.GlobalColor.transparent)
    with QPainter(chip) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(PAPER))
        inset = round(chip.width() / 10)
        painter.drawRoundedRect(chip.rect(), 2 * inset, 2 * inset)
        painter.drawPixmap(chip.rect().adjusted(inset, inset, -inset, -inset), sign)
    chip.setDevicePixelRatio(sign.devicePixelRatio())
    return chip
