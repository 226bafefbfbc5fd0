import random
import shutil
from dataclasses import replace
from datetime import date

import pytest

from prefgui.coach import review
from prefgui.coach.practice import assessment
from prefgui.game import archive, jobs
from prefgui.game.game import Game
from prefgui.game.practice import judging, tasks
from prefgui.game.practice.exercises import Exercise, exercise_file
from prefgui.game.practice.judged_deals import progress_file
from prefgui.game.practice.people import Person
from prefgui.game.practice.played_deal import PlayedDeal
from prefgui.game.settings import rules_from_text
from prefgui.records import Player, read, write
from prefgui.rules import Phase, Refusal, possible_totals
from prefgui.words import Words
from tests.rules.random_matches import random_cardless_deal

LONE = Player("Ana"), Player("B", "beginner"), Player("C", "club")


def played(players=LONE, rules="austrian", number=5, level=None, deals=1, until=lambda deal: deal.finished):
    """People play at this level, or else call as beginners do and play their cards at random."""
    game, rng = Game.new(rules_from_text(rules), players, number), random.Random(4)
    for _ in range(deals):
        if game.deal.finished:
            game.deal_next()
        while not until(game.deal):
            view = game.deal.view(game.deal.table.decider)
            bot = players[view.seat].bot or level
            at_random = not bot and view.table.phase is Phase.PLAY
            game.play(rng.choice(view.legal) if at_random else jobs.bot_move(bot or "beginner", view, game.seed))
    return game


def judged(game, index=0):
    return list(judging.judge_deal(PlayedDeal.of(game.record, index)))


def test_a_person_who_plays_as_the_expert_does_has_the_experts_result():
    game = played(level="expert", deals=2, rules="sochi")
    _, expert = judged(game, 1)
    (stored,) = progress_file().read()
    assert expert.result == stored.expert == stored.result == float(game.match.settled[1].changes[0]) != 0


def test_a_mistake_becomes_an_exercise_once_and_is_put_off_when_answered():
    game, ana = played(), Person("Ana")
    mistake = judged(game)[0][0].costliest
    stored = exercise_file().read(), progress_file().read()
    judged(game)
    assert (exercise_file().read(), progress_file().read()) == stored
    assert tasks.next_exercise(Person("Bo"), []) is None
    task = tasks.next_exercise(ana, [])
    assert task.question.deal.cards == game.deal.positions()[mistake.place].cards
    assert task.earlier == mistake.move and task.earlier not in task.question.right
    assert tasks.answer(task, task.earlier, ana).chosen.move == task.earlier
    assert tasks.next_exercise(ana, []).exercise.misses == 1
    tasks.answer(task, task.question.advice.move, ana)
    assert tasks.next_exercise(ana, []) is None


def test_an_exercise_that_cannot_be_read_is_named_and_kept():
    exercise = Exercise(Person(), "variant: whist", date.today())
    exercise_file().update(lambda _: [exercise])
    assert "exercises.json cannot be read" in Words()(tasks.next_exercise(Person(), []))
    assert exercise_file().read() == [exercise]


def test_people_at_one_screen_are_kept_apart_and_not_compared_with_the_expert():
    judged(played((Player(), Player(), Player("C", "beginner"))))
    assert [(each.person, each.expert) for each in progress_file().read()] == [(Person("", s), None) for s in (0, 1)]


def test_a_deal_with_a_move_taken_back_is_judged_but_not_counted():
    game = played()
    game.record = replace(game.record, assisted=frozenset({0}))
    assert judged(game)[0][0].decisions and not progress_file().read() and not exercise_file().read()


def test_saved_deals_are_caught_up_on_once_and_outlive_their_records():
    game = played(deals=2)
    judged(game, 1)
    game.record = replace(game.record, match=game.match.scored(random_cardless_deal(random.Random(4), game.match)))
    archive.store(game.record)
    overviews = list(judging.catch_up([]))
    assert [each.unjudged for each in overviews] == [0, 1, 0]
    assert overviews[-1].figures[Person("Ana")].deals == 2
    shutil.rmtree(archive.folder())
    assert list(judging.catch_up([]))[-1] == overviews[-1]


@pytest.mark.parametrize("rules", ["sochi dummy=yes", "prefa", "austrian"])
def test_an_agreed_deal_is_reviewed_and_judged_as_far_as_it_was_played(rules):
    players = (*LONE[:2], Player()) if "dummy" in rules else LONE
    games = (
        played(players, rules, n, until=lambda deal: deal.finished or len(deal.table.tricks) == 2) for n in range(9)
    )
    game = next(each for each in games if not each.deal.finished and each.deal.table.declarer is not None)
    game.agree(possible_totals(game.deal.table)[0])
    answers = [each for each in review.review(game.deal) if isinstance(each, review.SeatAnswer)]
    assert sorted(each.seat for each in answers) == list(game.match.rules.live_seats)
    assert Words()(answers[0].text).startswith("The deal ended by agreement")
    seats, expert = judged(game)
    assert [each.seat for each in seats] == [expert.seat] == [0]


def test_a_deal_without_cards_has_no_review_and_no_mistakes():
    match = played().match
    deal = match.scored(random_cardless_deal(random.Random(4), match)).settled[-1].deal
    assert review.mistakes(deal, 0) == 0
    with pytest.raises(Refusal):
        next(review.review(deal))


def test_a_move_made_on_a_hint_counts_neither_as_right_nor_as_wrong():
    game = played()
    own = tuple(assessment.decisions(game.deal, 0, len(game.deal.moves)))
    left_out = next(each for each in own if each.mistake), next(each for each in own if not each.mistake)
    game.record = read(write(replace(game.record, hinted=frozenset((0, each.place) for each in left_out))))
    (seat,), _ = judged(game)
    assert (set(seat.decisions), seat.hinted) == (set(own) - set(left_out), 2)
    (stored,) = progress_file().read()
    assert sum(count.total for count in stored.counts.values()) == len(own) - 2 and stored.expert is None
    assert review.mistakes(game.deal, 0, None, game.record.hinted_moves(0)) == sum(each.mistake for each in own) - 1
