"""What a call commits a hand to: the contracts that it leaves open, their targets and the cards kept."""

from collections.abc import Sequence
from dataclasses import replace

from prefgui.bots.book.trick_count import FEW_HOLES, as_declarer, hole_count, trump_quality
from prefgui.rules import (
    Bid,
    Call,
    Card,
    Contract,
    Discard,
    Ending,
    Hand,
    Move,
    Offer,
    Outcome,
    Rank,
    Table,
    View,
    hand_of,
    in_suit,
)
from prefgui.rules.scoring import net_gains
from prefgui.rules.stages.declaring import declarations
from prefgui.rules.stages.play import first_leader


def target_of(table: Table, contract: Contract, from_hand: bool) -> int:
    return replace(table, contract=contract, from_hand=from_hand).target


def rung_of(table: Table, move: Move) -> Bid | None:
    """The bid that a call in the auction makes or takes over."""
    return move if isinstance(move, Bid) else table.bid if move is Call.HOLD else None


def without_talon(table: Table, rung: Bid | None) -> bool:
    return rung is not None and (rung.hand or table.rules.bid_is_contract)


def contracts_after(table: Table, rung: Bid | None) -> list[Contract]:
    """What may be played after winning the auction with a bid, lowest first."""
    if rung and table.rules.bid_is_contract:
        return [rung.contract]
    return [move.contract for move in declarations(replace(table, bid=rung))]


def hand_pays_more(table: Table, seat: int, contract: Contract) -> bool:
    """Whether a contract wins more from the hand than with the talon."""
    won = Outcome.of(replace(table, declarer=seat, contract=contract)).unplayed(Ending.UNOPPOSED)
    without, with_talon = (net_gains(replace(won, from_hand=from_hand))[seat] for from_hand in (True, False))
    return without > with_talon


def others_have_passed(table: Table) -> bool:
    return sum(act.move is Call.PASS for act in table.acts(table.phase)) >= len(table.bidders) - 1


def has_the_lead(table: Table, contract: Contract) -> bool:
    """Whether the declarer would lead first, if nobody goes home."""
    return first_leader(replace(table, contract=contract)) == table.declarer


def spare_tricks(table: Table, hand: Hand, contract: Contract, from_hand: bool) -> float:
    """By how much the count is above a contract's target."""
    return as_declarer(hand).tricks - target_of(table, contract, from_hand)


def aces(hand: Hand) -> int:
    return sum(card.rank is Rank.ACE for card in hand)


def easiest_suit(table: Table, hand: Hand, contracts: Sequence[Contract], from_hand: bool) -> Contract | None:
    """Of the contracts with trumps, the one with the longest trumps for the tricks that it needs."""
    suits = {
        game: (len(in_suit(hand, game.trump)) - target_of(table, game, from_hand), trump_quality(hand, game.trump))
        for game in contracts
        if game.trump
    }
    return max(suits, key=suits.__getitem__, default=None)


def kept_after(hand: Hand, discard: Discard) -> Hand:
    return tuple(card for card in hand if card not in discard.cards)


def defending_hand(view: View) -> Hand:
    """The seat's cards; for a dealer who sits out, those that it has looked at."""
    return view.hand if view.table.looked_at is None else view.hands[view.table.looked_at] or ()


def choice_of(view: View, move: Move) -> object:
    """The same for moves that a player thinks of as one choice, such as all bids for tricks with the talon."""
    rung = view.table.bid if move is Call.HOLD else move
    if isinstance(rung, Bid):
        for_itself = not rung.contract.ordinary and (rung.contract.slam or hole_count(view.hand) <= FEW_HOLES)
        return rung.hand, rung.contract if for_itself else None
    if isinstance(move, Discard):
        return lowest_equivalent(view.hand, move)
    return Offer if isinstance(move, Offer) else move


def lowest_equivalent(hand: Hand, discard: Discard) -> Hand:
    """The discard with each card replaced by the lowest of its sequence in the hand, which is just as good."""

    def lowest_in_sequence(card: Card) -> Card:
        below = [other for other in hand if other.suit == card.suit and other == card - 1]
        return lowest_in_sequence(below[0]) if below else card

    return hand_of(map(lowest_in_sequence, discard.cards))
