"""Cards, bids and diagrams as people write them."""

from random import Random

import pytest

from prefgui.records import read
from prefgui.records.card_text import Unreadable, read_cards
from prefgui.records.diagram import Diagram, looks_like_diagram, read_diagram, write_diagram
from prefgui.records.notation import read_moves, spell_cards, spell_move
from prefgui.rules import preset, shuffled
from prefgui.words import Words
from tests.records.sample import fault


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("♠AKQ7", "AS KS QS 7S"),
        ("♠ТКД7 ♣В98 ♦10 7 ♥—", "AS KS QS 7S JC 9C 8C TD 7D"),
        ("♠ A K D 7  ♥ B 0 ♦ - ♣ T", "AS KS QS 7S JH TH TC"),
        ("♠ A K D", "AS KS QS"),
        ("♠A K ♥Q 9", "AS KS QH 9H"),
        ("♠ KD ♥ AB", "KS QS AH JH"),
        ("♤️AK♡109♢–♧7", "AS KS TH 9H 7C"),
        ("♠: A, K; ♦: 107", "AS KS TD 7D"),
        ("AKQ♠ J9♥ —♦", "AS KS QS JH 9H"),
        ("Т ♠ Д ♥", "AS QH"),
        ("Т♥ T♥ Д♣ D♠ ♦В B♠", "AH TH QC QS JD JS"),
        ("Тп Тт 7ч 10б 0п вт", "AS AC 7H TD TS JC"),
        ("ТКД7п В9ч", "AS KS QS 7S JH 9H"),
        ("п ТК т В9 б — ч 7", "AS KS JC 9C 7H"),
        ("S:AKQ H: J 9 D:- C:7", "AS KS QS JH 9H 7C"),
        ("AKQS HJ9 DH BD", "AS KS QS JH 9H QH JD"),
        ("♥OU7 ♠A", "QH JH 7H AS"),
        ("♠AQ 7H", "AS QS 7H"),
        ("♠A KD", "AS KD"),
        ("D7 KD", "7D KD"),
    ],
)
def test_cards(typed, cards):
    assert spell_cards(read_cards(typed)) == cards


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("♠AQ7 KD", "“KD” is unclear: is it one card"),
        ("♠AQ K♦ 7♥", "“K♦” is unclear: put every"),
        ("AK♦ ♠Q7", "“♠Q7” is unclear: put every"),
        ("♥DKOU", "“♥DKOU” is unclear: write A for the Daus"),
        ("♠AKx", "“♠AKx” is not a card"),
        ("♠A K 6", "“6” is not a card"),
        ("AKQ7", "“AKQ7” has no suit"),
        ("AK♠ Q", "“Q” has no suit"),
        ("Жп", "“Жп” is not a card"),
    ],
)
def test_what_is_unclear_is_quoted(typed, error):
    with pytest.raises(Unreadable) as refused:
        read_cards(typed)
    assert Words()(refused.value.reason).startswith(error)


def test_the_records_own_notation_comes_first_where_it_fits():
    assert spell_cards(read_cards("♠ A K D", count=2)) == "AS KD"


def test_moves():
    rules = preset("sochi")
    typed = "bid:6п bid:7т bid:7 ч bid:8БК bid:0б discard:Тп,7ч discard:♠87 declare:9♥ Тп Д♥ В ♣ 0ч D♦"
    spelt = "bid:6S bid:7C bid:7H bid:8N bid:10D discard:7H,AS discard:8S,7S declare:9H AS QH JC TH QD"
    assert " ".join(spell_move(move, rules) for move in read_moves(typed, rules)) == spelt


RECORD = "variant: sochi\ndeal 1\ndealer: 3\nhand 1: {}\nhand 2: {}\nhand 3: {}\ntalon: {}\n"
HANDS = ("♠Т8 ♣Д7 ♦К7 ♥ТКД9", "♠К97 ♣— ♦ТВ10 9 8 ♥В8", "♠ДВ10 ♣ТК10 98 ♦— ♥10 7", "Дб Вт")
PLAIN = ("AH KH QH 9H KD 7D AS 8S QC 7C", "JH 8H AD JD TD 9D 8D KS 9S 7S", "TH 7H QS JS TS AC KC TC 9C 8C", "QD JC")


