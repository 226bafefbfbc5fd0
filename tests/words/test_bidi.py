"""Names that are written from right to left, as Qt lays them out."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QTextLayout

from prefgui.rules import Account, Entry, Message, Who
from prefgui.words import LANGUAGES, Words, isolated
from prefgui.words.scores import entry_line

DAVID, MOSHE = "דוד", "משה"
PAYMENT = entry_line(Entry(Account.UNITS, 1, 37, Message("Conceded"), 0))


def left_to_right(text, parts):
    """The parts of a text in the order in which they are displayed."""
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return sorted(parts, key=lambda part: line.cursorToX(text.index(part) + 1)[0])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "names", [(DAVID, MOSHE), ("ليلى", "Anna"), ("\u202eAnna", "Berta"), (f"\u2069{DAVID}", MOSHE)]
)
def test_the_payer_stands_left_of_the_payee_and_the_sum(qapp, language, names):
    order = [*(name.strip("\u202e\u2069") for name in names), "37"]
    assert left_to_right(Words(language, names=names)(PAYMENT), order) == order


def test_without_isolation_they_are_swapped(qapp):
    plain = Words(names=(DAVID, MOSHE), for_display=False)(PAYMENT)
    assert plain == f"{DAVID} → {MOSHE} 37 (Conceded)"
    assert left_to_right(plain, [DAVID, MOSHE]) == [MOSHE, DAVID]


def test_names_in_choices_lists_and_text_arguments_are_each_isolated_once():
    words = Words(names=(DAVID, MOSHE, "Anna"))
    david, moshe = isolated(DAVID), isolated(MOSHE)
    assert david == f"\u2068{DAVID}\u2069" == isolated(david)
    assert words(Message("{who:You take|# takes}", who=Who(0))) == f"{david} takes"
    assert words.of((Who(0), Who(1), Who(2))) == f"{david}, {moshe} and Anna"
    assert words(Message("{name}: 3", name=MOSHE)) == f"{moshe}: 3"
    assert words.name(0) == replace(words, for_display=False).of(Who(0)) == DAVID


@pytest.mark.parametrize("name", ["Anna", "Győző", "Иван", "李"])
def test_other_names_are_left_alone(name):
    assert isolated(name) == name
