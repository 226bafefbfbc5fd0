"""Whole explanations of cards. Made-up values stand in for the expert's, so that there can be many."""

import random
import re
from collections import Counter
from types import SimpleNamespace

import pytest

from prefgui.bots.advice import Advice
from prefgui.bots.expert import expert
from prefgui.coach import costs, playouts
from prefgui.coach.conventions import breach
from prefgui.coach.hints import explain, hint
from prefgui.coach.principles import Principle
from prefgui.coach.reasons.explain_card import CardChoice
from prefgui.coach.refutation import refutation
from prefgui.rules import Call, Card, Phase, Refusal, tricks_needed
from prefgui.rules.scoring import net_gains
from prefgui.solver import COMPILED
from prefgui.words import Words
from tests.coach.sample_deals import deals, decisions, mentioned, sentences, typed
from tests.coach.truth import Truth, check_the_fate_of_the_trick, check_the_hands_out_of_play, in_suit_of

pytestmark = pytest.mark.skipif(not COMPILED, reason="the playouts are too slow uncompiled")
HANDS = "AH KH QH JH 9H AS KS 8D 7D 7C", "TH 8H QS JS TS AD KD 9D 9C 8C", "7H 9S 8S QD JD TD AC KC QC JC"
IN_HEARTS = "bid:4 pass pass discard:7D,8D declare:hearts play play start"


def is_top(true, card):
    return card in true.hand and not true.above(card)


def ends_with(true, card, reached):
    """Whether the aim is reached only once the card has taken this trick."""
    deal = true.deal.apply(card)
    while len(deal.table.tricks) == len(true.table.tricks):
        deal = deal.apply(deal.legal_moves()[0])
    return true.winners(card) == {true.seat} and reached(deal.table) and not reached(true.table)


LINKS = {
    "can ever beat it": lambda true, _, said: is_top(true, said.card) and said.card.suit == true.trump,
    "might be ruffed": lambda true, _, said: is_top(true, said.card) and true.possible(true.trump),
    "may win too": lambda true, _, said: is_top(true, said.card) and in_suit_of(said.card, said.second) in true.hand,
    "is safer once": lambda true, card, said: is_top(true, said.card) and card.suit == true.trump != said.card.suit,
    "win the lead back": lambda true, _, said: is_top(true, said.card) and len(true.hand) > 2,
    "for the last trick": lambda true, card, said: set(true.hand) == {card, said.card},
    "bring out any high": lambda true, card, said: in_suit_of(card, said.heir) in set(true.hand) - {card},
    "of that suit unseen": lambda true, card, said: len(true.theirs(card.suit)) <= said.n,
    "others to lead: you": lambda true, card, said: true.own(said.suit) and card.suit != said.suit,
    "Hold on to": lambda true, card, said: said.card in true.hand and said.card != card,
    "makes your contract": lambda true, card, _: ends_with(true, card, lambda t: t.won[t.declarer] >= t.target),
    "makes the quota": lambda true, card, _: ends_with(
        true, card, lambda t: not tricks_needed(t, t.plays_for(true.seat))
    ),
    "a whole hand is out of play": lambda true, *_: len(true.others) == 1,
}


def choices():
    return [deal for deal in decisions(deals(7)) if deal.table.phase is Phase.PLAY and len(deal.legal_moves()) > 1]


@pytest.fixture(scope="module")
def explained():
    """Each position with its advice, the explanation of the advised card, and that of another."""
    rng, found = random.Random(1), []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(playouts, "LAYOUTS", 6)
        for deal in choices()[::3]:
            view = deal.view(deal.table.decider)
            card, other = rng.sample(view.legal, 2)
            values = {each: -costs.swing(view) * rng.choice([0, 0.1, 0.5]) * (each != card) for each in view.legal}
            advice = Advice(card, None, values, {each: rng.random() for each in view.legal})
            choice = CardChoice(view, advice, 0)
            found.append((deal, advice, choice.explain(card), choice.explain(other)))
    return found


