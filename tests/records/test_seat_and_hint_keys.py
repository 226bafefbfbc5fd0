"""The keys `temperament N` and `hinted`."""

import pytest

from prefgui.records import Player, read, write
from prefgui.words import Words
from tests.ui.review.deals import HANDS, TO_THE_LEAD


def record(header="", deal=""):
    return read(HANDS.replace("deal 1", f"{header}\ndeal 1") + TO_THE_LEAD + deal)


def test_both_are_kept_in_format_1():
    kept = record("Temperament 2: Bold\ntemperament 3: careful", "hinted: 4, 1")
    assert kept.players[1:] == (Player("East", "club", "bold"), Player("West", "club", "careful"))
    assert kept.hinted_moves(0) == {0, 3} and not kept.warnings and not kept.notes
    text = write(kept)
    assert text.startswith("format: 1\n") and "\nhinted: 1 4\n" in text and read(text) == kept


@pytest.mark.parametrize(
    ("header", "deal", "warning"),
    [
        ("temperament 2: carefull", "", "did you mean “temperament 2: careful”"),
        ("temperament 2: wild", "", "write “careful” or “bold”"),
        ("temperament 1: bold", "", "a person plays that seat"),
        ("temperment 2: bold", "", "did you mean “temperament 2:”"),
        ("", "hinted: 10", "names a move that this deal does not have"),
        ("", "hinted: 0 yes", "names a move that this deal does not have"),
    ],
)
def test_a_bad_value_gets_a_warning_and_has_no_effect(header, deal, warning):
    found = record(header, deal)
    assert (found.players, found.hinted) == (record().players, set())
    assert warning in Words()(*found.warnings)
