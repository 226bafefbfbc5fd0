"""The reason for a card: the remarks that are true of it and false of the cards that did worse."""

from collections.abc import Sequence

from prefgui.bots.advice import Advice
from prefgui.coach.conventions import breach
from prefgui.coach.phrases import by_suit
from prefgui.coach.reasons import avoiding, catching, following, leading
from prefgui.coach.reasons.play_facts import PlayFacts, Remark
from prefgui.coach.reasons.simulation import MoveRanking, score_gap
from prefgui.rules import Card, Hand, Message, Move, Rank, View

UNO_ENDGAME = 3  # cards left; from then on, both sides want tricks in an uno that still lacks its trick


def remarks(now: PlayFacts) -> tuple[Sequence[Remark], Sequence[Remark]]:
    """The remarks that can speak for a card in this position, and those against, the most important first."""
    table = now.table
    if table.declarer is None:
        return avoiding.FOR, avoiding.AGAINST
    if table.exact and not (table.won[table.declarer] < table.target and len(now.hand) <= UNO_ENDGAME):
        return (avoiding.FOR, avoiding.AGAINST) if now.declaring else (catching.FOR, catching.AGAINST)
    return (following.FOR, following.AGAINST) if now.led else (leading.FOR, leading.AGAINST)


def distinguishing_remarks(
    now: PlayFacts, card: Card, worse: Sequence[Card], equal: Sequence[Card] = ()
) -> list[Message]:
    """A remark for the card. If it also holds for the best or most of the worse cards, an objection to them is added.

    `worse` begins with the best.
    """
    candidates = []
    for remark in remarks(now)[0]:
        if (text := remark(now, card)) and _worth_keeping(text, card, worse):
            shared = [rival for rival in worse if remark(now, rival)]
            if len(shared) < len(worse):
                candidates.append((text, shared))
    point, unanswered = min(candidates, key=lambda each: 2 * len(each[1]) > len(worse), default=(None, list(worse)))
    if point and worse[0] not in unanswered and 2 * len(unanswered) <= len(worse):
        return [point]
    return [said for said in (point, objection(now, card, unanswered, equal)) if said]


def _worth_keeping(text: Message, card: Card, worse: Sequence[Card]) -> bool:
    """A sentence may advise keeping a card only if playing that card did worse."""
    kept = dict(text.arguments).get("kept")
    return not isinstance(kept, Rank) or Card.of(kept, card.suit) in worse


def objection(now: PlayFacts, card: Card, worse: Sequence[Card], equal: Sequence[Card] = ()) -> Message | None:
    """A remark against one of the worse cards that is false of the advised card, and of equal ones in its suit."""
    for remark in remarks(now)[1]:
        for rival in () if remark(now, card) else worse:
            text = remark(now, rival)
            if text and not any(
                _covers(text, remark(now, other)) for other in (card, *equal) if other.suit == rival.suit
            ):
                return text
    return None


def _covers(text: Message, of_other: Message | None) -> bool:
    """Whether an objection also hits another card of its suit: it is true of that too, or speaks of the whole suit."""
    return of_other is not None or "card" not in dict(text.arguments)


def why_card(view: View, advice: Advice, ranking: MoveRanking) -> list[Message]:
    now, card = PlayFacts(view), advice.move
    assert isinstance(card, Card)
    if len(now.legal) == 1:
        return [Message("The {card} is the only card that you may play.", card=card)]
    equals = [other for other in now.legal if other != card and now.touching(card, other)]
    worse = [other for other in _cards(ranking.worse) if other not in equals]
    equal = [*equals, *(other for other in _cards(ranking.equal) if other not in equals)]
    custom = _about_conventions(now, card, ranking)
    if len(equals) + 1 == len(now.legal):
        return [
            Message("Your cards are equals: no card in play lies between {cards}.", cards=by_suit(now.legal)),
            *custom,
        ]
    if not worse and not ranking.better:
        return [Message("In the simulation all your choices do about equally well."), *custom]
    said = (distinguishing_remarks(now, card, worse, equal) or [score_gap(advice, worse[0])]) if worse else []
    proper = [other for other in equal if not breach(view, other)]
    if proper and set(proper) <= set(equals):
        return [*said, *custom, Message("Just as good: {cards}.", cards=by_suit(proper))]
    return [*said, *custom, *([Message("About as good: {moves}.", moves=by_suit(proper))] if proper else [])]


def _cards(moves: Sequence[Move]) -> Hand:
    return tuple(move for move in moves if isinstance(move, Card))


def _about_conventions(now: PlayFacts, card: Card, ranking: MoveRanking) -> list[Message]:
    """The convention that this card breaks, or one that it keeps where a close rival would not."""
    if broken := breach(now.view, card):
        return [broken, Message("Here it pays to depart from that.")]
    for rival in _cards(ranking.better):
        if kept := breach(now.view, rival):
            return [kept, Message("That rules out the {card}, though it might pay you more.", card=rival)]
    rivals = [rival for rival in now.legal if rival.suit == card.suit or rival not in ranking.worse]
    return [kept for rival in rivals if (kept := breach(now.view, rival))][:1]
