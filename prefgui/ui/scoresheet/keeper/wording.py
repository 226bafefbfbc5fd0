"""The questions about a deal in words, and their answers as rows of buttons with a key for each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from prefgui.game.deal_entry import Answer, EntryQuestion, Subject
from prefgui.rules import RASPASY, TRICKS, Bid, Bonus, Book, Call, Match, Message, Role, Suit, Table, Who, variant_of
from prefgui.rules.deal_form import NoGame
from prefgui.rules.facts import by_series
from prefgui.rules.stages.auction import lowest_level
from prefgui.words import Words
from prefgui.words.calls import is_preference

NUMBERS_IN_A_ROW = 4
_DIGITS = "1234567890"
_CALLS = {Role.HOST: Call.INVITE, Role.DOUBLER: Call.CONTRA, Role.HALF: Call.HALF}
_BONUSES = {
    Bonus.FOUR_ACES: Message("Four aces", context="call"),
    Bonus.ACES_ANNOUNCED: Message("Four aces", context="call"),
    Bonus.NO_ACES: Message("No aces", context="call"),
    Bonus.PAIRED_TALON: Message("A pair in the {talon}"),
}


class AnswerLabel(NamedTuple):
    text: str
    note: str = ""  # a second, smaller line
    suit: Suit | None = None  # its sign follows the text
    spoken: str = ""  # where the text and the note alone would not do

    @property
    def full_text(self) -> str:
        return self.spoken or ", ".join(filter(None, (self.text, self.note)))


class Option(NamedTuple):
    answer: Answer
    label: AnswerLabel
    keys: str  # typed one after the other
    possible: bool = True


def before_the_deal(match: Match) -> Iterator[Message]:
    """What the table needs to know as the next deal begins: what raspasy has led to, or else how far the match is."""
    rules, standing = match.rules, match.standing
    table = Table.laid(rules, match.next_dealer, standing)
    after_raspasy = bool(standing.series) and rules.book is Book.PULYA
    priced = after_raspasy and not rules.raspasy_for_whists
    raised = after_raspasy and lowest_level(table) > rules.levels[0]
    if priced:
        yield Message("Raspasy costs {price} a trick", price=by_series(rules.raspasy, table))
    if raised:
        yield Message("Bids start at {level}", level=lowest_level(table))
    if priced or raised:
        return
    yield variant_of(rules).title
    if rules.deals:
        yield Message("Deal {number} of {deals}", number=len(match.settled) + 1, deals=rules.deals)
    elif rules.book is Book.PULYA:
        yield Message("Pulya {done} of {all}", done=sum(standing.pulya), all=rules.pulya * len(rules.live_seats))
    elif rules.book is Book.BULE:
        yield Message("Bule {left}", left=sum(standing.bule))


def question_text(question: EntryQuestion) -> Message:
    rules, who = question.table.rules, Who(question.seat or 0)
    texts = {
        Subject.DECLARER: Message("Who played?"),
        Subject.GAME: Message("Which contract?"),
        Subject.OFFER: Message("{who}: what offer for the {talon}?", who=who),
        Subject.DEFENCE: Message("Who whisted?") if rules.has_whist else Message("Who defended?"),
        Subject.DOUBLING: Message("How far was it doubled?"),
        Subject.TRICKS: Message("{who}: how many tricks?", who=who),
        Subject.SIX_IN_A_ROW: Message("Six tricks in a row?"),
        Subject.BONUSES: Message("Quick tricks in the {talon}?") if rules.talon_pay else Message("Any bonus?"),
    }
    return texts[question.subject]


def label_of(question: EntryQuestion, answer: Any, words: Words) -> AnswerLabel:
    table = question.table
    match question.subject:
        case Subject.DECLARER:
            return _declarer(table, answer, words)
        case Subject.GAME:
            return _game(table, answer, words)
        case Subject.DEFENCE:
            return _defence(table, answer, words)
        case Subject.DOUBLING:
            return _doubling(table, answer, words)
        case Subject.SIX_IN_A_ROW:
            return AnswerLabel(words(Message("Made") if answer else Message("Failed")))
        case Subject.BONUSES if table.rules.talon_pay:
            return AnswerLabel(str(answer.quick_tricks))
        case Subject.BONUSES:
            named = tuple(text for bonus, text in _BONUSES.items() if bonus in answer) or (Message("No bonus"),)
            return AnswerLabel(words(named[0]), words.of(named[1:]))
        case Subject.OFFER if not answer:
            return AnswerLabel(words.of(Call.PASS))
    return AnswerLabel(words.of(answer))


def _declarer(table: Table, answer: int | NoGame, words: Words) -> AnswerLabel:
    if answer is NoGame.RASPASY:
        return AnswerLabel(words(Message("{contract!c}", contract=RASPASY)))
    if answer is NoGame.THROWN_IN:
        return AnswerLabel(words(Message("All passed: thrown in")))
    if answer is NoGame.BETE:
        return AnswerLabel(words(Message("{who:You give|# gives} the {talon} up", who=Who(table.active[-1]))))
    return AnswerLabel(words.name(answer))


def _game(table: Table, bid: Bid, words: Words) -> AnswerLabel:
    contract, rules = bid.contract, table.rules
    name = words(Message("{contract!c}", contract=contract))
    if bid.hand and is_preference(bid, rules):
        return AnswerLabel(words.of(bid), suit=contract.trump)
    note = words(Message("no {talon}")) if bid.hand else ""
    if not contract.level:
        return AnswerLabel(name, note, contract.trump)
    text = str(contract.level) if contract.trump else words(Message("{level} NT", level=contract.level))
    return AnswerLabel(text, note, contract.trump, ", ".join(filter(None, (name, note))))


def _answering(roles: Sequence[Role | None]) -> list[int]:
    """The seats that defend on their own account."""
    return [seat for seat, role in enumerate(roles) if role is Role.DEFENDER or role in _CALLS]


def _defence(table: Table, roles: Sequence[Role | None], words: Words) -> AnswerLabel:
    seats = _answering(roles)
    if not any(roles):
        return AnswerLabel(words.of(Call.CONCEDE), words.name(table.declarer or 0))
    if len(seats) != 1:
        return AnswerLabel(words(Message("Both", context="defenders") if seats else Message("Nobody")))
    role = roles[seats[0]]
    assert role is not None
    note = words.of(_CALLS[role]) if role in _CALLS else ""
    if role is Role.DEFENDER and not table.rules.dummy:
        note = words.of(Call.ALONE if seats[0] in table.active else Message("Dealer"))
    return AnswerLabel(words.name(seats[0]), note)


def _doubling(table: Table, doublings: Sequence[int], words: Words) -> AnswerLabel:
    if not any(doublings):
        return AnswerLabel(words(Message("Not doubled")))
    if not table.rules.contras_are_separate:
        return AnswerLabel(f"×{1 << sum(doublings)}")
    first, *others = (f"{words.of(Who(seat))} ×{1 << count}" for seat, count in enumerate(doublings) if count)
    return AnswerLabel(first, "".join(others))


def options(question: EntryQuestion, words: Words) -> list[list[Option]]:
    """The answers in rows. Numbers keep their places, so those that are impossible are there too."""
    subject, answers = question.subject, question.answers

    def option(answer: Answer, keys: str) -> Option:
        return Option(answer, label_of(question, answer, words), keys, answer in answers)

    if subject in (Subject.TRICKS, Subject.OFFER):
        numbers = [option(number, str(number) if number < TRICKS else "+") for number in range(TRICKS + 1)]
        return [*_rows(numbers, NUMBERS_IN_A_ROW), *([[option(Call.CONCEDE, "-")]] if Call.CONCEDE in answers else [])]
    if subject is Subject.GAME:
        return _games(question, option)
    if subject is Subject.DECLARER:
        seats = [option(seat, str(seat + 1)) for seat in answers if isinstance(seat, int)]
        others = [answer for answer in answers if isinstance(answer, NoGame)]
        return [seats, *([[option(*pair) for pair in zip(others, "0-+", strict=False)]] if others else [])]
    if subject is Subject.DEFENCE:
        order = partial(_defence_order, for_two=question.table.rules.dummy)
        kinds = [list(kind) for _, kind in groupby(sorted(answers, key=order), lambda roles: order(roles)[0])]
        keys = iter(_DIGITS + "+-")
        return [[option(roles, next(keys)) for roles in kind] for kind in kinds]
    if subject is Subject.BONUSES and question.table.rules.talon_pay:
        return [[option(answer, str(count)) for count, answer in enumerate(answers)]]
    return _rows([option(*pair) for pair in zip(answers, _DIGITS, strict=False)], 3 if len(answers) > 6 else 2)


def _rows(items: Sequence[Option], length: int) -> list[list[Option]]:
    return [list(items[start : start + length]) for start in range(0, len(items), length)]


def _defence_order(roles: Any, for_two: bool) -> tuple[int, int]:
    """The row (both or nobody, one alone, one with a call, giving up), and the place in it."""
    seats = _answering(roles)
    if not any(roles):
        return 9, 0
    if len(seats) != 1 or for_two:
        return 0, -len(seats)
    return 1 + [Role.DEFENDER, *_CALLS].index(roles[seats[0]]), seats[0]


def _games(question: EntryQuestion, option: Callable[[Answer, str], Option]) -> list[list[Option]]:
    """A game without the talon has a + before its keys. Above six, a game's level comes before its suit's key."""
    rules = question.table.rules

    def row(bids: Iterable[Bid]) -> list[Option]:
        return [option(bid, "+" * bid.hand + keys(bid)) for bid in bids]

    def keys(bid: Bid) -> str:
        if not rules.bids_name_tricks:
            return _DIGITS[rules.contracts.index(bid.contract)]
        level = "" if bid.contract.level == rules.levels[0] else str(bid.contract.level % 10)
        return "-" if bid.contract.misere else level + _DIGITS[rules.strains.index(bid.contract.strain)]

    hand = [bid for bid in question.answers if isinstance(bid, Bid) and bid.hand]
    if not rules.bids_name_tricks:
        return [row([Bid(each), *([Bid(each, True)] if hand else [])]) for each in rules.contracts]
    levels = [row(map(Bid, games)) for _, games in groupby(rules.contracts, lambda contract: contract.level)]
    for level, bids in groupby(hand, lambda bid: bid.contract.level):
        if level:
            levels.append(row(bids))
        else:
            next(each for each in levels if len(each) == 1).extend(row(bids))
    return levels
