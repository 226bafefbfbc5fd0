from PySide6.QtCore import QUrl

from prefgui.bots.book import call_rules
from prefgui.coach.principles import Principle
from prefgui.coach.terms import TERMS
from prefgui.ui.common.links import address
from prefgui.words import Words


def test_a_page_holds_its_rules_of_thumb_and_its_terms_lead_to_the_glossary(open_window):
    window = open_window().window
    window.open_link(Principle.WHEN_TO_DEFEND)
    book = window.tool_windows.book()
    assert Words()(call_rules.DEFEND) in book.page_view.toPlainText()
    ruff = address(next(term for term in TERMS if term.name.text == "Ruff"))
    assert f'href="{ruff}"' in book.page_view.toHtml()
    book.page_view.anchorClicked.emit(QUrl(ruff))
    rulebook = window.tool_windows.rulebook()
    assert rulebook.page == "glossary"
    assert [mark.cursor.selectedText() for mark in rulebook.page_view.extraSelections()] == ["Ruff"]


def test_every_term_has_its_entry_in_the_glossary(open_window):
    window = open_window(language="ru").window
    for term in TERMS:
        window.open_link(term)
        assert window.tool_windows.rulebook().page_view.extraSelections(), term.name.text
