"""A card's hint fits what lies on the table, and its plan. The card is given, so only the words are tested."""

import pytest

from prefgui.bots.advice import Advice
from prefgui.coach.plan import Expectation
from prefgui.coach.reasons.explain_card import CardChoice
from prefgui.coach.reasons.plan_links import place_in_the_plan
from prefgui.rules import Card
from prefgui.solver import COMPILED
from prefgui.words import Words
from tests.coach.sample_deals import mentioned, typed

pytestmark = pytest.mark.skipif(not COMPILED, reason="the playouts are too slow uncompiled")


def said(card, variant, hands, talon, moves):
    """The hint and the plan, with values by which every card is as good as this one."""
    deal = typed(variant, hands, talon, moves)
    view = deal.view(deal.table.decider)
    choice = CardChoice(view, Advice(Card.named(card), None, dict.fromkeys(view.legal, 0.0)), 0)
    return Words()(choice.explain(choice.card).reason), Words()(choice.plan.text)


def against_a_misere(card, play):
    hands = "AH TH 9H JD 8D QS AC TC 9C 8C", "KH QH JH KD TD 9D 7D AS KC JC", "8H 7H AD QD KS TS 9S 8S QC 7C"
    calls = "bid:2 pass pass discard:JD,8D declare:misere play play "
    return said(card, "danube", hands, "7S JS", calls + "7S AS KS 7D QD AH 7C TC KC JC QC 9C 7H TH KH " + play)


def test_a_high_lead_against_a_misere_does_what_the_plan_asks():
    hint, plan = against_a_misere("JH", "")
    assert "to shed a high card" in hint and "your high cards" in plan


def test_a_caught_misere_has_no_later_tricks():
    hint, _ = against_a_misere("KD", "JH 8H 9H 9D AD QS 8S JS")
    assert hint == "Play the king of diamonds, or any other: the declarer takes this trick, and has failed."


def test_a_low_card_seen_in_the_talon_is_reckoned_with():
    hands = "AH KH TH 9H TD 8S KC JC 9C 7C", "QH 7H AD JD 7D AS TS 9S AC TC", "JH 8H KD 9D 8D KS QS JS QC 8C"
    moves = "bid:2 pass pass discard:AH,KH declare:misere play play 8S AS KS"
    assert "duck with the seven from the talon" in said("9S", "danube", hands, "QD 7S", moves)[0]


def test_a_lead_in_another_suit_keeps_the_card_for_the_catch():
    hands = "AH KH TH 9H TD 8S KC JC 9C 7C", "QH 7H AD JD 7D AS TS 9S AC TC", "JH 8H KD 9D 8D KS QS JS QC 8C"
    view = typed("danube", hands, "QD 7S", "bid:2 pass pass discard:AH,KH declare:misere play play 8S AS KS").view(1)
    choice = CardChoice(view, Advice(Card.named("AC"), None, dict.fromkeys(view.legal, 0.0)), 0)
    link = place_in_the_plan(choice.now, choice.plan, choice.card, choice.by_card)
    assert "for the catch" in link.text and mentioned(link, Card) == [min(choice.plan.cards(Expectation.USEFUL))]


def test_the_plan_sees_the_catch_that_the_hint_tries():
    hands = "KD TD 9D 8D AS KS JS 9S 8S 7S", "AH KH JH QD TS AC QC JC TC 8C", "QH TH 9H 7H AD JD 7D KC 9C 7C"
    moves = "hand:2 pass pass declare:misere 9S TS AD 8C 9C AS 7D TD QD JH QH KS"
    hint, plan = said("JD", "balkan", hands, "QS 8H", moves)
    assert "has to go over it" in hint and "Try diamonds" in plan


def test_the_partner_is_not_said_to_be_winning_while_the_declarer_may_beat_the_card():
    hands = "KH TH 9H AD QD 9D 7D 9S AC KC", "AH QH 8H AS JS 7S QC JC TC 8C", "JH 7H KD TD KS QS TS 8S 9C 7C"
    moves = "pass pass pass offer:2 pass pass discard:9S,9H declare:diamonds QC"
    assert said("7C", "american", hands, "JD 8D", moves)[0].startswith("Play low, with the seven of clubs")
    hint, _ = said("8S", "american", hands, "JD 8D", moves + " 7C KC AD 8C TD AC TC 9C TH QH 7H JC")
    assert "to beat the jack of clubs, the declarer has to spend a trump" in hint


