from dataclasses import replace

import pytest

from prefgui.game.statistics import Identity, Tally, defended, held, periods, summarise, tally
from prefgui.records import Player
from prefgui.rules import Account, Contract, Ending, Role, Standing, Strain, Table, preset
from tests.records.matches import played


def summary(record):
    return summarise(record, "a.pref", "", 1_700_000_000)


@pytest.mark.parametrize(
    ("variant", "level", "won", "expected"),
    [
        ("austrian", 0, (6, 3, 1), [True, False]),
        ("croatian", 0, (6, 3, 1), [True, True]),
        ("croatian", 0, (7, 2, 1), [True, False]),
        ("danube", 0, (6, 2, 2), [False, False]),
        ("danube", 0, (5, 5, 0), [True, True]),
        ("sochi", 6, (6, 4, 0), [True, True]),
        ("sochi", 6, (7, 3, 0), [True, False]),
        ("sochi", 8, (10, 0, 0), [True, False]),
    ],
)
def test_a_defence_holds_when_it_escapes_the_penalty(variant, level, won, expected):
    table = replace(
        Table.laid(preset(variant), 2, Standing.blank(3)),
        declarer=0,
        contract=Contract(Strain.HEARTS, level),
        roles=(None, Role.DEFENDER, Role.DEFENDER),
        won=won,
        ending=Ending.PLAYED,
    )
    assert [held(table, seat) for seat in (1, 2)] == expected
    assert not defended(replace(table, roles=(None, Role.HOST, Role.GUEST)), 2)


def test_contracts_agree_with_the_ledger():
    record = played("serbian", 20, bule=500)
    for seat, own in enumerate(summary(record).seats):
        bule = [
            entry.amount
            for settled in record.match.settled
            for entry in settled.entries
            if entry.account is Account.BULE and entry.seat == seat == settled.deal.table.declarer
        ]
        assert (own.declared, own.made) == (len(bule), sum(amount < 0 for amount in bule))
        assert own.declared


def test_a_player_is_followed_from_seat_to_seat_but_not_mistaken_for_a_bot():
    record = played("austrian")
    moved = replace(record, players=(Player("Vera", "club"), Player("Vera"), Player()))
    total = tally([summary(record), summary(moved)], Identity("Vera", ""))
    assert total.matches == 2
    assert total.result == pytest.approx(float(sum(record.match.results[:2])))
    assert tally([summary(record)], Identity("Nobody", "")) == Tally()


def test_people_with_no_names_are_told_apart_by_seat_unless_alone():
    def players(*bots):
        return summary(replace(played("austrian"), players=tuple(Player("", bot) for bot in bots))).players

    assert players("", "club", "club")[0] == players("club", "", "club")[1]
    assert len({*players("", "", "club"), players("", "club", "club")[0]}) == 4


def test_a_record_with_no_date_is_dated_by_its_file():
    assert summary(replace(played("austrian"), date="last Tuesday")).began == 1_700_000_000


@pytest.mark.parametrize("count", [0, 1, 24, 25, 2000])
def test_periods_hold_every_match_in_order(count):
    runs = periods(range(count), 24)
    assert len(runs) <= 24
    assert [each for run in runs for each in run] == list(range(count))


@pytest.mark.parametrize(("results", "won"), [((2, -1, -1), 1), ((1, 1, -2), 1), ((0, 0, 0), 0), ((1, 2, -3), 0)])
def test_a_shared_first_place_is_a_win_unless_all_share_it(results, won):
    whole = summary(played("austrian", 2))
    seats = tuple(seat._replace(result=result) for seat, result in zip(whole.seats, results, strict=True))
    assert tally([whole._replace(seats=seats)], Identity("Vera", "")).won == won
