"""What a hand is worth before the play, counted suit by suit as a person would."""

from dataclasses import replace

from prefgui.bots.heuristics.holdings import when_led
from prefgui.bots.masks import WHOLE_SUIT, holding
from prefgui.coach.reasons.avoiding import can_be_forced_to_win
from prefgui.rules import PACK, Contract, Hand, Message, Suit, Table, in_suit
from prefgui.rules.cards import mask


def count_tricks(hand: Hand, gone: Hand, suits: list[Suit]) -> tuple[int, int]:
    """The tricks from leading each suit from the top, ruffs aside: with the worst split, and with an even one."""
    least = most = 0
    for suit in suits:
        held = holding(mask(hand), suit)
        out = WHOLE_SUIT & ~held & ~holding(mask(gone), suit)
        least += when_led(held, out, out.bit_count())
        most += when_led(held, out, (out.bit_count() + 1) // 2)
    return least, most


def dangerous_suits(hand: Hand, gone: Hand) -> tuple[Suit, ...]:
    """The suits in which the hand could be forced to win."""
    out = [card for card in PACK if card not in hand + gone]
    return tuple(suit for suit in Suit if can_be_forced_to_win(in_suit(hand, suit), in_suit(out, suit)))


def likely_winners(hand: Hand, trump: Suit | None) -> Hand:
    """A defender's cards with enough guards to outlast the higher ones, within two rounds of a plain suit."""
    found = []
    for suit in Suit:
        own = in_suit(hand, suit)
        rounds = len(own) if trump in (None, suit) else min(len(own), 2)
        found += [card for card in own if sum(other > card for other in in_suit(PACK, suit)) < rounds]
    return tuple(found)


def _span(least: int, most: int) -> Message:
    if not most:
        return Message("no trick")
    if least == most:
        return Message("{n:# trick|# tricks}", n=most)
    return Message("{least}–{most:# trick|# tricks}", least=least, most=most)


def describe_strength(
    table: Table, hand: Hand, gone: Hand, contract: Contract, talon_to_come: bool = False
) -> list[Message]:
    """What a declarer's cards offer in a contract, and what it asks of them."""
    table, trump = replace(table, contract=contract), contract.trump
    if table.exact and (weak := dangerous_suits(hand, gone)):
        return [Message("In {contract}, low leads could force you to win in {suits}.", contract=contract, suits=weak)]
    if table.exact:
        return [Message("In {contract}, you can stay under any lead in every suit.", contract=contract)]
    plain = _span(*count_tricks(hand, gone, [suit for suit in Suit if suit != trump]))
    counted = Message("Without trumps you can count {plain}.", plain=plain)
    if trump:
        counted = Message(
            "With {suit} as trumps you can count {trumps} there and {plain} in the other suits.",
            suit=trump, trumps=_span(*count_tricks(hand, gone, [trump])), plain=plain,
        )  # fmt: skip
    if table.in_a_row:
        return [counted, Message("You need {n} in a row.", n=table.target)]
    if talon_to_come:
        return [counted, Message("You need {n}, and the {talon} may help.", n=table.target)]
    return [counted, Message("You need {n}.", n=table.target)]
