"""Ending a deal by agreement: what can be offered, who has to accept, and the workers' jobs that judge an offer."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prefgui.game import jobs
from prefgui.rules import Deal, Move, Outcome, Table, View, score
from prefgui.rules.totals import TrickTotals, possible_totals


class Proposal(NamedTuple):
    """An offer to end the deal. It names the tricks of one seat, and may leave open how the others share the rest."""

    seat: int  # who makes it
    results: tuple[TrickTotals, ...]


class Answer(NamedTuple):
    totals: TrickTotals | None  # the result that all accept
    refusing: tuple[int, ...] = ()


def subject(table: Table, proposer: int) -> int:
    """Whose tricks an offer names: the declarer's, or in raspasy the proposer's own."""
    return proposer if table.declarer is None else table.declarer


def results_by_tricks(table: Table, proposer: int) -> dict[int, tuple[TrickTotals, ...]]:
    """All that can be agreed, by the tricks of the subject, the most first.

    Where play stops once the contract is lost, it is lost by one trick.
    """
    seat, results = subject(table, proposer), sorted(possible_totals(table), reverse=True)
    counts = sorted({totals[seat] for totals in results}, reverse=True)
    if table.declarer is not None and table.stops_when_lost and not (table.exact or table.in_a_row):
        counts = [count for count in counts if count >= table.target - 1]
    return {count: tuple(totals for totals in results if totals[seat] == count) for count in counts}


def differently_scored(table: Table, results: Sequence[TrickTotals]) -> list[TrickTotals]:
    """One result for each settlement that these would lead to."""
    outcome, found = Outcome.of(table), dict[object, TrickTotals]()
    for totals in results:
        entries = score(outcome.played(totals))
        found.setdefault(tuple((each.account, each.seat, each.amount, each.other) for each in entries), totals)
    return list(found.values())


def stakeholders(table: Table) -> tuple[int, ...]:
    """The seats that answer for the cards in play. A guest or a passer does not, and as a bot is not asked."""
    return tuple(sorted(set(map(table.plays_for, table.playing))))


# For a worker. A computer player is given its own view and nothing else.


def sure_of_more(view: View, proposal: Proposal) -> tuple[tuple[int, ...], int, bool] | None:
    """If the proposer is sure of a better result: the seats, their tricks, and whether that is their most."""
    from prefgui.bots import offers

    sure = offers.sure_tricks(view)
    return (sure.seats, sure.tricks, sure.at_most) if all(map(sure.beats, proposal.results)) else None


def answer(proposer: View, proposal: Proposal, bots: Mapping[int, View], seed: int) -> Answer:
    """What the computer players say. Where the proposal leaves the shares open, the fairest are tried first."""
    from prefgui.bots import offers

    results, seat = list(proposal.results), subject(proposer.table, proposal.seat)
    proved = offers.sure_tricks(proposer)  # as laying the cards down would prove it
    if len(results) > 1:
        fair = offers.fair_results(proposer, seat, results[0][seat], seed)
        results.sort(key=lambda totals: fair.index(totals) if totals in fair else len(fair))
    if totals := offers.first_accepted(results, list(bots.values()), seed, proved):
        return Answer(totals)
    refusing = (bot for bot, view in bots.items() if not offers.accepts(view, results[0], seed, proved))
    return Answer(None, tuple(refusing))


def bots_proposal(bots: Mapping[int, View], seed: int) -> Proposal | None:
    """An offer that one of the computer players makes, and the others accept."""
    from prefgui.bots import offers

    for seat, view in bots.items():
        totals, others = offers.own_offer(view, seed), [other for other in bots.values() if other is not view]
        if (
            totals in possible_totals(view.table)
            and totals
            and offers.first_accepted([totals], others, seed, offers.sure_tricks(view))
        ):
            return Proposal(seat, (totals,))
    return None


def foregone(deal: Deal) -> list[Move] | None:
    """Cards that play the deal out, if no play can change its result."""
    from prefgui.bots import claims

    if not claims.foregone(deal):
        return None
    moves = []
    while not deal.finished:
        moves.append(jobs.bot_move("beginner", deal.view(deal.table.decider), 0))
        deal = deal.apply(moves[-1])
    return moves
