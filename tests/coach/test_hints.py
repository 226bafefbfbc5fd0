"""Whole hints at every kind of decision. Made-up values stand in for the simulation, so that there can be thousands."""

import pickle
import random
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from prefgui.bots.advice import Advice
from prefgui.bots.sampling import layouts
from prefgui.coach import costs
from prefgui.coach.hints import blunder, hint
from prefgui.coach.reasons import sentences
from prefgui.rules import MISERE, PACK, Bid, Call, Card, Declare, Discard, Phase, Rank, Refusal, Suit
from prefgui.rules.quotas import quota
from prefgui.solver import COMPILED
from prefgui.words import Words
from tests.coach.sample_deals import TABLES, deals, decisions, mentioned, played, typed
from tests.coach.truth import can_be_forced, of_suit, tricks_from_the_top

needs_the_expert = pytest.mark.skipif(not COMPILED, reason="the expert needs the compiled solver")
HANDS = "AH KH QH JH 9H AS KS 8D 7D 7C", "TH 8H QS JS TS AD KD 9D 9C 8C", "7H 9S 8S QD JD TD AC KC QC JC"
IN_HEARTS = "bid:4 pass pass discard:7D,8D declare:hearts play play start"


def view_after(moves):
    deal = typed("austrian", HANDS, "7S TC", moves)
    return deal.view(deal.table.decider)


def made_up(view, rng):
    """Advice for any move at all, with each of the others either as good or clearly worse."""
    moves, swing = rng.sample(view.legal, min(len(view.legal), 8)), costs.swing(view)
    values = {move: -swing * rng.choice([0, 0.1, 0.2, 0.5]) * (move != moves[0]) for move in moves}
    return Advice(moves[0], None, values, {move: rng.random() for move in moves})


@pytest.fixture(scope="module")
def hints():
    rng, found = random.Random(1), []
    safe = ("7H 8H 9H 7S 8S 7D 8D 7C 8C 9C", "TH JH QH 9S TS 9D TD TC JC QC", "KH AH JS QS KS AS JD QD KD KC")
    shedding = typed("balkan", safe, "AC AD", "bid:6 pass pass")
    calls = [deal for deal in decisions(deals(7)) if deal.table.phase is not Phase.PLAY]
    for deal in [*calls, *[shedding] * 40, shedding.apply(Discard.of(*shedding.cards.talon))]:
        view = deal.view(deal.table.decider)
        advice = made_up(view, rng)
        contracts = [MISERE] if deal is shedding else view.rules.contracts
        plan = rng.choice(contracts) if isinstance(advice.move, Discard) else None
        found.append((deal, view, advice, plan, sentences(view, advice, plan)))
    return found


def saying(hints, words):
    """Each sentence with these words, as its deal, view, advice and arguments. There must be some."""
    found = [(*case[:3], dict(each.arguments)) for case in hints for each in case[-1] if words in each.text]
    assert found, words
    return found


def cards_in(value):
    """The cards that an argument lists."""
    groups = [dict(part.arguments) for part in value]
    listed = [
        [each["card"]] if "card" in each else [Card.of(r, each["suit"]) for r in each["ranks"]] for each in groups
    ]
    return [card for cards in listed for card in cards]


def test_every_decision_has_a_reason_in_whole_sentences_in_both_kinds_of_suits(hints):
    assert len(hints) > 800 and {deal.table.phase for deal, *_ in hints} == set(Phase) - {Phase.PLAY, Phase.FINISHED}
    for number, (_, view, _, _, said) in enumerate(hints):
        words = Words(rules=view.rules, german_suits=number % 2 == 1)
        assert said and costs.swing(view) > 0
        for text in map(words, said):
            assert re.fullmatch(r"[A-Z][^{}|#]*[^ ]\.", text) and not re.search(r"None|  |\ba [aeiouAEIOU]", text)
            assert not (words.german_suits and re.search(r"\b(ace|queen|jack|clubs?|spades?|diamonds?)\b", text))