def test_the_partner_is_not_asked_to_ruff_a_winner():
    hands = "TH 9H 8H QD 9D KS JS 9S JC 7C", "QH JH JD TD 8D 7D AC KC TC 8C", "AH KH 7H AD AS TS 8S 7S QC 9C"
    moves = "pass pass bid:1 TH JH KH AS 9S 8C AD 9D 7D AH 8H QH 9C JC TC 9H 8D 7H 7C KC QC"
    assert "the declarer has no clubs, and must spend a trump" in said("AC", "american", hands, "KD QS", moves)[0]


def test_a_ruff_that_is_a_guess_is_worded_as_one():
    hands = "KH QH JH 9H AD QS JC TC 9C 8C", "AH TH 7H KD 9D 7D AS JS 8S 7C", "8H QD JD TD 8D KS TS 9S 7S AC"
    moves = "pass pass bid:1 discard:8H,KC declare:spades play play start AC 8C 7C QD AD 7D"
    assert "force a ruff" not in said("JC", "illustrated-short", hands, "QC KC", moves)[0]


def test_a_ruff_that_open_cards_force_is_named():
    hands = "AH KH JH 8H QD TD 9D QS TS TC", "TH 7H AD KD 7D AS KS JS AC JC", "QH 9H JD 8D 9S 8S 7S KC QC 8C"
    calls = "pass bid:6S pass discard:TH,7H declare:6C whist pass open "
    play = "AH 7C 9H AD 8D 9D AS 7S TS KD JD TD AC 8C TC KS 8S QS JS 9S 8H"
    assert "an opponent has no diamonds and must ruff" in said("7D", "rostov", hands, "7C 9C", calls + play)[0]


def test_a_discard_with_no_better_reason_names_the_suit_to_keep():
    hands = "AH KH JH TH 7H TD 7S JC TC 8C", "AD JD 9D 8D 7D AS 9S 8S AC 9C", "QH 9H 8H KD QS JS TS KC QC 7C"
    calls = "pass bid:2 pass discard:8S,9C declare:sans play play accept accept "
    play = "AH 9S 8H KH 7D 9H 7H 8D QH KC 8C AC QD KD TD QS 7S KS AD 7C TH JD"
    assert "a trick is likelier in clubs" in said("TS", "serbian", hands, "QD KS", calls + play)[0]


def test_a_top_card_thrown_is_not_called_spare():
    hands = "AH QH JH 7H AD KD JD KS QC 7C", "KH TH 9D AS QS TS 9S 7S JC 8C", "9H 8H QD TD 7D JS AC KC TC 9C"
    calls = "bid:2 pass pass discard:QC,7C declare:hearts play play start "
    play = "AD 9D 7D AH TH 8H KD KH TD JC KC 7H QH 7S 9H JD 8C QD AC JH 9S 8D"
    assert "no simple rule gives this card" in said("AS", "croatian", hands, "8S 8D", calls + play)[0]


def test_a_sequence_is_not_called_hopeless():
    hands = "AH QH TH 7H AD KD 8D AS 9S 7C", "KH QD JD KS QS 8S AC KC QC 8C", "JH 9H 8H 9D 7D JS 7S JC TC 9C"
    moves = "bid:2 pass pass discard:7H,8D declare:sans play home alone AC 7C KC 9S QC TS 8C TD"
    assert "to drive out the ace" in said("KS", "serbian", hands, "TD TS", moves)[0]


def test_a_whister_whose_other_hand_expects_a_trick_is_not_told_to_expect_none():
    hands = "AH QH 9H 8H QD AS KS 8S JC 8C", "KH JH 7H AD KD 9D 7D 7S QC 9C", "TH JD 8D QS JS 9S AC KC TC 7C"
    calls = "bid:6S pass pass discard:JC,8C declare:6H whist pass open "
    play = "AS 7S 9S AH 7H TH KS JH JS AD 8D TD KH 7C 8H QC TC 9H TS 7D QS AC QH 9C 8S 9D"
    hint, plan = said("KC", "leningrad", hands, "TD TS", calls + play)
    assert "the king of diamonds" in plan and "hardly win" not in hint


