"""The deeper layers of a card's explanation: the count of the cards, and the odds against the stakes."""

from prefgui.bots.advice import Advice
from prefgui.coach import costs
from prefgui.coach.phrases import how_often, join_sentences, ranks
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import TRICKS, Card, Message, Suit, Who, tricks_needed


def count(now: PlayFacts, card: Card) -> Message:
    """What is known of the suit in play, and of the trumps."""
    suit = card.suit
    said = [_still_out(now, suit)]
    if now.trump and suit != now.trump:
        trumps = len(now.out(now.trump))
        said.append(
            Message("The other side has at most {n:# trump|# trumps}.", n=trumps)
            if trumps
            else Message("No opponent in play has a trump left.")
        )
    if now.out(suit, now.others):
        lacking = [seat for seat in now.others if now.lacks(seat, suit) and seat not in now.own_hands]
        said += [Message("{who} has no {suit}.", who=Who(seat), suit=suit) for seat in lacking]
    return join_sentences(said)


def _still_out(now: PlayFacts, suit: Suit) -> Message:
    out = now.out(suit, [seat for seat in now.others if seat not in now.own_hands])
    if not out:
        return Message("No other hand in play has any {suit} left.", suit=suit)
    return Message("In {suit}, the other players may still hold the {ranks}.", suit=suit, ranks=ranks(out))


def odds(now: PlayFacts, advice: Advice, card: Card, rival: Card | None) -> Message | None:
    """The chance after the card and after its rival, what hangs on it, and what the worse of the two costs."""
    said, chances = [], advice.chances
    if card in chances and (chance := _chance(now, card, how_often(chances[card]))):
        said.append(chance)
        if rival and rival in chances and how_often(chances[rival]) != how_often(chances[card]):
            said.append(Message("With the {card}: {odds}.", card=rival, odds=how_often(chances[rival])))
            if not now.table.raspasy:
                stake = costs.amount(now.view.rules, costs.rounded(costs.swing(now.view)))
                said.append(Message("Failing would lower your score by about {n}.", n=stake))
    if rival and card in advice.values and rival in advice.values:
        worse, better = sorted((card, rival), key=advice.values.__getitem__)
        gap = advice.values[better] - advice.values[worse]
        if gap > costs.EQUAL * costs.swing(now.view):
            cost = costs.amount(now.view.rules, costs.rounded(gap))
            said.append(Message("On average the {card} lowers your score by {cost}.", card=worse, cost=cost))
    return join_sentences(said) if said else None


def undecided(now: PlayFacts) -> bool:
    """Whether what the chance is of still hangs in the balance."""
    return _chance(now, now.hand[0], how_often(0)) is not None


def _chance(now: PlayFacts, card: Card, often: Message) -> Message | None:
    table, seat = now.table, costs.paying_seat(now.view)
    if table.declarer is None:
        clean = Message("With the {card} you get away without a trick {odds}.", card=card, odds=often)
        return None if table.won[seat] else clean
    if (needed := tricks_needed(table, seat)) is not None:
        reached = Message("With the {card} the quota is reached {odds}.", card=card, odds=often)
        return reached if 0 < needed <= TRICKS - len(table.tricks) else None
    if table.lost or (not (table.exact or table.in_a_row) and table.won[table.declarer] >= table.target):
        return None
    if seat == table.declarer:
        return Message("With the {card} you make the contract {odds}.", card=card, odds=often)
    return Message("With the {card} the contract is beaten {odds}.", card=card, odds=often)
