"""Walks a scene of a lesson."""

from prefgui.bots import heuristics
from prefgui.coach.lessons.script import AskMove, FreePlay


def positions(scene, deal=None):
    """Along every line that a pupil may take. Free play follows the rules of thumb."""
    deal = deal or scene.start
    yield deal
    move = scene.cue(deal).move
    if isinstance(move, FreePlay):
        yield from positions(scene, deal.apply(heuristics.advise(deal.view(deal.table.turn)).move))
    elif move is not None:
        assert (deal.table.turn == 0) == isinstance(move, AskMove)
        moves = move.right_moves(deal) if isinstance(move, AskMove) else [move]
        assert moves
        for each in moves:
            yield from positions(scene, deal.apply(each))
