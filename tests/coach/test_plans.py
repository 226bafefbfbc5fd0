"""What a plan says is held against the real cards, in positions from every variant."""

import pickle
import random
import re
from collections import Counter

import pytest

from prefgui.bots import heuristics
from prefgui.bots.sampling import layouts
from prefgui.coach import playouts
from prefgui.coach.hints import hint
from prefgui.coach.plan import Expectation
from prefgui.coach.reasons.explain_card import CardChoice
from prefgui.rules import TRICKS, Card, Phase, Suit, tricks_needed
from prefgui.solver import COMPILED
from prefgui.words import Words
from tests.coach.sample_deals import deals, decisions, sentences, typed
from tests.coach.truth import Truth, can_be_forced, check_the_hands_out_of_play, in_suit_of, of_suit

pytestmark = pytest.mark.skipif(not COMPILED, reason="the playouts are too slow uncompiled")


@pytest.fixture(scope="module")
def plans():
    found = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(playouts, "LAYOUTS", 8)
        for deal in [deal for deal in decisions(deals(7)) if deal.table.phase is Phase.PLAY][::3]:
            view = deal.view(deal.table.decider)
            found.append((deal, CardChoice(view, heuristics.advise(view), 0).plan))
    return found


def advised(deal):
    return heuristics.advise(deal.view(deal.table.decider)).move


def groups(plans, expectation):
    found = [(deal, group) for deal, plan in plans for group in plan.groups if group.expectation is expectation]
    assert len(found) > 50
    return found


def saying(plans, words):
    said = [(deal, plan, each) for deal, plan in plans for each in sentences(plan.text) if words in each.text]
    assert said, words
    return [(deal, plan, dict(each.arguments)) for deal, plan, each in said]


def winning_cards(deal):
    return {dict(trick.plays)[trick.winner] for trick in deal.table.tricks}


def at_random(deal, rng):
    while not deal.finished:
        deal = deal.apply(rng.choice(deal.legal_moves()))
    return deal


def within_reach(deal):
    """The tricks that the seat's side could still take."""
    true = Truth(deal)
    lost = bool(true.led) and all(true.winners(card) <= set(true.opponents) for card in true.legal)
    return TRICKS - len(deal.table.tricks) - lost


def test_trumps_that_outlast_the_trick_win_later(plans):
    found = [(deal, cards) for deal, plan in plans if (cards := plan.cards(Expectation.SURE_LATER))]
    for deal, cards in found:
        end = at_random(deal.apply(advised(deal)), random.Random(5))
        assert all(card in winning_cards(end) or card in end.cards.hands[deal.table.turn] for card in cards)
    assert found


def test_equal_cards_are_equally_dangerous(plans):
    for deal, group in groups(plans, Expectation.DANGEROUS):
        true = Truth(deal)
        for card in (card for card in group.cards if "Dangerous, as" in group.heading.text):
            assert all(own in (*group.cards, advised(deal)) for own in true.own(card.suit) if own > card)
            assert true.possible(card.suit)[-1] < card or not true.table.tricks


def test_a_weak_suit_on_the_table_is_not_overlooked():
    hands = "KH JH TH 9H 7H TD 7D TS 8S 7S", "AH QH QD 9D AS KS 9S KC 9C 7C", "8H AD JD 8D QS JS AC JC TC 8C"
    deal = typed("illustrated", hands, "KD QC", "hand:7 pass pass declare:open-misere 7S 9S QS")
    advice = hint(deal.view(2), 0)
    assert "weak spot is in diamonds" in Words()(advice.plan.aim) and "may hold" not in Words()(advice.reason)


def test_cards_called_sure_win_whatever_anyone_plays(plans):
    rng = random.Random(1)
    for deal, group in groups(plans, Expectation.SURE):
        for end in (at_random(deal, rng) for _ in range(3)):
            unplayed = sum(card in hand for card in group.cards for hand in end.cards.hands)
            assert len(winning_cards(end) & set(group.cards)) + unplayed >= group.tricks


def test_cards_called_sure_if_cashed_win_when_they_are(plans):
    rng = random.Random(2)
    for deal, plan in ((deal, plan) for deal, plan in plans if plan.cards(Expectation.SURE_NOW)):
        true, cards = Truth(deal), plan.cards(Expectation.SURE_NOW)
        top = [card for g in plan.groups if g.heading.text == "Sure" for card in g.cards if card in true.hand]
        order = [*top, *cards]
        if true.led:
            first = advised(deal)
            order = [first, *(card for card in order if card != first)]
        for _ in range(2):
            now = deal
            for card in order:
                done = len(now.table.tricks)
                now = now.apply(card)
                while len(now.table.tricks) == done:
                    now = now.apply(rng.choice(now.legal_moves()))
                assert card in winning_cards(now), (plan, order)
                if now.finished:
                    break
    assert groups(plans, Expectation.SURE_NOW)


