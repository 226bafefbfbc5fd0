"""Records as people type and save them read the same as clean ones."""

import codecs
import re

import pytest

from prefgui.records import load, read
from prefgui.records.notation import read_moves, spell_move
from prefgui.rules import preset
from tests.records.sample import CLEAN, warnings

CARD = r"\b([AKQJT987])([CSDH])\b"
SIGNS = dict(zip("CSDH", "♣♠♦♥", strict=True))


def cards(spelling):
    return lambda text: re.sub(CARD, lambda card: spelling(*card.groups()), text)


def between_cards(separator):
    return lambda text: re.sub(r"(?<=[CSDH]) (?=[AKQJT987])", separator, text)


def but_names(change):
    return lambda text: "\n".join(line if line.startswith("player") else change(line) for line in text.split("\n"))


HABITS = {
    "upper case": but_names(str.upper),
    "lower case": but_names(str.lower),
    "capitalised keys": lambda text: re.sub(r"(?m)^\w+", lambda key: key[0].title(), text),
    "10 for T": cards(lambda rank, suit: rank.replace("T", "10") + suit),
    "Ober and Unter": cards(lambda rank, suit: {"Q": "O", "J": "U"}.get(rank, rank) + suit),
    "suit signs": cards(lambda rank, suit: rank + SIGNS[suit]),
    "emoji suits": cards(lambda rank, suit: f"{rank}{SIGNS[suit]}\ufe0f"),
    "suit first": cards(lambda rank, suit: suit + rank.replace("T", "10")),
    "a space inside cards": cards(lambda rank, suit: f"{rank.replace('T', '10')} {SIGNS[suit]}"),
    "suit first, with a space": cards(lambda rank, suit: f"{SIGNS[suit]} {rank}"),
    "commas": between_cards(", "),
    "tabs": between_cards("\t"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "stray spaces": lambda text: re.sub(r"([:=,\n])", r"  \1 ", text),
    "no spaces in keys": lambda text: re.sub(r"(?m)^(hand|player|deal) ", r"\1", text).replace(": ", ":"),
    "zero-width spaces": lambda text: text.replace("\n", "\n\u200b"),
    "empty lines": lambda text: text.replace("\n", "\n\n \t\n"),
    "comments": lambda text: text.replace("\n", "\n  # moves: pass\n"),
    "a title": lambda text: f"Friday's game at Zoë's\n{text}",
    "a title like a deal": lambda text: f"Deal 7: the one that got away\n{text}",
    "titled deals": lambda text: text.replace("deal 2", "Deal 2: revenge"),
    "a code fence": lambda text: f"```text\n{text}```\n",
    "a move a line": lambda text: text.replace(" pass", "\nmoves: pass"),
    "wrapped moves": lambda text: text.replace(" declare", "\ndeclare").replace(" KD AD", "\nKD AD"),
    "quoted in a mail": lambda text: "On Friday, Zoë wrote:\n" + re.sub(r"(?m)^", "> ", text),
    "quoted twice, with a comment": lambda text: re.sub(r"(?m)^", "> >", f"# moves: pass\n{text}"),
    "full-width colons in keys": lambda text: text.replace(": ", "："),
    "full-width colons throughout": lambda text: text.replace(":", "："),
    "one full-width colon": lambda text: text.replace("talon: ", "talon：").replace("moves: AH", "moves：AH"),
    "Cyrillic look-alikes in cards": cards(lambda rank, suit: (rank + suit).translate(str.maketrans("AKCH", "АКСН"))),
    "Cyrillic look-alikes in words": lambda text: re.sub(
        "pass|hearts|austrian|yes|deal ", lambda word: word[0].translate(str.maketrans("ae", "ае")), text
    ),
    "no last line end": str.rstrip,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "a DOS end mark": lambda text: text + "\x1a",
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_of_typing_changes_nothing(habit):
    typed = HABITS[habit](CLEAN)
    assert typed != CLEAN
    assert read(typed) == read(CLEAN)
    assert read(typed).warnings == ()


def test_a_reply_below_a_quoted_record_may_add_moves():
    record = read(re.sub(r"(?m)^(?=.)", "> ", CLEAN) + "moves: pass\nYour turn!\n")
    assert record == read(CLEAN + "moves: pass")
    assert warnings(record) == ["line 26: “Your turn!” is not in the quoted record, and was left out"]


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (b"", "cp1252"),
    ],
)
def test_any_usual_encoding(tmp_path, mark, encoding):
    text = f"Préférence – “Friday” {'Преферанс' * 20}\n{CLEAN}".replace("\n", "\r\n").replace(": ", ":\xa0")
    file = tmp_path / "match.pref"
    file.write_bytes(mark + text.encode(encoding, errors="ignore"))
    assert load(file) == read(CLEAN)


def test_options_lines_join_up():
    rules = read("variant: austrian\noptions: INVITE = Yes,\noptions: stake=5").match.rules
    assert rules == preset("austrian").changed(invite=True, stake=5)


@pytest.mark.parametrize(
    ("variant", "typed", "meant"),
    [
        (
            "sochi",
            "bid:7♥ bid:h8 BID:TS bid:10 ♦ declare:7NT bid:n9",
            "bid:7H bid:8H bid:10S bid:10D declare:7N bid:9N",
        ),
        ("sochi", "bid:Misère", "bid:misere"),
        ("illustrated", "declare:♣ Declare: Open–Misère", "declare:clubs declare:open-misere"),
        ("austrian", "discard: 7♦ 10♦", "discard:TD,7D"),
    ],
)
def test_calls_as_typed(variant, typed, meant):
    rules = preset(variant)
    assert " ".join(spell_move(move, rules) for move in read_moves(typed, rules)) == meant
