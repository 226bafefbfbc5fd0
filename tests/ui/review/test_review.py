from dataclasses import replace

import psutil
import pytest
from PySide6.QtCore import QPoint, Qt

from prefgui.coach.findings import BestLine, Grade, MoveVerdict, SeatAnswer
from prefgui.coach.practice.assessment import Decision
from prefgui.coach.practice.skills import Skill
from prefgui.game import analysis
from prefgui.rules import PACK, Card, Ending, Message
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.packs import CardArt, Look
from prefgui.ui.review import Review
from prefgui.ui.review.move_list import MARK, WHO
from prefgui.ui.table.spots import Place
from prefgui.words import Words
from tests.records.matches import played
from tests.ui.review.deals import PATIENCE, TO_THE_LEAD, found, typed

PLAY = "moves: AH 8H KH TH AS TS KS JS 7S QS AD 9H QH 9D JH KD TC 8C 7C 9C\n"


@pytest.fixture
def opened(qtbot):
    reviews = []

    def open_review(record, index=0, pack="vienna"):
        art = CardArt(Look(pack))
        review = Review(None, art, Words(german_suits=art.german_suits), record, index)
        art.close()
        review.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        review.table.card_scene.speed = 0
        review.show()
        reviews.append(review)
        return review

    yield open_review
    for review in reviews:
        review.close()
        review.deleteLater()


@pytest.fixture
def jobs(monkeypatch):
    """No worker runs: the test says what is found, and when."""
    asked = []
    monkeypatch.setattr(
        JobRunner, "run", lambda self, job, *given, **handlers: asked.append(handlers | {"given": given})
    )
    return asked


def good(review, place):
    position = review.reviewed.positions[place]
    return MoveVerdict(
        place, position.table.decider, review.reviewed.moves[place], Grade.GOOD, 0, 0, None, Message("Ok.")
    )


def finish(review, jobs):
    """Every move that is still to be judged turns out good."""
    jobs[-1]["done"](None)
    while not review.reviewed.complete:
        jobs[-1]["done"](good(review, jobs[-1]["given"][1]))


def test_a_real_review_finds_the_pass_that_threw_away_a_sure_game_and_answers(qtbot, opened):
    text = "moves: pass bid:1 pass discard:9C,8C declare:spades home home\n"
    review = opened(typed(text))
    qtbot.waitUntil(lambda: review.reviewed.complete, timeout=PATIENCE)
    assert review.reviewed.verdicts.keys() == set(review.reviewed.choices)
    assert review.reviewed.verdicts[1].grade is Grade.MISTAKE
    assert review.moves.row(1).text(MARK).startswith("Mistake −")
    assert review.question.text() == "Could we have beaten it?"
    assert review.answer.text() == review.table.words(review.reviewed.answers[0].text)
    assert review.progress.isHidden()


def test_every_way_of_moving_leads_to_the_same_place(qtbot, opened, jobs):
    review = opened(typed(TO_THE_LEAD + PLAY))
    with qtbot.waitActive(review):
        review.activateWindow()

    def at():
        assert review.slider.value() == review.moves.indexOfTopLevelItem(review.moves.currentItem()) == review.step
        assert review.table.card_scene.view.table == review.reviewed.positions[review.step].table
        return review.step

    keys = Qt.Key
    for key, step in (
        (keys.Key_Left, 0),
        (keys.Key_Right, 1),
        (keys.Key_Down, 2),
        (keys.Key_End, 29),
        (keys.Key_Right, 29),
        (keys.Key_Left, 28),
        (keys.Key_Home, 0),
    ):
        qtbot.keyClick(review.moves, key)
        assert at() == step
    review.slider.setValue(12)
    assert at() == 12
    qtbot.mouseClick(review.graph, Qt.MouseButton.LeftButton, pos=QPoint(round(review.graph.x_of(20)), 40))
    assert at() == 20
    row = review.moves.visualItemRect(review.moves.row(18))
    qtbot.mouseClick(review.moves.viewport(), Qt.MouseButton.LeftButton, pos=row.center())
    assert at() == 18