def test_a_side_card_that_the_declarer_cashes_first_is_sure_in_this_trick():
    hands = "AH KH TH AD JD 9D 7D AS JS TC", "QH 8H 7H KD TD QS TS AC 9C 7C", "JH 9H 8D KS 9S 8S 7S KC QC 8C"
    moves = "bid:6S pass pass discard:JC,TC declare:7D whist pass open AH 7H 9H AD TD 8D"
    assert "Sure, in this trick: the king of hearts." in said("KH", "rostov", hands, "QD JC", moves)[1]
    hands = "8H KD 8D 7D JS 8S QC JC TC 7C", "AH KH QH TH QD JD TD KS QS AC", "JH 9H 7H AD AS TS 9S 7S 9C 8C"
    moves = "pass bid:6S pass discard:KS,QS declare:7H whist pass open JS TH 7S"
    _, plan = said("AC", "rostov", hands, "9D KC", moves)
    assert "Sure, in this trick: the ace of clubs. Sure, once you have drawn trumps: the king of clubs." in plan


def test_a_card_that_will_probably_win_is_in_the_plan():
    hands = "AH KH QH JH TH TD JS 7S TC 8C", "8H AD JD 8D AS KS 8S AC JC 7C", "9H 7H QD 9D 7D QS 9S KC QC 9C"
    calls = "bid:1 pass pass take discard:TC,8C declare:hearts play home "
    _, plan = said("JS", "austrian-1829", hands, "KD TS", calls + "AH 8H KH 8S TS KS AS 7S AC TH QH 7C")
    assert "the jack of spades" in plan


def test_a_suit_is_not_called_safe_once_its_low_card_is_led():
    hands = "KH JH QD 7D KS JS 8S 7S JC TC", "AH TH 7H KD JD 9D AS 9S AC KC", "QH 9H 8H TD 8D QS TS QC 9C 7C"
    calls = "bid:1 pass pass discard:KH,JH declare:misere"
    assert "Safe on later leads by others: the king" in said("8C", "illustrated-short", hands, "8C AD", calls)[1]
    assert "Safe on later leads by others: the king" not in said("7S", "illustrated-short", hands, "8C AD", calls)[1]


def test_a_risky_lead_says_why_the_exit_waits():
    hands = "QH TH 8H AD KD JS QC JC TC 9C", "AH 9H 7H QD JD 8D KS 9S AC 7C", "KH JH TD 9D 7D AS QS 8S KC 8C"
    hint, _ = said("9C", "danube", hands, "TS 7S", "bid:2 pass pass discard:AD,KD declare:misere play play")
    assert "Keep the seven of spades: your higher spades need it." in hint


def test_a_lead_that_forces_out_a_higher_trump_says_so():
    hands = "KH QH 8H 7H KD 7D 7S KC 9C 8C", "AH TH AD QD 9D 8D KS 9S QC JC", "9H JD TD QS JS TS 8S AC TC 7C"
    calls = "pass pass bid:1 discard:JH,9H declare:spades play play start "
    hint, _ = said("TC", "austrian", hands, "JH AS", calls + "AS 7S 9S AC 8C JC 7C 9C QC AH 8S 7H")
    assert "spend a trump that could beat your ten of spades" in hint


def test_a_defender_who_cashes_a_top_trump_is_told_why_now():
    hands = "9H JD TD AS KS QS JS 9C 8C 7C", "AH JH TH 8H KD QD 9D 8D TS TC", "KH QH 7H AD 9S 8S 7S AC KC QC"
    calls = "pass bid:2 bid:3 hold bid:4 hold pass discard:TS,TC declare:hearts play home alone start "
    assert (
        "one fewer to ruff your king of clubs" in said("KH", "balkan", hands, "7D JC", calls + "AH 7H KD AD AC JC")[0]
    )