def test_a_card_called_sure_in_this_trick_wins_it_and_no_other_is_sure_now(plans):
    following = [(Truth(deal), group) for deal, group in groups(plans, Expectation.SURE_NOW) if deal.table.trick]
    for true, group in following:
        assert "cashed now" not in group.heading.text
        assert "Sure, in this" not in group.heading.text or true.winners(*group.cards) == {true.seat}
    assert following


def test_a_plan_agrees_with_the_advised_card(plans):
    for deal, plan in plans:
        true, card = Truth(deal), advised(deal)
        assert not plan.cards(Expectation.SURE_NOW) or true.winners(card) == {true.seat}
        if true.table.declarer is not None and not true.table.exact and not true.heads(card):
            assert card not in plan.cards(Expectation.LIKELY, Expectation.POSSIBLE, Expectation.SURE_LATER)
        for sentence in (*sentences(plan.text), *(group.heading for group in plan.groups)):
            check_the_hands_out_of_play(Words()(sentence))
    for deal, *_ in saying(plans, "leave it that way"):
        true = Truth(deal)
        assert true.winner == true.table.declarer and not true.heads(advised(deal))
    for deal, _, said in saying(plans, "to play under the declarer"):
        true = Truth(deal)
        own = of_suit([card for hand in true.view.hands if hand for card in hand], said["suit"])
        assert own[-1] < true.possible(said["suit"])[0]


def test_a_trick_of_the_partners_is_taken_off_what_is_needed(plans):
    for _, plan, said in saying(plans, "That leaves"):
        needed = next(dict(each.arguments)["n"] for each in sentences(plan.aim) if " need" in each.text)
        assert said["n"] == needed - 1 > 0


def test_a_declarer_who_cannot_be_caught_can_duck_every_suit(plans):
    for deal, *_ in saying(plans, "no longer be forced"):
        true = Truth(deal)
        if not true.led and all(true.winners(card) == {true.seat} for card in true.hand):
            continue
        defence = [*true.hand, *(() if true.partner is None else true.hands[true.partner])]
        assert not any(can_be_forced(tuple(true.theirs(suit)), tuple(of_suit(defence, suit))) for suit in Suit)


def test_safe_cards_can_duck_and_exits_are_overtaken(plans):
    for deal, group in groups(plans, Expectation.SAFE):
        true = Truth(deal)
        kept = [card for card in group.cards if card != advised(deal)]
        assert not any(can_be_forced(tuple(of_suit(kept, s)), tuple(true.theirs(s))) for s in Suit)
    for deal, group in groups(plans, Expectation.USEFUL):
        true = Truth(deal)
        if "Exits" in group.heading.text:
            assert all(other > card for card in group.cards for other in true.theirs(card.suit))
    for deal, *_ in saying(plans, "can force you to win"):
        true = Truth(deal)
        kept = [card for card in true.hand if card != advised(deal)]
        assert not any(can_be_forced(tuple(of_suit(kept, suit)), tuple(true.theirs(suit))) for suit in Suit)


def test_a_plan_shows_own_cards_once_and_its_conditions_are_open_ones(plans):
    kinds = Counter()
    for deal, plan in plans:
        true, cards = Truth(deal), plan.cards(*Expectation)
        assert len(set(cards)) == len(cards) and set(cards) <= {c for hand in true.view.hands if hand for c in hand}
        assert not set(cards) & {card for seat in true.opponents for card in true.hands[seat]}
        for group in (group for group in plan.groups if "{condition}" in group.heading.text):
            condition = dict(group.heading.arguments)["condition"]
            said, kinds[condition.text] = dict(condition.arguments), 1
            for card in group.cards:
                named = said.get("higher", ())
                higher = {in_suit_of(card, rank) for rank in (named if isinstance(named, tuple) else (named,))}
                assert not higher or set(true.above(card)) <= higher <= set(true.possible(card.suit))
                assert "ruffed" not in condition.text or (true.trump and (higher or not true.above(card)))
                assert not condition.text.startswith("as no opponent") or not true.above(card)
                assert "beats it" not in condition.text or (true.partner in true.to_play and not true.takers(card))
                assert "by ruffing" not in condition.text or card.suit == true.trump
    assert len(kinds) == 16


