from dataclasses import replace

import pytest

from prefgui.coach import review
from prefgui.game import archive
from prefgui.game.game import Game
from prefgui.game.history_index import Cache, Damaged, count_mistakes, survey
from prefgui.game.statistics import Identity, Summary, summarise, tally
from prefgui.records import write
from tests.game.stages import earlier, new_game, play
from tests.records.matches import played


def cached():
    return Cache(archive.folder()).summaries


def surveyed(kind=Summary):
    return [found for found in survey(archive.folder()) if isinstance(found, kind)]


def test_a_home_that_cannot_be_written_raises(home):
    (home / "history").write_text("in the way")
    with pytest.raises(OSError, match="history"):
        archive.store(played("austrian", 2))
    assert surveyed() == []


def test_only_new_and_changed_records_are_read_newest_first():
    old, new = (archive.store(played("austrian", 2, number)) for number in (1, 2))
    assert [summary.file for summary in surveyed()] == [new.name, old.name]
    archive.store(played("austrian", 2))
    assert surveyed() == []
    old.write_text(write(played("austrian", 3)), encoding="utf-8")
    new.unlink()
    assert [(summary.file, summary.deals) for summary in surveyed()] == [(old.name, 3)]
    assert list(cached()) == [old.name]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data.replace(b"Vera", b"Vara"),
        lambda data: b"\xff\n\0" * 9,
    ],
)
def test_a_damaged_cache_is_made_again(damage):
    for number in (1, 2):
        archive.store(played("sochi", 2, number))
    whole, path = {summary.file: summary for summary in surveyed()}, Cache(archive.folder()).path
    path.write_bytes(damage(path.read_bytes()))
    assert surveyed()
    assert cached() == whole


def test_a_cache_that_cannot_be_written_only_costs_time():
    archive.store(played("austrian", 2))
    Cache(archive.folder()).path.mkdir()
    assert len(surveyed()) == len(surveyed()) == 1


def test_a_damaged_record_is_named_and_skipped():
    archive.store(played("austrian", 2))
    (archive.folder() / "torn.pref").write_text("variant: bridge")
    assert [each.file for each in surveyed(Damaged)] == ["torn.pref"]
    assert len(cached()) == 1


def test_mistakes_are_counted_for_people_who_played_and_go_on_where_they_stopped(monkeypatch):
    asked = []
    monkeypatch.setattr(review, "mistakes", lambda deal, seat, chosen, _: asked.append(seat) or 2)
    archive.store(played("austrian", 4, players=4))
    next(count_mistakes(archive.folder(), surveyed()))
    list(count_mistakes(archive.folder(), list(cached().values())))
    (summary,) = cached().values()
    assert asked == [0, 0, 0]
    assert [(seat.judged, seat.mistakes) for seat in summary.seats] == [(3, 6), (0, 0), (0, 0), (0, 0)]
    assert not summary.unreviewed


def test_deals_that_two_records_share_are_counted_once(monkeypatch):
    def figures(*summaries):
        return [tally(summaries, Identity(player.name, player.bot))[2:7] for player in whole.players]

    def alone(record):
        return figures(summarise(record, "", "", 0))

    monkeypatch.setattr(review, "mistakes", lambda deal, seat, chosen, _: 1)
    whole = play(new_game(), 4).record
    branch = play(Game(earlier(whole, 2)), 4, seed=9).record
    first, _ = archive.store(whole), archive.store(branch)
    (archive.folder() / "an earlier save.pref").write_text(write(earlier(whole, 3)))
    surveyed()
    list(count_mistakes(archive.folder(), list(cached().values())))
    parts = zip(alone(whole), alone(branch), alone(earlier(whole, 2)), strict=True)
    expected = [pytest.approx(tuple(a + b - shared for a, b, shared in zip(*seat, strict=True))) for seat in parts]
    assert figures(*cached().values()) == expected
    total = tally(cached().values(), Identity("Vera", ""))
    assert (total.matches, total.judged, total.mistakes) == (2, 6, 6)
    assert surveyed() == []

    first.unlink()
    (archive.folder() / "an earlier save.pref").unlink()
    surveyed()
    assert figures(*cached().values()) == alone(branch)


def test_cards_played_out_after_a_claim_are_not_searched_for_mistakes(monkeypatch):
    asked, record = [], replace(play(new_game(), 4).record, played_out=((1, 2),))
    monkeypatch.setattr(review, "mistakes", lambda deal, seat, chosen, _: asked.append(len(deal.moves) - chosen) or 0)
    archive.store(record)
    list(count_mistakes(archive.folder(), surveyed()))
    assert asked == [0, len(record.match.deals[1].moves) - 2, 0, 0]