def test_the_last_card_to_keep_is_the_one_that_beats_more():
    hands = "9H KD QD JD TD AS KS 7S AC 9C", "AH JH TH 8H 7H AD 9D 8S QC JC", "KH QH 7D QS JS TS KC TC 8C 7C"
    calls = "bid:1 bid:2 pass hold bid:3 hold bid:4 pass discard:9S,8S declare:hearts home play start "
    moves = calls + "AH 9H AD TD JH 7S TH 9C 8H JD 9D QD AS 7H QC AC KS"
    assert "3 against 1" in said("8D", "austrian", hands, "9S 8D", moves)[0]
    assert "likelier" not in said("JC", "austrian", hands, "9S 8D", moves)[0]


RASPASY = "KH 7H AD QD JD TD AS 7S 8C 8H", "JH TH 9D 8D KS QS JS 9C 7C AC", "AH 9H KD 7D TS 9S 8S KC QC JC"


def test_nobody_is_said_to_have_to_beat_a_lead_that_can_be_ducked():
    hint, _ = said("TD", "leningrad", RASPASY, "TC QH", "pass pass pass 8C 7C QC 8H JH 9H")
    assert "has to play higher" not in hint and "even if it wins" in hint


def test_a_card_that_a_lead_makes_dangerous_is_shown_apart():
    hands = "AH JH 9H 7H AD JD JS 9S 7S TC", "KH QH KD QD TD AS KS AC KC 7C", "TH 8H 9D 8D 7D QS TS QC JC 9C"
    _, plan = said("9H", "rostov", hands, "8S 8C", "pass pass pass")
    assert "Dangerous once the nine of hearts is gone: the jack of hearts." in plan


def test_a_defender_with_guarded_trumps_is_not_told_that_the_lead_may_never_return():
    hands = "KH JH 7H QD 9D AS 7S QC JC TC", "AH QH TH 8H AD KD KS AC 9C 8S", "JD TD 8D 7D QS JS TS 9S 8C 7C"
    calls = "pass bid:2 pass discard:8S,9C declare:hearts home play alone"
    assert "lead again" not in said("AS", "serbian", hands, "9H KC", calls)[0]


def test_a_ruff_that_is_declined_is_spoken_of():
    hands = "QH 9H QD TD 9D KS QS TS 9S 8S", "AH KH JH TH 8H KD 7S 9C 8C 7C", "7H AD JD 8D 7D AC KC QC JC TC"
    moves = "pass pass bid:3 KS 7S 7D AD 9D KD AC TD 7C QS 8C 8D KC"
    assert "Do not ruff: your queen of diamonds is sure" in said("8S", "american-uspcc", hands, "AS JS", moves)[0]


def test_long_trumps_are_counted_for_what_they_should_bring():
    hands = "QH AD QD JD TD 7D 7S AC 9C 8C", "AH KH JH 9H 8H 7H KD TS 9S 7C", "9D AS KS QS JS 8S KC QC JC TC"
    _, plan = said("9S", "american-uspcc", hands, "8D TH", "bid:3 bid:4 pass AS 7S")
    assert "You can expect 6" in plan and "luck" not in plan


def test_a_lead_that_risks_the_contract_names_the_safe_card():
    hands = "KH QH TH TD 9D 8D AS 9S TC 7C", "JH 9H 7H AD KD 7D TS AC KC JC", "AH 8H JD KS QS JS 8S QC 9C 8C"
    calls = "pass bid:2 pass discard:TS,7S declare:diamonds play play accept accept "
    play = "KH 7H 8H AS 7D 8S AC 8C 7C AD JD 8D KD JS 9D QD QS TD"
    assert "The king of clubs would be the safe way" in said("9H", "serbian", hands, "QD 7S", calls + play)[0]


def test_a_card_that_the_other_hand_must_beat_is_not_in_the_plan():
    hands = "TH 9H 7H JD 9D QS JC TC 9C 8C", "AH QH KD 8D 7D AS KS JS 9S AC", "KH JH 8H AD QD TD 8S 7S KC QC"
    calls = "pass bid:6S pass discard:QH,7C declare:7S whist pass open "
    play = "JC AC QC AS 7S QS KS 8S 7H AH 8H 9H JS JH 8C TS KC 9C 7D"
    assert "nine of diamonds" not in said("TD", "rostov", hands, "7C TS", calls + play)[1]


