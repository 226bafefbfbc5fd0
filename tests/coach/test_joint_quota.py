"""A defender whom the partner's tricks have made safe is not told to take more, nor blamed afterwards."""

import pytest

from prefgui.coach.answers import answers
from prefgui.coach.hints import hint
from prefgui.coach.open_cards import best_line
from prefgui.coach.planning.aims import aim_of
from prefgui.rules import Ending, Phase, preset
from prefgui.rules.quotas import quota
from prefgui.solver import COMPILED
from prefgui.words import Words
from tests.coach.sample_deals import played, typed

HANDS = "AH JH 9H 7H AD KD 7D KS 7S 8C", "KH TH 8H QD JD TD QS JS QC JC", "QH 9D 8D AS TS 9S 8S AC TC 9C"
MOVES = (
    "bid:2 pass pass discard:KS,7S declare:hearts play play start "
    "AD TD 8D KD JD 9D AH 8H QH 9H TH 8S QD 9S 7D QS AS 7H 7C JC 9C KH TS JH JS"
)


def carried_by_the_partner(table, seat):
    """Two defenders have what they owe together, though this one lacks its own share."""
    if not table.own_accounts or table.won[seat] >= (quota(table, seat) or 0):
        return False
    return table.defence_tricks >= {7: 2, 8: 1, 9: 1, 10: 1}.get(table.contract.level, 4)


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
def test_the_hint_asks_nothing_of_a_defender_who_is_safe(level):
    if level != "beginner" and not COMPILED:
        pytest.skip("the expert needs the compiled solver")
    view = typed("croatian", HANDS, "7C KC", MOVES).view(2)
    assert view.table.won == (4, 4, 0)
    advice = hint(view, 0, level)
    assert "need " not in Words()(advice.reason) and Words()(advice.plan.aim).startswith("The quota is already made.")


@pytest.mark.parametrize("variant", ["croatian", "serbian", "sochi"])
def test_in_play_and_in_the_review_a_joint_quota_clears_both(variant):
    rules = preset(variant).changed(**({} if variant == "sochi" else {"contra": 0}))
    hinted = reviewed = 0
    for deal in (played(rules, number, 0.3) for number in range(120)):
        if deal.table.ending is not Ending.PLAYED or not deal.table.own_accounts:
            continue
        positions = deal.positions()
        for position in positions:
            table = position.table
            if table.phase is Phase.PLAY and carried_by_the_partner(table, table.turn):
                view = position.view(table.turn)
                assert Words()(aim_of(view).said[0]) == "The quota is already made."
                hinted += 1
        safe = [seat for seat in deal.table.defenders if carried_by_the_partner(deal.table, seat)]
        if safe and not reviewed:
            (answer,) = (each for each in answers(deal.table, positions, best_line(positions)) if each.seat == safe[0])
            assert "quota" not in Words()(answer.text)
            reviewed += 1
    assert hinted and reviewed


@pytest.mark.skipif(not COMPILED, reason="the playouts are too slow uncompiled")
def test_a_quota_that_the_partner_is_about_to_clear_is_not_called_unlikely():
    hands = "KH JH 9D 8D 7D TS QC JC 9C 7C", "AH QH 8H 7H AD KD QD KS 9S 7S", "TH 9H JD TD AS QS JS AC KC 8C"
    calls = "pass bid:2 pass discard:QD,TC declare:hearts play play start "
    play = "AH 9H JH AD TD 7D 7S JS TS AC 7C 7H KD JD 8D 9S QS KH 9C 8H 8C QH TH 9D KS AS"
    plan = Words()(hint(typed("croatian", hands, "8S TC", calls + play).view(0), 0).plan.text)
    assert "Between you and your partner, 2 more will also do." in plan
    assert "unlikely" not in plan and "luck" not in plan
