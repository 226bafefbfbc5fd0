"""The main rules of thumb, each in a deal told as a short record."""

import pytest

from prefgui.bots.heuristics import advise, hand_strength
from prefgui.records import read
from prefgui.records.notation import read_cards, spell_move
from prefgui.rules import MISERE, Contract, Strain
from prefgui.words import Words

STRONG = ("AH KH QH JH 9H AS KS 8D 7D 7C", "TH 8H QS JS TS AD KD 9D 9C 8C", "7H 9S 8S QD JD TD AC KC QC JC", "7S TC")
LOW = ("7C 8C TC 7S 9S JS 7D 9D 7H 8H", "9C JC QC 8S TS 8D TD 9H TH JH", "KC AC QS KS JD QD KD QH KH AH", "AS AD")
HOLE = ("7C 8C 9C 7S 8S 9S 7D 8D 9D TH", "TC JC QC TS JS TD JD 7H 9H QH", "KC AC QS KS AS QD KD AD 8H JH", "AH KH")
EVEN = ("AH KH QH 9H 8H AS 9S KD 8D 7C", "JH TH KS QS 7S AD 9D AC 9C 8C", "7H JS TS 8S QD JD TD KC QC JC", "7D TC")
HEARTS = "bid:4 pass pass discard:7C,TC declare:hearts"


def advice(variant, cards, moves="", options=""):
    """The move as a record has it, and the reason in English."""
    hands = "".join(f"hand {seat}: {hand}\n" for seat, hand in enumerate(cards[:3], 1))
    header = f"format: 1\nvariant: {variant}\n" + (f"options: {options}\n" if options else "")
    text = f"{header}deal 1\ndealer: 3\n{hands}talon: {cards[3]}\n" + (f"moves: {moves}\n" if moves else "")
    deal = read(text).match.deal
    view = deal.view(deal.table.decider)
    given = advise(view)
    return spell_move(given.move, view.rules), Words(rules=view.rules, listener=view.seat)(given.reason)


def turned(cards):
    """The first hand goes to rearhand."""
    return (cards[1], cards[2], cards[0], cards[3])


CALLS = {
    "a sure game is bid from the hand": ("austrian", STRONG, "", "", "hand:4"),
    "a poor hand passes": ("austrian", LOW, "", "", "pass"),
    "forehand holds rather than raises": ("austrian", STRONG, "bid:1 bid:2 pass", "", "hold"),
    "the only call names the suit": ("american", STRONG, "", "", "bid:4"),
    "low cards bid misère": ("sochi", LOW, "", "", "bid:misere"),
    "a misère lays its aces away": ("sochi", LOW, "bid:misere pass pass", "", "discard:AD,AS"),
    "the long suit is trumps": ("austrian", STRONG, "bid:1 pass pass discard:7C,TC", "", "declare:hearts"),
    "seven sure tricks are declared": ("sochi", STRONG, "bid:6S pass pass discard:7C,TC", "", "declare:7H"),
    "two aces and a guarded king defend": ("austrian", EVEN, HEARTS, "", "play"),
    "no tricks go home": ("austrian", LOW, "pass pass bid:4 discard:JD,QS declare:hearts", "", "home"),
    "a sound contract is played": ("austrian", STRONG, f"{HEARTS} play play", "", "start"),
    "a hopeless one is given up": ("austrian", turned(LOW), "pass pass bid:1 discard:7H,8H declare:clubs play play",
                                   "concede=tricks", "concede"),
    "a strong defender doubles": ("danube", LOW, "bid:2 pass pass discard:7H,8H declare:hearts play", "", "contra"),
    "a weak declarer does not redouble": ("danube", LOW, "bid:2 pass pass discard:7H,8H declare:hearts play contra", "",
                                          "accept"),
    "a free invitation is taken": ("austrian", EVEN, f"{HEARTS} play home", "invite=yes host_penalty=0", "invite"),
}  # fmt: skip


@pytest.mark.parametrize("rule", CALLS)
def test_calls(rule):
    variant, cards, moves, options, expected = CALLS[rule]
    assert advice(variant, cards, moves, options)[0] == expected


def test_the_declarer_draws_trumps_and_counts_them():
    move, reason = advice("austrian", STRONG, f"{HEARTS} play play start")
    assert move == "AH" and "may still hold 3 trumps" in reason
    assert advice("austrian", STRONG, f"{HEARTS} play play start AH 8H 7H")[1].count("1 trump.") == 1


def test_the_last_to_play_wins_cheaply():
    assert advice("austrian", STRONG, f"{HEARTS} play play start TS 8S", "lead=left")[0] == "KS"


def test_a_defender_leaves_the_partner_the_trick():
    move, reason = advice("austrian", STRONG, f"{HEARTS} play play start 7D KD")
    assert move == "TD" and "Do not overtake" in reason
    assert advice("austrian", EVEN, "bid:4 pass pass discard:7D,8D declare:hearts play play start 7C 9C")[0] == "JC"


def test_a_defender_does_not_overtake_even_when_short():
    cards = ("AH KH QH JH 9H AS KS 8D 7D 7C", "TH 8H QS JS TS KD QD 9D 9C 8C", "7H 9S 8S AD JD TD AC KC QC JC", "7S TC")
    assert advice("austrian", cards, f"{HEARTS} play play start 7D QD")[0] == "TD"


def test_leads_follow_the_conventions():
    cards = ("AH KH QH JH 9H AS KS AD KD AC", "QS JS 9S 7S QD TD 8D JC 9C 7C", "TH 8H 7H TS 8S JD 9D KC TC 8C", "7D QC")
    moves = "bid:4 pass pass discard:7D,QC declare:hearts play play start"
    move, reason = advice("austrian", cards, moves, "lead=left")
    assert move in ("QS", "QD", "JC") and "highest card" in reason
    moves = "pass bid:4 pass discard:7D,QC declare:hearts play play start"
    move, reason = advice("austrian", (cards[1], cards[0], *cards[2:]), moves, "lead=forehand")
    assert move in ("7S", "8D", "7C") and "lowest card" in reason


def test_a_defender_minds_the_quota():
    move, reason = advice("austrian", STRONG, f"{HEARTS} play play start", "lead=left")
    assert move == "AD" and "still need 2 tricks" in reason


def test_misere_ducks_as_high_as_it_can():
    assert advice("sochi", turned(LOW), "pass pass bid:misere discard:AS,AD declare:misere TS QS")[0] == "JS"


def test_the_catchers_lead_into_the_hole():
    moves = "pass pass bid:misere discard:AH,KH declare:misere"
    assert advice("sochi", turned(HOLE), moves)[0] == "7H"
    assert advice("sochi", turned(HOLE), f"{moves} 7H")[0] == "8H"


def test_raspasy_stays_under_the_trick():
    assert advice("rostov", EVEN, "pass pass pass AS KS")[0] == "JS"


def test_hand_strength_counts_tricks():
    strong, low = read_cards(STRONG[0]), read_cards(LOW[0])
    assert 6.5 < hand_strength(strong, Contract(Strain.HEARTS)) < 8
    assert hand_strength(strong, Contract(Strain.CLUBS)) < 5
    assert hand_strength(low, MISERE) == 0 < hand_strength(strong, MISERE)
    assert hand_strength((*low, *read_cards("AS AD")), MISERE) == 0
