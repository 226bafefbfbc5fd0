"""Entering a real table's deal in as few answers as its score needs.

`DealForm` asks for every call and count. Here one answer covers all the defenders' calls and one all the bonuses, and
what cannot change the score, such as open or closed play, is not asked.
"""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from prefgui.rules import Bid, Bonus, Call, CardlessDeal, Deal, Ending, Match, Role, Table, possible_totals, score
from prefgui.rules.deal_form import DealForm, NoGame, Topic


class Subject(Enum):
    """What a question asks, and the type of its answers."""

    DECLARER = auto()  # a seat, or a NoGame
    GAME = auto()  # a Bid
    OFFER = auto()  # the seat's for the widow; 0 for none
    DEFENCE = auto()  # the roles by seat; all None if the declarer gave up before the defenders spoke
    DOUBLING = auto()  # the doublings by seat
    TRICKS = auto()  # the seat's number, or CONCEDE
    SIX_IN_A_ROW = auto()  # bool
    BONUSES = auto()  # a Bonus


Answer = int | NoGame | Bid | Call | Bonus | tuple[Role | None, ...] | tuple[int, ...]


class EntryQuestion(NamedTuple):
    subject: Subject
    answers: tuple[Answer, ...]
    table: Table  # as far as it is known, for the wording
    seat: int | None = None  # whose offer or tricks

    @property
    def key(self) -> tuple[Subject, int | None]:
        return self.subject, self.seat


_Answers = Mapping[tuple[Subject, int | None], Answer]
_Asking = Generator[EntryQuestion, Any, CardlessDeal]


@dataclass(frozen=True)
class DealEntry:
    """The next deal of `match`, as far as it is entered. Every answer on offer leads on to a possible deal."""

    match: Match
    dealer: int
    given: tuple[Answer, ...] = ()
    former: _Answers = field(default_factory=dict)  # in a correction: the answers to keep, where they still fit

    @staticmethod
    def of_deal(match: Match, index: int) -> "DealEntry":
        """One of a match's settled deals, with its answers given."""
        deal = match.settled[index].deal
        return DealEntry(match.before(index), deal.table.dealer, (), _answers_of(deal))._filled()

    @property
    def question(self) -> EntryQuestion | None:
        """None when the deal is complete."""
        return None if self.deal else self._state[0][-1]

    @property
    def asked(self) -> tuple[tuple[EntryQuestion, Answer], ...]:
        return tuple(zip(self._state[0], self.given, strict=False))

    @property
    def deal(self) -> CardlessDeal | None:
        return self._state[1]

    def answer(self, answer: Answer) -> "DealEntry":
        """A correction goes on past the questions whose former answers still fit.

        After a change of declarer or of a count, the tricks are asked again.
        """
        question, former = self.question, self.former
        if question is None or answer not in question.answers:
            raise ValueError(f"{answer} is not on offer")
        if question.subject in (Subject.DECLARER, Subject.TRICKS) and former.get(question.key) != answer:
            former = {key: each for key, each in former.items() if key[0] is not Subject.TRICKS}
        return replace(self, given=(*self.given, answer), former=former)._filled()

    def back(self) -> "DealEntry":
        return replace(self, given=self.given[:-1])

    def reopened(self, place: int) -> "DealEntry":
        """At an earlier question, to change its answer and keep the others."""
        return replace(self, given=self.given[:place], former={each.key: answer for each, answer in self.asked})

    def _filled(self) -> "DealEntry":
        entry = self
        while (question := entry.question) and (former := self.former.get(question.key)) in question.answers:
            assert former is not None
            entry = replace(entry, given=(*entry.given, former))
        return entry

    @cached_property
    def _state(self) -> tuple[list[EntryQuestion], CardlessDeal | None]:
        """The questions met, and the deal if they are all answered."""
        form = DealForm(Match(self.match.rules, self.match.standing), self.dealer)  # without the deals: quick to hash
        asking, met = _questions(form), list[EntryQuestion]()
        try:
            met.append(next(asking))
            for answer in self.given:
                met.append(asking.send(answer))
        except StopIteration as finished:
            return met, finished.value
        return met, None


def only_declarer_counts(deal: Deal) -> bool:
    """Whether a deal has no cards, and its defenders' tricks could have fallen in several ways that score alike."""
    table, told, outcome = deal.table, deal.cardless, deal.outcome
    if not (told and told.tricks and outcome) or table.declarer is None or table.in_a_row:
        return False
    totals = possible_totals(Deal.after_calls(table.rules, told, table.standing).table)
    alike = [won for won in totals if won[table.declarer] == table.won[table.declarer]]
    return len(alike) > 1 and len({table.standing.post(score(outcome.played(won))) for won in alike}) == 1


def _topic(form: DealForm) -> Topic | None:
    return form.question.topic if form.question else None


