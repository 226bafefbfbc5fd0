"""Every remark is put to every legal card in thousands of positions, and what it says is held against the real cards.

Each check below takes the truth, the card, the sentence's text and its arguments.
"""

from collections import Counter
from types import SimpleNamespace

import pytest

from prefgui.coach.reasons import avoiding, catching, following, leading
from prefgui.coach.reasons.cards import remarks
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Card, Phase, Rank, Strain, Suit
from prefgui.solver import deals as solver
from tests.coach.sample_deals import deals, decisions, mentioned, typed
from tests.coach.truth import Truth, can_be_forced, check_the_fate_of_the_trick, in_suit_of, of_suit

CHECKS = {}
EVERY_REMARK = {remark for kind in (leading, following, avoiding, catching) for remark in (*kind.FOR, *kind.AGAINST)}


def checks(*some):
    def register(check):
        CHECKS.update(dict.fromkeys(some, check))
        return check

    return register


def may_beat(true, card, ranks, seats=None):
    """The ranks are higher cards that may be against this one, and those that really are come among them."""
    named = {in_suit_of(card, rank) for rank in mentioned(ranks, Rank)}
    return min(named) > card and set(true.above(card, seats)) <= named <= set(true.possible(card.suit, seats))


def may_hold_above(true, card, rank, seats=None):
    return card < in_suit_of(card, rank) and in_suit_of(card, rank) in true.possible(card.suit, seats)


def may_number(true, card, n, seats=None):
    return len(true.above(card, seats)) <= n <= sum(other > card for other in true.possible(card.suit, seats))


@checks(leading.draws_trumps)
def _(true, card, text, said):
    out = len(true.theirs(true.trump))
    assert card.suit == true.trump and not true.led and not true.takers(card)
    if "keep the lead" not in text:
        assert all(suit != true.trump and len(true.above(true.own(suit)[0])) <= 1 for suit in said.suit)
    if "may still" in text:
        assert out <= said.n <= len(true.possible(true.trump))
    elif "still has" in text:
        assert out == getattr(said, "n", 1)


@checks(leading.drives_out_trumps)
def _(true, card, text, said):
    assert card.suit == true.trump and len(true.own(true.trump)) == said.own >= said.n >= len(true.theirs(true.trump))


@checks(leading.sure_trick)
def _(true, card, text, said):
    assert not true.takers(card) and not ("has any" in text and true.theirs(card.suit, true.to_play))


@checks(leading.top_card, following.takes_it_now)
def _(true, card, text, said):
    assert true.trump and all(taker.suit == true.trump != card.suit for taker in true.takers(card))


@checks(leading.forces_a_trump)
def _(true, card, text, said):
    assert true.trump and not true.theirs(card.suit) and all(taker.suit == true.trump for taker in true.takers(card))


@checks(leading.gives_a_ruff)
def _(true, card, text, said):
    assert not true.theirs(card.suit, [true.partner]) and true.possible(true.trump, [true.partner])


@checks(leading.sets_up)
def _(true, card, text, said):
    heir = in_suit_of(card, said.heir)
    assert heir != card and may_beat(true, heir, said.higher) and may_beat(true, card, said.higher)
    assert heir in true.hand and len(true.own(card.suit)) > len(said.higher)


@checks(leading.long_suit)
def _(true, card, text, said):
    assert len(true.own(card.suit)) >= max(3, len(true.theirs(card.suit)) - 1)


@checks(leading.makes_a_void)
def _(true, card, text, said):
    assert true.own(card.suit) == [card] and card.suit != true.trump and true.own(true.trump)


@checks(leading.leads_through)
def _(true, card, text, said):
    assert true.deal.apply(card).table.turn == true.table.declarer and true.partner in true.to_play


@checks(leading.keeps_the_top, catching.unloads)
def _(true, card, text, said):
    kept = in_suit_of(card, said.kept)
    assert kept > card if "Start low" in text else card > kept < true.possible(card.suit)[0]


