"""Workers' jobs: finding the next exercise or drill, and storing and explaining its answer."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from prefgui.coach.explanation import Explanation
from prefgui.coach.practice.question import Question
from prefgui.coach.practice.skills import Skill
from prefgui.game.practice.exercises import DrillScore, Exercise, drill_file, due, exercise_file
from prefgui.game.practice.people import Person
from prefgui.records import BadRecord, read
from prefgui.rules import Message, Move, Rules


class Task(NamedTuple):
    question: Question
    exercise: Exercise | None = None
    earlier: Move | None = None  # the mistake that the exercise comes from
    left: int = 0  # exercises that are due after this one


class Feedback(NamedTuple):
    answer: Move | None
    best: Explanation
    chosen: Explanation | None  # of the answer, if it was another move
    troubles: list[Message]  # in storing it


def next_drill(rules: Rules, skill: Skill, number: int) -> Task | None:
    from prefgui.coach.practice.drills import drill

    question = drill(rules, skill, number)
    return Task(question) if question else None


def next_exercise(person: Person, seen: Collection[object]) -> Task | Message | None:
    """The first that is due and whose key is not among those `seen`.

    One whose move the coach no longer calls wrong is removed. One whose record cannot be read is passed over, and
    reported if no other is left.
    """
    from prefgui.coach.practice.posing import pose

    file = exercise_file()
    waiting = [each for each in due(file.read(), person, date.today()) if each.key not in seen]
    fault = None
    for place, exercise in enumerate(waiting, 1):
        try:
            after = read(exercise.record).match.latest
        except BadRecord as bad:
            fault = Message("An exercise in {path} cannot be read: {cause}.", path=str(file.path), cause=bad.reason)
            continue
        earlier = after.positions()[:-1] if after else []
        if after and earlier and (question := pose(earlier[-1], after.moves[-1])):
            return Task(question, exercise, after.moves[-1], len(waiting) - place)
        file.update(lambda _: [], remove=exercise.key)
    return fault


def answer(task: Task, move: Move | None, person: Person | None) -> Feedback:
    """Explain an answer, or with None give it. It is stored as the `person`'s, if one is named."""
    troubles = _store(person, task, move in task.question.right) if person else []
    from prefgui.coach.hints import explain  # slow to import, so after the storing

    view, advice = task.question.view, task.question.advice
    other = None if move is None or move == advice.move else explain(view, advice, move)
    return Feedback(move, explain(view, advice, advice.move), other, troubles)


def _store(person: Person, task: Task, right: bool) -> list[Message]:
    if exercise := task.exercise:
        exercises = exercise_file()
        exercises.update(lambda old: [old.get(exercise.key, exercise).answered(right, date.today())])
        return exercises.troubles
    drills, blank = drill_file(), DrillScore(person, task.question.skill)

    def counted(old: dict[object, DrillScore]) -> list[DrillScore]:
        score = old.get(blank.key, blank)
        return [replace(score, right=score.right + right, asked=score.asked + 1)]

    drills.update(counted)
    return drills.troubles
