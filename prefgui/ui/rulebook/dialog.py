"""The rulebook's window."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from prefgui.coach.rulebook import RulebookPage, pages
from prefgui.coach.rulebook.blocks import Definitions
from prefgui.coach.terms import Term
from prefgui.rules import Message, variant_of
from prefgui.ui.packs import CardArt
from prefgui.ui.rulebook.keys_page import keys_page
from prefgui.ui.rulebook.page_html import PageHtml
from prefgui.ui.rulebook.reader import Captions, Reader, WrittenPage
from prefgui.ui.rulebook.search import folded
from prefgui.words import Words

_GLOSSARY = "glossary"


class Rulebook(Reader):
    """The rules in force at `words.rules`' table. Its pages have their names in `prefgui.coach.rulebook`, or "keys"."""

    def __init__(self, parent: QWidget | None, art: CardArt, words: Words) -> None:
        super().__init__(parent, art, words)
        self.page_view.setMinimumWidth(590)  # a suit's eight cards
        self.show_rules(words)

    def show_rules(self, words: Words) -> None:
        """Follow a change of rules, language or suits."""
        book = [_alphabetical(page, words) if page.name == _GLOSSARY else page for page in pages(words.rules)]
        book.append(keys_page(self.parentWidget()))
        captions = Captions(
            Message("Rulebook"),
            variant_of(words.rules).title,
            Message("Search the rules"),
            Message("Not found in these rules"),
        )
        written = [WrittenPage(page.name, words(page.title), PageHtml(words).page(page)) for page in book]
        self._show_pages(written, captions, words)

    def show_term(self, term: Term) -> None:
        self.show_page(_GLOSSARY)
        self.page_view.mark_line(self._words(term.name))


def _alphabetical(page: RulebookPage, words: Words) -> RulebookPage:
    blocks = (
        Definitions(tuple(sorted(block.entries, key=lambda entry: folded(words(entry[0])))))
        if isinstance(block, Definitions)
        else block
        for block in page.blocks
    )
    return replace(page, blocks=tuple(blocks))
