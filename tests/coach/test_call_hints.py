"""What a hint says for a call. Made-up values stand in for the expert's."""

import pytest

from prefgui.bots.advice import Advice
from prefgui.bots.book.call_rules import by_the_book
from prefgui.coach import costs
from prefgui.coach.hints import explain, explained
from prefgui.rules import Bid, Call, Card, Contract, Declare, Discard, Strain, Suit
from prefgui.words import Words
from tests.coach.sample_deals import typed

HANDS = "AH KH QH JH 9H AS KS 8D 7D 7C", "TH 8H QS JS TS AD KD 9D 9C 8C", "7H 9S 8S QD JD TD AC KC QC JC"


def view_after(moves, variant="austrian", hands=HANDS, talon="7S TC"):
    deal = typed(variant, hands, talon, moves)
    return deal.view(deal.table.decider)


def hinted(view, best, other, gap, chance=0.8):
    """`gap` is by how much of the swing the other move is worse."""
    values = {best: 0.0, other: -gap * costs.swing(view)}
    return explained(view, Advice(best, None, values, dict.fromkeys(values, chance)), 0, "beginner")


@pytest.mark.parametrize("moves", ["", "bid:1 pass pass discard:7D,8D", "bid:4 pass pass discard:7D,8D declare:hearts"])
def test_the_hint_is_the_levels_own_move_and_names_a_departure_from_the_book(moves):
    view = view_after(moves)
    taught = by_the_book(view).move
    odd = next(move for move in view.legal if move != taught)
    close, clear = hinted(view, odd, taught, 0.025), hinted(view, odd, taught, 0.05)
    assert close.move == clear.move == odd
    assert close.explanation.departure is None and clear.explanation.departure


def why_not(view, advised, asked):
    values = {advised: 0.0, asked: 0.2 * costs.swing(view)}
    return Words()(explain(view, Advice(advised, None, values, dict.fromkeys(values, 0.99)), asked).reason)


def test_a_trap_that_would_pay_more_is_called_a_trap():
    hands = "AH KH QH JH 9H AS KS QS AD KD", "TH 8H JS TS 9S QD JD 9D 9C 8C", "7H 8S 7S TD 8D AC KC QC JC TC"
    view = view_after("bid:6S pass pass discard:7D,7C", "sochi", hands, "7D 7C")
    nine, ten = (Declare(Contract(Strain.HEARTS, level)) for level in (9, 10))
    assert "is a trap" in why_not(view, ten, nine)
    view = view_after("")
    assert "is a trap" in why_not(view, view.legal[1], Call.PASS)


def test_a_discard_says_what_the_small_cards_are_kept_for():
    hands = "AH KH QH JH 9H 8H KS 9S AD 8D", "TH 7H AS QS TS KD QD 9D 9C 8C", "8S 7S JS TD 7C AC KC QC JC TC"
    view = view_after("bid:4 pass pass", hands=hands, talon="JD 7D")
    move, other = (Discard.of(*map(Card.named, cards)) for cards in (("8D", "7D"), ("AH", "KH")))
    assert "diamonds, whose small cards would win last" in Words()(hinted(view, move, other, 0.5).reason)
    hands = "AH KH QH JH 9H 8H KS 9S AD 8D", "TH 7H AS QS TS KD QD 9D 9C 8C", "8S 7S JS TD JD 7C KC QC JC TC"
    view = view_after("bid:4 pass pass", hands=hands, talon="AC 7D")
    assert "leaves the ace of diamonds alone" in Words()(hinted(view, move, other, 0.5).reason)
    hands = "AH KH QH JH 9H KS 9S AC 8C 8D", "TH 7H AS QS TS KD QD 9D 9C AD", "8S 7S JS TD JD 8H KC QC JC TC"
    view = view_after("bid:4 pass pass", hands=hands, talon="7C 7D")
    assert "The nine of spades stays to guard the king." in Words()(hinted(view, move, other, 0.5).reason)


def test_a_low_bid_is_linked_to_the_suit_that_is_counted_however_long_the_hint():
    hands = "KH QH 9H 8H 7H KS QS 8D 7D 7C", "AH TH JS TS AS AD KD 9D 9C 8C", "JH 9S 8S QD JD TD AC KC QC JC"
    view = view_after("", "sochi", hands)
    said = Words()(hinted(view, view.legal[1], Call.PASS, 0.5).reason)
    assert "still lets you declare 6 hearts" in said and "bolder than the rule of thumb" in said


def test_a_bid_names_its_suit_with_the_count():
    view = view_after("")
    for bid in (move for move in view.legal if isinstance(move, Bid) and not move.hand):
        assert "For hearts you count 7 tricks and need 6." in Words()(hinted(view, bid, Call.PASS, 0.5).reason)


def test_waiting_for_the_widow_gives_the_count_and_its_use():
    hands = "AH KH QH 9H AS KS 9S 8D 7D 7C", "TH 8H QS JS TS AD KD 9D 9C 8C", "JH 7H 8S QD JD TD AC KC QC JC"
    view = view_after("", "american", hands)
    bid = next(move for move in view.legal if isinstance(move, Bid) and move.contract.trump is Suit.HEARTS)
    said = Words()(hinted(view, Call.PASS, bid, 0.02, 0.7).reason)
    assert "you count 6 tricks" in said and "make an offer for the widow" in said