def test_every_layer_is_whole_sentences_and_the_first_is_short_and_names_the_card(explained):
    short = 0
    for number, (deal, advice, why, why_not) in enumerate(explained):
        words = Words(rules=deal.table.rules, german_suits=number % 2 == 1)
        layers = [layer for said in (why, why_not) for layer in (said.reason, said.count, said.odds, said.comparison)]
        for text in (words(layer) for layer in layers if layer):
            assert re.fullmatch(r"[A-Z][^{}|#]*[^ ]\.", text) and not re.search(r"None|  |simulat|\ba [aeiou]", text)
            assert not (words.german_suits and re.search(r"\b(ace|queen|jack|clubs?|spades?|diamonds?)\b", text))
        assert advice.move in mentioned(sentences(why.reason)[0], Card) and why.principle
        short += len(words(why.reason).split()) <= 35
    assert len(explained) > 600 and short > 0.8 * len(explained)  # a card chosen at random takes more explaining


def test_what_a_reason_promises_of_the_trick_comes_true(explained):
    for deal, advice, why, _ in explained:
        true, text = Truth(deal), sentences(why.reason)[0].text
        check_the_fate_of_the_trick(true, advice.move, text)
        assert "whichever card" not in text or all(true.winners(card) == {true.seat} for card in true.legal)
        assert "Overtake" not in text or not all(map(true.heads, true.legal))
        if "you can ruff that suit" in text:
            assert len(true.possible(advice.move.suit, true.others)) > (0 if true.led else len(true.others))
        if all(true.view.hands[seat] is not None for seat in true.opponents):
            assert "may hold" not in Words()(why.reason)
        assert "this suit" not in Words()(why.reason) or len(sentences(why.reason)) == 2


def test_what_a_reason_says_of_the_plan_is_true(explained):
    seen = Counter()
    for deal, advice, why, _ in explained:
        true = Truth(deal)
        for sentence in sentences(why.reason):
            check_the_hands_out_of_play(sentence.text)
            for words in (words for words in LINKS if words in sentence.text):
                assert LINKS[words](true, advice.move, SimpleNamespace(**dict(sentence.arguments))), sentence
                seen[words] += 1
    assert set(seen) == set(LINKS)


def test_a_close_choice_is_called_close_and_no_other(explained):
    for deal, advice, why, why_not in explained:
        true, text = Truth(deal), Words()(why.reason)
        level = [card for card in true.legal if not advice.values[card] and card != advice.move]
        assert why.close == bool(re.search(" close|Little hangs|about as|is small", text)) and (level or not why.close)
        if "are all yours" in text or "no card left to lose" in text:
            assert all(true.winners(card) == {true.seat} for card in true.hand)
        elif "or any other" in text:
            takes_it = {true.table.declarer} if re.search("run|has failed", text) else set()
            assert all(true.winners(card) & {true.table.declarer} == takes_it for card in true.legal)
        elif "make no difference" in text:
            assert len(true.hand) == 2 and level
        elif "are equals" in text:
            assert all(true.equals(card, advice.move) for card in true.legal)
        elif not why.departure and "This trick " not in text:
            level = [c for c in level if c.suit != advice.move.suit or true.heads(c) != true.heads(advice.move)]
            assert why.close or all(true.equals(card, advice.move) or breach(true.view, card) for card in level)
        assert not why_not.close or not advice.values[why_not.move] or true.equals(why_not.move, advice.move)
        assert why_not.rival == advice.move and (why.rival is None or advice.values[why.rival] < 0)


