"""The window of the book of principles."""

from collections.abc import Collection
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from prefgui.coach.call_rules import PRINCIPLE_OF_RULE
from prefgui.coach.principles import Principle
from prefgui.coach.principles.book import CHAPTERS, PARTS, exercise
from prefgui.coach.terms import split_at_terms
from prefgui.rules import Message
from prefgui.ui.common import theme
from prefgui.ui.common.links import anchor
from prefgui.ui.common.widgets import Button, literal
from prefgui.ui.packs import CardArt
from prefgui.ui.rulebook.page_html import card_image, shaded_box
from prefgui.ui.rulebook.reader import Captions, Reader, WrittenPage
from prefgui.words import Words

TITLE = Message("The book of principles")
_OVERVIEW = "overview"


class PrincipleBook(Reader):
    play_asked = Signal(object)  # a Principle

    def __init__(self, parent: QWidget | None, art: CardArt, words: Words, done: Collection[str]) -> None:
        super().__init__(parent, art, words)
        self._done = done
        self.play_button = Button("", lambda: self.play_asked.emit(Principle(self.page)), "main")
        self.play_button.setAutoDefault(False)
        self._page_column.addWidget(self.play_button)
        QWidget.setTabOrder(self.page_view, self.play_button)
        self.follow(words, done)
        theme.on_change(self._follow_theme)

    def follow(self, words: Words, done: Collection[str]) -> None:
        """`done` holds the keys of the lessons and positions that have been played."""
        self._done, play = done, words(Message("Play this position"))
        self.play_button.setText(literal(play))
        self.play_button.setAccessibleName(play)
        book = [_overview(words), *(_chapter(each, words, exercise(each).key in done) for each in CHAPTERS)]
        self._show_pages(book, Captions(TITLE, TITLE, Message("Search the book"), Message("Not found")), words)

    def _follow_theme(self) -> None:
        """The links' colours are written into the pages."""
        self.follow(self._words, self._done)

    def _open(self) -> None:
        super()._open()
        self.play_button.setVisible(self.page != _OVERVIEW)


def _overview(words: Words) -> WrittenPage:
    welcome = Message("What good players know, a few lines at a time. Each page has a position for you to play.")
    parts = (
        f"<h2>{escape(words(part))}</h2><p>{'<br>'.join(anchor(words(each.title), each) for each in chapters)}</p>"
        for part, chapters in PARTS.items()
    )
    html = f"<h1>{escape(words(TITLE))}</h1><p>{escape(words(welcome))}</p>{''.join(parts)}"
    return WrittenPage(_OVERVIEW, words(Message("Contents")), html)


def _chapter(principle: Principle, words: Words, done: bool) -> WrittenPage:
    chapter, title = CHAPTERS[principle], words(principle.title)
    text = _linked(chapter.text, words)
    if rules := [_linked(rule, words) for rule, under in PRINCIPLE_OF_RULE.items() if under is principle]:
        text += f"<h2>{escape(words(Message('Rules of thumb')))}</h2>{''.join(rules)}"
    hand = sorted(chapter.position.start.cards.hands[0], reverse=True)
    cards = "".join(card_image(card, "small") for card in hand)
    caption = escape(words(Message("Your cards: {cards}.", cards=tuple(hand))))
    position = shaded_box(f'<p align="center">{cards}</p><p align="center" class="quiet small">{caption}</p>')
    html = f"<h1>{escape(title)}</h1>{text}<h2>{escape(words(Message('Try it')))}</h2>{position}"
    return WrittenPage(principle.value, f"✓ {title}" if done else title, html)


def _linked(paragraph: Message, words: Words) -> str:
    return f"<p>{''.join(anchor(*piece) for piece in split_at_terms(words(paragraph), words))}</p>"