def test_the_weaker_of_two_equal_suits_is_declared_for_a_reason():
    hands = "AH KH 8H JD 8D 7D KS 9S 8S AC", "QH JH TH AD KD AS QS KC QC 8C", "9H 7H QD TD 9D JS TS 7S JC 7C"
    view = view_after("bid:1 pass pass discard:TC,9C", hands=hands, talon="TC 9C")
    suits = {move.contract.trump: move for move in view.legal if isinstance(move, Declare)}
    said = Words()(hinted(view, suits[Suit.SPADES], suits[Suit.HEARTS], 0.1, 0.01).reason)
    assert "your high hearts can win anyway" in said


def test_a_pass_with_enough_counted_says_why_the_cards_may_not_win():
    hands = "AD KD QD JD TD 9D AS KS AC 7C", "AH KH 8H QS JS 9S KC QC 8C 7D", "QH JH TH 9H TS 8S JC TC 9C 8D"
    view = view_after("bid:6S pass pass discard:7H,7S declare:9D", "rostov", hands, "7H 7S")
    said = Words()(hinted(view, Call.PASS, Call.WHIST, 0.2, 0.6).reason)
    assert "The declarer may ruff" in said and "several" not in said


def test_a_doubtful_whist_against_a_half_whist_says_what_it_wins_and_risks():
    hands = "AD KD QD TD 8D AS QS AC JC TC", "AH KH 8H JD 9D KS 9S 9C 8C 7C", "QH JH TH 9H JS TS 8S KC QC 7D"
    view = view_after("bid:6S pass pass discard:7H,7S declare:6D pass half", "rostov", hands, "7H 7S")
    assert "earning 8 points; one trick short costs 1." in Words()(hinted(view, Call.WHIST, Call.PASS, 0.2, 0.4).reason)


def test_a_pass_over_a_hand_bid_counts_for_the_long_suit():
    hands = "AS KS QS JS 9S AD KD AC 8C 7C", "AH KH QH JH TH QD TS 8S TC 9C", "9H 8H JD TD 9D 8D 7D KC QC JC"
    view = view_after("hand:1", hands=hands, talon="7H 7S")
    assert "For hearts you count 5 tricks" in Words()(hinted(view, Call.PASS, view.legal[1], 0.5, 0.01).reason)


def test_a_pass_beside_a_whister_says_that_little_is_to_be_won():
    hands = "AH 7H AD QD JD TD 8D AS KS 7S", "JH KD 9D QS JS 9S 8S AC KC TC", "KH TH 9H 8H 7D TS JC 9C 8C 7C"
    view = view_after("bid:6S pass pass discard:7S,QC declare:7D whist", "sochi", hands, "QH QC")
    assert "only your own are paid" in Words()(hinted(view, Call.PASS, Call.WHIST, 0.2, 0.95).reason)


def test_the_first_whister_counts_on_both_hands_only_if_the_partner_passes():
    hands = "KH QH JD 9D AS KS JS KC QC JC", "JH 9H KD QD 8D 9S 8S 7S AC TC", "TH 8H 7H TD 7D QS TS 9C 8C 7C"
    view = view_after("bid:6S pass pass discard:JD,9D declare:8H", "leningrad", hands, "AH AD")
    said = Words()(hinted(view, Call.WHIST, Call.PASS, 0.2, 0.9).reason)
    assert "If your partner passes, you need 1 with both hands" in said


def test_a_bid_that_is_about_as_good_as_a_pass_is_named_and_not_called_too_risky():
    hands = "JH 9H 8H 7H TD AS JS 7S TC 7C", "TH AD KD QD JD KS QC JC 9C 8C", "AH KH QH 9D 8D 7D QS TS 9S 8S"
    view = view_after("", "illustrated", hands, "AC KC")
    misere = next(move for move in view.legal if isinstance(move, Bid) and move.contract.misere)
    said = Words()(hinted(view, Call.PASS, misere, 0.01, 0.5).reason)
    assert "bidding “Misère” is about as good" in said and "too risky" not in said


def test_a_first_pass_does_not_count_without_a_talon_that_could_be_had():
    hands = "AH TH JD AS JS 8S 7S QC JC 9C", "AD KD QD TD 8D 7D TS AC KC TC", "QH JH 9H 8H 7H KS QS 9S 8C 7C"
    view = view_after("", "illustrated", hands, "9D KH")
    from_hand = next(move for move in view.legal if isinstance(move, Bid) and move.hand)
    assert "need 6, without the talon" not in Words()(hinted(view, Call.PASS, from_hand, 0.01, 0.5).reason)


def test_a_target_that_holds_for_one_suit_names_it():
    hands = "QH 7H KD QD AS KS QS QC 9C 8C", "KH JH 9H TD 8D 7D TS AC JC 7C", "TH 8H JD 9D JS 9S 8S 7S KC TC"
    view = view_after("pass pass", "danube", hands, "AD AH")
    assert "would need 7 in spades" in Words()(hinted(view, Call.PASS, view.legal[1], 0.5, 0.01).reason)


