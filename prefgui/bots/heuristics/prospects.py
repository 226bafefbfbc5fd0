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
NO_TRUMP_SPREAD = 0.35  # added without trumps
TALON, USUAL_COUNT = 1.15, 5.5  # the tricks that the exchange adds to such a count
TALON_SLOPE, WEAKEST_GAIN = 0.25, 0.6  # it adds so much more for each trick under that count, down to so many under
BLIND_TALON = 0.45  # fewer when the discard comes first
NO_TRUMP_LEAD = 0.45  # tricks more for having the first lead in sans
RIVAL = 0.15  # tricks less when an opponent has bid
ONE_DEFENDER = 0.6  # tricks more when the other goes home
SURE_TRICK_DOUBT = 0.2  # how much of the risk of straying below the sure tricks is real
DOUBLED = 0.6  # tricks less after a contra
SOUND_LET_GO, WEAK_LET_GO = 0.35, 0.12  # the chance that nobody whists a game that would be made, and one that fails
ALL_OPEN, DEFENCE_OPEN, ALL_CLOSED = 1.3, 1.05, 0.85  # the power of a misère's chance, by the cards that lie face up
SLAM_GAP, ROW_GAP = 0.3, 0.85  # the factor on a slam's chance for each suit without its ace, if an opponent leads
TALON_MENDS_MISERE, TALON_MENDS_ROW, TALON_MENDS_SLAM = 0.55, 0.4, 0.2  # the chance that it mends a hand's one flaw
OUT_OF_REACH = 1.5  # a game so many tricks above the count is not considered
HARDLY_ANY, HOPELESS = 0.04, 0.05  # chances: too small to state, and too small to choose a special contract
A_TRICK = 0.01  # decides between contracts of the same worth


class Prospect(NamedTuple):
    """What one hand can expect in one contract."""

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
        if self.chance < HARDLY_ANY:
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
    """The chance that ten cards make a contract that is neither a suit nor sans."""
    if contract.misere:
        exposure = ALL_OPEN if contract.open else DEFENCE_OPEN if table.rules.is_checked(contract) else ALL_CLOSED
        return float(misere_chance(cards, leading) ** exposure)
    if contract.strain is Strain.UNO:
        return uno_chance(cards, leading)
    aceless = sum(not masters(held, WHOLE_SUIT ^ held) for held in holdings(cards))
    if not table.rules.slam_in_a_row:
        return running_chance(cards, TRICKS) * (1 if leading else SLAM_GAP**aceless)
    at_once = running_chance(cards, 6) * (1 if leading else ROW_GAP**aceless)
    return max(at_once, at_least(8, declaring_tricks(cards, None), 1.2))


def _special_chance_with_talon(table: Table, cards: int, contract: Contract, leading: bool) -> float:
    chance = special_chance(table, cards, contract, leading)
    if contract.slam:
        tricks = 6 if table.rules.slam_in_a_row else TRICKS
        one_short = running_chance(cards, tricks - 1) * (1 if leading else 0.5)
        return chance + (TALON_MENDS_ROW if tricks < TRICKS else TALON_MENDS_SLAM) * max(one_short - chance, 0)
    if forced_tricks(cards) > 3:
        return chance
    tops = [1 << held.bit_length() - 1 + 8 * suit for suit, held in enumerate(holdings(cards)) if held]
    one_away = max(special_chance(table, cards ^ top, contract, leading) for top in tops)
    return chance + TALON_MENDS_MISERE * max(one_away - chance, 0)


def _floored(counts: list[tuple[int, float]], sure: int) -> list[tuple[int, float]]:
    """The chances of the counts, with most of those below `sure` moved to `sure`."""
    short = [(count, p) for count, p in counts if count < sure]
    saved = [(sure, (1 - SURE_TRICK_DOUBT) * sum(p for _, p in short))] if short else []
    return [(count, SURE_TRICK_DOUBT * p) for count, p in short] + saved + counts[len(short) :]