def test_a_hand_that_counting_has_given_away_is_treated_as_seen():
    hands = "AH TH 8H AD QD JD TS 8S AC 7C", "KH QH JH 7H 7D KS JS 9S JC TC", "9H KD 9D 8D QS 7S KC QC 9C 8C"
    calls = "pass pass bid:1 discard:AS,QS declare:misere "
    play = "7S TS KS 7D TD AD 8S JS 9H 7H KC AH 7C JC 9C TC 8C AC JD KH 9D"
    hint, plan = said("QD", "illustrated-short", hands, "AS TD", calls + play)
    assert "can no longer be forced" in plan and "or any other" in hint


def test_a_catch_is_not_sought_in_a_suit_that_the_defence_cannot_lead():
    hands = "AH KH 8H QD 9D 9S 8S JC 8C 7C", "QH TH 9H 7H AS KS QS JS TS 7S", "JH AD KD TD 8D 7D AC KC TC 9C"
    moves = "pass bid:misere pass discard:JD,QC declare:misere 8S 7S AC 9S AS AD TH JH"
    assert "spades" not in said("AH", "leningrad", hands, "QC JD", moves)[1]


def test_a_hand_with_a_sure_exit_is_not_warned_of_being_stuck():
    hands = "JH 8H 9D 8D AS KS TS 8S 7S JC", "AH KH QH QD 7D JS 9S QC TC 9C", "TH 7H AD KD JD TD QS AC 8C 7C"
    moves = "pass pass pass JC TC 8C 8S 9S QS 7C JH QC QD JD 9D JS AC TS 9C TH 8D 7D"
    assert "unable to get rid" not in said("AD", "rostov", hands, "KC 9H", moves)[1]


def test_trumps_that_can_be_drawn_are_not_likely_to_ruff():
    hands = "QH 8H 7H AD TD 9D 7D JS TS 7S", "JH TH JD KC QC JC TC 9C 8C 7C", "AH KH 9H KD QD AS KS QS 9S 8S"
    moves = "pass pass bid:6S discard:9H,8D declare:9S whist pass open"
    assert "Likely, by ruffing" not in said("AD", "sochi", hands, "AC 8D", moves)[1]


def test_a_declarer_who_is_caught_is_told_so():
    hands = "TH 9H 8H QD AS KS JS 7S QC TC", "AH JH KD 7D QS TS 9S 8S KC JC", "KH 7H AD TD 9D 8D AC 9C 8C 7C"
    calls = "pass pass bid:1 discard:KH,QH declare:open-misere 7H TH AH KD JD QD"
    hint, plan = said("AD", "illustrated", hands, "JD QH", calls + " 7D")
    assert "no card low enough" in hint and "the contract is lost" in plan
    assert "has to follow with a diamond that is too high" in said("7D", "illustrated", hands, "JD QH", calls)[0]


def test_no_suit_is_said_to_be_set_up_that_can_be_ruffed_or_is_seen_to_be_held():
    hands = "JH 9H 8H QD JD 9D 8D KC TC 8C", "AH QH TH 7D KS QS TS 9S JC 7C", "KH AD KD AS JS 8S 7S AC QC 9C"
    moves = "pass pass bid:6S discard:KH,7H declare:6S pass whist open JH AH 7S"
    assert "set up" not in said("AC", "leningrad", hands, "TD 7H", moves)[0]


def test_low_trumps_are_not_said_to_be_worth_more_later():
    hands = "TH 8H 9D 8D KS JS TS 8S QC JC", "AH JH AD JD 9S AC KC TC 9C 8C", "KH QH 9H 7H KD QD TD 7D AS 7S"
    moves = "pass bid:2 bid:4 QC 8C 7H AS 8S 9S KD 8D AD AC 9H JC QD 9D JD TD"
    assert said("TS", "american", hands, "QS 7C", moves)[0].count("You could ruff, but that would use up a trump.") == 1
