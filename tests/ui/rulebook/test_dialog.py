import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QMainWindow

from prefgui.rules import VARIANTS, Card, Message, preset
from prefgui.ui.common import theme
from prefgui.ui.packs import CardArt, Look
from prefgui.ui.rulebook import Rulebook
from prefgui.ui.rulebook.page_html import CARD_HEIGHT
from prefgui.ui.shell.menus import Command, Menus
from prefgui.words import Words

Key = Qt.Key


@pytest.fixture
def art(qtbot):
    made = CardArt(Look())
    yield made
    made.close()


@pytest.fixture
def book_of(qtbot, art):
    def shown(variant="austrian", parent=None):
        book = Rulebook(parent, art, Words(rules=preset(variant)))
        qtbot.addWidget(book)
        with qtbot.waitActive(book):
            book.show()
            book.activateWindow()
        return book

    return shown


def titles(book):
    rows = range(book.contents.count())
    return [book.contents.item(row).text() for row in rows if not book.contents.isRowHidden(row)]


def current_find(book):
    (found,) = (each for each in book.page_view.extraSelections() if each.format.fontUnderline())
    return book.page, found.cursor.selectionStart(), found.cursor.selectedText()


def test_every_page_of_every_variant_fits_the_narrowest_window(book_of):
    book = book_of()
    book.resize(1, 500)
    assert book.width() < 1024
    assert not book.isModal()
    for variant in VARIANTS:
        book.show_rules(Words(rules=preset(variant)))
        for row, title in enumerate(titles(book)):
            book.contents.setCurrentRow(row)
            text = book.page_view.toPlainText()
            assert text.strip().startswith(title)
            assert book.page_view.accessibleName() == title
            assert ("†" in text) == ("Our own ruling" in text)
            assert book.page_view.document().size().width() <= book.page_view.viewport().width(), (variant, title)


def test_a_change_of_rules_keeps_the_page_if_there_still_is_one(book_of):
    book = book_of("sochi")
    book.show_page("table")
    book.show_rules(Words(rules=preset("austrian").changed(must_head=True)))
    assert "● Must head the trick" in book.page_view.toPlainText()
    book.show_rules(Words(rules=preset("sochi")))
    book.show_page("raspasy")
    book.show_rules(Words(german_suits=True, rules=preset("balkan")))
    assert book.page == "game"
    assert "Ober" in book.page_view.toPlainText()


def test_the_players_names_stay_out_of_the_examples(book_of):
    book = book_of()
    book.show_rules(Words(rules=preset("viennese"), names=("<b>Vera", "", ""), listener=1))
    book.show_page("worked")
    assert "Declarer → First defender" in book.page_view.toPlainText()
    assert "Vera" not in book.page_view.toPlainText()


def test_searching_by_keyboard(book_of, qtbot):
    book = book_of("illustrated")
    everything = titles(book)
    qtbot.keyClick(book.contents, Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    assert book.search.hasFocus()
    qtbot.keyClicks(book.search, "MISERE")
    assert "The auction (4)" in titles(book)
    assert not any(title.startswith("The match") for title in titles(book))
    visited = []
    while (found := current_find(book)) not in visited:
        visited.append(found)
        qtbot.keyClick(book.search, Key.Key_Return)
    assert {text.lower() for *_, text in visited} == {"misère"}
    assert book.status.text() == f"Found {len(visited)} times"
    qtbot.keyClick(book.search, Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    assert current_find(book) == visited[-1]
    qtbot.keyClicks(book.search, " (*")
    assert (book.status.text(), titles(book)) == ("Not found in these rules", everything)
    qtbot.keyClick(book.search, Key.Key_Escape)
    assert book.isVisible()
    assert not book.search.text()
    qtbot.keyClick(book.search, Key.Key_Escape)
    assert not book.isVisible()


def test_turning_pages_and_tabbing(book_of, qtbot):
    book = book_of()
    qtbot.keyClick(book.contents, Key.Key_Down)
    assert book.page == "auction"
    qtbot.keyClick(book.contents, Key.Key_Tab)
    assert book.page_view.hasFocus()
    qtbot.keyClick(book.page_view, Key.Key_PageDown, Qt.KeyboardModifier.ControlModifier)
    assert book.page == "contract"
    qtbot.keyClick(book.page_view, Key.Key_Tab)
    assert book.focusWidget().accessibleName() == "Close"


def test_the_keys_are_those_of_the_windows_menus(book_of, qtbot):
    window = QMainWindow()
    qtbot.addWidget(window)
    commands = (Command("claim", Message("Claim & go…"), print, ("Ctrl+K",)), Command("end", Message("Keyless"), print))
    Menus(window, {Message("&Deal"): commands}).retranslate(Words())
    book = book_of(parent=window)
    book.show_page("keys")
    assert "Ctrl+K\nClaim & go\n" in book.page_view.toPlainText()
    assert "Keyless" not in book.page_view.toPlainText()


def test_the_pictures_follow_the_pack(book_of, art, qtbot):
    book, pictures = book_of(), []
    for pack in ("vienna", "tell"):
        art.set_look(Look(pack))
        book.grab()
        qtbot.waitUntil(lambda: art.idle, timeout=60_000)
        shown = book.page_view.document().resource(QTextDocument.ResourceType.ImageResource, QUrl("card:KH"))
        assert shown.toImage() == art.face(Card.named("KH"), CARD_HEIGHT).toImage()
        pictures.append(shown.toImage())
    assert pictures[0] != pictures[1]


def test_quiet_text_stays_readable_when_the_theme_turns_dark(book_of):
    book = book_of()
    for name, light_ink in (("dark", True), ("light", False)):
        theme.apply(name)
        caption = book.page_view.document().find("The pack has")
        assert (caption.charFormat().foreground().color().lightness() > 128) == light_ink


def test_f1_opens_the_rules_of_the_match_on_the_table(open_window, qtbot):
    window = open_window(rules="croatian").window
    qtbot.waitUntil(window.isActiveWindow)
    qtbot.keyClick(window, Key.Key_F1)
    book = window.findChild(Rulebook)
    book.show_page("auction")
    assert "refa" in book.page_view.toPlainText()
    book.show_page("keys")
    assert "F1\nRulebook\n" in book.page_view.toPlainText()
