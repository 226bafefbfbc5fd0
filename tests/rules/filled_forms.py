"""The form for a deal without cards, filled in from a finished deal."""

from prefgui.rules import Bid, Bonus, Call
from prefgui.rules.deal_form import DealForm, NoGame, Topic


def form_of_last_deal(match):
    deal = match.latest
    form = DealForm(match.before(len(match.settled) - 1), deal.table.dealer)
    while form.question:
        form = form.answer(_answer_from(deal, form.question))
    return form


def _answer_from(deal, question):
    """What a finished deal, with cards or without, says to a question."""
    table, outcome = deal.table, deal.outcome
    match question.topic:
        case Topic.DECLARER if table.declarer is None:
            return NoGame.RASPASY if table.raspasy else NoGame.THROWN_IN
        case Topic.DECLARER:
            return NoGame.BETE if table.contract is None or table.declarer is None else table.declarer
        case Topic.GAME:
            return Bid(table.contract, table.from_hand)
        case Topic.OFFER:
            return next((amount for seat, amount in outcome.offers if seat == question.seat), 0)
        case Topic.CALL:
            said, place = _calls_after_auction(table), len(_calls_after_auction(question.table))
            return said[place] if place < len(said) else Call.START
        case Topic.TRICKS:
            return table.won[question.seat]
        case Topic.SIX_IN_A_ROW:
            return table.made
        case Topic.FOUR_ACES:
            return Bonus.FOUR_ACES in outcome.bonuses
        case Topic.PAIRED_TALON:
            return Bonus.PAIRED_TALON in outcome.bonuses
    return outcome.bonuses.quick_tricks


def _calls_after_auction(table):
    moves = (act.move for act in table.history if not act.phase.bidding)
    return [move for move in moves if isinstance(move, Call) and move is not Call.TAKE]
