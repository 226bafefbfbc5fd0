from dataclasses import replace

import pytest

from prefgui.game.level_advice import LevelAdvice, advice_after, with_advice_given, with_match
from prefgui.game.settings import Settings
from prefgui.records import Player
from tests.records.matches import played


def finished(place, level="beginner", number=1, deals=6):
    """A match in which the one person came first (1), second or last."""
    record = played("austrian", deals)
    seat = sorted(range(3), key=lambda seat: -record.match.results[seat])[place - 1]
    players = tuple(Player() if each == seat else Player("B", level) for each in range(3))
    return replace(record, players=players, number=number)


def advised(records, settings=Settings()):  # noqa: B008
    """What is suggested after each match, as the window goes about it."""
    found = []
    for number, record in enumerate(records):
        record = replace(record, number=number)
        settings = with_match(settings, record)
        found.append(advice := advice_after(settings, record))
        if advice:
            settings = with_advice_given(settings, advice)
            assert advice_after(with_match(settings, record), record) == advice  # the ranking may be shown again
    return [advice and advice.level for advice in found]


@pytest.mark.parametrize(
    ("places", "level", "suggested"),
    [
        ("111", "beginner", "club"),
        ("1311", "novice", "beginner"),
        ("3233", "club", "beginner"),
        ("11221", "beginner", None),
        ("1212", "beginner", None),
        ("2222", "beginner", None),
        ("1111", "expert", None),
        ("3333", "novice", None),
    ],
)
def test_three_firsts_or_lasts_in_four_matches_bring_a_suggestion(places, level, suggested):
    assert advised([finished(int(place), level) for place in places]) == [None] * (len(places) - 1) + [suggested]


def test_a_level_is_suggested_once_until_another_has_been_played():
    won, away = finished(1), finished(2, "club")
    assert advised([won] * 8 + [away] + [won] * 3) == [None, None, "club", *[None] * 8, "club"]


def test_a_match_counts_once_however_often_it_is_shown():
    settings = Settings()
    for _ in range(4):
        settings = with_match(settings, finished(1))
    assert len(settings.recent_matches) == 1 and advice_after(settings, finished(1)) is None


def test_short_helped_mixed_and_shared_matches_are_no_grounds():
    won = finished(1)
    bot = next(seat for seat, player in enumerate(won.players) if player.bot)

    def seated(player):
        return replace(won, players=(*won.players[:bot], player, *won.players[bot + 1 :]))

    helped = replace(won, assisted=frozenset({0, 1}), hinted=frozenset({(2, 0), (3, 0)}))
    for record in finished(1, deals=4), helped, seated(Player("C", "club")), seated(Player("D")), finished(1, "random"):
        assert advised([record] * 4) == [None] * 4


def test_entries_that_cannot_be_read_are_passed_over():
    stored = Settings(recent_matches=("", "a beginner first", "b beginner best", "c d e f", "g beginner first"))
    assert advice_after(with_match(stored, finished(1)), finished(1)) == LevelAdvice("club", True, 3, 3)
