"""The auction and the offers for the widow: bid what is worth more than a pass, as cheaply as possible."""

from dataclasses import replace
from functools import lru_cache

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics.prices import ContractTerms, prices_for, roughly
from prefgui.bots.heuristics.prospects import HARDLY_ANY, Prospect, merit, prospects, reasoned
from prefgui.bots.heuristics.strength import forced_tricks
from prefgui.rules import (
    TRICKS,
    Bid,
    Call,
    Contract,
    Message,
    Move,
    Offer,
    Phase,
    Rules,
    Scoring,
    Standing,
    Table,
    View,
)
from prefgui.rules.cards import mask
from prefgui.rules.facts import by_series
from prefgui.rules.stages.declaring import declarations

# What a pass is reckoned to cost, as a share of what the declarer of a middling contract gains.
COST_OF_PASSING = {
    Scoring.AUSTRIAN: 0.9,
    Scoring.OLD_VIENNA: 0.6,
    Scoring.BALKAN: 0.65,
    Scoring.DANUBE: 0.45,
    Scoring.AMERICAN: 0.3,
    Scoring.SERBIAN: 0.6,
    Scoring.RUSSIAN: 0.7,
}
USUAL_COST_OF_PASSING = 0.6  # under any other scoring
COST_OF_WAITING = 0.15  # if rearhand will have to bid after two passes
ALL_PASS_CHANCES = 0.35, 0.6, 1.0  # that a pass leads to raspasy, by the passes before it
POLLES_TRICK = 7  # what a trick costs beyond one's own share of the pot
SOUND_BID = 0.7  # with less chance a hand asks for the talon only if the others pass
WHISTS_IN_GORA, TRICK_FOR_WHISTS = 10, 7  # in whists: a point of gora, and a trick in a raspasy played for whists
SAFE_FROM_HAND = 0.93  # with this chance the talon is not worth the risk of being outbid,
HAND_WORTH = 0.8  # if the game from the hand is worth this share of the other
UNSUITED = 0.1  # with less chance, the reason for a pass gives no figures


@lru_cache(maxsize=16)
def _declarable(rules: Rules) -> dict[Bid, tuple[Contract, ...]]:
    if rules.bid_is_contract:
        return {rung: (rung.contract,) for rung in rules.ladder}
    table = Table.laid(rules, 0, Standing.blank(rules.players))
    return {rung: tuple(move.contract for move in declarations(replace(table, bid=rung))) for rung in rules.ladder}


def _raspasy_tricks(cards: int) -> float:
    """The tricks to expect in raspasy: fewer than in a misère, as nobody plays to catch this hand."""
    return 0.95 * forced_tricks(cards) - 0.6


def _pass_worth(table: Table, cards: int) -> float:
    rules = table.rules
    prices = prices_for(rules, ContractTerms(rules.contracts[2], False))
    forced_on_rearhand = table.bid is None and rules.rearhand_may_be_forced
    cost = COST_OF_PASSING.get(rules.scoring, USUAL_COST_OF_PASSING)
    if forced_on_rearhand and table.turn != table.active[-1]:
        cost = COST_OF_WAITING
    worth = -cost * abs(prices.taking(prices.target))
    nobody_wants_it = all(act.move is Call.PASS for act in table.history)
    if nobody_wants_it and (rules.has_raspasy or rules.has_if_left):
        all_pass = ALL_PASS_CHANCES[len(table.history) + rules.dummy]
        return (1 - all_pass) * worth + all_pass * _raspasy_price(table) * min(TRICKS / 3 - _raspasy_tricks(cards), 1)
    return worth


def _raspasy_price(table: Table) -> int:
    """What a trick costs after three passes."""
    rules = table.rules
    if not rules.has_whist:
        return POLLES_TRICK * rules.has_raspasy
    return TRICK_FOR_WHISTS if rules.raspasy_for_whists else WHISTS_IN_GORA * by_series(rules.raspasy, table)


