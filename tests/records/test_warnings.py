"""Nothing is left out in silence, and a warning never changes the match."""

from dataclasses import replace

import pytest

from prefgui.bots import LEVELS
from prefgui.bots.registry import REGISTRY
from prefgui.records import Player, attempt, read, write
from prefgui.records.values import ARENA_BOTS, BOT_LEVELS
from prefgui.rules import VARIANTS
from tests.records.matches import played
from tests.records.sample import CLEAN, edited, fault, warnings

HEADER_LINES = {
    "option: stake=50": "has no effect: did you mean “options:”?",
    "Regeln: stake=50": "has no effect: did you mean “options:”?",
    "stake: 50": "has no effect: did you mean “options: stake=50”?",
    "Must head: Yes": "has no effect: did you mean “options: must_head=yes”?",
    "steak: 50": "has no effect: did you mean “options: stake=50”?",
    "players: 4": "has no effect: did you mean “options: players=4”?",
    "players: Anna, Bruno": "has no effect: did you mean “player 1:”?",
    "plyer 4: West": "has no effect: did you mean “player 4:”?",
    "Игрок 2: Иван": "has no effect: did you mean “player 2:”?",
    "bot: club": "has no effect: did you mean “bot 1:”?",
    "seed: 5": "has no effect: did you mean “number:”?",
    "stoped: yes": "has no effect: did you mean “stopped:”?",
    "stopped: true": "has no effect: did you mean “stopped: yes”?",
    "stopped: at midnight": "has no effect: write “yes” or “no”",
    "number: 123 456": "has no effect: did you mean “number: 123456”?",
    "number: -5": "has no effect: write a whole number of up to 18 digits",
    "date: 01/02/2026": "is not read as a date: write it as in 2026-03-31",
    "bot 2: expret": "names no computer player: did you mean “expert”?",
    "bot 2: human": (
        "names no computer player: write novice / beginner / club / expert, or leave the line out for a person"
    ),
    "(aside): we began late": "has no known key, and was left out: a comment begins with “#”",
}
DEAL_LINES = {
    "move: pass": "has no effect: did you mean “moves:”?",
    "moves 2: pass": "has no effect: did you mean “moves:”?",
    "trick 1: AH 8H": "has no effect: did you mean “moves:”?",
    "Stich 1: AH 8H": "has no effect: did you mean “moves:”?",
    "mоves: pass": "has the Cyrillic letter “о”, and has no effect: type “moves:” in Latin letters",
    "> moves: pass": "is quoted as in a mail, and has no effect: remove the “>”",
    "stake: 50": "has no effect in a deal: write “options: stake=50” above “deal 1”",
    "date: 2026-03-01": "has no effect in a deal: write “date:” above “deal 1”",
    "assisted: true": "has no effect: did you mean “assisted: yes”?",
    "claimed: yes": "has no effect: write a whole number of up to 18 digits",
    "claimed: 1": "has no effect: the deal is not finished",
    "comment: a rash bid": "has no known key, and was left out: a comment begins with “#”",
}


@pytest.mark.parametrize("line", HEADER_LINES)
def test_a_slip_in_the_header(line):
    record = read(edited("player 1", f"{line}\nplayer 1"))
    assert warnings(record) == [f"line 4: “{line}” {HEADER_LINES[line]}"]
    assert (record.match, record.stopped, record.number) == (read(CLEAN).match, False, None)


@pytest.mark.parametrize("line", DEAL_LINES)
def test_a_slip_in_a_deal(line):
    record = read(CLEAN + line)
    assert warnings(record) == [f"line 25: “{line}” {DEAL_LINES[line]}"]
    assert record == read(CLEAN)


def test_a_claim_after_more_moves_than_were_made():
    assert warnings(read(edited("dealer: 3", "claimed: 99\ndealer: 3"))) == [
        "line 9: “claimed: 99” has no effect: write a number from 1 to 39"
    ]


def test_a_key_without_its_colon_above_the_header_is_no_title():
    assert warnings(read("options stake=50\nvariant: austrian")) == [
        "line 1: “options stake=50” was taken for a title: a key ends in a plain “:”"
    ]


def test_an_unknown_bot_stays_a_computer():
    assert read(edited("player 1", "bot 2: expret\nplayer 1")).players[1] == Player("East", "expret")


def test_a_line_that_was_always_left_out_for_its_full_width_colon_still_is():
    record = read(edited("moves: hand:1", "moves：hand:1"))
    assert record.match.deal.moves == ()
    assert warnings(record) == [
        "line 24: “moves：hand:1 pass” has a full-width colon, and has no effect: type a plain “:”"
    ]


def test_titles_comments_and_notes_need_no_warning():
    notes = "event: Tuesday\nsite: Vienna\nround: 2\nnote: late\nstopped: no\nbot 1: my.bots:Careful\nplayer 1"
    assert read("Anna wrote:\nFriday's game\n# moves: pass\n" + edited("player 1", notes)).warnings == ()


@pytest.mark.parametrize("variant", VARIANTS)
def test_what_the_program_writes_needs_none(variant):
    record = replace(played(variant, deals=2), stopped=True, assisted=frozenset({1}), played_out=((0, 3),))
    again = read(write(record))
    assert (again.warnings, again.assisted, again.played_out) == ((), {1}, ((0, 3),))


def test_the_reader_knows_every_bot():
    assert (tuple(LEVELS), set(REGISTRY)) == (BOT_LEVELS, {*BOT_LEVELS, *ARENA_BOTS})


def test_warnings_come_in_the_order_of_the_file_by_every_way_of_reading():
    text = edited("player 1", "stopped: true\nstake: 5\nplayer 1") + "move: pass"
    assert [warning[:7] for warning in warnings(attempt(text))] == ["line 4:", "line 5:", "line 27"]


def test_many_warnings_end_in_a_count():
    found = warnings(read(CLEAN + "move: pass\n" * 500))
    assert (len(found), found[19][:8], found[20]) == (21, "line 44:", "and 480 more warnings")


@pytest.mark.parametrize(
    ("old", "new", "error", "warning"),
    [
        ("moves: bid", "move: bid", "line 15: discard:7D,7C is not allowed", "line 14: “move: bid:4 pass pass”"),
        ("talon", "tallon", "line 8: this deal has no “talon:” line", "line 13: “tallon: QD JC”"),
        ("options", "option", "line 15: invite is not allowed", "line 3: “option: invite=yes”"),
        ("variant", "vаriant", "this is not a Préférence record", "line 2: “vаriant: austrian” has the Cyrillic"),
    ],
)
def test_an_error_points_to_the_slip_that_caused_it(old, new, error, warning):
    found = fault(edited(old, new))
    assert found.startswith(error) and f"(see {warning}" in found
