"""Which card a person would play, when the payments do not say."""

from prefgui.bots.masks import cards_of
from prefgui.bots.playout.constants import ROW, WIN
from prefgui.bots.playout.state import PlayState, above
from prefgui.rules import Card, Message, Rank

LOSING = 3  # how much more the choice of a card shows when it does not even head the trick
SQUANDERED = 10  # and an ace or king is not thrown away for a gain that may be no more than noise


def taking(now: PlayState) -> bool:
    """High cards are worth keeping."""
    return now.rules.goal in (WIN, ROW)


def from_run(now: PlayState, run: int) -> Card:
    """Of equal cards, lead the top and follow with the bottom; the reverse when tricks are unwanted."""
    cards = cards_of(run & now.customary() or run)
    if now.led:
        return cards[-1] if taking(now) else cards[0]
    return cards[0] if taking(now) and (cards[0].rank >= Rank.TEN or _master(now, cards[0])) else cards[-1]


def _master(now: PlayState, card: Card) -> bool:
    return not (now.may_hold((now.turn + 1) % 3) | now.may_hold((now.turn + 2) % 3)) & above(card)


def naturalness(now: PlayState, card: Card) -> float:
    """Win cheaply, throw rubbish and cash from the top; in misère, shed the high cards."""
    height, trump = card.rank / 7, now.rules.trumps >> card & 1
    weight = 1 if now.beating() >> card & 1 else LOSING
    if not taking(now):
        return weight * height if now.led else -height
    if now.led:
        squandered = weight == LOSING and card.rank >= Rank.KING
        return -weight * (height + 0.5 * _master(now, card)) - trump - SQUANDERED * squandered
    return 0.5 + 0.2 * height + 0.3 * (trump and now.turn == 0) if _master(now, card) else 0.0


def cheaper(now: PlayState, card: Card, than: Card) -> bool:
    """A lower card of the same suit that loses the trick just as well, or wins it just as surely."""
    heads, other_heads = now.beating() >> card & 1, now.beating() >> than & 1
    same_effect = heads == other_heads and (now.last() or not heads)
    return taking(now) and bool(now.led) and same_effect and bool(above(card) >> than & 1)


def convention(now: PlayState) -> Message:
    """The one that governs the card now due."""
    if now.led:
        return Message("Custom is not to overtake a trick that your partner is winning.")
    if now.turn == 1:
        return Message("With the declarer last to play, custom is to lead the highest card of the suit.")
    return Message("With the declarer next to play, custom is to lead an ace or king, or the lowest card of the suit.")