def test_the_aim_is_the_one_that_the_rules_give(plans):
    def lacking(deal):
        return tricks_needed(deal.table, deal.table.plays_for(deal.table.turn))

    for words in "for your quota", "who needs":
        assert all(said["n"] == lacking(deal) > 0 for deal, _, said in saying(plans, words))
    assert all(lacking(deal) > within_reach(deal) for deal, *_ in saying(plans, "out of reach"))
    for words in "for your quota", "who needs", "for the contract", "To beat the contract":
        for deal, _, said in saying(plans, words):
            true = Truth(deal)
            plainly_lost = true.winner in true.opponents and not true.to_play and not any(map(true.heads, true.legal))
            assert said["n"] <= TRICKS - len(deal.table.tricks) - plainly_lost
    for deal, *_ in saying(plans, "This trick makes the contract"):
        assert at_random(deal, random.Random(3)).table.made
    for deal, plan, _ in saying(plans, "quota is already made"):
        assert lacking(deal) == 0 and len(sentences(plan.aim)) > 1
    for deal, _, said in saying(plans, "for the contract"):
        assert deal.table.won[deal.table.declarer] + said["n"] == deal.table.target
    for deal, _, said in saying(plans, "To beat the contract"):
        assert TRICKS - deal.table.defence_tricks - said["n"] == deal.table.target - 1
    for words, made in ("contract is already made", True), ("can no longer be made", False):
        assert all(at_random(deal, random.Random(3)).table.made is made for deal, *_ in saying(plans, words)[::5])
    for deal, *_ in saying(plans, "safe with your side"):
        true = Truth(deal)
        assert all(true.winners(card) <= {true.partner, true.seat} for card in true.legal)
    for _, plan, said in saying(plans, "You can expect"):
        further = re.search(r"should bring (\d) more", Words()(plan.text))
        shown = sum(group.tricks for group in plan.groups if group.expectation is not Expectation.POSSIBLE)
        assert said["n"] == shown + (int(further[1]) if further else 0)
    for _, plan, _ in saying(plans, "best hope"):
        assert set(plan.hopes) <= set(plan.cards(Expectation.POSSIBLE)) and 0 < len(plan.hopes) <= plan.missing


def test_a_danger_is_one_that_the_cards_allow(plans):
    for deal, _, said in saying(plans, "may be ruffed"):
        true = Truth(deal)
        assert true.possible(true.trump) and said["suit"] != true.trump
    for deal, _, said in saying(plans, "missing trumps"):
        true = Truth(deal)
        assert len(true.theirs(true.trump)) <= said["n"] == len(true.possible(true.trump))
        assert sum(own > true.possible(true.trump)[0] for own in true.own(true.trump)) < said["n"]
    for deal, _, said in saying(plans, "the declarer is void"):
        assert not any(map(Truth(deal).theirs, said["suits"]))
    for deal, _, said in saying(plans, "you can throw a dangerous"):
        assert not any(map(Truth(deal).own, said["suits"]))


def test_a_declarer_is_shown_the_sure_tricks_and_where_to_find_the_rest():
    hands = "AH KH JH 8H AS 7S KD 9D 8C 7C", "QH 9H QS JS TS AD QD TC 9C JC", "TH 7H KS 9S 8S JD TD AC KC QC"
    deal = typed("austrian", hands, "8D 7D", "hand:4 pass pass declare:hearts play play start")
    plan = hint(deal.view(0), 0).plan
    assert plan.groups[0].cards == (Card.named("AH"), Card.named("KH")) and plan.missing
    assert Card.named("AS") in plan.cards(Expectation.LIKELY) and Card.named("KD") in plan.cards(*Expectation)
    assert Words()(plan.text).startswith("You need 6 tricks. You can expect")


def test_neither_plan_nor_hint_changes_with_the_hidden_cards(plans):
    swapped = 0
    for deal, _ in plans[::70]:
        view = deal.view(deal.table.decider)
        (cards, _), *_ = layouts(view, random.Random(4), 1)
        swapped += cards.hands != deal.cards.hands
        advice, other = hint(view, 5, "club"), hint(view.supposing(cards).view(view.seat), 5, "club")
        assert advice.plan and pickle.loads(pickle.dumps(other)) == advice
    assert swapped > 8
