"""A deal's events and its result in words."""

import pytest

from prefgui.words import Words, status
from prefgui.words.scores import headline
from tests.rules.scripted_deals import ALL_PASS, NAMES, told

WORDS = Words(names=NAMES)
HEARTS = "bid:4 pass pass discard declare:hearts "


@pytest.mark.parametrize(
    ("variant", "calls", "tricks", "expected"),
    [
        ("austrian", HEARTS + "play play start", "6/2/2", "North makes hearts"),
        ("austrian", HEARTS + "play play start", "5/3/2", "North goes one down in hearts"),
        ("austrian", HEARTS + "play play concede", "6/2/2", "North concedes hearts"),
        ("austrian", HEARTS + "home home", "6/2/2", "North wins hearts without play"),
        ("viennese", ALL_PASS, "6/2/2", "All passed: thrown in"),
    ],
)
def test_the_headline_tells_how_the_deal_ended(variant, calls, tricks, expected):
    assert WORDS(headline(told(variant, calls, tricks).latest.table)) == expected


def test_each_trick_is_announced_once_with_its_winner():
    table = told("austrian", HEARTS + "play play start", "6/2/2").latest.table
    lines = [WORDS(line) for place in range(len(table.history)) for line in status.narration(table, place)]
    winners = [line.removesuffix(" takes the trick.") for line in lines if "trick" in line]
    assert winners == ["North"] * 6 + ["East"] * 2 + ["South"] * 2
