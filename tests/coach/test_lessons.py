"""The scripts of the lessons, along every line that a pupil may take."""

import pytest

from prefgui.bots import heuristics
from prefgui.coach import conventions
from prefgui.coach.lessons import COURSE, defending, scoring, variants
from prefgui.coach.lessons.script import AskMove, FreePlay, Quiz, Say, ShowCards
from prefgui.records.notation import read_cards
from prefgui.rules import Message
from prefgui.words import Words

FRENCH_NAMES = ("club", "spade", "diamond", "queen", "jack", " ace")
every_lesson = pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.key)


def positions(scene, deal=None):
    deal = deal or scene.start
    yield deal
    move = scene.cue(deal).move
    if isinstance(move, FreePlay):
        yield from positions(scene, deal.apply(heuristics.advise(deal.view(deal.table.turn)).move))
    elif move is not None:
        assert (deal.table.turn == 0) == isinstance(move, AskMove)
        moves = move.right_moves(deal) if isinstance(move, AskMove) else [move]
        assert moves
        for each in moves:
            yield from positions(scene, deal.apply(each))


def said(scene, deal):
    pauses, move = scene.cue(deal)
    for pause in pauses:
        if isinstance(pause, Say | ShowCards | Quiz):
            yield pause.text
        if isinstance(pause, Quiz):
            assert set(read_cards(pause.cards)) <= set(deal.cards.hands[0])
            yield from pause.wrong.values()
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
            assert len(text.split()) <= 30
            assert not any(name in text for name in FRENCH_NAMES)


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
    ("lesson", "amounts"), [(scoring.SCORING, [10, 3, -10]), (variants.SERBIAN, [-6]), (variants.RUSSIAN, [6])]
)
def test_the_figures_that_are_taught_are_those_of_the_settlement(lesson, amounts):
    *_, end = positions(lesson.scenes[0])
    assert [entry.amount for entry in end.entries()] == amounts
