"""The reason for a call, a discard or a declaration: what the hand holds, then the simulation's figures."""

from collections.abc import Sequence
from dataclasses import replace

from prefgui.bots.advice import Advice
from prefgui.bots.calls.auction import declarable
from prefgui.bots.calls.hand_rater import HandRater
from prefgui.bots.calls.table_model import model_of
from prefgui.coach.phrases import by_suit, move_phrase
from prefgui.coach.reasons.counting import count_tricks, dangerous_suits, describe_strength, likely_winners
from prefgui.coach.reasons.simulation import MoveRanking, chance_of_call
from prefgui.rules import (
    Bid,
    Call,
    Contract,
    Declare,
    Discard,
    Hand,
    Message,
    Move,
    Rank,
    Role,
    Suit,
    View,
    in_suit,
)  # fmt: skip
from prefgui.rules.cards import mask
from prefgui.rules.quotas import QUOTAS, quota, quota_of_both
from prefgui.rules.table import put


def why_call(view: View, advice: Advice, ranking: MoveRanking, plan: Contract | None) -> list[Message]:
    if len(view.legal) == 1:
        return [Message("The rules leave you no other call."), *chance_of_call(view, advice)]
    said = hand_facts(view, advice.move, (*ranking.better, *ranking.equal, *ranking.worse), plan)
    if ranking.better and advice.reason:
        said += [advice.reason, *chance_of_call(view, advice)]
    elif ranking.worse and not (isinstance(advice.move, Discard) and _for_discard(view, advice.move, plan)):
        said += chance_of_call(view, advice, Call.PASS if Call.PASS in ranking.worse else ranking.worse[0])
    else:
        said += chance_of_call(view, advice)
    if len(ranking.equal) > (1 if isinstance(advice.move, Discard) else 2):
        said.append(Message("Several other choices do about as well."))
    elif ranking.equal:
        said.append(Message("About as good: {moves}.", moves=tuple(map(move_phrase, ranking.equal))))
    return said


def hand_facts(view: View, move: Move, rivals: Sequence[Move], plan: Contract | None) -> list[Message]:
    """What the hand holds that bears on the move. `rivals` begins with the best; `plan` is a discard's contract."""
    table, gone = view.table, view.discard or ()
    if table.phase.bidding:
        return _auction(view, move, rivals)
    if isinstance(move, Discard):
        offered = describe_strength(table, _kept(view, move), tuple(move.cards), plan) if plan else []
        return [*_for_discard(view, move, plan), *offered]
    if view.seat != table.declarer:
        return [*_defence(view), *_ruffs(view, move), *_duty(view, move)]
    if isinstance(move, Declare):
        from_hand = table.from_hand or Call.TAKE in view.legal
        return describe_strength(replace(table, from_hand=from_hand), view.hand, gone, move.contract)
    contract = table.contract or _expected_contract(view, table.bid, move is not Call.TAKE)
    return describe_strength(table, view.hand, gone, contract, move is Call.TAKE)


def _expected_contract(view: View, bid: Bid | None, as_it_is: bool) -> Contract:
    """The contract that the expert would expect to play after winning with a bid."""
    assert view.seat is not None
    model = model_of(view.table)
    worths = HandRater(model, view.seat, mask(view.hand)).worths(as_it_is)
    contracts = {view.rules.contracts[number]: worths[number] for number in declarable(model, bid)}
    best = max(contracts, key=contracts.__getitem__)
    if contracts[best] > 0:
        return best
    lowest = next(iter(contracts))  # every contract loses, so the least loss would say nothing about the cards
    suits = [other for other in contracts if other.trump and lowest.ordinary and other.level == lowest.level]
    return max(suits, key=lambda other: _suit_strength(view.hand, other.trump), default=lowest)


def _suit_strength(hand: Hand, trump: Suit | None) -> tuple[int, int]:
    trumps = in_suit(hand, trump)
    return len(trumps), sum(card.rank for card in trumps)


def _auction(view: View, move: Move, rivals: Sequence[Move]) -> list[Message]:
    """The facts for a call in the auction. For a pass, they are those of the best call that it turns down."""
    table, rules = view.table, view.rules
    call = rivals[0] if move is Call.PASS else move
    bid = call if isinstance(call, Bid) else table.bid
    from_hand = bid is not None and (bid.hand or rules.bid_is_contract)
    aim = _expected_contract(view, bid, from_hand)
    said = describe_strength(replace(table, from_hand=from_hand), view.hand, (), aim, not from_hand)
    if Call.PASS not in view.legal:
        said.insert(0, Message("The other two have passed, so you must bid."))
    if move is Call.HOLD:
        said.append(Message("Holding keeps the bid yours without raising it."))
    elif isinstance(move, Bid) and aim != move.contract:
        said.append(Message("This bid still leaves you free to declare {contract}.", contract=aim))
    elif move is Call.PASS and table.bid is None and rules.has_raspasy:
        said.append(Message("If all pass, it is a raspasy, and tricks are unwanted."))
    return said


