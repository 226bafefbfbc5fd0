"""The scripts of the lessons, along every line that a pupil may take."""

import pytest

from prefgui.coach import conventions
from prefgui.coach.lessons import defending, greek, russian, scoring, serbian
from prefgui.coach.lessons.courses import COURSES
from prefgui.coach.lessons.script import AskMove, FreePlay, Quiz, Say, ShowCards
from prefgui.coach.principles import Principle, book
from prefgui.records.notation import read_cards
from prefgui.rules import Message
from prefgui.words import Words
from tests.coach.lesson_lines import positions

FRENCH_NAMES = ("club", "spade", "diamond", "queen", "jack", " ace")
LESSONS = [*(lesson for course in COURSES for lesson in course.lessons), *map(book.exercise, Principle)]
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"{lesson.key}-{lesson.scenes[0].variant}")


def said(scene, deal):
    pauses, move = scene.cue(deal)
    for pause in pauses:
        if isinstance(pause, Say | ShowCards | Quiz):
            yield pause.text
        if isinstance(pause, Quiz):
            assert set(read_cards(pause.cards)) <= set(deal.cards.hands[0])
            yield from pause.wrong.values()
    if isinstance(move, FreePlay):
        yield move.text
    if isinstance(move, AskMove):
        yield move.text
        for wrong in set(deal.legal_moves()) - set(move.right_moves(deal)):
            yield move.objection(deal, wrong)


@every_lesson
def test_every_wrong_move_is_explained_briefly_in_the_players_own_suits(lesson):
    for scene in lesson.scenes:
        words = Words(german_suits=True, rules=scene.rules, names=("", "Anna", "Bruno"), listener=0)
        for message in {message for deal in positions(scene) for message in said(scene, deal)} | {lesson.gist}:
            assert isinstance(message, Message)
            text = words(message)
            assert len(text.split()) <= (55 if message == lesson.gist and lesson.key.startswith("book:") else 30), text
            assert not any(name in text for name in FRENCH_NAMES), text


@every_lesson
def test_the_others_keep_the_conventions(lesson):
    for scene in lesson.scenes:
        for deal in positions(scene):
            move = scene.cue(deal).move
            if move in deal.legal_moves():
                assert conventions.breach(deal.view(deal.table.turn), move) is None, move


def test_the_leads_that_are_taught_are_those_that_the_conventions_allow():
    for scene in defending.CONVENTIONS.scenes:
        deal = [deal for deal in positions(scene) if isinstance(scene.cue(deal).move, AskMove)][-1]
        allowed = {card for card in deal.legal_moves() if not conventions.breach(deal.view(0), card)}
        assert set(scene.cue(deal).move.right_moves(deal)) == allowed


@pytest.mark.parametrize(
    ("lesson", "amounts"),
    [(scoring.SCORING, [10, 3, -10]), (serbian.AUCTION, [-6]), (russian.AUCTION, [6]), (greek.PREFA, [80, -50, -50])],
)
def test_the_figures_that_are_taught_are_those_of_the_settlement(lesson, amounts):
    *_, end = positions(lesson.scenes[0])
    assert [entry.amount for entry in end.entries()] == amounts


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.game.text)
def test_the_last_lesson_is_passed_only_by_playing_and_making_the_contract(course):
    (scene,) = course.basics[-1].scenes
    ends = [deal for deal in positions(scene) if deal.finished]
    assert all(deal.table.declarer == 0 and len(deal.table.tricks) >= 6 for deal in ends)
    assert ends and not any(map(scene.failed, ends))
