"""The explanation of a call, a discard or a declaration, put together from what its `CallCase` says."""

from prefgui.bots.advice import Advice
from prefgui.bots.book.call_facts import rung_of, without_talon
from prefgui.bots.book.call_rules import BookCall, by_the_book, follows_the_book
from prefgui.bots.calls.natural import Unsound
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
from prefgui.rules import Bid, Call, Declare, Discard, Message, Move, Phase, View
from prefgui.words.calls import spoken
from prefgui.words.status import call_label

_UNSOUND = {
    Unsound.UNDERDECLARED: Message(
        "Declaring fewer tricks than you are sure of is a trap: it gains only if a defender walks into it."
    ),
    Unsound.AMBUSH: Message("Passing a sound game is a trap: it gains only if another player bids, or has to."),
    Unsound.NO_SUIT: Message("You have no suit of four cards to make trumps, and too few tricks to do without one."),
    Unsound.BLUFF: Message("With so few tricks that bid is a bluff: it works only if the others let you off."),
    Unsound.NEEDLESS_JUMP: Message("Nobody is left to outbid you, so a higher bid only takes choices away."),
    Unsound.SUIT_SHUT_OUT: Message("After that bid you could no longer declare your longest suit."),
}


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
    said = [_instruction(view, move), *(case.cause() or _from_the_odds(case, move))]
    ending = [_departure(case, ruling.move)] if departs else []
    if close and rival is not None:
        ending.append(_closeness(view, move, rival, differs))
    for detail in case.detail():
        if detail not in said and word_count([*said, detail, *ending]) <= MOST_WORDS:
            said.append(detail)
    said += ending
    comparison = [] if rival is None else [*[ruling.rule] * departs, _gap(case, rival), *case.objection(rival)]
    return Explanation(
        move, join_sentences(said), case.principle(move), _joined(case.count(move)), _joined(case.odds(move)), rival,
        _joined([each for each in comparison if each not in said]), close,
        PRINCIPLE_OF_RULE[ruling.rule] if departs else None, case.chance(move),
    )  # fmt: skip


def _departure(case: CallCase, taught: Move) -> Message:
    """That the move is clearly better than the book's."""
    view, gain = case.view, case.lead_over(taught)
    if case.advice.move is Call.CONCEDE:
        return Message("The rule of thumb is to play on, which averages about {gain} less.", gain=gain)
    if isinstance(taught, Discard):
        return Message("The rule of thumb’s discard averages about {gain} less.", gain=gain)
    if isinstance(taught, Bid) and case.advice.move is Call.PASS:
        return Message("The rule of thumb is to bid, which averages about {gain} less.", gain=gain)
    if taught in (Call.PASS, Call.HOME):
        return Message("That is bolder than the rule of thumb, and gains about {gain}.", gain=gain)
    if _form_differs(view, case.advice.move, taught) and not without_talon(view.table, rung_of(view.table, taught)):
        return Message("The rule of thumb is to take the {talon}, which averages about {gain} less.", gain=gain)
    return Message(
        "The rule of thumb says “{call}”, which averages about {gain} less.", call=_name(view, taught), gain=gain
    )


def _form_differs(view: View, move: Move, other: Move) -> bool:
    """Whether one is a bid with the talon and the other a bid from the hand."""
    rungs = [rung_of(view.table, each) for each in (move, other)]
    return {rung.hand for rung in rungs if rung} == {False, True}


def _why_not(case: CallCase, move: Move) -> Explanation:
    advised, unsound = case.advice.move, case.preference.unsound(move)
    close = _level_with(case, move) and not unsound
    if unsound:
        said = [_UNSOUND[unsound]]
    elif close:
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
            return Message("Bid “{call}”.", call=_name(view, move))
        case Call():
            return Message("{call}.", call=call_label(move, view.table))
    return Message("{call}.", call=_name(view, move))


def _name(view: View, move: Move) -> Message:
    return spoken(move, view.rules, view.table.history)


def _closeness(view: View, move: Move, rival: Move, taught: bool) -> Message:
    if isinstance(rival, Discard):
        return Message("Another discard is about as good.")
    if isinstance(rival, Bid) and move is Call.PASS:
        return Message("It is close: bidding “{move}” is about as good.", move=_name(view, rival))
    if _form_differs(view, move, rival):
        if without_talon(view.table, rung_of(view.table, rival)):
            return Message("It is close: doing without the {talon} is about as good.")
        return Message("It is close: taking the {talon} is about as good.")
    if taught:
        return Message("It is close: the rule of thumb says “{move}”.", move=_name(view, rival))
    return Message("It is close: “{move}” is about as good.", move=_name(view, rival))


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
    if case.preference.unsound(rival):
        return Message("It may pay against players who fall for it, but it is not sound play.")
    return Message("In the long run, {move} may do a little better.", move=move)


def _from_the_odds(case: CallCase, move: Move) -> list[Message]:
    """The reason for a call of which nothing more particular can be said."""
    said = [Message("At these stakes, nothing else does clearly better.")]
    chance = case.chance(move)
    return said if chance is None else [*said, Message("Your chance is about {n}%.", n=per_cent(chance))]


def _joined(said: list[Message]) -> Message | None:
    return join_sentences(said) if said else None
