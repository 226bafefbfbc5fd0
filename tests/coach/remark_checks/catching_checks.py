"""Checks of what is said of a card played against a misère."""

from prefgui.coach.reasons import catching
from tests.coach.remark_checks.registry import checks, may_hold_above
from tests.coach.truth import in_suit_of


@checks(catching.clears_the_way)
def _(true, card, text, said):
    assert true.discards(card) and true.possible(card.suit)[-1] < card


@checks(catching.sheds_after_an_escape)
def _(true, card, text, said):
    assert true.table.declarer not in true.winners(card)


@checks(catching.stays_under)
def _(true, card, text, said):
    assert true.winner == true.table.declarer and card.suit == true.best.suit and card < true.best


@checks(catching.goes_under_the_declarer)
def _(true, card, text, said):
    top = max(card, true.best or card)
    assert true.behind and true.lowest(card)
    if "too high" in text:
        assert true.theirs(card.suit) == true.above(top)
    elif "may duck with" in text:
        low = in_suit_of(card, said.low)
        assert low < top and low in true.view.talon and low in true.possible(card.suit)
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


@checks(catching.unloads)
def _(true, card, text, said):
    assert card > in_suit_of(card, said.kept) < true.possible(card.suit)[0]


@checks(catching.throws_an_idle_card)
def _(true, card, text, said):
    assert true.discards(card) and not true.above(card)


@checks(catching.passes_the_lead)
def _(true, card, text, said):
    assert true.table.declarer not in true.winners(card) and true.possible(card.suit, [true.partner])[0] > card


@checks(catching.leads_off_a_high_card)
def _(true, card, text, said):
    assert not true.led and sum(other < card for other in true.possible(card.suit)) > 2
