"""What a record says, and the line and cause of what is wrong with one."""

import pytest

from prefgui.records import Player, attempt, read
from prefgui.rules import Message
from tests.records.sample import CLEAN, edited, fault


def test_the_moves_are_replayed():
    record = read(CLEAN)
    assert record.players == (Player("Jürgen"), Player("East"), Player("Zoë"))
    assert record.match.settled[0].deal.table.won == (6, 2, 2)
    assert record.match.standing.units == (-94, -96, -100)
    assert record.match.deal.table.turn == 0


def test_a_variant_alone_is_a_record():
    record = read("variant: sochi")
    assert (record.names, record.match.deals) == (("", "", ""), ())


@pytest.mark.parametrize("header", ["player 4: West", "options: players=4"])
def test_a_table_of_four(header):
    assert read(f"variant: austrian\n{header}").match.rules.players == 4


def test_unknown_keys_do_no_harm():
    text = edited("player 1", "Event: Tuesday: cards\nplayer 1").replace("talon:", "note: bid:4 was rash\ntalon:")
    assert read(text + "comment: to go on\n").match == read(CLEAN).match
    assert read(text).notes == (("event", "Tuesday: cards"),)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("format: 1", "format: 3", "line 1: format 3 is newer than this program reads: update prefgui"),
        ("format: 1", "format: one", "line 1: the format must be a whole number, not “one”"),
        ("variant: austrian\n", "", "this is not a Préférence record: it has no “variant:” line"),
        ("austrian", "skat", "line 2: there is no variant “skat”: the variants are austrian, viennese, "),
        ("invite=yes", "invite", "line 3: “invite” is not an option: write name=value"),
        ("invite=yes", "invite=yes invite=no", "line 3: the option invite is given twice"),
        ("invite=yes", "refa=1", "line 3: the option refa does not fit austrian"),
        ("invite=yes", "stake=lots", "line 3: stake cannot be “lots”: it takes 1–10000"),
        ("invite=yes", "deals=0 unit=pot", "line 3: deals=0 needs a pot that can run dry"),
        ("invite=yes", "invite=yes deals=1", "line 18: the match has already ended"),
        ("invite=yes", "players=3\nplayer 4: West", "line 4: there is no seat 4 at a table of 3"),
        ("invite=yes", "players=4", "line 12: Zoë deals and sits out, so gets no cards"),
        ("player 2", "player 1", "line 5: “player 1” is given twice"),
        ("player 3", "dealer: 3\nplayer 3", "line 6: “dealer” is out of place: the header comes first, then “deal 1”"),
        ("deal 2", "format: 1", "line 18: “format” is out of place"),
        ("deal 2", "deal 3", "line 18: deal 2 should come here, not deal 3"),
        ("dealer: 3", "dealer 3", "line 9: “dealer 3” is not of the form “key: value”"),
        ("dealer: 3", "dealer: 0", "line 9: the dealer must be a seat from 1 to 3"),
        ("dealer: 1", "dealer: 2", "line 19: it is the turn of Jürgen to deal"),
        ("talon: QD JC\n", "", "line 8: this deal has no “talon:” line"),
        ("talon: QD JC", "talon: QD", "line 13: talon has 1 card, not 2"),
        ("talon: QD JC", "talon: QD AH", "line 13: AH is dealt twice"),
        ("talon: QD JC", "talon: QD 6C", "line 13: “6C” is not a card"),
        ("talon: QD JC", "talon: QD JC # lucky", "line 13: “#” starts a comment only at the start of a line"),
        ("7D,7C", "6♦,7C", "line 15: “discard:6♦” is not a card"),
        ("dealer: 3", "dealer: Zoë", "line 9: the dealer must be a seat from 1 to 3, not “Zoë”"),
        ("bid:4", "Bid:♥5", "line 14: there is no “Bid:♥5” in austrian"),
        ("bid:4", "bid:\0", "line 14: the file is damaged: it has a zero byte here"),
        ("bid:4", "bid:5", "line 14: there is no “bid:5” in austrian"),
        ("bid:4", "knock", "line 14: “knock” is not a move"),
        ("bid:4", "\x1b[2J", "line 14: “ [2J” is not a move"),
        ("bid:4", "x" * 5000, f"line 14: “{'x' * 40}…” is not a move"),
        ("bid:4 pass", "bid:4 bid:2", "line 14: bid:2 is not allowed: it is not above the standing bid, bid:4"),
        ("invite start", "invite play", "line 15: play is not allowed: the choices for Jürgen are start and concede"),
        ("7D,7C", "7D,D7", "line 15: a discard names two different cards"),
        ("7D,7C", "7D,7S", "line 15: discard:7D,7S is not allowed: Jürgen does not hold the seven of spades"),
        ("AH 8H 7H", "AH 9D 7H", "line 16: 9D is not allowed: East must follow hearts"),
        ("AC JC TD", "AC JC", "line 18: the deal before is not finished"),
        ("AC JC TD", "AC JC TD pass", "line 16: pass is not allowed: the deal is over"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_the_line_and_the_cause(old, new, error):
    assert fault(edited(old, new)).startswith(error)


def test_a_cyrillic_letter_in_a_bid_is_not_guessed():
    """Н looks like the H of hearts, and sounds like the N of no trumps."""
    text = edited("austrian\noptions: invite=yes", "sochi").replace("bid:4", "bid:7Н")
    assert fault(text) == "line 13: “bid:7Н” has the Cyrillic letter “Н”: type it in Latin letters"


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\r\r\n"])
def test_lines_are_counted_as_an_editor_does(line_end):
    assert fault(f"Title\n# comment\n\n{edited('bid:4', 'knock')}".replace("\n", line_end)).startswith("line 17:")


def test_an_attempt_gives_the_reason_in_place_of_raising_it(tmp_path):
    assert attempt(CLEAN) == read(CLEAN)
    reason, names = attempt(edited("bid:4", "hold"))
    assert isinstance(reason, Message)
    assert names == ("Jürgen", "East", "Zoë")
    assert "cannot be read" in attempt(tmp_path / "missing.pref")[0].text
