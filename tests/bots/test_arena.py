import statistics

import pytest

from prefgui.bots.arena import Duel, interval
from prefgui.rules import Phase, preset


def test_the_challenger_holds_each_hand_of_the_same_deal():
    games = Duel(preset("balkan").changed(players=4), "beginner", "random", 5).games(1)
    assert [game.seat for game in games] == [0, 1, 2]
    assert len({game.match.latest.as_dealt for game in games}) == 1
    assert all(game.match.over and len(game.match.settled) == 1 for game in games)


def test_a_bot_draws_with_itself():
    games = Duel(preset("austrian"), "random", "random", 5).games(2)
    assert sum(game.match.results[game.seat] for game in games) == 0


def test_results_do_not_depend_on_the_number_of_processes():
    duel = Duel(preset("danube"), "beginner", "random", 5)
    assert list(duel.run(3, jobs=2)) == list(duel.run(3, jobs=1))


def test_plain_makes_the_beginners_calls():
    def calls(challenger):
        deal = Duel(preset("austrian"), challenger, "beginner", 5).games(1)[0].match.latest
        return [act for act in deal.table.history if act.phase is not Phase.PLAY]

    assert calls("plain") == calls("beginner")


@pytest.mark.parametrize(("count", "quantile"), [(2, 12.706), (5, 2.776), (11, 2.228), (101, 1.984)])
def test_the_interval_is_from_students_t(count, quantile):
    results = [float(number**2) for number in range(count)]
    low, high = interval(results)
    assert (low + high) / 2 == pytest.approx(statistics.fmean(results))
    assert (high - low) / 2 == pytest.approx(quantile * statistics.stdev(results) / count**0.5, rel=0.005)
