"""A table's rules and as much of its score as bears on a deal, with what has been worked out for them."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from prefgui.bots.calls.calibration import CALIBRATIONS, calibration_key
from prefgui.bots.calls.defence_tree import DefenceTree
from prefgui.bots.calls.play_kinds import PlayConditions, PlayKind, play_kind_of
from prefgui.bots.masks import ACES
from prefgui.rules import (
    PACK,
    TRICKS,
    Bid,
    Bonus,
    Card,
    Cards,
    Contract,
    Deal,
    Declare,
    Ending,
    Hand,
    Outcome,
    Rank,
    Role,
    Rules,
    Standing,
    Suit,
    Table,
)
from prefgui.rules.facts import refa_allowed
from prefgui.rules.scoring import books, net_gains
from prefgui.rules.scoring.common import ANTE
from prefgui.rules.stages.declaring import awaiting_declaration
from prefgui.rules.stages.play import first_leader
from prefgui.rules.table import put

CLOSING_BULE = 100  # with fewer left on the sheet, the end of the match may cut a deal's worth
DOUBLE_FALL_BULE = 250  # with fewer, a doubled contract may be worth more than all of them
LONGEST_SERIES = 2  # of raspasy: a longer one changes no price
AMPLE_BULE = 600  # more bule than any one deal can take off the sheet
AMPLE_POT = 100  # of a pot that is never refilled: enough for the dearest game
_NO_PAIR = PACK[:2]


class ContractPlan(NamedTuple):
    """A contract as one seat would play it."""

    contract: Contract
    kind: PlayKind
    seats: tuple[int, ...]  # by place
    conditions: PlayConditions
    lone_leaders: tuple[int, ...]  # who leads, by the place of a lone defender
    tree: DefenceTree
    optimism: float  # by how much the declarer does better than with open cards


def stand_in_cards(rules: Rules, aces: int) -> Cards:
    """Cards with which the rules can list the legal calls. Of a hand, only its number of aces matters to those."""
    hand = tuple(Card.of(Rank.ACE, suit) for suit in Suit)[:aces]
    return Cards((hand,) * rules.players, _NO_PAIR)


class TableModel:
    """Caches the plans and side payments of one table. Get one from `model_of`."""

    def __init__(self, rules: Rules, dealer: int, standing: Standing) -> None:
        self.rules, self.table = rules, Table.laid(rules, dealer, standing)
        self._plans: dict[tuple[int, bool, int], tuple[ContractPlan, ...]] = {}
        self._side_payments: dict[object, tuple[float, ...]] = {}

    def aces(self, hand: int, discard: int) -> int:
        """The declarer's aces as far as prices differ: 4 or 0 where the table has a bonus for that, and else 1."""
        if self.rules.four_aces and hand & ACES == ACES:
            return 4
        return 0 if self.rules.no_aces and not (hand | discard) & ACES else 1

    def plans(self, declarer: int, from_hand: bool, aces: int = 1) -> tuple[ContractPlan, ...]:
        """A plan for each of `rules.contracts`, in that order."""
        key = declarer, from_hand, aces
        if key not in self._plans:
            self._plans[key] = tuple(self._plan(contract, *key) for contract in self.rules.contracts)
        return self._plans[key]

    def _plan(self, contract: Contract, declarer: int, from_hand: bool, aces: int) -> ContractPlan:
        rules, table = self.rules, replace(self.table, declarer=declarer, contract=contract)
        seats = (declarer, *table.defenders)
        lone_leaders = [0]
        for home in reversed(table.defenders):
            lone_leaders.append(int(first_leader(replace(table, roles=put(table.roles, home, Role.HOME))) != declarer))
        conditions = PlayConditions(seats.index(first_leader(table)), not from_hand, rules.must_trump, rules.must_head)

        # Contracts and seats with the same prices share one tree, in which seat 0 declares unless there is a dummy.
        priced, dealer = contract, rules.players - 1
        if contract.level and rules.has_whist and not (rules.stalingrad and contract == rules.contracts[0]):
            priced = Contract(rules.strains[-1], contract.level)  # the strain changes no price
        if table.dealer in seats and (rules.unit == "pot" or rules.trick_pay == "dealer"):
            dealer = seats.index(table.dealer)
        standing = replace(table.standing, marks=(table.standing.marks[declarer],) * rules.players, series=0)
        tree = _tree(rules, dealer, standing, Bid(priced, from_hand), aces, declarer if rules.dummy else 0)
        kind = play_kind_of(contract, rules)
        share, shift, _ = CALIBRATIONS[calibration_key(kind, False, tree.start.open)]
        return ContractPlan(contract, kind, seats, conditions, tuple(lone_leaders), tree, share * shift)

    def side_payments(self, table: Table, talon: Hand, contract: Contract | None) -> tuple[float, ...]:
        """By seat, what does not depend on the play: the offers for the widow, and what is paid for the talon."""
        rules, bonuses = self.rules, Bonus.NONE
        if rules.pays_for_paired_talon or (rules.talon_pay and contract and not table.from_hand):
            bonuses = Bonus.of(talon=talon)
        offers = Outcome.of(table).offers if table.offer else ()
        priced = contract if rules.talon_pay and contract else rules.contracts[0]
        key = table.declarer, offers, bonuses, priced
        if key not in self._side_payments:
            unpaid = replace(Outcome.of(self.table), declarer=table.declarer, contract=priced)
            unpaid = unpaid.unplayed(Ending.UNOPPOSED)
            paid = replace(unpaid, offers=offers, bonuses=bonuses)
            self._side_payments[key] = tuple(
                float(a - b) for a, b in zip(net_gains(paid), net_gains(unpaid), strict=True)
            )
        return self._side_payments[key]


def model_of(table: Table) -> TableModel:
    """The cached model for a table. The standing is cut down to what can change a price, so most deals share one."""
    rules, standing = table.rules, table.standing
    plain = replace(
        books.opening(rules),
        marks=tuple(min(marks, 1) for marks in standing.marks),
        series=min(standing.series, LONGEST_SERIES),
        refas=0 if refa_allowed(table) else rules.refa,
    )
    if rules.unit == "pot":
        plain = replace(plain, pot=min(standing.pot, (rules.pot_limit or standing.pot + ANTE) - ANTE))
    elif not rules.pot_is_refilled:
        plain = replace(plain, pot=min(standing.pot - standing.pot % TRICKS, AMPLE_POT))
    left, closing = sum(standing.bule), DOUBLE_FALL_BULE if rules.double_fall else CLOSING_BULE
    plain = replace(plain, bule=put((0,) * rules.players, 0, left if left < closing else AMPLE_BULE))
    return _model(rules, table.dealer, plain)


_model = lru_cache(maxsize=12)(TableModel)


@lru_cache(maxsize=96)
def _tree(rules: Rules, dealer: int, standing: Standing, bid: Bid, aces: int, declarer: int) -> DefenceTree:
    deal = Deal(awaiting_declaration(rules, dealer, standing, bid, declarer), stand_in_cards(rules, aces))
    return DefenceTree(deal.apply(Declare(bid.contract)), play_kind_of(bid.contract, rules))
