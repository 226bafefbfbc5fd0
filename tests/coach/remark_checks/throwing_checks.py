"""Checks of what is said of a card thrown on another suit."""

from prefgui.coach.reasons import throwing
from tests.coach.remark_checks.registry import checks, may_beat, may_number
from tests.coach.truth import in_suit_of


@checks(throwing.spares_the_guards)
def _(true, card, text, said):
    own = true.own(said.guarded if "needs" in text else said.honour.suit)
    assert true.discards(card) and card not in own and len(true.above(own[0])) < len(own)
    assert said.honour == (own[0].rank if "needs" in text else own[0])
    assert "needs" not in text or (said.n == len(own) - 1 and may_beat(true, own[0], said.higher))


@checks(throwing.keeps_the_last_card)
def _(true, card, text, said):
    assert set(true.hand) == {card, said.last} and true.discards(card) and true.discards(said.last)


@checks(throwing.keeps_the_better_last_card)
def _(true, card, text, said):
    beaten = [sum(other < own for other in true.possible(own.suit)) for own in (said.last, card)]
    assert set(true.hand) == {card, said.last} and said.few < said.n <= beaten[0] and said.few <= beaten[1]


@checks(throwing.keeps_its_guards)
def _(true, card, text, said):
    kept = in_suit_of(card, said.kept)
    assert true.discards(card) and sum(own < kept for own in true.own(card.suit)) - 1 >= len(true.above(kept))


@checks(throwing.throws_low)
def _(true, card, text, said):
    assert true.discards(card) and said.kept > card.rank


@checks(throwing.throws_a_loser)
def _(true, card, text, said):
    assert true.discards(card) and may_number(true, card, said.n)
    assert sum(own > max(true.possible(card.suit)) for own in true.own(card.suit)) < said.n  # they cannot all be drawn


@checks(throwing.has_cards_to_spare)
def _(true, card, text, said):
    assert true.discards(card) and len(true.theirs(card.suit)) <= getattr(said, "n", 0) < len(true.own(card.suit))


@checks(throwing.unguards)
def _(true, card, text, said):
    own = true.own(card.suit)
    assert true.discards(card) and own[0].rank == said.top and may_beat(true, own[0], said.higher)
    assert len(own) - 1 == len(said.higher)


@checks(throwing.shortens_a_suit)
def _(true, card, text, said):
    top = true.own(card.suit)[0]
    assert true.discards(card) and card < top and top.rank == said.top and not true.above(top)


@checks(throwing.nobody_leads_it)
def _(true, card, text, said):
    assert true.discards(card) and not true.theirs(card.suit)


@checks(throwing.needs_no_guard)
def _(true, card, text, said):
    assert true.discards(card) and not true.above(in_suit_of(card, said.kept), true.others) and said.kept > card.rank


@checks(throwing.keeps_an_equal)
def _(true, card, text, said):
    assert true.discards(card) and true.equals(card, in_suit_of(card, said.kept)) and said.kept != card.rank


@checks(throwing.the_other_hand_holds_it)
def _(true, card, text, said):
    top = in_suit_of(card, said.top)
    assert true.discards(card) and card < top in true.view.hands[true.partner] and not true.above(top)