@checks(leading.leads_high)
def _(true, card, text, said):
    assert card == true.own(card.suit)[0] and true.deal.apply(card).table.turn == true.partner


@checks(leading.may_be_ruffed)
def _(true, card, text, said):
    assert any(not true.theirs(card.suit, [seat]) and true.possible(true.trump, [seat]) for seat in true.behind)


@checks(leading.opens_a_suit)
def _(true, card, text, said):
    honour = in_suit_of(card, said.honour)
    assert honour in true.hand and len(true.own(card.suit)) > len(said.higher) and may_beat(true, honour, said.higher)


@checks(leading.spends_a_trump)
def _(true, card, text, said):
    assert card.suit == true.trump and not ("no opponent" in text and true.theirs(true.trump))


@checks(leading.can_be_beaten)
def _(true, card, text, said):
    assert true.heads(card) and may_hold_above(true, card, said.higher, true.behind)


@checks(following.wins_cheaply)
def _(true, card, text, said):
    assert true.heads(card) and not true.takers(card)
    if "Ruff" in text:
        assert card.suit == true.trump and not true.own(true.led)
    if not true.behind:
        assert true.lowest(card, [own for own in true.legal if true.heads(own)])
    assert not ("last" in text and true.to_play)
    assert ("nothing else" in text) == (sum(map(true.heads, true.legal)) == 1)


@checks(following.wins_before_a_ruff)
def _(true, card, text, said):
    assert true.heads(card) and not true.takers(card) and card.suit != true.trump and true.possible(true.trump)


@checks(following.overtakes_for_the_lead)
def _(true, card, text, said):
    assert true.winner == true.partner and true.winners(card) <= {true.seat, true.table.declarer}


@checks(following.spares_the_guards)
def _(true, card, text, said):
    own = true.own(said.honour.suit)
    assert true.discards(card) and card not in own and said.honour == own[0] and len(true.above(own[0])) < len(own)
    assert "needs" not in text or (said.n == len(own) - 1 and may_beat(true, own[0], said.higher))


@checks(following.keeps_the_last_card)
def _(true, card, text, said):
    assert set(true.hand) == {card, said.last} and true.discards(card) and true.discards(said.last)


@checks(following.ruffs_low)
def _(true, card, text, said):
    assert card.suit == true.trump != true.led and true.heads(card) and getattr(said, "kept", Rank.ACE) >= card.rank


@checks(following.covers)
def _(true, card, text, said):
    assert card.suit == true.led and true.heads(card) and true.winner in true.opponents


@checks(following.keeps_its_guards)
def _(true, card, text, said):
    kept = in_suit_of(card, said.kept)
    assert true.discards(card) and sum(own < kept for own in true.own(card.suit)) - 1 >= len(true.above(kept))


@checks(following.throws_low)
def _(true, card, text, said):
    assert true.discards(card) and said.kept > card.rank


@checks(following.wins_dearly)
def _(true, card, text, said):
    assert said.rank < card.rank and true.winners(in_suit_of(card, said.rank)) == {true.seat}


@checks(catching.clears_the_way)
def _(true, card, text, said):
    assert true.discards(card) and true.possible(card.suit)[-1] < card


@checks(following.ruffs_high)
def _(true, card, text, said):
    other = in_suit_of(card, said.other)
    assert card.suit == true.trump != true.led and true.heads(card)
    assert true.own(card.suit)[-1] < other < card and other in true.possible(card.suit, true.behind)


@checks(following.leaves_it)
def _(true, card, text, said):
    assert true.winner == true.partner and not true.heads(card) and true.lowest(card)
    assert "so far" in text or true.winners(card) == {true.partner}


@checks(following.overtakes, catching.takes_the_lead)
def _(true, card, text, said):
    assert true.winner == true.partner and {trick.winner for trick in true.endings(card)} == {true.seat}
    assert "might" not in text or true.behind


@checks(following.cannot_win)
def _(true, card, text, said):
    assert not any(map(true.heads, true.legal)) and true.lowest(card) and getattr(said, "kept", 8) > card.rank


