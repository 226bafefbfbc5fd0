"""Workers' jobs: judging the deal just played, and catching up on those that were not judged."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import NamedTuple

from prefgui.coach.practice import assessment
from prefgui.coach.practice.assessment import Decision
from prefgui.game import archive, autosave, jobs
from prefgui.game.practice.exercises import Exercise, drill_file, exercise_file
from prefgui.game.practice.figures import Figures, figures
from prefgui.game.practice.judged_deals import JudgedDeal, RightOutOf, progress_file
from prefgui.game.practice.people import Person
from prefgui.game.practice.played_deal import PlayedDeal
from prefgui.records import BadRecord, Record, load, write
from prefgui.rules import Deal, Match, Message

CATCH_UP = 200  # the latest deals of the saved matches that are looked at


class SeatDecisions(NamedTuple):
    seat: int
    decisions: tuple[Decision, ...]  # the person's own
    hinted: int = 0  # further moves, which followed a hint

    @property
    def costliest(self) -> Decision | None:
        return max((each for each in self.decisions if each.mistake), key=lambda each: each.cost, default=None)


class ExpertResult(NamedTuple):
    seat: int
    result: float


class Overview(NamedTuple):
    figures: dict[Person, Figures]  # whoever played last comes first
    unjudged: int  # deals
    troubles: tuple[Message, ...]


def judge_deal(played: PlayedDeal) -> Iterator[list[SeatDecisions] | ExpertResult | Message]:
    """Each person's decisions; the expert's result for a lone person; then, having stored them, any trouble."""
    seats = [_seat_decisions(played, seat) for seat in played.people]
    yield seats
    expert = None
    if played.counts and len(seats) == len(played.seated) == 1:
        expert = _expert_result(played, seats[0].seat)
        yield ExpertResult(seats[0].seat, expert)
    if played.counts:
        yield from _store(played, seats, None if played.hinted else expert)


def _seat_decisions(played: PlayedDeal, seat: int) -> SeatDecisions:
    own = assessment.decisions(played.as_known, seat, played.chosen, played.hinted)
    return SeatDecisions(seat, tuple(own), played.hints_followed(seat))


def _expert_result(played: PlayedDeal, seat: int) -> float:
    """The opponents keep their levels, temperaments and their seeds, so they answer the same moves in the same way."""
    bots = [jobs.bot_for(player.bot or "expert", player.temperament) for player in played.players]
    return float(assessment.replayed(played.as_known.positions()[0], bots, played.first_seed)[seat])


def _store(played: PlayedDeal, seats: Sequence[SeatDecisions], expert: float | None) -> list[Message]:
    """The exercises go first: if the job is stopped between the two, the deal is judged again."""
    exercises, progress, people, deal = exercise_file(), progress_file(), played.people, played.settled.deal
    positions = deal.positions()
    mistakes = [(seat, each) for seat, decisions, _ in seats for each in decisions if each.mistake]
    made = [_exercise(people[seat], positions[each.place + 1]) for seat, each in mistakes]
    if new := [each for each in made if each]:
        exercises.update(lambda old: [each for each in new if each.key not in old])
    judged = []
    for seat, decisions, _ in seats:
        counts = {each.skill: RightOutOf() for each in decisions}
        for each in decisions:
            counts[each.skill] = counts[each.skill].plus(RightOutOf(int(not each.mistake), 1))
        about = played.key, played.began, played.index, deal.table.rules.variant
        judged.append(JudgedDeal(people[seat], *about, counts, float(played.settled.changes[seat]), expert))
    progress.update(lambda old: list({each.key: each for each in judged if each.key not in old}.values()))
    return [*exercises.troubles, *progress.troubles]


def _exercise(person: Person, after: Deal) -> Exercise | None:
    """None unless a second look confirms the mistake, with the score of a new match."""
    from prefgui.coach.practice.posing import pose

    match = Match.of_deal(after)
    assert match.latest is not None
    if pose(match.latest.positions()[-2], after.moves[-1]) is None:
        return None
    return Exercise(person, write(Record.of(match)), date.today())


def catch_up(people: Sequence[Person]) -> Iterator[Overview]:
    """The figures as stored, and again after each saved deal that had not been judged. `people` are always listed."""
    yield _overview(people, 0)
    known = {each.key for each in progress_file().read()}
    saved = {each.key: each for each in islice(_saved_deals(), CATCH_UP)}
    waiting = [each for key, each in saved.items() if any((one, key) not in known for one in each.people.values())]
    for done, played in enumerate(waiting):
        yield _overview(people, len(waiting) - done)
        troubles = [found for found in judge_deal(played) if isinstance(found, Message)]
        if troubles and not any(each.deal == played.key for each in progress_file().read()):
            yield _overview(people, 0, troubles)  # nothing can be stored, so the work would be lost
            return
    yield _overview(people, 0)


def _overview(people: Sequence[Person], unjudged: int, troubles: Sequence[Message] = ()) -> Overview:
    files = progress_file(), exercise_file(), drill_file()
    deals, exercises, drills = files[0].read(), files[1].read(), files[2].read()
    latest_first = sorted(deals, key=lambda each: (each.began, each.index), reverse=True)
    known = [*people, *(each.person for entries in (latest_first, exercises, drills) for each in entries)]
    found = {person: figures(person, deals, exercises, drills, date.today()) for person in dict.fromkeys(known)}
    return Overview(found, unjudged, (*troubles, *(trouble for file in files for trouble in file.troubles)))


def _saved_deals() -> Iterator[PlayedDeal]:
    """The deals that count, from the unfinished matches and then from the history, the latest first.

    A record without a date or a match number was typed in, so it does not show how its players play here.
    """
    for folder in (autosave.folder(), archive.folder()):
        paths = []
        with suppress(OSError):
            paths = sorted(folder.glob("*.pref"), reverse=True)
        for path in paths:
            try:
                record = load(path)
            except BadRecord:  # the history and the list of unfinished matches name it
                continue
            for index in reversed(range(len(record.match.settled))):
                played = PlayedDeal.of(record, index)
                if played.counts and played.people and record.date and record.number is not None:
                    yield played
