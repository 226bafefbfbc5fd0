"""Numbered matches. The cards depend on SHA-256 alone, so a number gives the same deals anywhere, in any release."""

import hashlib

from prefgui.rules.cards import PACK, Hand, hand_of
from prefgui.rules.contracts import TRICKS
from prefgui.rules.table import Cards


def shuffled(match_number: int, deal_number: int, players: int, dealer: int) -> Cards:
    """Forehand gets the first ten cards, and so on; the last two are the talon."""
    entropy = int.from_bytes(hashlib.sha256(f"prefgui {match_number} {deal_number}".encode()).digest(), "big")
    stock, pack = list(PACK), []
    while stock:
        entropy, pick = divmod(entropy, len(stock))
        pack.append(stock.pop(pick))
    hands: list[Hand] = [()] * players
    for place in range(3):
        hands[(dealer + 1 + place) % players] = hand_of(pack[TRICKS * place : TRICKS * (place + 1)])
    return Cards(tuple(hands), tuple(pack[3 * TRICKS :]))
