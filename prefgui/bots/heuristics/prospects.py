"""What a hand may hope for in each contract."""

from collections.abc import Iterable
from typing import NamedTuple

from prefgui.bots.heuristics.holdings import masters
from prefgui.bots.heuristics.prices import ContractTerms, at_least, likely_tricks, prices_for, roughly
from prefgui.bots.heuristics.strength import (
    declaring_tricks,
    forced_tricks,
    misere_chance,
    running_chance,
    sure_tricks,
    uno_chance,
)
from prefgui.bots.masks import WHOLE_SUIT, holdings
from prefgui.rules import TRICKS, Contract, Ending, Message, Phase, Role, Strain, Table

SPREAD, SPREAD_BEFORE_TALON = 0.8, 1.15  # how far the tricks stray from the count
NO_TRUMP_SPREAD = 0.35  # more
TALON = 1.15  # tricks that the exchange adds to a count of five and a half; a weaker hand gains more
BLIND_TALON = 0.45  # fewer when the discard comes first
NO_TRUMP_LEAD = 0.45
RIVAL = 0.15  # tricks less when an opponent has bid
ONE_DEFENDER = 0.6  # tricks more when the other goes home
SURE_TRICK_DOUBT = 0.2  # how much of the risk of straying below the sure tricks is real


class Prospect(NamedTuple):
    contract: Contract
    from_hand: bool
    tricks: float  # expected, in a suit or sans
    target: int
    chance: float
    worth: float  # the expected gain

    @property
    def in_ten(self) -> int:
        return min(max(round(10 * self.chance), 1), 9)

    @property
    def outlook(self) -> Message:
        if self.chance < 0.04:
            return Message("With these cards you have hardly any chance in {contract}.", contract=self.contract)
        if not self.contract.ordinary:
            return Message(
                "With these cards your chance in {contract} is about {chance} in 10.",
                contract=self.contract,
                chance=self.in_ten,
            )
        return Message(
            "For {contract} you need {target} tricks and can expect about {n}: a chance of {chance} in 10.",
            contract=self.contract,
            target=self.target,
            n=roughly(self.tricks),
            chance=self.in_ten,
        )


def reasoned(facts: Message, conclusion: Message) -> Message:
    return Message("{facts} {conclusion}", facts=facts, conclusion=conclusion)


def leads(table: Table, seat: int, contract: Contract) -> bool:
    """Whether this seat would lead to the first trick as declarer."""
    rules = table.rules
    if rules.sans_lead_right and contract.strain is Strain.SANS:
        return False
    return rules.lead == "declarer" or (rules.lead == "forehand" and seat == table.active[0])


def special_chance(table: Table, cards: int, contract: Contract, leading: bool) -> float:
    """Of ten cards making a contract that is neither a suit nor sans."""
    if contract.misere:
        exposure = 1.3 if contract.open else 1.05 if table.rules.levels else 0.85  # by whose cards lie face up
        return float(misere_chance(cards, leading) ** exposure)
    if contract.strain is Strain.UNO:
        return uno_chance(cards, leading)
    aceless = sum(not masters(held, WHOLE_SUIT ^ held) for held in holdings(cards))
    if not table.rules.slam_in_a_row:
        return running_chance(cards, TRICKS) * (1 if leading else 0.3**aceless)
    at_once = running_chance(cards, 6) * (1 if leading else 0.85**aceless)
    return max(at_once, at_least(8, declaring_tricks(cards, None), 1.2))


def _special_chance_with_talon(table: Table, cards: int, contract: Contract, leading: bool) -> float:
    chance = special_chance(table, cards, contract, leading)
    if contract.slam:
        tricks = 6 if table.rules.slam_in_a_row else TRICKS
        one_short = running_chance(cards, tricks - 1) * (1 if leading else 0.5)
        return chance + (0.4 if tricks < TRICKS else 0.2) * max(one_short - chance, 0)
    if forced_tricks(cards) > 3:
        return chance
    tops = [1 << held.bit_length() - 1 + 8 * suit for suit, held in enumerate(holdings(cards)) if held]
    one_away = max(special_chance(table, cards ^ top, contract, leading) for top in tops)
    return chance + 0.55 * max(one_away - chance, 0)