def test_figures_are_those_of_the_simulation(hints):
    for _, _, advice, said in saying(hints, "is about {n}%"):
        assert said["n"] == round(100 * advice.chances[advice.move])
    for _, _, advice, said in saying(hints, "would be about {n}%"):
        assert said["n"] in [round(100 * chance) for move, chance in advice.chances.items() if move != advice.move]


def _held(view, advice):
    gone = tuple(advice.move.cards) if isinstance(advice.move, Discard) else view.discard or ()
    hand = [card for card in view.hand if card not in gone]
    return {suit: (of_suit(hand, suit), of_suit(set(PACK) - {*hand, *gone}, suit)) for suit in Suit}


def _counted(holdings):
    """Against the worst hand that an opponent could hold: of any length, and of half the cards that are out."""
    worst = even = 0
    for own, out in holdings:
        worst += tricks_from_the_top(tuple(own), tuple(out))
        even += min(tricks_from_the_top(tuple(own), half) for half in combinations(out, (len(out) + 1) // 2))
    return [worst, even] if worst < even else [even] if even else []  # none is said in words


def test_tricks_are_counted_as_the_suits_would_play(hints):
    for _, view, advice, said in saying(hints, "you can count"):
        held, trump = _held(view, advice), said.get("suit")
        assert mentioned(said["plain"], int) == _counted(held[suit] for suit in Suit if suit != trump)
        assert not trump or mentioned(said["trumps"], int) == _counted([held[trump]])
    for _, view, advice, said in [*saying(hints, "could force you"), *saying(hints, "stay under any lead")]:
        risky = [suit for suit, (own, out) in _held(view, advice).items() if can_be_forced(tuple(own), tuple(out))]
        assert list(said.get("suits", ())) == risky


def test_what_is_said_of_a_discard_is_so(hints):
    for _, view, advice, said in saying(hints, "leaves you no"):
        assert of_suit(view.hand, said["suit"]) and not _held(view, advice)[said["suit"]][0]
    for _, view, advice, said in saying(hints, "as many tricks without"):
        assert set(cards_in(said["cards"])) == advice.move.cards
        assert _counted(_held(view, advice).values()) == _counted(_held(view, Advice(Call.PASS)).values())
    for _, view, advice, said in saying(hints, "ends your danger"):
        for suit in said["suits"]:
            before, after = _held(view, Advice(Call.PASS))[suit], _held(view, advice)[suit]
            assert can_be_forced(*map(tuple, before)) and not can_be_forced(*map(tuple, after))


def test_what_is_said_of_a_call_is_so(hints):
    for deal, view, advice, said in saying(hints, "free to declare"):
        deal = deal.apply(advice.move)
        while deal.table.phase is not Phase.DECLARATION:
            deal = deal.apply(Call.PASS if Call.PASS in deal.legal_moves() else deal.legal_moves()[0])
        assert deal.table.declarer == view.seat and Declare(said["contract"]) in deal.legal_moves()
    assert all(all(isinstance(move, Bid) for move in view.legal) for _, view, *_ in saying(hints, "you must bid"))
    for _, view, _, said in saying(hints, "can look to"):
        for card in cards_in(said["cards"]):
            assert card in view.hand and len(of_suit(view.hand, card.suit)) > Rank.ACE - card.rank
    for _, view, _, said in saying(hints, "You are short in"):
        assert of_suit(view.hand, view.table.trump)
        assert all(suit != view.table.trump and len(of_suit(view.hand, suit)) < 2 for suit in said["suits"])
    for _, view, advice, _ in saying(hints, "outside trumps no card"):
        assert view.table.trump and advice.move is Call.HOME
    for _, view, _, said in saying(hints, "under the declarer you have"):
        assert set(cards_in(said["cards"])) == {card for card in view.hand if card.rank < Rank.NINE}
    for _, view, _, said in saying(hints, "hands owe"):
        assert said["n"] == {6: 4, 7: 2}.get(view.table.contract.level, 1)
    for deal, view, _, said in saying(hints, "A defender needs"):
        assert quota(deal.apply(Call.PLAY).table, view.seat) == said["n"]
    for deal, view, _, said in saying(hints, "with a guest"):
        assert [quota(deal.apply(call).table, view.seat) for call in (Call.ALONE, Call.INVITE)] == [*said.values()]
    for deal, view, _, said in saying(hints, "doubles the stakes"):
        assert quota(deal.apply(Call.CONTRA).table, view.seat) == said["n"]


@needs_the_expert
@pytest.mark.parametrize("rules", TABLES[::2], ids=lambda rules: rules.variant)
def test_a_real_hint_values_every_move_and_ignores_the_hidden_cards(rules):
    lasts = {}
    for deal in reversed(decisions([played(rules, 1, 0), played(rules, 2, 0)])):
        if len(deal.legal_moves()) > 1:
            lasts.setdefault(deal.table.phase, deal)
    for deal in lasts.values():
        view = deal.view(deal.table.decider)
        advice = hint(view, 5, "club")
        assert advice.move in view.legal and set(advice.values) == set(view.legal) and Words()(advice.reason)
        assert blunder(view, advice, advice.move) is None
    (other, _), *_ = layouts(view, random.Random(2), 1)
    assert pickle.loads(pickle.dumps(hint(view.supposing(other).view(view.seat), 5, "club"))) == advice


def test_a_beginners_hint_is_its_rule_of_thumb_and_warns_of_nothing():
    view = view_after(IN_HEARTS)
    advice = hint(view, 0, "beginner")
    assert advice.reason and not advice.values and not any(blunder(view, advice, move) for move in view.legal)


def test_a_seat_with_nothing_to_decide_is_refused():
    with pytest.raises(Refusal):
        hint(typed("austrian", HANDS, "7S TC", "").view(1), 0)


@needs_the_expert
def test_a_blunder_is_warned_of_with_its_cause_but_without_the_better_move():
    hands = "AH KH QH JH 9H 8H 7H 8D 7D 7C", "AS KS 9S 8S 7S AD AC 9D 9C 8C", "TH QS JS TS KD QD JD KC QC JC"
    view = typed("austrian", hands, "TD TC", "hand:4 pass pass declare:hearts play home start AH").view(1)
    advice = hint(view, 0)
    warning = blunder(view, advice, Card.named("AD"))
    assert "Keep the ace of diamonds: no opponent has a higher diamond." in Words()(warning)
    assert advice.move not in mentioned(warning, Card) and blunder(view, advice, Card.named("7S")) is None


@needs_the_expert
def test_a_ruinous_discard_is_a_blunder_and_a_fair_one_is_not():
    view = view_after("bid:4 pass pass")
    advice = hint(view, 0)
    assert "clearly better move" in Words()(blunder(view, advice, Discard.of(*map(Card.named, ("AH", "KH")))))
    assert blunder(view, advice, Discard.of(*map(Card.named, ("7D", "8D")))) is None


def test_a_guests_stake_is_the_hosts():
    deal = typed("balkan", HANDS, "7S TC", "bid:4 pass pass discard:7D,8D declare:hearts play home invite start AH")
    assert costs.swing(deal.view(2)) == costs.swing(deal.view(1))


def test_the_warning_loads_none_of_the_bots_thinking():
    script = "import sys, prefgui.coach.hints, prefgui.coach.conventions; sys.exit('prefgui.solver' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 0


def test_passing_is_no_blunder_against_a_bluff():
    view = view_after("")
    bid = next(move for move in view.legal if isinstance(move, Bid))
    bluff, sound = (Advice(bid, None, {bid: 0, Call.PASS: -20}, {bid: chance}) for chance in (0.2, 0.8))
    assert blunder(view, bluff, Call.PASS) is None and blunder(view, sound, Call.PASS)
    hands = "AC 7C TS 8S 7S QD 8D 7D KH 7H", "TC 9C 8C JS KD TD 9D QH JH TH", "KC QC JC AS KS QS AD JD AH 8H"
    assert blunder(typed("austrian", hands, "9S 9H", "").view(0), sound, Call.PASS) is None
