"""Deals ended by agreement, deals without cards, and the header of a real table and of a timed match."""

from datetime import datetime

import pytest

from prefgui.records import read, write
from prefgui.records.spreadsheet import csv_lines
from prefgui.words import Words
from tests.records.sample import fault, warnings

HANDS = """deal 1
dealer: 3
hand 1: AH KH QH 9H KD 7D AS 8S QC 7C
hand 2: JH 8H AD JD TD 9D 8D KS 9S 7S
hand 3: TH 7H QS JS TS AC KC TC 9C 8C
talon: QD JC
"""
AFTER_A_TRICK = "moves: bid:4 pass pass discard:7D,7C declare:hearts play play start AH 8H 7H\n"


def header(table, version=2):
    variant, _, options = table.partition(" ")
    return f"format: {version}\nvariant: {variant}\noptions: {options}\n"


def agreed(totals, moves=AFTER_A_TRICK, version=2):
    return f"{header('austrian', version)}{HANDS}{moves}agreed: {totals}\n"


def cardless(table, lines, version=2):
    return f"{header(table, version)}deal 1\ndealer: 3\n" + lines.replace("; ", "\n")


def test_an_agreement_is_scored_as_if_played_and_written_back():
    record = read(agreed("7 2 1"))
    assert record.match.settled[0].changes == (8, 2, -10)
    assert write(record).startswith("format: 2\n") and read(write(record)) == record
    assert '"Player 1 makes hearts, by agreement","",7,2,1' in list(csv_lines(record, Words()))[2]


def test_format_1_is_written_where_it_will_do_and_knows_no_agreement():
    assert write(read(header("austrian") + HANDS + AFTER_A_TRICK)).startswith("format: 1\n")
    record = read(agreed("7 2 1", version=1))
    assert record.match.deal and "needs “format: 2”" in warnings(record)[0]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (agreed("7 2 2"), "line 11: “agreed: 7 2 2” cannot be: the tricks add up to 11, not to ten"),
        (agreed("0 5 5"), "Player 1 has already taken 1 trick"),
        (agreed("7 3"), "give the tricks of all 3 seats"),
        (agreed("7 two 1"), "write a whole number for each seat"),
        (agreed("7 2 1", "moves: bid:4\n"), "the cards are not being played"),
        (agreed("7 2 1", AFTER_A_TRICK.replace("play start AH 8H 7H", "home start")), "Player 3 plays no cards"),
        (
            cardless("sochi", "contract: raspasy; tricks: 3 3 4", version=1),
            "line 6: a deal without hands needs “format: 2”",
        ),
        (cardless("sochi", "contract: none"), "no deal is thrown in"),
        (cardless("viennese", "contract: raspasy; tricks: 3 3 4"), "there is no raspasy"),
        (cardless("sochi", "declarer: 1; contract: raspasy; tricks: 3 3 4"), "has no declarer"),
        (cardless("sochi", "contract: 7H; moves: pass pass"), "a contract needs a declarer"),
        (cardless("sochi", "declarer: 1; moves: pass pass"), "this deal has no “contract:” line"),
        (cardless("sochi", "declarer: 5; contract: 7H"), "the declarer must be a seat from 1 to 3, not “5”"),
        (cardless("sochi players=4", "declarer: 3; contract: 7H"), "Player 3 does not bid in this deal"),
        (cardless("sochi dummy=yes", "declarer: 3; contract: 7H"), "does not bid in this deal"),
        (cardless("sochi", "declarer: 1; contract: hearts"), "there is no “hearts” in sochi"),
        (cardless("sochi", "declarer: 1; contract: 9H hand"), "cannot be played from the hand"),
        (cardless("sochi", "declarer: 1; contract: 7H; moves: pass"), "for Player 3 are whist, half and pass"),
        (cardless("sochi", "declarer: 1; contract: 8H; moves: pass half"), "half is not allowed"),
        (cardless("sochi", "declarer: 1; contract: misere; moves: concede"), "concede is not allowed"),
        (cardless("sochi", "declarer: 1; contract: 7H; moves: whist whist AH"), "AH is not allowed"),
        (cardless("sochi", "declarer: 1; contract: 7H; moves: whist whist"), "the tricks must be given"),
        (cardless("sochi", "declarer: 1; contract: 7H; moves: pass pass; tricks: 7 2 1"), "no cards were played"),
        (cardless("sochi players=4", "contract: raspasy; tricks: 3 2 3 2"), "the talon can take no more than 2"),
        (cardless("balkan", "declarer: 1; contract: misere; tricks: 2 4 4"), "play stops as soon as"),
        (cardless("american", "declarer: 1; contract: hearts; tricks: 6 2 2"), "give each seat's offer"),
        (cardless("american", "declarer: 1; contract: hearts; offers: 2 3 0; tricks: 6 2 2"), "offers rise"),
        (cardless("austrian", "contract: none; bete: yes"), "no bête"),
    ],
)
def test_what_cannot_be_is_named(text, error):
    assert error in fault(text)


@pytest.mark.parametrize(
    ("table", "lines", "changes"),
    [
        ("austrian four_aces=yes", "declarer: 1; contract: hearts; aces: yes; moves: home home", (30, -10, -10)),
        ("austrian-1829", "contract: none; bete: yes", (0, 0, -10)),
        ("american-uspcc", "declarer: 2; contract: clubs; offers: 1 3 0; tricks: 2 6 2", (1, 3, 2)),
        ("danube", "declarer: 1; contract: hearts; talon: 7S 7H; moves: play play; tricks: 6 2 2", (6, -4, -2)),
        ("danube", "declarer: 1; contract: hearts; pair: yes; moves: play play; tricks: 6 2 2", (6, -4, -2)),
        ("illustrated-short", "declarer: 1; contract: slam; tricks: 6 2 0; in a row: no", (-40, 20, 20)),
        ("illustrated-short", "declarer: 1; contract: slam; tricks: 6 2 0; in a row: yes", (40, -20, -20)),
        ("prefa", "declarer: 1; contract: 6H; moves: concede", (-160, 30, 30)),
        ("sochi dummy=yes talon_pay=yes", "declarer: 1; contract: 6ч; talon: AS KS; moves: pass", (6, -6, 0)),
        ("sochi dummy=yes talon_pay=yes", "declarer: 1; contract: 6H; quick tricks: 2; moves: pass", (6, -6, 0)),
    ],
)
def test_the_keys_of_a_deal_without_cards(table, lines, changes):
    record = read(cardless(table, lines))
    assert (record.match.settled[0].changes, record.warnings) == (changes, ())
    assert read(write(record)) == record


def test_a_slip_in_a_key_is_named():
    assert "did you mean “tricks:”" in fault(cardless("sochi", "contract: raspasy; triks: 3 3 4"))


def test_a_real_table_and_a_timed_match():
    text = "variant: sochi\nreal table: yes\nlast lap at: 2026-03-31T22:30\nlast deal: 6\n"
    record = read(text)
    assert (record.real_table, record.match.last_deal, write(record)) == (True, 6, f"format: 1\n{text}")
    assert [record.time_is_up(datetime(2026, 3, 31, 22, minute)) for minute in (29, 30)] == [False, True]
    assert "2026-03-31 22:30" in warnings(read("variant: sochi\nlast lap at: soon"))[0]
