"""Checks of what is said of a lead."""

from prefgui.coach.reasons import following, leading
from prefgui.rules import Card, Rank
from tests.coach.remark_checks.registry import checks, may_beat, may_hold_above
from tests.coach.sample_deals import mentioned
from tests.coach.truth import in_suit_of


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
    assert card.suit == true.trump and len(true.theirs(true.trump)) <= said.n <= len(true.possible(true.trump))
    assert "could ruff" not in text or (said.winner in true.hand and not true.above(said.winner))


@checks(leading.sure_trick)
def _(true, card, text, said):
    assert not true.takers(card) and not ("has any" in text and true.theirs(card.suit, true.to_play))


@checks(leading.top_card, following.takes_it_now)
def _(true, card, text, said):
    assert true.trump and all(taker.suit == true.trump != card.suit for taker in true.takers(card))


@checks(leading.forces_a_trump)
def _(true, card, text, said):
    assert true.trump and not true.theirs(card.suit) and all(taker.suit == true.trump for taker in true.takers(card))


@checks(leading.forces_a_high_ruff)
def _(true, card, text, said):
    low = Card.of(said.low, true.trump)
    assert low in true.own(true.trump) and card.suit != true.trump
    for trick in true.endings(card):
        assert any(played.suit == true.trump and played > low for _, played in trick.plays)


@checks(leading.may_force_a_high_ruff)
def _(true, card, text, said):
    assert said.winner in true.own(true.trump) and all(trump > said.winner for trump in true.theirs(true.trump))
    for seat in true.opponents:
        if not true.theirs(card.suit, [seat]) and true.theirs(true.trump, [seat]):
            assert all(dict(trick.plays)[seat].suit == true.trump for trick in true.endings(card))


@checks(leading.shortens_the_declarers_trumps)
def _(true, card, text, said):
    assert card.suit == true.trump != said.winner.suit and said.winner in true.hand and not true.above(said.winner)


@checks(leading.gives_a_ruff)
def _(true, card, text, said):
    assert true.possible(card.suit)[0] > card
    assert not true.theirs(card.suit, [true.partner]) and true.possible(true.trump, [true.partner])


@checks(leading.sets_up)
def _(true, card, text, said):
    heir = in_suit_of(card, said.heir)
    assert heir != card and may_beat(true, heir, said.higher) and may_beat(true, card, said.higher)
    assert heir in true.hand and len(true.own(card.suit)) > len(said.higher)
    assert {other.rank for other in true.above(heir, true.others)} <= set(said.higher)


@checks(leading.long_suit)
def _(true, card, text, said):
    assert len(true.own(card.suit)) >= max(3, len(true.theirs(card.suit)) - 1)


@checks(leading.makes_a_void)
def _(true, card, text, said):
    assert true.own(card.suit) == [card] and card.suit != true.trump and true.own(true.trump)


@checks(leading.leads_through)
def _(true, card, text, said):
    assert true.deal.apply(card).table.turn == true.table.declarer and true.partner in true.to_play


@checks(leading.keeps_the_top)
def _(true, card, text, said):
    kept = in_suit_of(card, said.kept)
    higher = {in_suit_of(card, rank) for rank in mentioned(getattr(said, "higher", ()), Rank)}
    assert kept > card and set(true.above(kept, true.others)) <= higher <= set(true.possible(card.suit, true.others))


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


@checks(leading.wins_or_costs_a_trump)
def _(true, card, text, said):
    assert true.partner is None and all(taker.suit == true.trump != card.suit for taker in true.takers(card))


@checks(leading.wins_or_draws_a_card)
def _(true, card, text, said):
    assert may_beat(true, card, said.higher) and card > in_suit_of(card, said.heir) in true.hand


@checks(leading.draws_the_declarers_trumps)
def _(true, card, text, said):
    tops = [own for own in true.own(true.trump) if not true.above(own, true.others)]
    assert card in tops and len(true.theirs(true.trump)) <= said.n <= len(tops)
    assert said.winner in true.hand and not true.above(said.winner)
