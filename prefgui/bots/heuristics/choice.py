"""Which of the rules of thumb apply to the move that is due."""

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics.avoiding_tricks import avoid_trick
from prefgui.bots.heuristics.bidding import choose_bid
from prefgui.bots.heuristics.card_tracker import CardTracker
from prefgui.bots.heuristics.catching_misere import catch_declarer
from prefgui.bots.heuristics.declarer_calls import choose_declarer_call
from prefgui.bots.heuristics.declarer_leads import lead_as_declarer
from prefgui.bots.heuristics.defender_calls import choose_defender_call
from prefgui.bots.heuristics.defender_leads import lead_as_defender
from prefgui.bots.heuristics.following import follow
from prefgui.rules import Message, Phase, View

UNO_ENDING = 3  # cards left in a hand


def advise(view: View, optimism: float = 0.0) -> Advice:
    """The move of the seat that has to decide, and why. In the calls its hand counts `optimism` tricks more."""
    if not view.legal:
        raise ValueError("this seat has nothing to decide")
    table = view.table
    if table.phase is Phase.PLAY:
        return _choose_card(view)
    if table.declarer is None:
        return choose_bid(view, optimism)
    return (choose_declarer_call if view.seat == table.declarer else choose_defender_call)(view, optimism)


def _choose_card(view: View) -> Advice:
    if len(view.legal) == 1:
        return Advice(view.legal[0], Message("The {card} is the only card that you may play.", card=view.legal[0]))
    table, tracker = view.table, CardTracker(view)
    if table.raspasy or (table.exact and not _uno_needs_its_trick(tracker)):
        return catch_declarer(tracker) if tracker.defending else avoid_trick(tracker)
    if table.trick:
        return follow(tracker)
    return lead_as_defender(tracker) if tracker.defending else lead_as_declarer(tracker)


def _uno_needs_its_trick(tracker: CardTracker) -> bool:
    """Whether an uno is near its end without its trick. Then both sides play to win tricks."""
    table = tracker.table
    assert table.declarer is not None
    return table.won[table.declarer] < table.target and tracker.hand.bit_count() <= UNO_ENDING
