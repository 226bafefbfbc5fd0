import csv
from dataclasses import replace

import pytest

from prefgui.records import Player
from prefgui.records.spreadsheet import csv_lines
from prefgui.rules import VARIANTS
from prefgui.words import Words
from tests.records.matches import played


def exported(record):
    """Unquoted cells come back as numbers."""
    lines = csv_lines(record, Words(rules=record.match.rules, names=record.names))
    return list(csv.DictReader(lines, quoting=csv.QUOTE_NONNUMERIC))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_row_a_deal_ending_in_the_results(variant):
    record = played(variant, 4)
    rows = exported(record)
    assert [row["Deal"] for row in rows if row["Deal"]] == list(range(1, len(record.match.settled) + 1))
    assert rows[-1]["Vera: Result"] == pytest.approx(float(record.match.results[0]), abs=1e-4)


def test_payments_and_stakes_add_up_to_each_balance():
    rows, balance = exported(played("austrian", 12, stake=1)), 0
    assert sum(row["Outcome"] == "Stakes" for row in rows) > 1
    for row in rows:
        balance += row["Vera: This deal"]
        assert row["Vera: Balance"] == balance
        assert row["Pot"] + sum(value for heading, value in row.items() if heading.endswith("Balance")) == 0


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", ' =A1,"x"'])
def test_a_name_like_a_formula_stays_text(name):
    rows = exported(replace(played("austrian"), players=(Player(name),) * 2 + (Player("Vera"),)))
    texts = [cell for row in rows for cell in (*row, *row.values()) if isinstance(cell, str)]
    assert f"'{name}" in texts
    assert not any(text.strip().startswith(tuple("=+-@")) for text in texts)


def test_assisted_deals_are_marked():
    rows = exported(replace(played("sochi"), assisted=frozenset({1})))
    assert [row["Deal"] for row in rows if row["Assisted"]] == [2]


def test_a_right_to_left_name_has_no_direction_marks():
    record = replace(played("austrian", 2), players=(Player("דוד"), Player(), Player()))
    assert "דוד: Result" in exported(record)[0]
