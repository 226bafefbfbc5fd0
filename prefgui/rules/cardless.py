"""A deal without cards: what the score keeper of a real table is told about it."""

from dataclasses import dataclass

from prefgui.rules.cards import Hand
from prefgui.rules.contracts import RASPASY, Contract
from prefgui.rules.copying import replace
from prefgui.rules.facts import Ending
from prefgui.rules.ledger import Standing
from prefgui.rules.message import Message, Refusal, Who
from prefgui.rules.moves import HAND_MISERE, HAND_NINE, Bid, Call, Move, Offer
from prefgui.rules.options import Rules
from prefgui.rules.outcome import Bonus
from prefgui.rules.stages.all_passed import HIGHEST_OFFER
from prefgui.rules.stages.auction import lowest_level
from prefgui.rules.stages.declaring import awaiting_declaration
from prefgui.rules.table import Act, Phase, Table
from prefgui.rules.traits import Step


@dataclass(frozen=True, slots=True)
class CardlessDeal:
    """With no contract the deal was thrown in, or, if there is a declarer, the talon forced on it was given up."""

    dealer: int
    declarer: int | None = None
    contract: Contract | None = None  # of a game conceded before its declaration, the bid
    from_hand: bool = False
    calls: tuple[Call, ...] = ()  # those after the declaration, or the `concede` said in its place
    tricks: tuple[int, ...] | None = None  # by seat, if cards were played
    six_in_a_row: bool | None = None  # in the slam of six tricks running
    bonuses: Bonus = Bonus.NONE  # those that lie in the cards; an announcement is among the calls
    offers: tuple[int, ...] = ()  # for the widow, by seat; 0 for none
    talon: Hand = ()  # if it was noted; `bonuses` has all that counts of it


class ImpossibleDeal(Refusal):
    """A deal without cards that could not have been played. `field` is the part of `CardlessDeal` at fault."""

    def __init__(self, reason: Message, field: str) -> None:
        super().__init__(reason)
        self.field = field


def possible_games(table: Table) -> tuple[Bid, ...]:
    """Every contract that a declarer can end up with at this table, with the talon and then without it."""
    rules, lowest = table.rules, lowest_level(table)
    contracts = [contract for contract in rules.contracts if not 0 < contract.level < lowest]
    if rules.no_talon:
        hand = [each for each in contracts if each == HAND_MISERE.contract or each.level >= HAND_NINE.contract.level]
    else:
        hand = contracts if rules.hand_bids or rules.talon_is_optional or rules.bid_is_contract else []
    return (*map(Bid, contracts), *(Bid(contract, hand=True) for contract in hand))


def possible_offers(table: Table, declarer: int, seat: int, earlier: tuple[int, ...]) -> tuple[int, ...]:
    """What a seat can have offered for the widow (0: nothing), given by seat what is known of the others' offers."""
    place, winners_place = table.active.index(seat), table.active.index(declarer)
    if place > winners_place:
        return (0,)
    lowest = max((earlier[other] for other in table.active[:place]), default=0) + 1
    return tuple(range(lowest, HIGHEST_OFFER + 1)) if seat == declarer else (0, *range(lowest, HIGHEST_OFFER))


def after_auction(rules: Rules, standing: Standing, told: CardlessDeal) -> Table:
    """The table at which the declaration is due; with no declarer or no contract, as the auction left it.

    Raises `ImpossibleDeal`.
    """
    table = Table.laid(rules, told.dealer, standing)
    if told.offers and not (rules.has_offers and told.declarer is not None and not told.from_hand):
        raise ImpossibleDeal(Message("nobody made an offer in this deal"), "offers")
    if told.contract is None or told.contract == RASPASY:
        return _without_game(table, told)
    if told.declarer is None:
        raise ImpossibleDeal(Message("a contract needs a declarer"), "declarer")
    if told.declarer not in table.bidders:
        raise ImpossibleDeal(Message("{who} does not bid in this deal", who=Who(told.declarer)), "declarer")
    bid = Bid(told.contract, told.from_hand)
    if bid not in possible_games(table):
        raise ImpossibleDeal(_why_no_game(table, bid), "contract")
    offers = _offers(table, told.declarer, told.offers) if rules.has_offers and not told.from_hand else ()
    return replace(
        awaiting_declaration(rules, told.dealer, standing, bid, told.declarer),
        history=offers, offer=max(told.offers, default=0),
    )  # fmt: skip


def _without_game(table: Table, told: CardlessDeal) -> Table:
    rules = table.rules
    if told.from_hand:
        raise ImpossibleDeal(Message("only a contract can be played from the hand"), "contract")
    if told.declarer is not None:
        if told.contract or not rules.has_second_chance:
            raise ImpossibleDeal(Message("a deal in which nobody bid has no declarer"), "declarer")
        if told.declarer != table.active[-1]:
            raise ImpossibleDeal(Message("only rearhand can be made to take the talon, and give it up"), "declarer")
        return replace(table, declarer=told.declarer, ending=Ending.CONCEDED)
    if told.contract is None and not rules.may_throw_in:
        raise ImpossibleDeal(Message("under these rules no deal is thrown in for want of a bid"), "contract")
    if told.contract is None:
        return replace(table, ending=Ending.THROWN_IN)
    if not rules.has_raspasy:
        raise ImpossibleDeal(Message("under these rules there is no raspasy"), "contract")
    return replace(table, step=rules.steps.index(Step.RASPASY) - 1)


def _why_no_game(table: Table, bid: Bid) -> Message:
    if bid.contract not in table.rules.contracts:
        return Message("under these rules there is no {contract}", contract=bid.contract)
    if Bid(bid.contract) in possible_games(table):
        return Message("under these rules {contract} cannot be played from the hand", contract=bid.contract)
    return Message("after raspasy the lowest game is {level}", level=lowest_level(table))


def _offers(table: Table, declarer: int, offers: tuple[int, ...]) -> tuple[Act, ...]:
    if len(offers) != table.rules.players:
        raise ImpossibleDeal(Message("the widow is bought: give each seat's offer for it, or 0 for none"), "offers")
    for seat, amount in enumerate(offers):
        if amount not in (possible_offers(table, declarer, seat, offers) if seat in table.active else (0,)):
            reason = Message("offers rise from forehand on, up to 10, and the declarer's is the last")
            raise ImpossibleDeal(reason, "offers")
    said: dict[int, Move] = {seat: Offer(offers[seat]) if offers[seat] else Call.PASS for seat in table.active}
    return tuple(Act(seat, move, Phase.OFFERS) for seat, move in said.items())