def test_a_departure_from_a_taught_rule_says_so(explained):
    customs = trumps = 0
    for deal, advice, why, _ in explained:
        true, text = Truth(deal), Words()(why.reason)
        leads = true.seat == true.table.declarer and not true.led and len(true.hand) > 2
        if breach(true.view, advice.move) and not re.search("are equals|all yours|or any other", text):
            customs += 1
            assert why.departure and "ustom" in text
        elif leads and true.own(true.trump) and true.theirs(true.trump) and advice.move.suit != true.trump:
            trumps += 1
            assert why.departure is Principle.DRAW_TRUMPS and re.search("draw(ing)? trumps|a trump lead", text)
            assert not why.close or set(mentioned(sentences(why.reason)[1], Card)) <= set(true.own(true.trump))
            assert "higher than yours" not in text or true.theirs(true.trump)[-1] > true.own(true.trump)[0]
    assert min(customs, trumps) > 10


def test_the_count_leaves_out_no_card_that_is_against_the_seat(explained):
    for deal, advice, why, _ in explained:
        true, said = Truth(deal), {key: value for each in sentences(why.count) for key, value in each.arguments}
        assert {card.rank for card in true.theirs(advice.move.suit)} <= set(said.get("ranks", ()))
        assert advice.move.suit == true.trump or len(true.theirs(true.trump)) <= said.get("n", 0)
        assert "who" not in said or not true.theirs(advice.move.suit, [said["who"].seat])


def test_the_expert_draws_trumps_and_says_why():
    view = typed("austrian", HANDS, "7S TC", IN_HEARTS).view(0)
    advice = hint(view, 0)
    assert advice.explanation.principle is Principle.DRAW_TRUMPS and advice.reason == advice.explanation.reason
    assert Words(german_suits=True)(advice.reason).startswith(
        "Draw trumps with the Daus of hearts: the defence still has 3, and could ruff your leaves."
    )
    assert "Just as good" in Words()(explain(view, advice, Card.named("KH")).reason)
    for move in Card.named("AD"), Call.PASS:
        with pytest.raises(Refusal):
            explain(view, advice, move)


def test_an_exit_is_not_said_to_win():
    hands = "KH 8D TD KC 9S 8S 7C QC 9H 8H", "QH 7D 9D JH TS AC KD QD TH KS", "7H AD JD AH QS JS JC TC 9C 8C"
    view = typed("rostov", hands, "AS 7S", "pass pass pass KH QH 7H 8D 7D AD").view(2)
    for card in (card for card in view.legal if card.suit == Card.named("8C").suit):
        values = {each: -(each != card) for each in view.legal}
        assert "probably win" not in Words()(CardChoice(view, Advice(card, None, values), 0).explain(card).reason)


def test_no_hope_is_held_out_against_a_misere_that_is_seen_to_be_safe():
    hands = "9H 7H TD 9D JS AD 8D AS 8S 7S", "KH TH 7D QD QS AC QC JC TC 8C", "JH 8H KD JD KS TS 9S KC 9C 7C"
    play = "9H KH JH TH 8H 7H 7D KD TD JD 9D QD QS KS JS"
    advice = hint(typed("illustrated", hands, "AH QH", "hand:7 pass pass declare:open-misere " + play).view(2), 0)
    assert "or any other" in Words()(advice.reason) and "can no longer be forced" in Words()(advice.plan.text)


def test_a_refutation_fits_the_view_and_the_wrong_card_ends_worse_in_it():
    shown = supposed = 0
    for deal in choices()[::45]:
        view = deal.view(deal.table.decider)
        advice = expert(view, 0)
        worst = min(view.legal, key=advice.values.__getitem__)
        if found := refutation(view, advice, worst):
            shown, supposed, gains = shown + 1, supposed + (found.start.cards.hands != deal.cards.hands), []
            assert found.start.view(view.seat) == view
            for first, line in (worst, found.wrong), (advice.move, found.right):
                end = found.start
                for card in line.cards:
                    end = end.apply(card)
                assert line.cards[0] == first and dict(line.outcome.arguments)["card"] == first
                gains.append(net_gains(end.outcome)[costs.paying_seat(view)])
            assert gains[0] < gains[1]
    assert shown > 15 and supposed > 10