def test_a_count_is_not_claimed_for_a_suit_with_one_trump():
    hands = "KH JH 9D AS QS TS 9S 8S KC 8C", "AH QH 9H 8H 7H TD 8D 7D 7S QC", "TH AD QD JD JS AC JC TC 9C 7C"
    view = view_after("bid:1 bid:2 bid:3 pass hold", "illustrated-short", hands, "KS KD")
    assert "For slam you count" in Words()(hinted(view, view.legal[1], Call.PASS, 0.2, 0.3).reason)
    view = view_after("bid:1 pass pass discard:8C,9D", "illustrated-short", hands, "KS KD")
    clubs, spades = (Declare(Contract(strain)) for strain in (Strain.CLUBS, Strain.SPADES))
    assert "clubs would be poor trumps: you hold 1" in Words()(hinted(view, clubs, spades, 0.2, 0.3).reason)


def test_a_discard_that_weakens_the_count_says_what_it_keeps():
    hands = "AH 7H KD TS 9S 8S JC TC 9C 8C", "KH QH JD 9D 8D 7D KS JS AC KC", "JH 9H 8H AD QD TD AS 7S QC 7C"
    view = view_after("pass bid:6S pass", "sochi", hands, "TH QS")
    guards, honour, other = (Discard.of(*map(Card.named, two.split())) for two in ("JS TH", "QH TH", "AC KC"))
    said = Words()(hinted(view, guards, other, 0.5).reason)
    assert "the ace and king of clubs. It takes a guard from the queen of spades and the queen of hearts" in said
    assert "It gives up the queen of hearts," in Words()(hinted(view, honour, other, 0.5).reason)


def test_a_missing_trick_is_sought_where_a_player_would_look():
    hands = "AH AD KD TD 8D KS TS KC TC 7C", "TH 9H JD 9D 7D JS 9S 8S AC JC", "KH QH JH 8H AS QS 7S QC 9C 8C"
    view = view_after("bid:1 pass pass discard:7H,7C declare:diamonds", "illustrated", hands, "7H QD")
    assert "from your third trump" in Words()(hinted(view, Call.PLAY, Call.HOME, 0.2).reason)
    hands = "9H 8H 7H AD TD 8D AS AC KC TC", "KD QD JD 7D KS JS TS 8S QC 7C", "KH QH JH TH QS 9S 7S JC 9C 8C"
    view = view_after("pass pass bid:1 discard:9D,7S declare:hearts play home", hands=hands, talon="9D AH")
    assert "only one hand to beat" in Words()(hinted(view, Call.START, Call.CONCEDE, 0.2).reason)


def test_a_pass_with_tricks_enough_says_that_the_suit_has_been_outbid():
    hands = "7H 7D AS 9S AC KC QC JC 9C 7C", "AH KH AD KD KS QS JS TS 8S 7S", "QH JH TH 9H QD JD TD 9D TC 8C"
    view = view_after("hand:1 hand:2 pass", "illustrated", hands, "8H 8D")
    said = Words()(hinted(view, Call.PASS, Call.HOLD, 0.5, 0.01).reason)
    assert "The bidding has passed clubs, your long suit" in said and "would need" not in said


def test_a_bid_above_the_long_suit_names_the_game_that_it_is_made_for():
    hands = "QH JH TH JD 9D 9S KC JC TC 9C", "AH KH 9H 8H AD KD 8S AC QC 7C", "7H QD 8D 7D AS KS JS TS 7S 8C"
    view = view_after("pass bid:2 bid:3 hold", "danube", hands, "QS TD")
    said = Words()(hinted(view, Bid(Contract(Strain.HEARTS)), Call.PASS, 0.2).reason)
    assert "try for misère" in said and "clubs" not in said


def test_of_two_equally_long_suits_the_one_with_the_top_cards_is_explained():
    hands = "AH QH JH TH AD AS KS 8S KC 8C", "9H 8H QD JD JS TS 9S AC TC 9C", "KH 7H KD TD 9D 8D 7D 7S QC JC"
    view = view_after("bid:6S pass pass discard:8C,7C", "rostov", hands, "QS 7C")
    spades, hearts = (Declare(Contract(strain, 8)) for strain in (Strain.SPADES, Strain.HEARTS))
    assert "draw more trumps without losing the lead" in Words()(hinted(view, spades, hearts, 0.2).reason)


def test_idle_cards_are_called_so_only_if_the_count_stays():
    hands = "AH KH QH JH AS KS 8S AD KD 8D", "TH 8H QS JS TS QD JD TD 9C 8C", "9H 7H 9S 7S 9D 7D QC JC TC 7C"
    view = view_after("bid:4 pass pass", hands=hands, talon="AC KC")
    idle, counted = (Discard.of(*map(Card.named, cards)) for cards in (("8S", "8D"), ("KS", "KD")))
    assert "neither trumps, counted winners nor" in Words()(hinted(view, idle, counted, 0.5).reason)
    assert "neither" not in Words()(hinted(view, counted, idle, 0.5).reason)
