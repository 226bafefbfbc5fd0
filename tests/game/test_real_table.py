from dataclasses import replace
from random import Random

import pytest

from prefgui import records
from prefgui.game import archive
from prefgui.game.history_index import count_mistakes, survey
from prefgui.game.match_store import MatchStore
from prefgui.game.real_table import RealTable, RealTableStore, is_real_table
from prefgui.game.settings import Settings
from prefgui.game.statistics import Summary
from prefgui.rules import VARIANTS, Refusal
from tests.game.evenings import NAMES, evening, next_deal
from tests.game.stages import kill, new_game, play
from tests.records.matches import played
from tests.rules.random_matches import random_rules


def history():
    return [records.load(path) for path in archive.folder().glob("*.pref")]


def correct_first(table):
    table.correct(0, replace(table.match.settled[0].deal.cardless, declarer=None, contract=None, calls=(), tricks=None))


@pytest.mark.parametrize("rules", ["sochi dummy=yes", "serbian players=4", "prefa", "american"])
@pytest.mark.parametrize("deals", [0, 5])
def test_a_table_comes_back_after_a_kill(rules, deals):
    store = RealTableStore()
    store.start(evening(rules, deals), abandon=True)
    kill(store)
    assert RealTableStore().record == store.record


def test_the_match_on_the_screen_and_a_real_table_leave_each_other_alone():
    matches, tables = MatchStore(Settings()), RealTableStore()
    matches.start(play(new_game(), 2), abandon=True)
    tables.start(evening("sochi", 3), abandon=True)
    matches.close()
    tables.close()
    again = MatchStore(Settings())
    assert (again.record, again.waiting()) == (matches.record, [])
    assert [match.record for match in RealTableStore().unfinished()] == [tables.record]


def test_deals_taken_back_are_put_back_in_order_and_a_new_one_replaces_only_the_first():
    table = evening("austrian", 5)
    whole = table.record
    for step in (table.take_back, table.take_back, table.put_back, table.put_back):
        step()
    assert table.record == whole and not table.can_put_back
    table.take_back()
    table.take_back()
    table.enter(next_deal(table.match, Random(9)))
    table.put_back()
    assert table.match.latest.cardless == whole.match.latest.cardless


@pytest.mark.parametrize("how", ["at once", "after a restart", "from the history"])
def test_correcting_a_finished_match_replaces_its_record_in_the_history(how):
    store = RealTableStore()
    store.start(evening("prefa deals=4", 4), abandon=True)
    (before,) = history()
    if how == "after a restart":
        kill(store)
        store = RealTableStore()
    if how == "from the history":
        store.start(evening("sochi", 2), abandon=True)
        correct_first(table := RealTable(before))
        store.start(table, abandon=False, corrects=before)
        assert [len(match.record.match.settled) for match in store.waiting()] == [2]
    else:
        correct_first(store.table)
        store.save()
    assert history() == [store.record] != [before]


@pytest.mark.parametrize("variant", VARIANTS)
def test_other_rules_reckon_the_deals_anew_or_change_nothing(variant):
    rng, table = Random(variant), evening(variant, 4)
    for other in (variant, variant, variant, None, None):
        before, rules = table.record, random_rules(rng, other)
        try:
            table.revise(rules, NAMES[: len(rules.live_seats)])
        except Refusal:
            assert table.record is before
        else:
            assert len(table.match.settled) == len(before.match.settled)
            assert records.read(records.write(table.record)) == table.record


def test_no_mistakes_are_counted_in_deals_without_cards():
    archive.store(evening("sochi deals=3", 3).record)
    summaries = [each for each in survey(archive.folder()) if isinstance(each, Summary)]
    last = [*summaries, *count_mistakes(archive.folder(), summaries)][-1]
    assert [seat.judged for seat in last.seats] == [0, 0, 0]


def test_a_deal_with_cards_is_neither_corrected_nor_taken_back():
    record = played("sochi", 2)
    table = RealTable(
        replace(record, match=replace(record.match, over=False, rules=record.match.rules.changed(deals=0)))
    )
    assert not is_real_table(table.record)
    table.enter(next_deal(table.match, Random(1)))
    assert is_real_table(table.record)
    assert [table.can_correct(index) for index in range(3)] == [False, False, True]
    table.take_back()
    table.take_back()
    assert len(table.match.settled) == 2
