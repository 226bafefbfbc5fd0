"""The score sheet as a PDF: the paper sheet if there is one, the reckoning, then every deal."""

from collections.abc import Iterator

from PySide6.QtCore import QIODevice, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPageLayout, QPageSize, QPainter, QPdfWriter

from prefgui.records import Record
from prefgui.records.spreadsheet import score_rows
from prefgui.ui.common import style
from prefgui.ui.common.painted_text import CENTRE, TextColours, draw_text
from prefgui.ui.common.text_grid import Cell, GridContent, paint_cell
from prefgui.ui.scoresheet import tables
from prefgui.ui.scoresheet.figures import figures
from prefgui.ui.scoresheet.paper import DRAW
from prefgui.words import Words

DOTS_PER_INCH, ROW, TEXT = 120, 23, 13
COLOURS = TextColours.on(QColor("white"), QColor("black"))


class _Printer:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self.writer, self.painter, self.y, self.page = writer, painter, 0.0, 1
        self.width, self.height = writer.width(), writer.height() - ROW

    def next_area(self, height: float) -> QRectF:
        self.y += height
        return QRectF(0, self.y - height, self.width, height)

    def line(self, text: str, size: int = TEXT, strong: bool = False) -> None:
        draw_text(
            self.painter,
            self.next_area(size * 1.7),
            text,
            style.font(size, strong),
            COLOURS.text if strong else COLOURS.faded,
        )

    def number_page(self) -> None:
        draw_text(
            self.painter,
            QRectF(0, self.height, self.width, ROW),
            str(self.page),
            style.font(TEXT),
            COLOURS.faded,
            CENTRE,
        )

    def table(self, content: GridContent) -> Iterator[None]:
        """Print a table, yielding after each row. Its headings are repeated on each new page."""
        needed = content.needed_width * QFontMetricsF(style.font(TEXT)).horizontalAdvance("0")
        font = style.font(TEXT * min(1, self.width / needed))
        widths = content.widths(self.width, QFontMetricsF(font).horizontalAdvance("0"))
        widths = [width * self.width / sum(widths) for width in widths]
        headings = [Cell(column.heading, strong=True) for column in content.columns]

        def row(cells: list[Cell], shade: str) -> None:
            area, x = self.next_area(ROW), 0.0
            self.painter.fillRect(area, QColor(shade))
            for cell, column, width in zip(cells, content.columns, widths, strict=True):
                paint_cell(self.painter, QRectF(x, area.top(), width, ROW), cell, column, font, COLOURS)
                x += width

        for place in range(content.rows):
            if full := self.y + ROW * (1 if place else 5) > self.height:
                self.number_page()
                self.writer.newPage()
                self.y, self.page = 0, self.page + 1
            if full or not place:
                row(headings, "#e2e2e2")
            row(list(content.row(place)), "#f4f4f4" if place % 2 else "white")
            yield


def print_sheet(record: Record, words: Words, device: QIODevice) -> Iterator[None]:
    """Yields after each row, so that the caller can let the event loop run during a long match."""
    match, writer = record.match, QPdfWriter(device)
    letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(14, 14, 14, 12), QPageLayout.Unit.Millimeter)
    writer.setResolution(DOTS_PER_INCH)
    writer.setTitle(words(tables.SCORE_SHEET))
    writer.setCreator("prefgui")
    with QPainter(writer) as painter:
        printer = _Printer(writer, painter)
        printer.line(tables.title(record, words), 24, strong=True)
        printer.line(tables.subtitle(record, words))
        if draw := DRAW.get(match.rules.book):
            draw(printer.next_area(printer.width * 0.95), match, figures(match), words, len(match.settled)).paint(
                painter
            )
        printer.next_area(ROW / 2)
        yield from printer.table(tables.reckoning(record, words))
        printer.line(tables.explanation(record, words))
        printer.next_area(ROW)
        yield from printer.table(tables.deals(record, score_rows(match), words))
        printer.number_page()