def _worth(table: Table, terms: ContractTerms, counts: list[tuple[int, float]]) -> float:
    """The declarer's expected gain. Defenders who have yet to speak are taken to decline when that costs them less."""
    rules, prices = table.rules, prices_for(table.rules, terms)
    if table.contract is not None or not rules.may_decline_defence:
        return sum(p * prices.taking(count) for count, p in counts)
    half = rules.has_whist and rules.half_whist != "no" and not rules.dummy and 0 < terms.contract.level <= 7
    roles = (Role.PASSER, Role.HALF) if half else (rules.declining_role,) * 2
    unopposed = prices_for(rules, terms._replace(roles=roles)).unplayed(Ending.UNOPPOSED)[0]
    worth = 0.0
    for count, p in counts:
        let_go = (SOUND_LET_GO if count >= prices.target else WEAK_LET_GO) if rules.has_whist else 0
        worth += p * (let_go * unopposed + (1 - let_go) * min(prices.taking(count), unopposed))
    return worth


def prospect(
    table: Table, seat: int, cards: int, terms: ContractTerms, talon_to_come: bool = False, optimism: float = 0.0
) -> Prospect:
    contract, rules = terms.contract, table.rules
    prices, leading = prices_for(rules, terms), leads(table, seat, contract)
    if not contract.ordinary:
        chance = (_special_chance_with_talon if talon_to_come else special_chance)(table, cards, contract, leading)
        win = prices.unplayed(Ending.UNOPPOSED)[0]
        loss = prices.taking(0) if contract.slam else (prices.taking(prices.target + 1) + prices.taking(2)) / 2
        return Prospect(contract, terms.from_hand, 0, prices.target, chance, chance * win + (1 - chance) * loss)
    tricks, spread = declaring_tricks(cards, contract.trump) + optimism, SPREAD
    if talon_to_come:
        tricks += TALON - TALON_SLOPE * max(tricks - USUAL_COUNT, -WEAKEST_GAIN) - BLIND_TALON * rules.discard_first
        spread = SPREAD_BEFORE_TALON
    if contract.trump is None:
        tricks, spread = tricks + NO_TRUMP_LEAD * leading, spread + NO_TRUMP_SPREAD
    tricks -= RIVAL * any(bid for other, bid in enumerate(table.stood) if other != seat)
    tricks += ONE_DEFENDER * (Role.HOME in terms.roles)
    if table.phase is Phase.DOUBLING or any(terms.doublings):
        tricks -= DOUBLED
    sure = sure_tricks(cards, contract.trump, leading)
    counts = _floored(likely_tricks(max(tricks, sure), spread), sure)
    worth = _worth(table, terms, counts)
    chance = sum(p for count, p in counts if count >= prices.target)
    return Prospect(contract, terms.from_hand, max(tricks, sure), prices.target, chance, worth)


def prospects(
    table: Table,
    seat: int,
    cards: int,
    contracts: Iterable[Contract],
    from_hand: bool,
    talon_to_come: bool = False,
    optimism: float = 0.0,
) -> list[Prospect]:
    """Those of the contracts that deserve a thought, best first."""
    found, cheapest = [], set()
    for contract in contracts:
        if contract.level and contract.strain in cheapest:
            count = declaring_tricks(cards, contract.trump)
            if contract.level > count + OUT_OF_REACH:
                continue
        cheapest.add(contract.strain)
        found.append(prospect(table, seat, cards, ContractTerms(contract, from_hand), talon_to_come, optimism))
    return sorted(found, key=merit, reverse=True)


def merit(hope: Prospect) -> float:
    """What prospects are ranked by: the worth, with the loss in a hopeless special contract counted twice."""
    hopeless = hope.chance < HOPELESS and not hope.contract.ordinary
    return hope.worth * (1 + hopeless) + A_TRICK * hope.tricks
