import json
from dataclasses import replace
from random import Random

import pytest

from prefgui.game.draft import TALON, Draft, load_draft, save_draft
from prefgui.rules import PACK, VARIANTS, Card, Refusal, preset
from prefgui.words import Words
from tests.coach.sample_deals import played
from tests.ui.review.deals import TO_THE_LEAD, record_of, typed

BLANK = Draft.blank(preset("austrian"))


def test_the_last_pile_fills_itself():
    draft = BLANK.given(0, *PACK[:10]).given(TALON, *PACK[10:12]).given(2, *PACK[12:21])
    assert Words()(draft.missing()) == "Cards still to give out: 10 for Player 2 and 1 for Player 3."
    assert draft.deal is None
    assert draft.given(2, PACK[21]).piles[1] == PACK[22:]


@pytest.mark.parametrize(
    ("pile", "cards", "reason"),
    [
        (1, PACK[:1], "Player 1 holds the seven of clubs already"),
        (1, PACK[10:11], "the nine of spades is in the talon already"),
        (0, PACK[20:21], "Player 1 can hold only ten cards"),
        (TALON, PACK[20:22], "the talon takes only two cards"),
    ],
)
def test_a_card_that_cannot_be_given_is_refused_with_the_cause(pile, cards, reason):
    with pytest.raises(Refusal) as refusal:
        BLANK.given(0, *PACK[:10]).given(TALON, PACK[10]).given(pile, *cards)
    assert Words()(refusal.value.reason) == reason


def test_dealing_the_rest_leaves_the_known_cards_alone():
    drafts = [BLANK.given(1, *PACK[:4]).dealt_out(Random(seed)) for seed in range(2)]
    assert all(draft.deal and draft.piles[1][:4] == PACK[:4] for draft in drafts)
    assert drafts[0] != drafts[1]


def test_moves_outlast_a_correction_of_the_cards_as_far_as_they_fit():
    draft = Draft.of(typed(TO_THE_LEAD + "moves: AH 8H KH TH"))
    ten, seven = Card.named("TH"), Card.named("7H")
    swapped = draft.taken_back(ten).taken_back(seven).given(1, seven)
    assert swapped.deal.moves == draft.moves[:-1]
    assert swapped.after(seven).moves == (*draft.moves[:-1], seven)


def test_the_hands_stay_when_a_fourth_player_comes_deals_and_goes():
    draft = Draft.of(typed())
    four = draft.under(draft.rules.changed(players=4)).dealt_by(1)
    assert (four.seats, four.piles[3]) == ((0, 2, 3), draft.piles[1])
    assert sorted(four.under(draft.rules).deal.cards.hands) == sorted(draft.deal.cards.hands)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_draft_is_kept_whole_and_under_any_other_variant(variant):
    record = record_of(played(preset(variant).changed(players=4), 1))
    draft = Draft.of(record)
    assert draft.record().match == record.match
    for each in (draft, draft.taken_back(PACK[0])):
        save_draft(each)
        assert load_draft() == replace(each, names=tuple(name.strip() for name in each.names))
    for each in (draft.under(preset("serbian")), draft.under(preset("sochi"))):
        save_draft(each)
        assert load_draft().deal == each.deal


@pytest.mark.parametrize(
    "damage",
    [
        {"dealer": 7},
        {"rules": "bridge"},
        {"piles": ["AH", "AH", "", "", ""]},
        {"piles": ["", "", "", "AH", ""]},
        {"names": 3},
        {"moves": None},
    ],
)
def test_a_damaged_draft_is_passed_over(home, damage):
    save_draft(Draft.of(typed()))
    file = home / "draft.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | damage))
    assert load_draft() is None
