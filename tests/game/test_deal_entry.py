from random import Random

import pytest

from prefgui.game.deal_entry import DealEntry, Subject, only_declarer_counts
from prefgui.rules import MISERE, VARIANTS, Bid, Call, Contract, Match, Role, Strain, preset
from tests.game.evenings import completed
from tests.rules.random_matches import random_cardless_deal, random_rules

SEVEN_HEARTS = Bid(Contract(Strain.HEARTS, 7))
BOTH, SECOND_ALONE = (None, Role.DEFENDER, Role.DEFENDER), (None, Role.PASSER, Role.DEFENDER)


def entered(variant, *answers, **options):
    entry = DealEntry(Match.start(preset(variant).changed(**options)), 2)
    for answer in answers:
        entry = entry.answer(answer)
    return entry


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_answers_make_a_possible_deal_that_reads_back_as_entered(variant):
    rng = Random(variant)
    for _ in range(6):
        match = Match.start(random_rules(rng, variant))
        entry = completed(DealEntry(match, match.next_dealer), rng, lambda question, rng: rng.choice(question.answers))
        assert DealEntry.of_deal(match.scored(entry.deal), 0).given == entry.given


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_deal_can_be_entered_with_the_same_score(variant):
    rng = Random(variant)
    for _ in range(10):
        start = Match.start(random_rules(rng, variant))
        match = start.scored(random_cardless_deal(rng, start))
        assert start.scored(DealEntry.of_deal(match, 0).deal).standing == match.standing


def test_the_defenders_tricks_are_asked_for_only_where_they_change_the_score():
    assert entered("sochi", 0, SEVEN_HEARTS, BOTH, 7).question.answers == (0, 1, 2, 3)
    for entry in (entered("sochi", 0, SEVEN_HEARTS, SECOND_ALONE, 7), entered("sochi", 0, Bid(MISERE), 1)):
        assert only_declarer_counts(entry.match.scored(entry.deal).latest)
    assert entered("sochi", 0, SEVEN_HEARTS, SECOND_ALONE, 7).deal.tricks == (7, 0, 3)


def test_conceding_after_the_defence_stands_beside_the_declarers_count():
    entry = entered("austrian", 0, Bid(Contract(Strain.HEARTS)), BOTH)
    assert entry.question.answers == (*range(11), Call.CONCEDE)
    assert entry.answer(Call.CONCEDE).deal.calls[-1] is Call.CONCEDE


def test_an_answer_that_is_not_on_offer_is_refused():
    with pytest.raises(ValueError, match="not on offer"):
        entered("sochi", 0, SEVEN_HEARTS, BOTH, 7, 4)


def test_a_correction_keeps_the_other_answers_but_asks_again_after_a_changed_count():
    entry = entered("sochi", 0, SEVEN_HEARTS, BOTH, 7, 2)
    assert entry.reopened(1).answer(Bid(Contract(Strain.CLUBS, 6))).deal.tricks == (7, 2, 1)
    assert entry.reopened(3).answer(6).question.key == (Subject.TRICKS, 1)
