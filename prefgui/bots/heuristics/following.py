"""Playing to a trick that someone else has led, when tricks are wanted."""

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics.card_tracker import CardTracker
from prefgui.bots.heuristics.holdings import conceded, promise, when_led
from prefgui.bots.masks import holding
from prefgui.rules import Card, Message, Suit

SAFE = 0.3  # a smaller risk of being beaten is worth running
CLEARLY_SAFER = 0.2  # by how much a card must lower that risk to be worth overtaking the partner
RUFF_MARGIN, FOLLOW_MARGIN = 0.45, 0.15  # the extra risk accepted for winning with a lower card
NEXT_RUFFS = 0.6  # with this chance of a ruff by the next player, no honour is risked


def _value(tracker: CardTracker, suit: Suit, held: int) -> float:
    """The tricks still to be had from a holding."""
    out = tracker.out(suit)
    if not tracker.defending:
        return 0.6 * when_led(held, out, tracker.longest(suit)) + 0.4 * promise(held, out, 8, 1.0)
    declarer = tracker.foes[0]
    room = tracker.view.counts[declarer] - (round(tracker.length(declarer, tracker.trump)) if tracker.trump else 0)
    share, room = tracker.share(declarer, suit), min(max(room, 1), 5)
    guard = -conceded(held, out, round(share + 0.15 * (share < 0.8), 1), room)
    if tracker.partner is not None and tracker.sees(tracker.partner):
        partners = holding(tracker.could[tracker.partner], suit)
        guard = max(guard, -conceded(partners, out, round(share, 1), room))
    if tracker.trump:
        return guard + 0.2 * promise(held, out, out.bit_count(), 0.7)
    long_cards = when_led(held, out, tracker.longest(suit)) if tracker.table.target < 9 else 0
    return guard + 0.15 * long_cards


def spare(tracker: CardTracker, cards: list[Card]) -> Card:
    """The card that will be missed least."""

    def cost(card: Card) -> float:
        suit, held = card.suit, tracker.held(card.suit)
        loss = _value(tracker, suit, held) - _value(tracker, suit, held ^ 1 << card.rank)
        shortens = tracker.defending and tracker.trump and tracker.held(tracker.trump)
        return loss + 2 * (suit == tracker.trump) + 0.01 * card.rank + (0.02 * held.bit_count() if shortens else 0)

    return min({card.suit: card for card in reversed(cards)}.values(), key=cost)


def _give_up(tracker: CardTracker, cards: list[Card]) -> Advice:
    card = spare(tracker, cards)
    if all(other.suit == card.suit for other in cards):
        return Advice(card, Message("You cannot win this trick, so play low: the {card}.", card=card))
    return Advice(card, Message("You cannot win this trick. The {card} is the card you will miss least.", card=card))


def _behind_partner(tracker: CardTracker, best: Card, led: Suit, winners: list[Card], losers: list[Card]) -> Advice:
    """The partner's card heads the trick."""
    risk = tracker.risk(best, led)
    if winners and risk > SAFE:
        least = min(tracker.risk(card, led) for card in winners)
        card = next(card for card in winners if tracker.risk(card, led) <= least + CLEARLY_SAFER)
        if least < risk - CLEARLY_SAFER:
            why = Message(
                "The declarer plays after you and may beat the {best}. The {card} is harder to beat.",
                best=best,
                card=card,
            )
            return Advice(card, why)
    if not losers:
        why = Message("You have to overtake your own side, so do it cheaply, with the {card}.", card=winners[0])
        return Advice(winners[0], why)
    card = spare(tracker, losers)
    why = Message(
        "The {best} already heads the trick for your side. Do not overtake it needlessly: play the {card}.",
        best=best,
        card=card,
    )
    return Advice(card, why)


def _win(tracker: CardTracker, card: Card, led: Suit) -> Advice:
    if card.suit != led:
        return Advice(card, Message("You have no {suit}, so trump with the {card}.", suit=led, card=card))
    if not any(seat in tracker.foes for seat in tracker.behind):
        return Advice(card, Message("Win as cheaply as you can: the {card} is high enough.", card=card))
    return Advice(card, Message("The {card} is your cheapest card that is likely to hold the trick.", card=card))


def _second_to_declarer(tracker: CardTracker, best: Card, led: Suit, winners: list[Card], losers: list[Card]) -> Advice:
    """The declarer has led, and the partner plays last."""
    partner = tracker.partner
    assert partner is not None
    if losers and tracker.sees(partner) and tracker.tops(partner, best, led) == 1:
        theirs = holding(tracker.could[partner], led)
        if winners[0].suit != led or not theirs or (theirs & -theirs) >> best.rank:
            card = spare(tracker, losers)
            return Advice(card, Message("The other defending hand can win this trick, so play the {card}.", card=card))
    return _win(tracker, winners[0], led)


def _second_as_declarer(tracker: CardTracker, led: Suit, winners: list[Card], losers: list[Card]) -> Advice:
    """An opponent heads the trick, and another has yet to play."""
    risks = [tracker.risk(card, led) for card in winners]
    ruffing = winners[0].suit != led
    enough = min(risks) + (RUFF_MARGIN if ruffing else FOLLOW_MARGIN)
    card, risk = next((card, risk) for card, risk in zip(winners, risks, strict=True) if risk <= enough)
    if risk < 0.5 or ruffing:
        return _win(tracker, card, led)
    if tracker.ruffs(tracker.behind[0], led) < NEXT_RUFFS:
        held = tracker.cards(led)
        backed = len(held) > 1 and tracker.higher(held[-2]) == tracker.higher(held[-1])
        if backed or len(held) <= tracker.higher(card) + 1:
            return Advice(card, Message("Try the {card}: it wins, or else it draws a higher card.", card=card))
    card = spare(tracker, losers) if losers else winners[0]
    why = Message("The next player may well beat whatever you play, so risk only the {card}.", card=card)
    return Advice(card, why)


def follow(tracker: CardTracker) -> Advice:
    assert tracker.best is not None
    best, led = tracker.best.card, tracker.table.trick[0].card.suit
    winners = [card for card in tracker.legal if card.beats(best, tracker.trump)]
    losers = [card for card in tracker.legal if card not in winners]
    if tracker.best.seat == tracker.partner:
        return _behind_partner(tracker, best, led, winners, losers)
    if not winners:
        return _give_up(tracker, losers)
    if not tracker.behind:
        return _win(tracker, winners[0], led)
    if tracker.defending:
        return _second_to_declarer(tracker, best, led, winners, losers)
    return _second_as_declarer(tracker, led, winners, losers)
