"""What goes wrong with a card, shown in a supposed layout. The real hidden cards are never looked at."""

from prefgui.bots.advice import Advice
from prefgui.bots.play.prices import EndPrices
from prefgui.coach.costs import paying_seat
from prefgui.coach.explanation import PlayedLine, Refutation
from prefgui.coach.playouts import Playout, TrialsByCard
from prefgui.rules import Card, Deal, Message, Move, View
from prefgui.solver import COMPILED
from prefgui.solver import deals as solver

MOST_SOLVED = 12  # layouts, in looking for one in which neither line owes its result to a slip


def refutation(view: View, advice: Advice, move: Move, seed: int = 0) -> Refutation | None:
    """A layout that fits the view, in which `move` ends worse for the seat than the advised card. None for a call."""
    advised = advice.move
    if not isinstance(move, Card) or not isinstance(advised, Card) or move == advised:
        return None
    by_card, prices, seat = TrialsByCard(view, seed), EndPrices.of(view), paying_seat(view)

    def loss(pair: tuple[Playout, Playout]) -> float:
        return prices.gains(pair[1].end_number)[seat] - prices.gains(pair[0].end_number)[seat]

    pairs = zip(by_card.after(move).playouts, by_card.after(advised).playouts, strict=True)
    found = []
    for wrong, right in sorted((p for p in pairs if loss(p) > 0), key=lambda p: -p[0].weight * loss(p))[:MOST_SOLVED]:
        start = view.supposing(by_card.knowledge.cards(wrong.layout))
        (bad, bad_end), (good, good_end) = _line(start, wrong, seat), _line(start, right, seat)
        found.append(Refutation(start, bad, good))
        if _best_play(start, {move: bad_end, advised: good_end}):
            return found[-1]
    return found[0] if found else None


def _line(start: Deal, playout: Playout, seat: int) -> tuple[PlayedLine, Deal]:
    deal, cards = start, tuple(card for trick in playout.tricks for card in trick.cards)
    for card in cards:
        deal = deal.apply(card)
    return PlayedLine(cards, _outcome(deal, cards[0], seat)), deal


def _best_play(start: Deal, ends: dict[Card, Deal]) -> bool:
    """Whether each line ends as it would with best play and open cards, as far as the solver can tell."""
    table = start.table
    if table.declarer is None or not COMPILED:
        return True
    if table.stops_when_lost or solver.made_or_not(table):
        made = solver.made_by_card(start)
        return all(made[card] == end.table.made for card, end in ends.items())
    tricks = solver.tricks_by_card(start)
    return all(tricks[card] == end.table.won[table.declarer] for card, end in ends.items())


def _outcome(end: Deal, card: Card, seat: int) -> Message:
    table = end.table
    if table.declarer is None:
        return Message("After the {card} you take {n:# trick|# tricks}.", card=card, n=table.won[seat])
    result = Message("the contract is made") if table.made else Message("the contract fails")
    if seat == table.declarer:
        return Message(
            "After the {card} you take {n:# trick|# tricks}, and {result}.", card=card, n=table.won[seat], result=result
        )
    if table.exact:
        return Message(
            "After the {card} the declarer takes {n:# trick|# tricks}, and {result}.",
            card=card,
            n=table.won[table.declarer],
            result=result,
        )
    if all(table.plays_for(defender) == seat for defender in table.defenders):
        return Message(
            "After the {card} the defence takes {n:# trick|# tricks}, and {result}.",
            card=card,
            n=table.defence_tricks,
            result=result,
        )
    return Message(
        "After the {card} you take {n:# trick|# tricks}, and {result}.", card=card, n=table.won[seat], result=result
    )