def _choices(view: View, seat: int, cards: int, optimism: float) -> list[tuple[Prospect, Move]]:
    """The best contract with the talon and the best without, each with the cheapest call that allows it."""
    table, declarable = view.table, _declarable(view.rules)
    calls: dict[bool, dict[Contract, Move]] = {False: {}, True: {}}
    for move in reversed(view.legal):
        rung = table.bid if move is Call.HOLD else move
        if isinstance(rung, Bid):
            from_hand = rung.hand or table.rules.bid_is_contract
            calls[from_hand].update(dict.fromkeys(declarable[rung], move))
    if table.rules.no_talon:  # it pays no more, so it serves only to outbid
        calls[True] = {contract: move for contract, move in calls[True].items() if contract not in calls[False]}
    choices = []
    for from_hand, allowed in calls.items():
        if allowed:
            contracts = [contract for contract in table.rules.contracts if contract in allowed]
            best = prospects(table, seat, cards, contracts, from_hand, talon_to_come=not from_hand, optimism=optimism)[
                0
            ]
            choices.append((best, allowed[best.contract]))
    return choices


def _outlook(hope: Prospect) -> Message:
    if hope.from_hand or not hope.contract.ordinary or hope.chance < HARDLY_ANY:
        return hope.outlook
    return Message(
        "For {contract} you need {target} tricks, and with the {talon} you can expect about {n}: "
        "a chance of {chance} in 10.",
        contract=hope.contract,
        target=hope.target,
        n=roughly(hope.tricks),
        chance=hope.in_ten,
    )


def _pass(hope: Prospect) -> Advice:
    if hope.chance < UNSUITED:
        return Advice(Call.PASS, Message("Your cards do not suit any contract that you could still bid."))
    return Advice(Call.PASS, reasoned(_outlook(hope), Message("That is not enough for what a failure would cost.")))


def _why_bid(hope: Prospect, move: Move) -> Message:
    if move is Call.HOLD:
        return Message("Holding keeps the bid yours without raising it.")
    if isinstance(move, Bid) and move.contract != hope.contract:
        return Message("Bid as low as you can: you may still declare a higher contract.")
    if hope.from_hand:
        return Message("That is worth playing without the {talon}.")
    return Message("That is a better prospect than passing.")


def _second_round(view: View, seat: int, cards: int, optimism: float) -> Advice:
    table = view.table
    hope = prospects(table, seat, cards, table.rules.contracts, False, talon_to_come=True, optimism=optimism)[0]
    surplus = hope.worth - _pass_worth(table, cards)
    if table.phase is Phase.AUCTION:
        take = reasoned(_outlook(hope), Message("That is a better prospect than passing."))
        return Advice(Call.TAKE, take) if surplus > 0 else _pass(hope)
    affordable = [move for move in view.legal if isinstance(move, Offer) and move.amount * 2 / 3 < surplus]
    if not affordable:
        return Advice(Call.PASS, reasoned(_outlook(hope), Message("That is not worth the price of an offer.")))
    offer = affordable[0 if seat == table.active[-1] else len(affordable) // 3]
    return Advice(offer, reasoned(_outlook(hope), Message("That is worth an offer of {n}.", n=offer.amount)))


def choose_bid(view: View, optimism: float = 0.0) -> Advice:
    table, seat, cards = view.table, view.seat, mask(view.hand)
    assert seat is not None
    if view.legal == (Call.PASS,):
        return Advice(Call.PASS, Message("The rules leave you no other call."))
    if table.phase is Phase.OFFERS or Call.TAKE in view.legal:
        return _second_round(view, seat, cards, optimism)
    choices = _choices(view, seat, cards, optimism)
    hope, move = max(choices, key=lambda choice: merit(choice[0]))
    unopposed = sum(act.move is Call.PASS for act in table.history) == 2 and table.bid is None
    from_hand = choices[-1][0]
    safe = from_hand.from_hand and from_hand.chance > SAFE_FROM_HAND and from_hand.worth > HAND_WORTH * hope.worth
    if safe and not unopposed and not (table.rules.late_hand or table.rules.no_talon):
        hope, move = choices[-1]
    if Call.PASS not in view.legal:
        return Advice(move, reasoned(_outlook(hope), Message("The other two have passed, so you must bid.")))
    if Call.IF_LEFT in view.legal and hope.chance < SOUND_BID and hope.worth > 0:
        why = Message("That is worth a try if both others pass, but not worth a fight.")
        return Advice(Call.IF_LEFT, reasoned(_outlook(hope), why))
    if hope.worth > _pass_worth(table, cards):
        return Advice(move, reasoned(_outlook(hope), _why_bid(hope, move)))
    return _pass(max((choice[0] for choice in choices), key=lambda other: other.chance))
