"""Files that are too large, or no files at all."""

import os
import sys
import tracemalloc
from pathlib import Path

import pytest

from prefgui.records import load, read
from prefgui.records.lines import LONGEST_TEXT, MOST_FOREIGN_LINES, MOST_LINES
from prefgui.records.record import MOST_BYTES
from tests.records.sample import CLEAN, edited, fault, warnings

TOO_LARGE = "the file is larger than 10 MB, the limit for a record"
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's special files")


def thrown_in(deals):
    cards = CLEAN[CLEAN.index("hand 1") : CLEAN.index("moves")]
    each = (
        f"deal {number}\ndealer: {number % 3 + 1}\n{cards}moves: pass pass pass\n" for number in range(1, deals + 1)
    )
    return "variant: serbian\n" + "".join(each)


def test_a_thousand_deals_are_a_whole_match():
    match = read(thrown_in(1000)).match
    assert (len(match.settled), match.over) == (1000, True)


def test_one_more_is_refused_before_any_is_replayed():
    assert fault(thrown_in(1001).replace("pass", "knock")) == "line 7002: a record holds at most 1,000 deals"


def test_a_file_at_the_limit_is_read(tmp_path):
    file = tmp_path / "padded.pref"
    file.write_bytes((CLEAN.encode() + b"#").ljust(MOST_BYTES, b"-"))
    assert load(file) == read(CLEAN)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    file = tmp_path / "large.pref"
    file.touch()
    os.truncate(file, MOST_BYTES + 1)
    tracemalloc.start()
    try:
        assert fault(file, load) == TOO_LARGE
        assert tracemalloc.get_traced_memory()[1] < MOST_BYTES / 10
    finally:
        tracemalloc.stop()


def test_pasted_text_has_the_same_limit():
    assert fault(" " * (MOST_BYTES + 1)) == TOO_LARGE


def test_a_huge_name_is_cut_with_a_warning():
    record = read(edited("East", "x" * 1_000_000))
    assert record.names[1] == "x" * LONGEST_TEXT
    assert warnings(record) == [f"line 5: “player 2: {'x' * 30}…” was cut to {LONGEST_TEXT} characters"]


def test_a_huge_note_is_left_out_with_a_warning():
    record = read(edited("player 1", f"event: {'x' * 1_000_000}\nsite: Graz\nplayer 1"))
    assert record.notes == (("site", "Graz"),)
    assert warnings(record) == [f"line 4: “event: {'x' * 33}…” was left out: the header is too long"]


def test_a_record_is_found_whole_after_any_number_of_foreign_lines():
    typed = (
        edited("dealer: 3", "assisted: yes\n DEALER\xa0: 3").replace(" declare", "\ndeclare").replace("hand 2", "Hand2")
    )
    record = read("x\n" * 2 * MOST_LINES + typed)
    assert (record.match, record.names, record.assisted) == (read(CLEAN).match, read(CLEAN).names, {0})
    assert warnings(record)[0].startswith(f"line {MOST_FOREIGN_LINES}: 10,000 lines so far are no part of the match")


def test_any_number_of_spaces_may_part_two_moves():
    assert read(edited("bid:4 ", "bid:4" + " " * 1_000_000)) == read(CLEAN)


def test_more_moves_than_any_match_has_are_refused_unplayed():
    assert fault(CLEAN + "moves: " + "AH " * 100_000).endswith("…” is longer than any line of a record")
    assert fault(CLEAN + f"moves: {'AH ' * 300}\n" * 2000).endswith("than a record of 1,000 deals can hold")


@unix
def test_an_endless_file_is_refused():
    assert fault(Path("/dev/zero"), load) == TOO_LARGE


@unix
def test_a_pipe_that_nobody_writes_to_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert fault(tmp_path / "pipe", load) == "the file is empty"


@pytest.mark.parametrize("name", ["", "missing.pref"])
def test_a_folder_or_a_missing_file(tmp_path, name):
    assert fault(tmp_path / name, load).startswith("it cannot be read: ")


def test_a_picture(tmp_path):
    file = tmp_path / "cards.png"
    file.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    assert fault(file, load) == "this is not a text file"
