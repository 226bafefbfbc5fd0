"""The tricks that a seat is sure of, and deals whose result is already certain. See docs/opponents.md."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from prefgui.bots.play.prices import EndPrices
from prefgui.bots.playout.constants import ASIDE, EXACT, LOSE, NO_DECLARER, WIN
from prefgui.bots.playout.proof import COMPILED, ClaimProof, EndSearch
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.rules import TRICKS, Deal, Message, Outcome, Phase, Refusal, Table, View, score
from prefgui.rules.cards import mask
from prefgui.rules.quotas import counted_tricks
from prefgui.solver import deals

# In cards tried.
FOREGONE_EFFORT = 10_000 if COMPILED else 150
SURE_EFFORT = 400_000 if COMPILED else 6_000  # for each further trick


class SureTricks(NamedTuple):
    """The `seats` together end with at least so many tricks, or at most."""

    seats: tuple[int, ...]
    tricks: int
    at_most: bool = False

    def beats(self, totals: Sequence[int]) -> bool:
        """Whether these final tricks, by seat, are worse than what is sure."""
        taken = sum(totals[seat] for seat in self.seats)
        return taken > self.tricks if self.at_most else taken < self.tricks

    def covers(self, totals: Sequence[int]) -> bool:
        """Whether these final tricks ask for no more than what is sure."""
        return self.beats(totals) or sum(totals[seat] for seat in self.seats) == self.tricks


def sure_tricks(view: View) -> SureTricks:
    """What a seat can make sure of, however the hidden cards lie and whatever the others play. It need not be to move.

    Against a misère it is the tricks that the declarer can be made to take. What takes too long to prove is left out.
    """
    table, seat = view.table, view.seat
    if table.phase is not Phase.PLAY or seat is None:
        raise Refusal(Message("there is no card to play now"))
    knowledge, left = Knowledge.of(view), TRICKS - len(table.tricks)
    goal, seats = knowledge.now.rules.goal, knowledge.seats
    players = [other for other in seats if table.played_by(other) == seat]
    if goal == LOSE and table.declarer is not None and seat != table.declarer:
        catchers = [other for other in table.defenders if view.hands[other] is not None]
        forced = TRICKS - _most_proved(knowledge, catchers, table.defenders)
        return SureTricks((table.declarer,), min(forced, 1) if table.stops_when_lost else forced)
    counted = counted_seats(table, seat)
    taken, avoiding = sum(table.won[other] for other in counted), goal in (LOSE, NO_DECLARER)
    if goal == EXACT or not players or (knowledge.now.rules.turns_talon and knowledge.room[ASIDE]):
        return SureTricks(counted, taken + left * avoiding, avoiding)
    if COMPILED and seat == table.declarer and goal in (WIN, LOSE) and not (knowledge.hidden or table.stops_when_lost):
        return SureTricks(counted, deals.tricks(view.supposing(knowledge.cards(knowledge.known))), avoiding)
    return SureTricks(counted, _most_proved(knowledge, players, counted), avoiding)


def _most_proved(knowledge: Knowledge, players: Sequence[int], counted: Sequence[int]) -> int:
    """The best total of the seats `counted` that is proved when the seats `players` work for it."""
    now, table = knowledge.now, knowledge.view.table
    taken = sum(table.won[seat] for seat in counted)
    totals = list(range(taken, taken + now.left + 1))
    if now.rules.goal in (LOSE, NO_DECLARER):
        totals.reverse()
    places = [mask(knowledge.seats.index(seat) for seat in seats) for seats in (players, counted)]
    best = totals[0]
    for total in totals[1:]:
        if not ClaimProof(now, knowledge.may, knowledge.room, places[0], places[1], total).holds(SURE_EFFORT):
            break
        best = total
    return best


def counted_seats(table: Table, seat: int) -> tuple[int, ...]:
    """The seats whose tricks count for this one."""
    return tuple(other for other in range(len(table.won)) if _counts(table, seat, other))


def _counts(table: Table, claimant: int, seat: int) -> bool:
    """Whether a trick of `seat` counts for the claimant."""
    one_trick = Outcome.of(table).played([other == seat for other in range(len(table.won))])
    return counted_tricks(one_trick, claimant) == 1


def foregone(deal: Deal) -> bool:
    """Whether no legal play by anyone can change an amount of the settlement. False if that is not quickly seen."""
    if deal.table.phase is not Phase.PLAY:
        return False
    knowledge, settlements = Knowledge.of(deal.open_view(deal.table.decider)), set()
    prices = EndPrices(Outcome.of_cards(deal.table, deal.cards))

    @cache
    def alike(number: int) -> bool:
        entries = score(prices.outcome(number))
        settlements.add(tuple((entry.account, entry.seat, entry.amount, entry.other) for entry in entries))
        return len(settlements) == 1

    return EndSearch(knowledge.now, FOREGONE_EFFORT, alike).all_accepted(0)