def _completions(form: DealForm, only: Topic | None = None) -> Iterator[DealForm]:
    """Every way to answer the remaining questions, or only the next ones of a topic."""
    if form.question is None or only not in (None, form.question.topic):
        yield form
    else:
        for choice in form.question.choices:
            yield from _completions(form.answer(choice), only)


def _finished(form: DealForm) -> Deal:
    assert form.deal is not None
    return Deal.without_cards(form.match.rules, form.deal, form.match.standing)


def _table(form: DealForm) -> Table:
    return form.question.table if form.question else _finished(form).table


def _questions(form: DealForm) -> _Asking:
    """From the calls on, several forms are filled in side by side, and each answer drops those that disagree."""
    while (asked := form.question) and asked.topic in (Topic.DECLARER, Topic.GAME, Topic.OFFER):
        seat = asked.seat if asked.topic is Topic.OFFER else None
        form = form.answer((yield EntryQuestion(Subject[asked.topic.name], asked.choices, asked.table, seat)))
    forms = yield from _defence(_after_calls(form))
    forms = yield from _tricks(forms)
    if (asked := forms[0].question) and asked.topic is Topic.SIX_IN_A_ROW:
        made = yield EntryQuestion(Subject.SIX_IN_A_ROW, asked.choices, asked.table)
        forms = [each.answer(made) for each in forms]
    by_bonuses: dict[Bonus, Deal] = {}
    for deal in (_finished(complete) for each in forms for complete in _completions(each)):
        assert deal.outcome is not None
        by_bonuses.setdefault(deal.outcome.bonuses, deal)
    if len(by_bonuses) > 1:
        answers = tuple(sorted(by_bonuses, key=lambda bonuses: bonuses.value))
        deal = by_bonuses[(yield EntryQuestion(Subject.BONUSES, answers, deal.table))]
    else:
        (deal,) = by_bonuses.values()
    assert deal.cardless is not None
    return deal.cardless


@lru_cache(maxsize=8)  # each further answer asks for them again
def _after_calls(form: DealForm) -> Sequence[tuple[DealForm, Table]]:
    """The form and its table after each way in which the calls can go."""
    return [(each, _table(each)) for each in _completions(form, Topic.CALL)]


def _defence(ways: Sequence[tuple[DealForm, Table]]) -> Generator[EntryQuestion, Any, list[DealForm]]:
    roles = tuple(dict.fromkeys(table.roles for _, table in ways))
    if sum(map(any, roles)) > 1:
        chosen = yield EntryQuestion(Subject.DEFENCE, roles, ways[0][1])
        ways = [(form, table) for form, table in ways if table.roles == chosen]
    doublings = tuple(sorted({table.doublings for _, table in ways}, key=lambda each: (sum(each), each[::-1])))
    if len(doublings) > 1:
        chosen = yield EntryQuestion(Subject.DOUBLING, doublings, ways[0][1])
        ways = [(form, table) for form, table in ways if table.doublings == chosen]
    return [form for form, _ in ways]


def _tricks(forms: list[DealForm]) -> Generator[EntryQuestion, Any, list[DealForm]]:
    """Conceding, where the defence has left it open, is offered beside the declarer's count."""
    conceded = [form for form in forms if _table(form).ending is Ending.CONCEDED]
    forms = [form for form in forms if _topic(form) is Topic.TRICKS] or forms
    while (asked := forms[0].question) and asked.topic is Topic.TRICKS:
        table, seat = asked.table, asked.seat
        assert seat is not None
        if seat != table.declarer and only_declarer_counts(_finished(next(_completions(forms[0])))):
            count = asked.choices[-1 if table.plays_for(seat) == seat else 0]  # to whoever answers for the tricks
        else:
            count = yield EntryQuestion(Subject.TRICKS, (*asked.choices, *[Call.CONCEDE] * bool(conceded)), table, seat)
        if count is Call.CONCEDE:
            return conceded
        forms, conceded = [form.answer(count) for form in forms], []
    return forms


def _answers_of(deal: Deal) -> _Answers:
    table, outcome = deal.table, deal.outcome
    assert outcome is not None
    who: Answer = NoGame.RASPASY if table.raspasy else NoGame.THROWN_IN
    if table.declarer is not None:
        who = table.declarer if table.contract else NoGame.BETE
    answers: dict[tuple[Subject, int | None], Answer] = {
        (Subject.DECLARER, None): who,
        (Subject.DEFENCE, None): table.roles,
        (Subject.DOUBLING, None): table.doublings,
        (Subject.SIX_IN_A_ROW, None): table.made,
        (Subject.BONUSES, None): outcome.bonuses,
    }
    if table.contract:
        answers[Subject.GAME, None] = Bid(table.contract, table.from_hand)
    for seat, won in enumerate(table.won):
        answers[Subject.OFFER, seat] = dict(outcome.offers).get(seat, 0)
        answers[Subject.TRICKS, seat] = Call.CONCEDE if table.ending is Ending.CONCEDED else won
    return answers