@checks(following.forces_a_high_card)
def _(true, card, text, said):
    assert true.heads(card) and may_beat(true, card, said.higher, true.behind)


@checks(following.plays_low)
def _(true, card, text, said):
    kept = in_suit_of(card, said.kept)
    assert kept > card
    if "could take" in text:
        assert may_hold_above(true, kept, said.higher, true.behind)
    elif "plays last" in text:
        assert true.partner in true.to_play and true.possible(card.suit, [true.partner])[0] > true.best
    else:
        assert not true.above(kept)


@checks(following.throws_a_loser)
def _(true, card, text, said):
    assert true.discards(card) and may_number(true, card, said.n)


@checks(following.has_cards_to_spare)
def _(true, card, text, said):
    assert true.discards(card) and len(true.theirs(card.suit)) <= getattr(said, "n", 0) < len(true.own(card.suit))


@checks(following.unguards)
def _(true, card, text, said):
    own = true.own(card.suit)
    assert true.discards(card) and own[0].rank == said.top and may_beat(true, own[0], said.higher)
    assert len(own) - 1 == len(said.higher)


@checks(following.throws_a_winner)
def _(true, card, text, said):
    assert not true.above(card) and not true.heads(card)


@checks(following.throws_a_higher_card)
def _(true, card, text, said):
    assert may_beat(true, card, said.higher) and not true.heads(card)


@checks(following.gives_the_trick_up)
def _(true, card, text, said):
    assert true.winner in true.opponents and not true.heads(card) and any(map(true.heads, true.legal))


@checks(following.shortens_a_suit)
def _(true, card, text, said):
    top = true.own(card.suit)[0]
    assert true.discards(card) and card < top and top.rank == said.top and not true.above(top)


@checks(avoiding.takes_the_one)
def _(true, card, text, said):
    assert true.table.contract.strain is Strain.UNO and not true.table.won[true.seat] and not true.takers(card)


@checks(avoiding.ducks, avoiding.ducks_high)
def _(true, card, text, said):
    assert card.suit == true.best.suit and card.rank < said.best == true.best.rank
    assert all(trick.winner != true.seat for trick in true.endings(card))
    assert getattr(said, "kept", -1) < card.rank


@checks(avoiding.wins_high)
def _(true, card, text, said):
    assert true.heads(card) and said.kept < card.rank
    if "whatever" in text:
        assert {trick.winner for own in true.legal for trick in true.endings(own)} == {true.seat}


@checks(avoiding.cannot_be_ducked)
def _(true, card, text, said):
    assert true.behind and all(other > card for other in true.theirs(card.suit, true.behind))


@checks(avoiding.plays_lowest)
def _(true, card, text, said):
    assert true.lowest(card) and said.n and may_number(true, card, said.n, true.behind)


@checks(avoiding.empties_a_suit)
def _(true, card, text, said):
    assert true.own(card.suit) == [card] and not true.trump


@checks(avoiding.sheds_a_danger)
def _(true, card, text, said):
    assert true.discards(card) and can_be_forced(tuple(true.own(card.suit)), tuple(true.possible(card.suit)))


@checks(avoiding.throws_high)
def _(true, card, text, said):
    assert true.discards(card) and said.kept < card.rank


@checks(avoiding.stays_safe)
def _(true, card, text, said):
    kept = [own for own in true.hand if own != card]
    assert not any(can_be_forced(tuple(of_suit(kept, suit)), tuple(true.theirs(suit))) for suit in Suit)


@checks(leading.wins_or_costs_a_trump)
def _(true, card, text, said):
    assert true.partner is None and all(taker.suit == true.trump != card.suit for taker in true.takers(card))


@checks(catching.sheds_after_an_escape)
def _(true, card, text, said):
    assert true.table.declarer not in true.winners(card)


