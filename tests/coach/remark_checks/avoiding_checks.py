"""Checks of what is said of a card of a seat that avoids tricks."""

from prefgui.coach.reasons import avoiding
from prefgui.rules import Strain, Suit
from tests.coach.remark_checks.registry import checks, may_number
from tests.coach.truth import can_be_forced, of_suit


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
    assert true.heads(card) and getattr(said, "kept", -1) < card.rank
    if "whatever" in text or "whichever" in text:
        assert {trick.winner for own in true.legal for trick in true.endings(own)} == {true.seat}


@checks(avoiding.cannot_be_ducked)
def _(true, card, text, said):
    assert true.behind and all(other > card for other in true.theirs(card.suit, true.behind))


@checks(avoiding.plays_lowest)
def _(true, card, text, said):
    lower = [other for other in true.theirs(card.suit) if other < card]
    assert true.lowest(card) and may_number(true, card, said.n) and len(lower) <= said.few <= said.n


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


@checks(avoiding.is_safe_to_keep)
def _(true, card, text, said):
    assert not can_be_forced(tuple(true.own(card.suit)), tuple(true.theirs(card.suit)))


@checks(avoiding.nobody_follows)
def _(true, card, text, said):
    assert not true.led and {trick.winner for trick in true.endings(card)} == {true.seat}


@checks(avoiding.spends_a_low_card)
def _(true, card, text, said):
    assert card == true.own(card.suit)[-1] and card < true.possible(card.suit)[0]


@checks(avoiding.cannot_duck)
def _(true, card, text, said):
    assert all(map(true.heads, true.legal)) and true.possible(card.suit, true.behind)[0] > card


@checks(avoiding.shortens_a_suit)
def _(true, card, text, said):
    assert true.discards(card) and len(true.own(card.suit)) > 1 and true.possible(card.suit)


@checks(avoiding.throws_a_stranded_card)
def _(true, card, text, said):
    assert true.discards(card) and not true.theirs(card.suit, true.others) and not true.trump
    assert len(true.hand) > 2