def test_findings_fill_in_and_the_better_card_is_shown_on_the_table(opened, jobs):
    review, ace, king = opened(typed(TO_THE_LEAD + PLAY)), Card.named("AH"), Card.named("KS")
    review.go(10)
    assert review.comment.text() == "The coach is looking at this move…"
    assert not review.next_mark.isEnabled()
    part = jobs[0]["part"]
    part(BestLine((8,) * 10 + (7,) * 20, (True,) * 30))
    part(SeatAnswer(0, Message("Yes."), 9))
    part(MoveVerdict(9, 0, ace, Grade.MISTAKE, 1.52, 1, king, Message("Why.")))
    part(MoveVerdict(10, 1, Card.named("8H"), Grade.BAD_LUCK, 0, 0, Card.named("TH"), Message("Alas.")))
    assert review.graph.accessibleName() == "The declarer’s tricks with best play: 7"
    assert review.comment.text() == "Why."
    assert list(review.table.card_scene.hinted) == [king]
    assert review.table.prompts.prompt.text() == "Mistake. Better: king of spades"
    assert [review.moves.row(step).text(MARK) for step in (10, 11, 12)] == ["Mistake −1.5", "Bad luck", ""]
    review.next_mark.click()
    assert review.step == 10  # one's own come first
    review.go(11)
    assert review.table.prompts.prompt.text().endswith(" – Bad luck. Better: ten of hearts")
    review.show_chance.click()
    assert review.step == 10
    review.go(12)
    assert not review.table.card_scene.hinted
    finish(review, jobs)
    assert review.tally.text() == "Your own moves: 1 mistake, 0 unlucky."
    review.seats.setCurrentIndex(1)
    assert (review.table.facing, review.tally.text()) == (1, "Your own moves: 0 mistakes, 1 unlucky.")


def test_play_goes_on_from_the_position_shown_or_from_before_its_move(opened, jobs):
    review, asked = opened(typed(TO_THE_LEAD + PLAY)), []
    review.play_on_asked.connect(asked.append)
    review.go(10)
    review.play_on.click()
    review.retry.click()
    assert [len(deal.moves) for deal in asked] == [10, 9]
    review.go(11)
    assert not review.retry.isEnabled()
    review.go(99)
    assert not review.play_on.isEnabled()


def test_a_failed_worker_is_owned_up_to_and_the_deal_can_still_be_seen(opened, jobs):
    review = opened(typed(TO_THE_LEAD + PLAY))
    jobs[0]["failed"]("it died")
    review.go(5)
    assert review.tally.text() == "The coach could not work this one out."
    assert review.move_title.text() == "Vera: Contract: hearts"


def test_another_deal_is_reviewed_afresh_and_a_finished_review_is_kept(opened, jobs):
    record = played("serbian", players=4)
    review = opened(record, 2)
    finish(review, jobs)
    before = len(jobs)
    review.go(3)
    for index in (3, 0, 2):
        review.deals.setCurrentIndex(index)
        assert (review.reviewed.deal, review.step) == (record.match.settled[index].deal, 0)
        assert review.seat in review.reviewed.deal.table.active
    assert len(jobs) == before + 2
    assert "=Bruno" in {review.moves.row(step).text(WHO) for step in range(1, 4)}


def test_closing_ends_the_worker(qtbot, opened):
    review = opened(found("sochi"))
    worker = psutil.Process(review.runner.worker.pid)
    review.close()
    qtbot.waitUntil(lambda: not worker.is_running(), timeout=PATIENCE)


def _raspasy(table):
    return table.raspasy


def _conceded(table):
    return table.ending is Ending.CONCEDED


def _thrown_in(table):
    return table.ending is Ending.THROWN_IN


def _in_a_row(table):
    return table.in_a_row and bool(table.tricks)


