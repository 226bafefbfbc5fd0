"""Entering a deal without cards question by question, so that only a possible deal can be entered."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from prefgui.rules.cardless import CardlessDeal, possible_games, possible_offers
from prefgui.rules.contracts import RASPASY
from prefgui.rules.deal import Deal
from prefgui.rules.facts import Ending
from prefgui.rules.match import Match
from prefgui.rules.message import Message, Refusal
from prefgui.rules.moves import Bid, Call
from prefgui.rules.outcome import Bonus
from prefgui.rules.table import Phase, Table, put
from prefgui.rules.totals import possible_totals, six_in_a_row_choices


class Topic(Enum):
    """What a question asks, and the type of its choices."""

    DECLARER = auto()  # a seat, or a NoGame
    GAME = auto()  # a Bid: the contract, and whether from the hand
    OFFER = auto()  # the seat's for the widow; 0 for none
    CALL = auto()  # the seat's Call; beside the first may stand the declarer's CONCEDE in place of a declaration
    TRICKS = auto()  # the seat's number
    SIX_IN_A_ROW = auto()  # bool
    FOUR_ACES = auto()  # bool
    PAIRED_TALON = auto()  # bool
    QUICK_TRICKS = auto()  # the talon's, 0 to 3


class NoGame(Enum):
    THROWN_IN = auto()
    RASPASY = auto()
    BETE = auto()  # rearhand had to take the talon, and gave it up


Choice = int | bool | NoGame | Bid | Call


class FormQuestion(NamedTuple):
    topic: Topic
    seat: int | None  # whom it is about
    choices: tuple[Choice, ...]  # two or more: what is forced is not asked
    table: Table  # as far as it is known, for the wording


_Asking = Generator[FormQuestion, Any, CardlessDeal]


@dataclass(frozen=True)
class DealForm:
    """The next deal of `match`, as far as it is entered. Every choice offered leads on to a possible deal."""

    match: Match
    dealer: int
    answers: tuple[Choice, ...] = ()

    @staticmethod
    def start(match: Match, dealer: int | None = None) -> "DealForm":
        """`dealer` may be chosen for the first deal only."""
        return DealForm(match, match.next_dealer if dealer is None or match.settled else dealer)

    @property
    def question(self) -> FormQuestion | None:
        """None when the deal is complete."""
        return self._state if isinstance(self._state, FormQuestion) else None

    @property
    def deal(self) -> CardlessDeal | None:
        """For `Match.scored`, once it is complete."""
        return self._state if isinstance(self._state, CardlessDeal) else None

    def answer(self, choice: Choice) -> "DealForm":
        """Raises `Refusal` unless the choice is among the question's."""
        if self.question is None or choice not in self.question.choices:
            raise Refusal(Message("that is not among the choices"))
        return replace(self, answers=(*self.answers, choice))

    @cached_property
    def _state(self) -> FormQuestion | CardlessDeal:
        """The first open question, or else the deal."""
        asking, answers = _questions(self.match, self.dealer), iter(self.answers)
        try:
            question = next(asking)
            while True:
                choice = next(answers, None) if len(question.choices) > 1 else question.choices[0]
                if choice is None:
                    return question
                question = asking.send(choice)
        except StopIteration as finished:
            deal: CardlessDeal = finished.value
            return deal


