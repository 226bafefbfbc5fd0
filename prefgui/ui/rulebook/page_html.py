"""A page as rich text. Pictures are named `card:TH`, `barred:TH`, `small:TH` and `sign:H`, for `PageView`."""

from html import escape
from itertools import groupby

from prefgui.coach.rulebook.blocks import (
    RULING_NOTE,
    AnnotatedCell,
    Block,
    CardGroup,
    Definitions,
    GridCell,
    Heading,
    Ladder,
    Paragraph,
    Picture,
    RulebookGrid,
    RulebookPage,
    Ruling,
)
from prefgui.rules import Bid, Card
from prefgui.ui.common import theme
from prefgui.ui.packs import ASPECT, CardArt
from prefgui.words import Words

CARD_HEIGHT, SMALL_CARD_HEIGHT, SIGN_SIZE = 90, 58, 18
_WIDE = 'width="99%"'  # at 100, rounding can bring a scroll bar


def style_sheet() -> str:
    colours, serif = theme.colours(), ", ".join(f'"{family}"' for family in theme.SERIF)
    quiet, line, tint = colours.faded_ink, colours.line, colours.paper
    return f"""
        h1, h2 {{ font-family: {serif}; font-weight: bold; color: {colours.accent if colours.dark else colours.ink}; }}
        h1 {{ font-size: xx-large; margin: 0 0 10px 0; }}
        h2 {{ font-size: large; margin: 22px 0 4px 0; }}
        p {{ line-height: 122%; margin: 6px 0 8px 0; }}
        table {{ margin: 6px 0 8px 0; }}
        table.ruled {{ border-collapse: collapse; }}
        td.ruled, th {{ padding: 5px 8px; border-bottom: 1px solid {line}; }}
        th {{ font-weight: 600; background-color: {tint}; vertical-align: bottom; }}
        td.shaded {{ padding: 10px 6px; background-color: {tint}; }}
        .quiet {{ color: {quiet}; }}
        .small {{ font-size: small; }}
    """


class PageHtml:
    def __init__(self, words: Words) -> None:
        self._words = words

    def page(self, page: RulebookPage) -> str:
        note = f'<br><p class="quiet">{self._text(RULING_NOTE)}</p>' if page.has_rulings else ""
        return f"<h1>{self._text(page.title)}</h1>{''.join(map(self._block, page.blocks))}{note}"

    def _text(self, value: object) -> str:
        return escape(self._words.of(value))

    def _block(self, block: Block) -> str:
        match block:
            case Heading(text):
                return f"<h2>{self._text(text)}</h2>"
            case Paragraph():
                return f"<p>{self._sentences(block)}</p>"
            case Definitions(entries):
                rows = (
                    f'<td class="ruled" width="30%"><b>{self._text(term)}</b></td>'
                    f'<td class="ruled" width="70%">{self._text(meaning)}</td>'
                    for term, meaning in entries
                )
                return _ruled_table(list(rows))
            case RulebookGrid():
                return PageHtml(block.seated(self._words))._grid(block)
            case Ladder(rungs):
                return self._ladder(rungs)
            case Picture(fans, caption):
                cards = "".join(f'<td align="center" style="{_gap(fans)}">{_fan(fan)}</td>' for fan in fans)
                labels = "".join(f'<td align="center" class="small">{self._text(fan.label)}</td>' for fan in fans)
                return shaded_box(
                    f'<table align="center" cellspacing="0" style="margin: 0"><tr>{cards}</tr><tr>{labels}</tr></table>'
                    f'<p align="center" class="quiet" style="margin: 8px 14px 0 14px">{self._sentences(caption)}</p>'
                )

    def _sentences(self, paragraph: Paragraph) -> str:
        return " ".join(
            f"{self._text(each.text)}†" if isinstance(each, Ruling) else self._text(each)
            for each in paragraph.sentences
        )

    def _ladder(self, rungs: tuple[Bid, ...]) -> str:
        """Read like text, with a fresh line for each level and for the hand bids."""
        lines = []
        for (level, *_), run in groupby(rungs, lambda rung: (rung.contract.level, rung.hand, rung.contract.open)):
            cells, most = [self._rung(rung, first=rung == rungs[0]) for rung in run], 5 if level else 4
            lines += ["".join(cells[start : start + most]) for start in range(0, len(cells), most)]
        rows = "".join(f"<tr>{line}</tr>" for line in lines)
        return shaded_box(f'<table align="center" cellspacing="0" cellpadding="2" style="margin: 0">{rows}</table>')

    def _rung(self, rung: Bid, first: bool) -> str:
        suit = rung.contract.trump
        sign = f'<img src="sign:{suit.letter}" width="{SIGN_SIZE}" height="{SIGN_SIZE}">' if suit else ""
        parts = ("" if first else '<span class="quiet">&lt;</span>', sign, self._text(rung))
        return "".join(f'<td valign="middle">{part}</td>' for part in parts)

    def _grid(self, grid: RulebookGrid) -> str:
        def placed(column: int) -> str:
            width = f' width="{grid.shares[column]}%"' if grid.shares else ""
            return f'align="{"right" if column in grid.figures else "left"}"{width}'

        head = "".join(f"<th {placed(column)}>{self._cell(cell)}</th>" for column, cell in enumerate(grid.head))
        rows = (
            "".join(f'<td class="ruled" {placed(column)}>{self._cell(cell)}</td>' for column, cell in enumerate(row))
            for row in grid.rows
        )
        return _ruled_table([head, *rows] if head else list(rows))

    def _cell(self, cell: GridCell) -> str:
        if isinstance(cell, AnnotatedCell):
            text = f"<b>● {self._text(cell.text)}</b>" if cell.marked else self._text(cell.text)
            return f'{text}<br><span class="quiet small">{self._text(cell.note)}</span>' if cell.note else text
        return "–" if cell is None else self._text(cell)


def _ruled_table(rows: list[str]) -> str:
    return f'<table class="ruled" {_WIDE} cellspacing="0">{"".join(f"<tr>{row}</tr>" for row in rows)}</table>'


def shaded_box(inside: str) -> str:
    return f'<table {_WIDE} cellspacing="0"><tr><td class="shaded">{inside}</td></tr></table>'


def _gap(fans: tuple[CardGroup, ...]) -> str:
    return "padding: 0" if len(fans) > 4 else "padding: 0 6px" if len(fans) > 2 else "padding: 0 16px"


def card_image(card: Card, kind: str) -> str:
    height = SMALL_CARD_HEIGHT if kind == "small" else CARD_HEIGHT
    margin = 2 * CardArt.margin(height)
    return f'<img src="{kind}:{card!r}" width="{round(height * ASPECT) + margin}" height="{height + margin}">'


def _fan(fan: CardGroup) -> str:
    kinds = ("barred" if card in fan.barred else "card" for card in fan.cards)
    return "".join(card_image(card, kind) for kind, card in zip(kinds, fan.cards, strict=True))
