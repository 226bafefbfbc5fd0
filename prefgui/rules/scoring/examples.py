"""What typical deals pay under a table's rules, worked out by the scoring itself."""

from collections.abc import Iterator
from dataclasses import dataclass

from prefgui.rules.contracts import RASPASY, TRICKS, Contract
from prefgui.rules.facts import Ending
from prefgui.rules.ledger import Entry
from prefgui.rules.message import Message
from prefgui.rules.options import Rules
from prefgui.rules.outcome import Outcome
from prefgui.rules.scoring import books, score


@dataclass(frozen=True)
class Example:
    """Seat 0 declares, and seats 1 and 2 both defend, in the first deal of a match."""

    title: Message
    outcome: Outcome

    @property
    def entries(self) -> tuple[Entry, ...]:
        return score(self.outcome)


def examples(rules: Rules) -> Iterator[Example]:
    def first_deal(contract: Contract) -> Outcome:
        return Outcome.sample(rules, contract, books.opening(rules))

    ordinary = [contract for contract in rules.contracts if contract.ordinary]
    lowest = first_deal(ordinary[0])
    dearer = first_deal(ordinary[len(rules.strains)] if rules.bids_name_tricks else ordinary[-1])
    yield from (_played(lowest, lowest.target + over) for over in (0, 1, -1))
    if rules.may_concede:
        yield Example(Message("{contract!c}, conceded", contract=ordinary[0]), lowest.unplayed(Ending.CONCEDED))
    yield _played(dearer, dearer.target)
    for contract in rules.contracts:
        if not contract.ordinary:
            special = first_deal(contract)
            made = special.played((special.target, TRICKS - special.target, 0))
            yield Example(Message("{contract!c}, made", contract=contract), made)
    if rules.has_raspasy:
        won = (4, 6) if rules.dummy else (0, 4, 6)
        title = Message("{contract!c}, tricks {tricks}", contract=RASPASY, tricks="/".join(map(str, won)))
        yield Example(title, first_deal(RASPASY).played(won))


def declarer_takes(sample: Outcome, taken: int) -> Outcome:
    """A sample deal in which the declarer takes so many tricks, and the first defender the greater half of the rest."""
    rest = TRICKS - taken
    return sample.played((taken, rest - rest // 2, rest // 2))


def _played(sample: Outcome, taken: int) -> Example:
    outcome = declarer_takes(sample, taken)
    tricks = "/".join(map(str, outcome.won[:3]))
    return Example(Message("{contract!c}, tricks {tricks}", contract=outcome.contract, tricks=tricks), outcome)
