import pytest

from prefgui.bots import bot_named
from prefgui.coach import costs, review
from prefgui.coach.practice.assessment import decisions
from prefgui.coach.practice.drills import drill
from prefgui.coach.practice.posing import pose
from prefgui.coach.practice.skills import Skill, skills_in
from prefgui.rules import Call, Card, preset
from tests.coach.sample_deals import played, typed

HANDS = "AH KH QH JH 9H AS KS 8D 7D 7C", "TH 8H QS JS TS AD KD 9D 9C 8C", "7H 9S 8S QD JD TD AC KC QC JC"
CALLS = "bid:4 pass pass discard:7D,8D declare:hearts play play start"


def test_only_a_game_with_misere_or_raspasy_has_that_skill():
    assert Skill.MISERE not in skills_in(preset("austrian"))
    assert skills_in(preset("sochi")) == skills_in(preset("serbian")) == list(Skill)


@pytest.mark.parametrize("skill", Skill)
def test_a_drill_is_of_its_skill_and_an_independent_sample_agrees_with_it(skill):
    rules = preset("sochi" if skill is Skill.MISERE else "austrian")
    question = drill(rules, skill, 3)
    assert question.skill is skill and question.view.rules == rules
    assert question.advice.move in question.right < set(question.view.legal)
    assert bot_named("expert")(question.view, 7).move in question.right


def test_the_answer_to_a_call_is_not_always_the_same():
    answers = {drill(preset("austrian"), Skill.BIDDING, number).advice.move is Call.PASS for number in range(4)}
    assert answers == {True, False}


def test_equal_cards_are_all_right_and_a_sound_move_makes_no_exercise():
    deal = typed("austrian", HANDS, "7S TC", f"{CALLS} 7S QS 8S 8H 7H")
    assert pose(deal, Card.named("9H")) is None
    question = pose(typed("austrian", HANDS, "7S TC", CALLS), Card.named("9H"))
    assert {Card.named(name) for name in ("AH", "KH", "QH", "JH")} <= question.right
    assert Card.named("9H") not in question.right


def test_the_question_does_not_depend_on_hidden_cards():
    one, other = (typed("austrian", hands, "7S TC", CALLS) for hands in (HANDS, (HANDS[0], HANDS[2], HANDS[1])))
    assert pose(one).advice == pose(other).advice


def test_decisions_are_the_seats_own_and_their_mistakes_are_the_reviews():
    deal = played(preset("sochi"), 2, wildness=0.4)
    chosen = len(deal.moves) - 6
    verdicts = [each for each in review.review(deal, chosen=chosen) if isinstance(each, review.MoveVerdict)]
    mistakes = {(each.seat, each.position): each.cost for each in verdicts if each.grade is review.Grade.MISTAKE}
    found = {(seat, each.place): each.cost for seat in range(3) for each in decisions(deal, seat, chosen)}
    assert mistakes and {key: cost for key, cost in found.items() if cost} == mistakes
    assert len(mistakes) < len(found) < len(verdicts)
    assert all(costs.swing(deal.positions()[place].view(seat)) for seat, place in found)
