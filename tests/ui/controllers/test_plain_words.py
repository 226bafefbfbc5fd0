"""What the table says of chances, calls, offers and tricks."""

from dataclasses import replace

import pytest

from prefgui.coach.phrases import per_cent
from prefgui.rules import Call, Phase
from prefgui.ui.controllers.agreement_words import shares
from prefgui.ui.controllers.chance_words import chance_sentence, has_goal, odds
from prefgui.ui.table.context import DealContext, Payment
from prefgui.ui.table.deal_notes import deal_notes
from prefgui.ui.table.headline_text import headline_text
from prefgui.words import Words, status
from tests.records.matches import played
from tests.rules.scripted_deals import NAMES

WORDS = Words(names=NAMES)


@pytest.fixture(scope="module")
def settled():
    return played("sochi", 12).match.settled


@pytest.fixture(scope="module")
def views(settled):
    return [each.view(each.table.decider) for one in settled for each in one.deal.positions()[:-1]]


def test_a_pass_a_raspasy_and_a_forced_card_have_no_chance_to_state(views):
    aimless = [view for view in views if view.table.raspasy or len(view.legal) == 1]
    assert aimless and not any(has_goal(view, view.legal[0]) for view in aimless)
    assert not has_goal(views[0], Call.PASS) and has_goal(views[0], views[0].legal[-1])


def test_a_chance_names_its_goal_and_is_rounded_as_the_reasons_are(views):
    whist = next(view for view in views if Call.WHIST in view.legal)
    assert WORDS(chance_sentence(whist, Call.WHIST, 0.76)) == "You take the tricks that you need about 75% of the time."
    card = next(view for view in views if view.table.phase is Phase.PLAY and view.seat == view.table.declarer)
    assert WORDS(chance_sentence(card, card.legal[0], 0.76)) == "You make the contract about 8 times in 10."
    assert all(f" {per_cent(n / 200)}% " in WORDS(odds(Call.WHIST, n / 200)) for n in range(201))


def test_a_pass_is_explained_for_its_phase(views):
    whist = next(view for view in views if Call.WHIST in view.legal)
    assert "auction" in dict(deal_notes(views[0], WORDS))["Pass"]
    assert dict(deal_notes(whist, WORDS))["Pass"].startswith("Do not whist")


def test_only_a_lone_whister_counts_both_hands(views):
    for table in (view.table for view in views if view.table.phase is Phase.PLAY):
        both = [seat for seat in table.active if status.counts_both_hands(table, seat)]
        assert both == (list(table.whisters) if len(table.whisters) == 1 else [])


def test_the_listeners_share_comes_last(settled):
    words = Words(names=("", "Anna", "Bruno"), listener=0)
    table = replace(settled[0].deal.table, roles=(None,) * 3, declarer=None)
    assert words.of(shares(table, (1, 7, 2), 0)) == "Anna 7, Bruno 2 and you 1"


def test_a_finished_deal_is_in_the_bars_pulya_and_leaves_the_column_empty(settled):
    one = next(one for one in settled if one.deal.table.trump and one.standing.pulya != one.deal.table.standing.pulya)
    context = DealContext(deal_number=1, payment=Payment(one.entries, (), 0))
    assert f"Pulya {sum(one.standing.pulya)} of" in headline_text(one.deal.table, context, WORDS).detail
    assert not deal_notes(one.deal.view(0), WORDS)