@pytest.mark.parametrize(
    ("variant", "wanted", "players"),
    [
        *((variant, lambda table: bool(table.tricks), 3) for variant in ("american-uspcc", "danube", "serbian")),
        ("sochi", _raspasy, 3),
        ("leningrad", _raspasy, 4),
        ("rostov", _raspasy, 4),
        ("austrian", _conceded, 4),
        ("viennese", _thrown_in, 3),
        ("illustrated-short", _in_a_row, 3),
    ],
)
def test_every_card_not_yet_won_lies_face_up_at_every_step(opened, jobs, variant, wanted, players):
    review = opened(found(variant, wanted, players=players), pack="tell" if players == 4 else "vienna")
    reviewed, card_scene = review.reviewed, review.table.card_scene
    jobs[0]["part"](next(analysis.overview(reviewed.deal)))
    for step in (*range(reviewed.last + 1), *range(reviewed.last, -1, -3)):
        review.go(step)
        table = reviewed.positions[step].table
        piled = sum(item.spot.place is Place.PILE for item in card_scene.items)
        won = [card for trick in table.tricks for _, card in trick.plays][:piled]
        assert sorted([*won, *(item.showing for item in card_scene.items if item.showing)]) == list(PACK)
        assert review.graph.accessibleName()
    assert bool(review.graph.curve.values) == (reviewed.deal.table.contract is not None)
    assert not review.grab().isNull()


def test_a_nameless_person_is_you(opened, jobs):
    record = typed(TO_THE_LEAD + PLAY)
    review = opened(replace(record, players=(replace(record.players[0], name=""), *record.players[1:])))
    assert (review.seats.currentText(), review.deals.currentText()) == ("You", "1. You make hearts")


def test_the_move_on_show_is_judged_next_however_it_was_reached(opened, jobs):
    review = opened(typed(TO_THE_LEAD + PLAY))
    review.show_move(11)
    jobs[0]["part"](SeatAnswer(0, Message("Yes."), 17))
    jobs[0]["done"](None)

    def judged_next():
        place = jobs[-1]["given"][1]
        jobs[-1]["done"](good(review, place))
        return place

    assert judged_next() == 11 and review.comment.text() == "Ok."
    review.go(1)
    assert (judged_next(), judged_next()) == (17, 0)  # the move behind “Show where” was already under way
    assert not review.reviewed.complete


def test_what_the_settlement_has_judged_shows_at_once(opened, jobs):
    review, ace, king = opened(typed(TO_THE_LEAD + PLAY)), Card.named("AH"), Card.named("KS")
    review.take_decisions([Decision(9, Skill.DECLARING, ace, 1.52, king), Decision(11, Skill.DECLARING, king, 0)])
    review.next_mark.click()
    assert review.comment.text().startswith("A mistake: on what could be known, the king of spades would")
    assert review.moves.row(10).text(MARK) == "Mistake −1.5" and list(review.table.card_scene.hinted) == [king]
    review.go(12)
    assert review.comment.text() == "No mistake, on what could be known."


def test_a_move_made_on_a_hint_says_so_and_is_not_ones_own(opened, jobs):
    review = opened(typed(TO_THE_LEAD + PLAY + "hinted: 10\n"))
    jobs[0]["part"](replace(good(review, 9), grade=Grade.BAD_LUCK, better=Card.named("KS")))
    finish(review, jobs)
    review.go(10)
    assert review.comment.text() == "This move was made on a hint. Ok."
    assert review.tally.text() == "Your own moves: 0 mistakes, 0 unlucky."


def test_each_seat_of_a_raspasy_has_its_own_line(opened, jobs):
    review = opened(found("sochi", _raspasy, players=3))
    line = next(analysis.overview(review.reviewed.deal))
    jobs[0]["part"](line)
    for seat in range(3):
        review.seats.setCurrentIndex(seat)
        assert review.graph.curve.values == line.fewest[seat]
        assert review.graph.curve.taken[-1] == review.graph.curve.values[-1]
    assert review.question.text() == "Could I have taken fewer?"
