from collections import Counter
from itertools import combinations
from random import Random

import pytest

from prefgui.bots.masks import cards_of
from prefgui.bots.playout.constants import NOBODY
from prefgui.bots.playout.state import PlayState
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.bots.sampling.sampler import any_layout, layouts, thinned
from prefgui.rules import Card, IllegalMove, Rank, Suit, in_suit
from prefgui.rules.cards import mask
from tests.bots.sampling.positions import cards, in_play, mover, random_deal, told

HANDS = "7 AK 87 AKQJ9", "98 QJT AK9 T8", "AKQJ 98 QJT 7"


def expected(view, measure, count=150):
    return sum(weight * measure(guess) for guess, weight in layouts(view, Random(1), count))


@pytest.mark.parametrize("seed", range(40))
def test_every_layout_replays_to_the_same_view(seed):
    rng = Random(seed)
    for deal in rng.sample(random_deal(seed), 4):
        view = deal.view(rng.choice([None, *range(deal.table.rules.players)]))
        guesses = layouts(view, rng, 2)
        assert sum(weight for _, weight in guesses) == pytest.approx(1)
        for guess, _ in guesses:
            assert view.supposing(guess).positions()[-1].view(view.seat) == view


@pytest.mark.parametrize("seed", range(60))
def test_the_play_state_follows_the_rules_and_never_rules_out_the_truth(seed):
    deals = in_play(seed)
    start = Knowledge.of(deals[0].open_view(deals[0].table.decider))
    state, turned = PlayState(start.now.rules), start.turned[0] if start.turned else NOBODY
    state.begin(*start.known, turned)
    end = random_deal(seed)[-1]
    for deal, card in zip(deals, end.moves[-len(deals) :], strict=True):
        assert not state.over
        assert (start.seats[state.turn], state.legal()) == (deal.table.turn, mask(deal.legal_moves()))
        assert not any(state.lacks[place] & state.hands[place] for place in range(3))
        state.play(card)
    assert state.over
    assert list(state.won[:3]) == [end.table.won[seat] for seat in start.seats]


def test_a_player_who_neither_follows_nor_trumps_has_neither():
    deal = told("austrian", HANDS, "bid:4 pass pass discard:7D,8D declare:hearts play play start AH 8H 7H KH TH 8S")
    for guess, _ in layouts(deal.view(1), Random(1), 30):
        assert cards("QH JH 9H") <= set(guess.hands[0] + guess.discard)


def test_failing_to_head_the_trick_denies_every_higher_card():
    moves = "bid:4 pass pass discard:7S,7C declare:hearts play play start TC 9C"
    heading = told("austrian", HANDS, moves, "must_head=yes").view(0)
    free = told("austrian", HANDS, moves).view(0)

    def has_honour(guess):
        return any(card.rank > Rank.TEN for card in in_suit(guess.hands[1], Suit.CLUBS))

    assert expected(heading, has_honour) == 0 < expected(free, has_honour)


def test_no_aces_leaves_the_aces_to_the_defenders():
    hands = "7 KQ 87 KQJT9", "98 AJT AK9 A8", "AKQJ 98 QJT 7"
    deal = told("austrian", hands, "bid:4 pass pass discard:7D,8D declare:hearts play play no-aces", "no_aces=yes")
    assert all(Card.named("AC") in guess.hands[2] for guess, _ in layouts(deal.view(1), Random(1), 30))


def test_the_declarer_has_the_trumps_and_did_not_lay_aces_away():
    view = told("austrian", HANDS, "bid:4 pass pass discard:7D,8D declare:hearts play play start").view(2)
    assert expected(view, lambda guess: len(in_suit(guess.hands[0], Suit.HEARTS))) > 4
    assert expected(view, lambda guess: any(card.rank is Rank.ACE for card in guess.discard)) < 0.05


def test_a_defender_who_goes_home_is_given_fewer_aces_and_kings():
    def honours(answer):
        view = told("austrian", HANDS, f"bid:4 pass pass discard:7D,8D declare:hearts play {answer} start").view(0)
        return expected(view, lambda guess: sum(card.rank >= Rank.KING for card in guess.hands[2]))

    assert honours("home") < honours("play") - 0.3


def test_a_king_that_falls_under_the_ace_was_probably_bare():
    hands = "7 AK 87 AQJT9", "98 QJT AKT9 K", "AKQJ 98 QJ 87"
    view = told("austrian", hands, "bid:4 pass pass discard:7D,8D declare:hearts play play start AH KH 7H").view(0)
    assert expected(view, lambda guess: Card.named("8H") in guess.hands[1], 600) < 0.25


def test_unweighted_layouts_are_all_there_and_equally_likely():
    deal = next(deal for seed in range(99) for deal in in_play(seed)[-7:-6] if 8 < _count(deal) < 40)
    view, rng, fitting = mover(deal), Random(1), set()
    knowledge = Knowledge.of(view)
    for layout in _shares(knowledge.hidden, knowledge.room):
        layout = tuple(known | share for known, share in zip(knowledge.known, layout, strict=True))
        try:
            if mover(view.supposing(knowledge.cards(layout)).positions()[-1]) == view:
                fitting.add(layout)
        except (IllegalMove, ValueError):
            continue
    drawn = Counter(any_layout(knowledge, rng) for _ in range(100 * len(fitting)))
    assert set(drawn) == fitting
    assert 60 < min(drawn.values()) <= max(drawn.values()) < 140


def _count(deal):
    knowledge = Knowledge.of(mover(deal))
    return knowledge.ways(knowledge.room) if knowledge.hidden.bit_count() < 8 else 0


def _shares(hidden, room):
    if not room:
        yield ()
        return
    for share in map(mask, combinations(cards_of(hidden), room[0])):
        yield from ((share, *rest) for rest in _shares(hidden ^ share, room[1:]))


def test_thinning_keeps_each_weight_on_average():
    weighted, rng, totals = list(enumerate([0.5, 0.2, 0.1, 0.1, 0.05, 0.03, 0.02])), Random(1), Counter()
    for _ in range(2000):
        kept = thinned(weighted, rng, 3)
        assert len(kept) == 3
        totals.update(dict(kept))
    assert [totals[layout] / 2000 for layout, _ in weighted] == pytest.approx([w for _, w in weighted], abs=0.01)


def test_asking_for_no_layout_is_an_error():
    with pytest.raises(ValueError, match="at least one"):
        layouts(mover(random_deal(0)[0]), Random(1), 0)