def test_a_record_with_such_hands():
    assert read(RECORD.format(*HANDS)) == read(RECORD.format(*PLAIN))


def test_a_cyrillic_ace_meant_as_a_ten_is_named():
    text = RECORD.format(*PLAIN).replace("TD", "ТD")
    assert fault(text) == "line 5: AD is dealt twice: in “ТD”, the Cyrillic Т is the ace; write 10 for a ten"
    text = RECORD.format(*HANDS) + "moves: pass pass pass 7D Т♦ Т♥"
    assert fault(text).endswith("ace of hearts: in “Т♥”, the Cyrillic Т is the ace; write 10 for a ten")


BELOW = "\n\n".join(
    name + "\n" + hand.replace(" ♣", "\n♣").replace(" ♦", "\n♦").replace(" ♥", "\n♥")
    for name, hand in zip(("Bob", "Юг", "Old Tom"), HANDS, strict=False)
)
COMPASS = """A deal from last night
          Bob
          ♠ A 8
          ♣ Q 7
          ♦ K 7
          ♥ A K Q 9
Юг                  Old Tom
♠ K 9 7             ♠ Q J 10
                    ♣ A K 10 9 8
♦ A J 10 9 8        ♦ —
♥ J 8               ♥ 10 7
"""


@pytest.mark.parametrize(
    "text",
    [
        "Bob: {}\nЮг: {}\nOld Tom: {}\nПрикуп: {}".format(*HANDS),
        "Who leads?\r\n> Bob {}\r\n> Юг {}\r\n> Old Tom\t{}\r\n".format(*HANDS),
        "Bob: {}\nЮг: {}\nOld Tom: {}\nLeft over: {}".format(*PLAIN),
        BELOW,
        COMPASS,
    ],
)
def test_diagrams(text):
    assert looks_like_diagram(text)
    diagram = read_diagram(text)
    assert diagram.names == ("Bob", "Юг", "Old Tom")
    assert tuple(map(spell_cards, (*diagram.hands, diagram.talon))) == PLAIN


def test_an_ending_without_names():
    diagram = read_diagram("♠AK ♥7\n♠Q ♥AK\n♠87 ♦7")
    assert (diagram.names, [len(hand) for hand in diagram.hands], diagram.talon) == (("", "", ""), [3, 3, 3], ())


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("A: ♠AK\nB: ♠Q", "a diagram needs three hands, and this has 2"),
        ("Ann: ♠AK\nBen: ♠Qx\nCy: ♥7", "line 2: “♠Qx” is not a card"),
        ("Ann: ♠AK\nBen: ♠K\nCy: ♥7", "KS is dealt twice"),
        ("Ann: ♠AKQJT987 ♥AKQ\nBen: ♦K\nCy: ♥7", "Ann has 11 cards"),
        ("Ann: ♠AK\nBen: ♦K\nCy: ♥7\nTalon: ♣7", "the talon has 1 card"),
    ],
)
def test_a_bad_diagram(text, error):
    with pytest.raises(Unreadable) as refused:
        read_diagram(text)
    assert Words()(refused.value.reason).startswith(error)


def test_a_record_is_no_diagram():
    assert not looks_like_diagram(RECORD.format(*HANDS)) and not looks_like_diagram("Dear Anna,\nthank you.")


@pytest.mark.parametrize("language", ["en", "de", "hu", "hr", "sr", "ru"])
def test_a_written_diagram_reads_back(language):
    rng = Random(language)
    for _ in range(40):
        names = tuple(rng.sample(["Anna", "D", "K: 7", "Bo ♥", "Т", "AS", "Jean Luc", "S"], 3))
        words = Words(language, rules=preset(rng.choice(["sochi", "american"])), names=names)
        diagram = Diagram.of(shuffled(rng.randrange(10**6), 1, 3, 2), words)
        assert read_diagram(write_diagram(diagram, words)) == diagram


def test_any_text_is_read_or_refused():
    rng, pieces = Random(1), [*"♠♣♦♥AKDТтпS:-7 0x\n", " ", "10", "Ann: "]
    for _ in range(2000):
        text = "".join(rng.choices(pieces, k=rng.randrange(14)))
        for reader in (read_cards, read_diagram):
            try:
                reader(text)
            except Unreadable as refused:
                assert Words()(refused.reason)
