"""The explanation of a call, a discard or a declaration, put together from what its `CallCase` says."""

from prefgui.bots.advice import Advice
from prefgui.bots.book.call_facts import aces
from prefgui.bots.book.call_rules import BookCall, by_the_book, follows_the_book
from prefgui.coach import costs
from prefgui.coach.call_rules import PRINCIPLE_OF_RULE
from prefgui.coach.close_calls import is_close, nearest_rival
from prefgui.coach.discards import with_every_discard
from prefgui.coach.explanation import Explanation
from prefgui.coach.phrases import by_suit, join_sentences, move_phrase, per_cent, word_count
from prefgui.coach.reasons.auction import AuctionCase
from prefgui.coach.reasons.call_case import WITHOUT_PLAY, CallCase
from prefgui.coach.reasons.declaring import DeclaringCase
from prefgui.coach.reasons.defending import DefendingCase
from prefgui.coach.reasons.discarding import DiscardCase
from prefgui.coach.reasons.explain_card import MOST_WORDS
from prefgui.rules import Bid, Call, Declare, Discard, Message, Move, Phase, Rank, View
from prefgui.words.calls import spoken


def explain_call(view: View, advice: Advice, move: Move, seed: int, level: str) -> Explanation:
    """`move` is the advised move or any other legal one. `advice` has values."""
    if len(view.legal) == 1:
        only = [_instruction(view, move), Message("The rules leave you no other call.")]
        return Explanation(
            move, join_sentences(only), chance=None if move in WITHOUT_PLAY else advice.chances.get(move)
        )
    ruling = by_the_book(view)
    if unvalued := [each for each in (move, ruling.move) if each not in advice.values]:
        advice = with_every_discard(view, advice, seed, unvalued)
    case = _case(view, advice, seed, level)
    return _why(case, ruling) if move == advice.move else _why_not(case, move)


def _case(view: View, advice: Advice, seed: int, level: str) -> CallCase:
    if view.table.phase.bidding:
        return AuctionCase(view, advice, seed, level)
    if view.seat != view.table.declarer:
        return DefendingCase(view, advice, seed, level)
    return (DiscardCase if view.table.phase is Phase.EXCHANGE else DeclaringCase)(view, advice, seed, level)


def _why(case: CallCase, ruling: BookCall) -> Explanation:
    view, advice, move = case.view, case.advice, case.advice.move
    differs = not follows_the_book(view, move, ruling.move) and ruling.move in advice.values
    departs = differs and not is_close(view, advice, ruling.move)
    rival = ruling.move if differs else nearest_rival(view, advice)
    close = rival is not None and _level_with(case, rival)
    said = [_instruction(view, move)]
    cause = case.cause() or _from_the_odds(case, move)
    closing = [_closeness(rival, differs)] if close and rival is not None else []
    if word_count([*said, *cause, *closing]) > MOST_WORDS:
        cause = cause[:2]  # a third sentence only adds detail
    said += [*(_departure(case, ruling.move, cause) if departs else cause), *closing]
    comparison = [] if rival is None else [_gap(case, rival), *case.objection(rival)]
    return Explanation(
        move, join_sentences(said), case.principle(move), _joined(case.count(move)), _joined(case.odds(move)), rival,
        _joined([each for each in comparison if each not in said]), close,
        PRINCIPLE_OF_RULE[ruling.rule] if departs else None, case.chance(move),
    )  # fmt: skip


def _departure(case: CallCase, taught: Move, cause: list[Message]) -> list[Message]:
    """The cause of a move that is clearly better than the book's, and what is wrong with the book's."""
    move = case.advice.move
    usual = Message("The rule of thumb favours {move}, which scores less here.", move=move_phrase(taught))
    if taught is Call.PASS and isinstance(move, Bid) and move.contract.ordinary and not aces(case.hand):
        usual = Message("With no {rank} one usually passes, but here that scores less.", rank=Rank.ACE)
    both_play = not any(each in WITHOUT_PLAY for each in (move, taught))
    against = case.objection(taught) if both_play else []
    if not against or against == cause:
        return [usual, *cause] if move in WITHOUT_PLAY else [*cause[:2], usual]
    return [*(cause[:1] if case.table.phase.bidding else []), usual, *against]


def _why_not(case: CallCase, move: Move) -> Explanation:
    advised, close = case.advice.move, _level_with(case, move)
    if close:
        said = [
            Message(
                "It is close: {move} is about as good as {other}.", move=move_phrase(move), other=move_phrase(advised)
            )
        ]
    elif is_close(case.view, case.advice, move):
        said = [_gap(case, move)]
    else:
        said = case.objection(move) or [_gap(case, move)]
    comparison = [_gap(case, move), _instruction(case.view, advised), *(case.cause() or _from_the_odds(case, advised))]
    return Explanation(
        move, join_sentences(said), case.principle(move), _joined(case.count(move)), _joined(case.odds(move)), advised,
        _joined([each for each in comparison if each not in said]), close, None, case.chance(move),
    )  # fmt: skip


def _level_with(case: CallCase, move: Move) -> bool:
    """Whether a move is neither clearly worse than the advised one nor clearly better."""
    values = case.advice.values
    return abs(values[case.advice.move] - values[move]) <= costs.SLIP * costs.swing(case.view)


def _instruction(view: View, move: Move) -> Message:
    match move:
        case Discard(cards):
            return Message("Lay away {cards}.", cards=by_suit(cards))
        case Declare(contract):
            return Message("Declare {contract}.", contract=contract)
        case Bid():
            return Message("Bid “{call}”.", call=spoken(move, view.rules, view.table.history))
    return Message("{call}.", call=spoken(move, view.rules, view.table.history))


def _closeness(rival: Move, taught: bool) -> Message:
    if isinstance(rival, Discard):
        return Message("Laying away {cards} is about as good.", cards=by_suit(rival.cards))
    if taught:
        return Message("It is close: the rule of thumb says “{move}”.", move=rival)
    return Message("It is close: “{move}” is about as good.", move=rival)


def _gap(case: CallCase, rival: Move) -> Message:
    """How a move compares with the advised one in the long run."""
    advice, move = case.advice, move_phrase(rival)
    gap = advice.values[advice.move] - advice.values[rival]
    if _level_with(case, rival):
        return Message("In the long run, {move} comes to much the same.", move=move)
    if gap > 0:
        return Message(
            "In the long run, {move} scores about {amount} less a deal.",
            move=move,
            amount=case.amount(costs.rounded(gap)),
        )
    if rival is Call.PASS and case.table.phase.bidding and case.rules.rearhand_may_be_forced:
        return Message("Lying in wait for a player who has to bid may pay more, but a sound game is there to be bid.")
    return Message("In the long run, {move} may do a little better.", move=move)


def _from_the_odds(case: CallCase, move: Move) -> list[Message]:
    """The reason for a call of which nothing more particular can be said."""
    said = [Message("At these stakes, nothing else does clearly better.")]
    chance = case.chance(move)
    return said if chance is None else [*said, Message("Your chance is about {n}%.", n=per_cent(chance))]


def _joined(said: list[Message]) -> Message | None:
    return join_sentences(said) if said else None