def _questions(match: Match, dealer: int) -> _Asking:
    rules, told = match.rules, CardlessDeal(dealer)
    table = Table.laid(rules, dealer, match.standing)
    ways = {
        NoGame.THROWN_IN: rules.may_throw_in,
        NoGame.RASPASY: rules.has_raspasy,
        NoGame.BETE: rules.has_second_chance,
    }
    who = yield FormQuestion(Topic.DECLARER, None, (*sorted(table.bidders), *(way for way in ways if ways[way])), table)
    if who is NoGame.THROWN_IN:
        return told
    if who is NoGame.BETE:
        return replace(told, declarer=table.active[-1])
    if who is NoGame.RASPASY:
        told = replace(told, contract=RASPASY)
    else:
        game = yield FormQuestion(Topic.GAME, who, possible_games(table), table)
        told = replace(told, declarer=who, contract=game.contract, from_hand=game.hand)
        if rules.has_offers and not game.hand:
            told = yield from _offers(table, told, who)
    told = yield from _calls(match, told)
    table = Deal.after_calls(rules, told, match.standing).table
    if table.phase is Phase.PLAY:
        told = yield from _tricks(table, told)
    return (yield from _bonuses(Deal.without_cards(rules, told, match.standing).table, told))


def _offers(table: Table, told: CardlessDeal, declarer: int) -> _Asking:
    """Beaten offers are asked for only where they are paid."""
    offers = (0,) * table.rules.players
    for seat in table.active if table.rules.every_offer_paid else (declarer,):
        amount = yield FormQuestion(Topic.OFFER, seat, possible_offers(table, declarer, seat, offers), table)
        offers = put(offers, seat, amount)
    return replace(told, offers=offers)


def _calls(match: Match, told: CardlessDeal) -> _Asking:
    """To save a question, giving up in place of the declaration is offered beside the first call."""
    rules = match.rules
    ordinary = told.contract is not None and told.contract.ordinary
    may_give_up = rules.concedes_before_declaring and rules.may_concede and ordinary and not told.from_hand
    while True:
        deal = Deal.after_calls(rules, told, match.standing)
        table, extra = deal.table, (Call.CONCEDE,) if may_give_up and not told.calls else ()
        if table.turn is None or table.phase is Phase.PLAY:
            if extra and (yield FormQuestion(Topic.CALL, told.declarer, (Call.START, *extra), table)) is Call.CONCEDE:
                return replace(told, calls=extra)
            return told
        calls = tuple(move for move in deal.legal_moves() if isinstance(move, Call))
        call = yield FormQuestion(Topic.CALL, table.turn, (*calls, *extra), table)
        told = replace(told, calls=(*told.calls, call))


def _tricks(table: Table, told: CardlessDeal) -> _Asking:
    """The declarer's first. The last seat's usually follow from the others'."""
    left = possible_totals(table)
    order = table.active if table.declarer is None else (table.declarer, *table.defenders)
    for seat in dict.fromkeys((*order, table.dealer)):
        count = yield FormQuestion(Topic.TRICKS, seat, tuple(sorted({won[seat] for won in left})), table)
        left = tuple(won for won in left if won[seat] == count)
    told = replace(told, tricks=left[0])
    if choices := six_in_a_row_choices(table, left[0]):
        told = replace(told, six_in_a_row=(yield FormQuestion(Topic.SIX_IN_A_ROW, table.declarer, choices, table)))
    return told


def _bonuses(table: Table, told: CardlessDeal) -> _Asking:
    """Only those that would be paid in this deal."""
    rules, contract, bonuses = table.rules, table.contract, Bonus.NONE
    if table.declarer is None or contract is None or table.ending is Ending.CONCEDED:
        return told
    aces_count = rules.four_aces and not rules.aces_are_announced and table.made and table.trump and not table.no_aces
    if aces_count and (yield FormQuestion(Topic.FOUR_ACES, table.declarer, (False, True), table)):
        bonuses |= Bonus.FOUR_ACES
    pair_counts = rules.pays_for_paired_talon and table.declarer != table.dealer
    if pair_counts and (yield FormQuestion(Topic.PAIRED_TALON, None, (False, True), table)):
        bonuses |= Bonus.PAIRED_TALON
    if rules.talon_pay and contract.ordinary and not table.from_hand:
        bonuses |= Bonus.for_quick_tricks((yield FormQuestion(Topic.QUICK_TRICKS, None, (0, 1, 2, 3), table)))
    return replace(told, bonuses=bonuses)
