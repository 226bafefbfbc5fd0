"""Keeping out of tricks: the declarer of a misère or an uno, and everyone in raspasy."""

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics.card_tracker import CardTracker, beating
from prefgui.bots.heuristics.holdings import below, danger
from prefgui.bots.masks import holding
from prefgui.rules import Card, Message, Suit

# The *relief* of a card is the forced tricks that the hand is spared without it.
BOUND_TO_WIN, DOOMED = 0.6, 0.65  # with such relief a card in raspasy is played early: last to a trick, or as a lead
PRECIOUS = -0.2  # a low card with such relief is worth a trick to keep
EARLY_TRICKS = 4
RASPASY_RELIEF, MISERE_RELIEF = 0.7, 0.8  # its weight in a lead, beside the chance of being overtaken
A_VOID = 0.1  # for playing the last card of a suit
# Chances of being overtaken.
SAFE_EXIT, POOR_EXIT = 0.8, 0.25
RASPASY_HOPE, MISERE_HOPE = 0.3, 0.001  # with less, the trick is taken with the highest card


def _relief(tracker: CardTracker, card: Card) -> float:
    """How much safer the hand is without this card."""
    held, out = tracker.held(card.suit), tracker.out(card.suit)
    return danger(held, out) - danger(held ^ 1 << card.rank, out)


def _holds(tracker: CardTracker, card: Card) -> float:
    """The chance that nobody who has yet to play is forced to beat this card."""
    chance, higher = 1.0, beating(card, None)
    for seat in tracker.behind:
        chance *= 1 - tracker.has_any(seat, card.suit, higher) * (1 - tracker.has_any(seat, card.suit, ~higher))
    return chance


def _escapes(tracker: CardTracker, card: Card) -> float:
    """The chance that a card which heads the trick is overtaken."""
    if not below(tracker.out(card.suit), card.rank):
        return 1.0 if tracker.out(card.suit) else 0.0
    return 1 - _holds(tracker, card)


def _throw(tracker: CardTracker) -> Advice:
    def urgency(card: Card) -> tuple[float, int]:
        last_of_suit = tracker.held(card.suit).bit_count() == 1 and bool(tracker.out(card.suit))
        return _relief(tracker, card) + A_VOID * last_of_suit, card.rank

    card = max(tracker.legal, key=urgency)
    return Advice(card, Message("You cannot follow suit, so take the chance to get rid of the {card}.", card=card))


def _shed(card: Card) -> Advice:
    return Advice(card, Message("You will probably win this trick anyway, so use it to shed the {card}.", card=card))


def _follow(tracker: CardTracker, led: Suit) -> Advice:
    cards, best = tracker.legal, tracker.best
    if cards[0].suit != led:
        return _throw(tracker)
    under = [card for card in cards if best and card < best.card]
    if best and under:
        card = under[-1]
        if tracker.table.raspasy and not tracker.behind and len(tracker.table.tricks) < EARLY_TRICKS:
            bound_to_win = _relief(tracker, cards[-1]) > BOUND_TO_WIN and _relief(tracker, card) < PRECIOUS
            if bound_to_win:
                why = Message("Take this trick with the {card}, and keep your low card for later.", card=cards[-1])
                return Advice(cards[-1], why)
        why = Message("The {card} is your highest card that stays under the {best}.", card=card, best=best.card)
        return Advice(card, why)
    hope = _escapes(tracker, cards[0]) if tracker.behind else 0
    if hope < (RASPASY_HOPE if tracker.table.raspasy else MISERE_HOPE):
        return _shed(cards[-1])
    out = tracker.out(led)
    card = [card for card in cards if below(out, card.rank) == below(out, cards[0].rank)][-1]
    if card != cards[0]:
        why = Message(
            "Play low. The {card} is as good as the {low}: nobody has a card between them.", card=card, low=cards[0]
        )
        return Advice(card, why)
    return Advice(card, Message("Play low: someone after you may have to beat the {card}.", card=card))


def _lead(tracker: CardTracker) -> Advice:
    live = [card for card in tracker.legal if tracker.out(card.suit)] or tracker.legal
    if tracker.table.raspasy:
        exits = [card for card in live if _escapes(tracker, card) > SAFE_EXIT]
        doomed = [card for card in live if _relief(tracker, card) > DOOMED and len(tracker.cards(card.suit)) < 3]
        if exits and doomed:
            card = max(doomed, key=lambda card: (_relief(tracker, card), card.rank))
            why = Message(
                "The {card} is likely to win some time. Lead it while you have a low card to get out with.", card=card
            )
            return Advice(card, why)
    weight = RASPASY_RELIEF if tracker.table.raspasy else MISERE_RELIEF

    def merit(card: Card) -> tuple[float, int]:
        alone = holding(tracker.hand, card.suit).bit_count() == 1
        return _escapes(tracker, card) + weight * _relief(tracker, card) + A_VOID * alone, card.rank

    card = max(live, key=merit)
    if _escapes(tracker, card) < POOR_EXIT:
        return _shed(card)
    return Advice(
        card, Message("Lead the {card}: someone may have to beat it, and then the lead is theirs.", card=card)
    )


def _take_one(tracker: CardTracker) -> Advice | None:
    """An uno needs its trick: take it with the card that would be most dangerous later."""
    table, best = tracker.table, tracker.best
    led = table.trick[0].card.suit if table.trick else None
    winners = [
        card
        for card in tracker.legal
        if (best is None or card.beats(best.card, None)) and not tracker.risk(card, led or card.suit)
    ]
    if not winners:
        return None
    card = max(winners, key=lambda card: (_relief(tracker, card), card.rank))
    return Advice(card, Message("Take your one trick now, with the {card}.", card=card))


def avoid_trick(tracker: CardTracker) -> Advice:
    table = tracker.table
    if not table.raspasy and table.won[tracker.seat] < table.target and (taking := _take_one(tracker)):
        return taking
    return _follow(tracker, table.trick[0].card.suit) if table.trick else _lead(tracker)