def _floored(outcomes: list[tuple[int, float]], sure: int) -> list[tuple[int, float]]:
    """A count may stray upwards, but seldom below the sure tricks."""
    short = [(count, p) for count, p in outcomes if count < sure]
    saved = [(sure, (1 - SURE_TRICK_DOUBT) * sum(p for _, p in short))] if short else []
    return [(count, SURE_TRICK_DOUBT * p) for count, p in short] + saved + outcomes[len(short) :]


def _worth(table: Table, terms: ContractTerms, outcomes: list[tuple[int, float]]) -> float:
    """Defenders who have yet to speak will not stay in to be punished, and whisters often let a game go."""
    rules, prices = table.rules, prices_for(table.rules, terms)
    if table.contract is not None or not (rules.drop or rules.levels):
        return sum(p * prices.taking(count) for count, p in outcomes)
    half = 0 < terms.contract.level <= 7
    roles = (Role.PASSER, Role.HALF) if half else (Role.PASSER if rules.levels else Role.HOME,) * 2
    unopposed = prices_for(rules, terms._replace(roles=roles)).unplayed(Ending.UNOPPOSED)[0]
    worth = 0.0
    for count, p in outcomes:
        let_go = (0.35 if count >= prices.target else 0.12) if rules.levels else 0
        worth += p * (let_go * unopposed + (1 - let_go) * min(prices.taking(count), unopposed))
    return worth


def prospect(table: Table, seat: int, cards: int, terms: ContractTerms, talon_to_come: bool = False) -> Prospect:
    contract, rules = terms.contract, table.rules
    prices, leading = prices_for(rules, terms), leads(table, seat, contract)
    if not contract.ordinary:
        chance = (_special_chance_with_talon if talon_to_come else special_chance)(table, cards, contract, leading)
        win = prices.unplayed(Ending.UNOPPOSED)[0]
        loss = prices.taking(0) if contract.slam else (prices.taking(prices.target + 1) + prices.taking(2)) / 2
        return Prospect(contract, terms.from_hand, 0, prices.target, chance, chance * win + (1 - chance) * loss)
    tricks, spread = declaring_tricks(cards, contract.trump), SPREAD
    if talon_to_come:
        tricks += TALON - 0.25 * max(tricks - 5.5, -0.6) - BLIND_TALON * rules.discard_first
        spread = SPREAD_BEFORE_TALON
    if contract.trump is None:
        tricks, spread = tricks + NO_TRUMP_LEAD * leading, spread + NO_TRUMP_SPREAD
    tricks -= RIVAL * any(bid for other, bid in enumerate(table.stood) if other != seat)
    tricks += ONE_DEFENDER * (Role.HOME in terms.roles)
    if table.phase is Phase.DOUBLING or any(terms.doublings):
        tricks -= 0.6
    sure = sure_tricks(cards, contract.trump, leading)
    outcomes = _floored(likely_tricks(max(tricks, sure), spread), sure)
    worth = _worth(table, terms, outcomes)
    chance = sum(p for count, p in outcomes if count >= prices.target)
    return Prospect(contract, terms.from_hand, max(tricks, sure), prices.target, chance, worth)


def prospects(
    table: Table, seat: int, cards: int, contracts: Iterable[Contract], from_hand: bool, talon_to_come: bool = False
) -> list[Prospect]:
    """Those of the contracts that deserve a thought, best first."""
    found, cheapest = [], set()
    for contract in contracts:
        if contract.level and contract.strain in cheapest:
            count = declaring_tricks(cards, contract.trump)
            if contract.level > count + 1.5:
                continue
        cheapest.add(contract.strain)
        found.append(prospect(table, seat, cards, ContractTerms(contract, from_hand), talon_to_come))
    return sorted(found, key=merit, reverse=True)


def merit(hope: Prospect) -> float:
    """The gain first. A special contract that is all but lost is not chosen merely for being cheap."""
    hopeless = hope.chance < 0.05 and not hope.contract.ordinary
    return hope.worth * (1 + hopeless) + 0.01 * hope.tricks
