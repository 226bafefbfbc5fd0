"""The declarer's calls: the discard, the contract, the answer to a contra and the last word."""

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics.prices import ContractTerms, prices_for, terms_of
from prefgui.bots.heuristics.prospects import Prospect, leads, merit, prospect, prospects, reasoned, special_chance
from prefgui.bots.heuristics.strength import declaring_tricks, forced_tricks
from prefgui.bots.masks import holding
from prefgui.rules import Call, Contract, Declare, Discard, Ending, Message, Phase, Strain, Table, View, hand_of
from prefgui.rules.cards import mask
from prefgui.rules.stages.declaring import declarations

SURE_ENOUGH_TO_REDOUBLE = 0.8
MORE_FOR_EACH_DOUBLING = 0.05
SURE_ENOUGH_TO_ANNOUNCE = 0.6  # four aces, or none
LOW_HAND, HIGH_HAND = 4.5, 5  # of twelve cards: the most forced tricks for a misère, and the fewest tricks for a slam


def _keeping(table: Table, seat: int, kept: int, contract: Contract) -> float:
    """How good the cards are that a discard leaves."""
    if contract.ordinary:
        trumps = holding(kept, contract.trump).bit_count() if contract.trump else 0
        return declaring_tricks(kept, contract.trump) + trumps
    chance = special_chance(table, kept, contract, leads(table, seat, contract))
    return chance + 0.01 * (declaring_tricks(kept, None) if contract.slam else -forced_tricks(kept))


def _worth_trying(cards: int, contracts: list[Contract]) -> list[Contract]:
    """Without the special contracts that the hand plainly does not suit, to spare trying 66 discards for each."""
    low, high = forced_tricks(cards) < LOW_HAND, declaring_tricks(cards, None) > HIGH_HAND
    return [c for c in contracts if c.ordinary or (high if c.slam else low)] or contracts


def _discard(view: View, seat: int, cards: int) -> Advice:
    table = view.table
    pairs = sorted(((mask(m.cards), m) for m in view.legal if isinstance(m, Discard)), key=lambda pair: pair[0])
    pairs.sort(key=lambda pair: sum(card.rank for card in pair[1].cards))
    by_strain: dict[Strain, list[Contract]] = {}
    for contract in _worth_trying(cards, [move.contract for move in declarations(table)]):
        by_strain.setdefault(contract.strain, []).append(contract)
    plans = []
    for contracts in by_strain.values():
        first = contracts[0]
        order = pairs if first.ordinary or first.slam else pairs[::-1]
        gone, move = max(order, key=lambda pair: _keeping(table, seat, cards ^ pair[0], first))
        plans.append((prospects(table, seat, cards ^ gone, contracts, False)[0], move, cards ^ gone))
    hope, move, kept = max(plans, key=lambda plan: merit(plan[0]))
    if Call.CONCEDE in view.legal:
        price = prices_for(table.rules, ContractTerms(table.rules.contracts[0], False)).unplayed(Ending.CONCEDED)[0]
        if price > hope.worth:
            return _concede(hope)
    return Advice(move, _why_discard(hope.contract, move, kept))


def _why_discard(contract: Contract, move: Discard, kept: int) -> Message:
    cards = hand_of(move.cards)
    if not (contract.ordinary or contract.slam):
        return Message(
            "Lay away the {cards}: in {contract} that leaves the hand least likely to be forced to win a trick.",
            cards=cards,
            contract=contract,
        )
    emptied = [card.suit for card in cards if not holding(kept, card.suit) and card.suit != contract.trump]
    if contract.trump and emptied:
        return Message(
            "Lay away the {cards} and play {contract}. With no {suit} left, you can trump that suit.",
            cards=cards,
            contract=contract,
            suit=emptied[0],
        )
    return Message(
        "Lay away the {cards}: they are the cards that you will miss least in {contract}.",
        cards=cards,
        contract=contract,
    )


def _concede(hope: Prospect) -> Advice:
    return Advice(Call.CONCEDE, reasoned(hope.outlook, Message("Giving up costs less than playing is likely to.")))


def _declare(view: View, seat: int, cards: int, optimism: float) -> Advice:
    table = view.table
    contracts = [move.contract for move in view.legal if isinstance(move, Declare)]
    hope = prospects(table, seat, cards, contracts, table.from_hand, optimism=optimism)[0]
    if Call.TAKE in view.legal:
        return Advice(Call.TAKE, Message("The {talon} costs nothing here, and it can only improve your hand."))
    if Call.CONCEDE in view.legal and table.bid:
        price = prices_for(table.rules, ContractTerms(table.bid.contract, False)).unplayed(Ending.CONCEDED)[0]
        if price > hope.worth:
            return _concede(hope)
    why = Message("No other contract open to you is a better bargain.")
    return Advice(Declare(hope.contract), reasoned(hope.outlook, why))


def _last_word(view: View, hope: Prospect) -> Advice:
    if Call.CONCEDE in view.legal:
        price = prices_for(view.rules, terms_of(view.table)).unplayed(Ending.CONCEDED)[0]
        if price > hope.worth and hope.chance < 0.5:
            return _concede(hope)
    for call in Call.NO_ACES, Call.ACES:
        if call in view.legal and hope.chance > SURE_ENOUGH_TO_ANNOUNCE:
            return Advice(call, reasoned(hope.outlook, Message("That is safe enough to raise the stakes.")))
    return Advice(Call.START, reasoned(hope.outlook, Message("Play it out.")))


def choose_declarer_call(view: View, optimism: float = 0.0) -> Advice:
    table, seat, cards = view.table, view.seat, mask(view.hand)
    assert seat is not None
    if table.phase is Phase.EXCHANGE:
        return _discard(view, seat, cards)
    if table.phase is Phase.DECLARATION:
        return _declare(view, seat, cards, optimism)
    hope = prospect(table, seat, cards, terms_of(table), optimism=optimism)
    if table.phase is Phase.LAST_WORD:
        return _last_word(view, hope)
    if hope.chance > SURE_ENOUGH_TO_REDOUBLE + MORE_FOR_EACH_DOUBLING * sum(table.doublings):
        return Advice(Call.RECONTRA, reasoned(hope.outlook, Message("That is safe enough to raise the stakes.")))
    return Advice(Call.ACCEPT, reasoned(hope.outlook, Message("That is not safe enough to raise the stakes.")))