@checks(avoiding.is_safe_to_keep)
def _(true, card, text, said):
    assert not can_be_forced(tuple(true.own(card.suit)), tuple(true.theirs(card.suit)))


@checks(avoiding.nobody_follows)
def _(true, card, text, said):
    assert not true.led and {trick.winner for trick in true.endings(card)} == {true.seat}


@checks(avoiding.spends_a_low_card)
def _(true, card, text, said):
    assert card == true.own(card.suit)[-1] and card < true.possible(card.suit)[0]


@checks(catching.stays_under)
def _(true, card, text, said):
    assert true.winner == true.table.declarer and card.suit == true.best.suit and card < true.best


@checks(catching.goes_under_the_declarer)
def _(true, card, text, said):
    top = max(card, true.best or card)
    assert true.behind and true.lowest(card)
    if "no lower" in text:
        assert true.theirs(card.suit) == true.above(top) != []
    else:
        assert may_hold_above(true, top, said.higher)


@checks(catching.strips_a_suit)
def _(true, card, text, said):
    assert not true.led and not true.takers(card) and true.possible(card.suit)


@checks(catching.allows_a_discard)
def _(true, card, text, said):
    assert not true.led and not true.theirs(card.suit)


@checks(catching.spends_a_catcher)
def _(true, card, text, said):
    assert may_hold_above(true, card, said.higher)


@pytest.fixture(scope="module")
def choices():
    plays = [deal for deal in decisions(deals(14)) if deal.table.phase is Phase.PLAY]
    return [deal for deal in plays if len(deal.legal_moves()) > 1]


def test_whatever_is_said_of_a_card_is_true(choices):
    made = Counter()
    for deal in choices:
        true = Truth(deal)
        now = PlayFacts(true.view)
        for remark in (remark for kind in remarks(now) for remark in kind):
            for card, message in ((card, message) for card in true.legal if (message := remark(now, card))):
                said = SimpleNamespace(**dict(message.arguments))
                assert getattr(said, "card", card) == card
                assert not hasattr(said, "kept") or in_suit_of(card, said.kept) in true.hand
                assert getattr(said, "best", true.best) in (true.best, true.best and true.best.rank)
                assert remark in (leading.draws_trumps, following.ruffs_low) or vars(said).get("suit") in (
                    None,
                    card.suit,
                )
                CHECKS[remark](true, card, message.text, said)
                check_the_fate_of_the_trick(true, card, message.text)
                made[remark] += 1
    assert len(choices) > 3000
    assert set(made) == EVERY_REMARK and min(made.values()) >= 3


@pytest.mark.parametrize(
    ("moves", "card", "sentence"),
    [
        ("7C", "7H", "Ruff with the seven, which is high enough to win the trick."),  # the partner has to overruff
        ("AH 7H 8H KH 7D 9H QH 8D TH", "7C", "The seven is a cheap way to give up the lead."),  # nobody can take it
    ],
)
def test_a_promise_about_the_trick_fails_if_forced_play_breaks_it(moves, card, sentence):
    hands = "AH KH QH JH AC KC QC 9C 8C 7C", "7H QS JS TS 9S AD KD 9D 8D 7D", "TH 9H 8H AS KS 8S 7S QD JD TD"
    true = Truth(typed("austrian", hands, "TC JC", "hand:4 pass pass declare:hearts play play start " + moves))
    with pytest.raises(AssertionError):
        check_the_fate_of_the_trick(true, Card.named(card), sentence)


def test_cards_called_equals_come_to_the_same_with_open_cards(choices):
    pairs = 0
    for deal in choices[::4]:
        true = Truth(deal)
        now = PlayFacts(true.view)
        twins = [(one, other) for one in true.legal for other in true.legal if one < other and now.touching(one, other)]
        assert all(true.equals(*pair) for pair in twins)
        if twins and not deal.table.raspasy and len(true.hand) < 8:
            tricks = solver.tricks_by_card(deal)
            assert all(tricks[one] == tricks[other] for one, other in twins)
            pairs += len(twins)
    assert pairs > 200
