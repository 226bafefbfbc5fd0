"""Checks of what is said of a card that follows to a trick."""

from prefgui.coach.reasons import catching, following
from prefgui.rules import Rank
from tests.coach.remark_checks.registry import checks, may_beat, may_hold_above
from tests.coach.truth import in_suit_of


@checks(following.wins_cheaply)
def _(true, card, text, said):
    assert true.heads(card) and not true.takers(card)
    if "Ruff" in text:
        assert card.suit == true.trump and not true.own(true.led)
    if not true.behind:
        assert true.lowest(card, [own for own in true.legal if true.heads(own)])
    assert not ("last" in text and true.to_play)
    assert ("nothing else" in text or "any other card" in text) == (sum(map(true.heads, true.legal)) == 1)
    assert "any other card" not in text or not true.to_play


@checks(following.wins_before_a_ruff)
def _(true, card, text, said):
    assert true.heads(card) and not true.takers(card) and card.suit != true.trump and true.possible(true.trump)


@checks(following.overtakes_for_the_lead)
def _(true, card, text, said):
    assert true.winner == true.partner and true.winners(card) <= {true.seat, true.table.declarer}


@checks(following.ruffs_low)
def _(true, card, text, said):
    assert card.suit == true.trump != true.led and true.heads(card) and getattr(said, "kept", Rank.ACE) >= card.rank


@checks(following.covers)
def _(true, card, text, said):
    assert card.suit == true.led and true.heads(card) and true.winner in true.opponents


@checks(following.wins_dearly)
def _(true, card, text, said):
    assert said.rank < card.rank and true.winners(in_suit_of(card, said.rank)) == {true.seat}


@checks(following.ruffs_high)
def _(true, card, text, said):
    other = in_suit_of(card, said.other)
    assert card.suit == true.trump != true.led and true.heads(card)
    assert true.own(card.suit)[-1] < other < card and other in true.possible(card.suit, true.behind)


@checks(following.leaves_it)
def _(true, card, text, said):
    assert true.winner == true.partner and not true.heads(card) and true.lowest(card)
    assert "trumps" not in text or (true.discards(card) and true.own(true.trump))
    if "is winning" in text:
        assert true.winners(card) == {true.partner}
    elif "ahead so far" not in text:
        assert true.behind and all(taker.suit == true.trump != true.best.suit for taker in true.takers(card))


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


@checks(following.throws_a_winner)
def _(true, card, text, said):
    assert not true.above(card) and not true.heads(card)


@checks(following.throws_a_higher_card)
def _(true, card, text, said):
    assert may_beat(true, card, said.higher) and not true.heads(card)


@checks(following.gives_the_trick_up)
def _(true, card, text, said):
    assert true.winner in true.opponents and not true.heads(card) and any(map(true.heads, true.legal))


@checks(following.saves_a_trump)
def _(true, card, text, said):
    assert true.discards(card) and true.own(true.trump) and not any(map(true.heads, true.legal))


@checks(following.keeps_an_exit)
def _(true, card, text, said):
    assert card > in_suit_of(card, said.kept) < true.possible(card.suit, true.others)[0] and len(true.hand) > 2


@checks(following.holds_up)
def _(true, card, text, said):
    assert true.seat not in true.winners(card) and true.heads(in_suit_of(card, said.kept))


@checks(following.has_to_overtake)
def _(true, card, text, said):
    assert true.winner == true.partner and all(map(true.heads, true.legal)) and true.lowest(card)