def _for_discard(view: View, move: Discard, plan: Contract | None) -> list[Message]:
    """The first point that is true of this discard, and not of every other."""
    rivals = [rival for rival in view.legal if isinstance(rival, Discard)]
    for kind, point in enumerate(_discard_points(view, move, plan)):
        if point and not all(_discard_points(view, rival, plan)[kind] for rival in rivals):
            return [point]
    return []


def _kept(view: View, discard: Discard) -> Hand:
    return tuple(card for card in view.hand if card not in discard.cards)


def _discard_points(view: View, discard: Discard, plan: Contract | None) -> tuple[Message | None, ...]:
    gone, kept, every = tuple(discard.cards), _kept(view, discard), list(Suit)
    if plan and replace(view.table, contract=plan).exact:
        cured = tuple(suit for suit in dangerous_suits(view.hand, ()) if suit not in dangerous_suits(kept, gone))
        return (Message("This discard ends your danger in {suits}.", suits=cured) if cured else None,)
    emptied = tuple(suit for suit in Suit if in_suit(gone, suit) and not in_suit(kept, suit))
    ruffs = emptied and plan and in_suit(kept, plan.trump)
    idle = count_tricks(kept, gone, every) == count_tricks(view.hand, (), every)
    return (
        Message("This discard leaves you no {suit}, so you can ruff that suit.", suit=emptied[0]) if ruffs else None,
        Message("You can spare {cards}: you count as many tricks without them.", cards=by_suit(gone)) if idle else None,
    )


def _defence(view: View) -> list[Message]:
    if view.table.exact:
        if low := [card for card in view.hand if card.rank <= Rank.EIGHT]:
            return [Message("To play under the declarer you have {cards}.", cards=by_suit(low))]
        return [Message("You have no card below the {rank} to play under the declarer.", rank=Rank.NINE)]
    if likely := likely_winners(view.hand, view.table.trump):
        return [Message("For tricks you can look to {cards}.", cards=by_suit(likely))]
    return [Message("You hold no high card with enough guards to count on for a trick.")]


def _ruffs(view: View, move: Move) -> list[Message]:
    """A sentence on ruffs, where the advice is to go home with high cards, or to defend without them."""
    hand, trump = view.hand, view.table.trump
    if trump is None:
        return []
    likely = likely_winners(hand, trump)
    if move is Call.HOME and len(likely) > 1 and any(card.suit != trump for card in likely):
        return [Message("But outside trumps no card is safe: the declarer may ruff it.")]
    short = tuple(suit for suit in Suit if suit != trump and len(in_suit(hand, suit)) < 2)
    if move in (Call.PLAY, Call.WHIST) and len(likely) < 2 and short and in_suit(hand, trump):
        return [Message("You are short in {suits}, so a ruff may bring a trick too.", suits=short)]
    return []


def _duty(view: View, move: Move) -> list[Message]:
    """The tricks that a defender's call commits it to."""
    table, seat = view.table, view.seat
    assert seat is not None and table.contract is not None
    if move is Call.OPEN:
        return [Message("With open cards you play both defending hands, and the declarer sees them too.")]
    if Call.WHIST in view.legal:
        duty = quota_of_both(table.rules, table.contract)
        owed = Message("The two defending hands owe {n:# trick|# tricks} between them.", n=duty)
        half = Message("This call scores half of that without play, unless the other defender now whists.")
        return [owed, half] if move is Call.HALF else [owed]
    needed = quota(replace(table, roles=put(table.roles, seat, Role.DEFENDER)), seat)
    if not needed:
        return []
    if move is Call.CONTRA:
        return [Message("This doubles the stakes, and the defence then needs {n} in all.", n=QUOTAS[Role.DOUBLER])]
    if Call.INVITE in view.legal:
        return [Message("Alone you need {n}; with a guest, {both} between you.", n=needed, both=QUOTAS[Role.HOST])]
    return [Message("A defender needs {n:# trick|# tricks}.", n=needed)] if Call.PLAY in view.legal else []
