"""The book's rules for calls: each in words, beside the code that applies it.

A person can apply them at the table. `tests/benchmarks/book_calls.py` measures how often they agree with the hints.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from prefgui.bots.book.call_facts import (
    aces,
    choice_of,
    contracts_after,
    defending_hand,
    easiest_suit,
    hand_pays_more,
    has_the_lead,
    kept_after,
    others_have_passed,
    rung_of,
    spare_tricks,
    target_of,
    without_talon,
)
from prefgui.bots.book.trick_count import (
    FEW_HOLES,
    as_declarer,
    as_defender,
    from_the_top,
    hole_count,
    holes,
    suits_of,
    unstopped,
)
from prefgui.bots.forced_bid import bid_was_forced
from prefgui.rules import (
    TRICKS,
    Call,
    Contract,
    Declare,
    Discard,
    Hand,
    Message,
    Move,
    Offer,
    Rank,
    Strain,
    Table,
    View,
    in_suit,
)


class BookCall(NamedTuple):
    move: Move
    rule: Message


# Applied by `trick_count.as_declarer`.
COUNT = Message(
    "Count a trick for each {ace}, for a king with its {ace} or {queen}, and for each {queen} with two of {ace}, "
    "king and {jack}. Count half for any other king with a guard, or {queen} with two. Add a trick for each card "
    "after the third in a suit.",
    ace=Rank.ACE,
    queen=Rank.QUEEN,
    jack=Rank.JACK,
)
FROM_THE_TALON, WHEN_BOLD, ENOUGH_TRUMPS, LONG_TRUMPS = 1.5, 2, 4, 5
BID = Message(
    "Bid with at least one {ace} and a count of four and a half for a game of six: the {talon} and ruffs should "
    "bring the rest. With two {ace:many}, four will do for a first bid, unless the rules would force one. Outbid "
    "another player only with four trumps or more. Unless bids name their tricks, four will also do for that, and "
    "for any bid with five trumps.",
    ace=Rank.ACE,
)
HOLES_FOR_RASPASY, RATHER_THAN_RASPASY = 4, 0.5
WAIT_FOR_RASPASY = Message(
    "Where three passes lead to a raspasy, a hand with four holes or fewer will do well in it. Open the bidding with "
    "such a hand only if your count is within half a trick of the contract."
)
BID_LOW = Message("Make the lowest call that lets you declare your suit, and hold rather than raise.")
FROM_THE_HAND = Message(
    "Play without the {talon} only if you hold four trumps or more, and already count a trick more than you need; "
    "with five trumps, as many as you need. If nothing else outbids a rival, you may be half a trick short. If both "
    "others have passed and it pays no more, take the {talon}."
)
TO_SPARE, TO_OUTBID = 1, -0.5
FOR_AN_OFFER = 1
OFFER = Message(
    "Make the lowest offer for the widow if you hold two {ace:many}, and your count is within a trick of the contract.",
    ace=Rank.ACE,
)
RISKED_HOLES = 1  # in a bid that binds, or kept for want of another game
# Applied by `trick_count.holes` and `hole_count`.
MISERE = Message(
    "A suit is safe if, from the bottom, its cards are no higher than seven, nine, {jack} and king. Any higher "
    "card is a hole, or half a hole in a suit of four or more. Bid for a misère with two holes at most, or with one "
    "if the bid binds you to it, and lay your holes away.",
    jack=Rank.JACK,
)
DISCARD = Message(
    "Keep your trumps, the cards that you count and their guards. Of the rest, lay away cards from your "
    "shortest suits, and empty a suit if you can."
)
FOR_SANS, ACES_FOR_SANS = 6, 3
DECLARE = Message(
    "Make your longest suit trumps; of two, the one that ranks higher. Where a contract names its tricks, name as "
    "many as you count. With three {ace:many}, a guarded high card in every suit and a count of six, play sans or a "
    "slam of six in a row, where the table has one.",
    ace=Rank.ACE,
)
# Applied by `trick_count.from_the_top`.
FROM_THE_TOP = Message(
    "Six tricks from the top are also enough for sans or a slam of six in a row, if you have the lead or a guarded "
    "high card in every suit. Five are enough to bid for it with the {talon}. Count each suit from its {ace} down to "
    "the first gap; count all of it with two such cards in five, or three in four.",
    ace=Rank.ACE,
)
HOPELESS = 4
PLAY_ON = Message(
    "Give up only if your count is four tricks short. Raise the stakes as declarer only with a trick to spare."
)
# Applied by `trick_count.as_defender`.
COUNT_IN_DEFENCE = Message(
    "In defence, count trumps as a declarer would, but a guarded king as a whole trick and a small third trump as "
    "half. In the other suits count each {ace}, and half for a king with one or two other cards. Without trumps, "
    "count high cards as a declarer would, and no length.",
    ace=Rank.ACE,
)
TO_DEFEND, WITH_TRUMPS, GOOD_TRUMPS = 2, 1.5, 2
DEFEND = Message("Defend if you count two tricks, or one and a half with two trumps or more. With fewer, go home.")
LOWEST_GAME, FORCED, AGAINST_SEVEN = 6, 0.5, 3
DEFEND_BY_GAME = Message(
    "Outside the Russian game, defend against sans with an {ace} and a count of one and a half, and against seven "
    "tricks or more with three. Against a declarer who had to bid, half a trick less will do.",
    ace=Rank.ACE,
)
OVER_HALF, AGAINST_MORE = 3, 1
WHIST = Message(
    "Whist against six if you count two tricks, or one and a half with two trumps or more, but prefer a half-whist "
    "with fewer than three. Against a higher game, or after your partner’s half-whist, one trick will do. Otherwise "
    "take a half-whist if you may, or pass. Alone, play with open cards."
)
TO_DOUBLE, TO_INVITE = 5, 4
DOUBLE = Message("Say contra only if you count five tricks yourself, and invite your partner only if you count four.")


def by_the_book(view: View) -> BookCall:
    """The call of a player who follows only these rules."""
    table = view.table
    if table.phase.bidding:
        return _in_the_auction(view)
    if view.seat != table.declarer:
        return _in_defence(view)
    if discards := [move for move in view.legal if isinstance(move, Discard)]:
        return _discard(view, discards)
    if Call.TAKE in view.legal:
        return BookCall(Call.TAKE, FROM_THE_HAND)
    return _declare(view) if table.contract is None else _play_on(view)


def short_of_trumps(hand: Hand, contract: Contract) -> bool:
    return contract.trump is not None and len(in_suit(hand, contract.trump)) < ENOUGH_TRUMPS


def worth_a_bid(table: Table, hand: Hand, contract: Contract) -> bool:
    """With the talon to come."""
    outbidding_short = table.bid is not None and short_of_trumps(hand, contract)
    enough = spare_tricks(table, hand, contract, False) >= -_may_be_short_by(table, hand, contract)
    return aces(hand) > 0 and enough and not outbidding_short


def worth_a_bid_from_the_top(table: Table, hand: Hand, contract: Contract) -> bool:
    return contract == _six_without_trumps(table) and from_the_top(hand) >= FOR_SANS - 1


def _may_be_short_by(table: Table, hand: Hand, contract: Contract) -> float:
    rules, outbidding = table.rules, table.bid is not None
    if _waits_for_raspasy(table, hand):
        return RATHER_THAN_RASPASY
    on_aces = not outbidding and aces(hand) > 1 and not rules.rearhand_may_be_forced
    on_trumps = not rules.bids_name_tricks and (outbidding or _has_long_trumps(hand, contract))
    return WHEN_BOLD if on_aces or on_trumps else FROM_THE_TALON


def _waits_for_raspasy(table: Table, hand: Hand) -> bool:
    return table.rules.has_raspasy and table.bid is None and len(holes(hand)) <= HOLES_FOR_RASPASY


def _has_long_trumps(hand: Hand, contract: Contract) -> bool:
    return len(in_suit(hand, contract.trump)) >= LONG_TRUMPS


def _six_without_trumps(table: Table) -> Contract:
    return Contract(Strain.SLAM if table.rules.slam_in_a_row else Strain.SANS)


def _in_the_auction(view: View) -> BookCall:
    table, hand = view.table, view.hand
    bids = (move for move in view.legal if move not in (Call.PASS, Call.IF_LEFT))
    calls = sorted(bids, key=lambda move: move is not Call.HOLD)

    def lowest_calls(from_hand: bool) -> dict[Contract, Move]:
        rungs = {move: rung_of(table, move) for move in reversed(calls)}
        fitting = (move for move, rung in rungs.items() if without_talon(table, rung) == from_hand)
        return {contract: move for move in fitting for contract in contracts_after(table, rungs[move])}

    with_talon, from_hand = lowest_calls(False), lowest_calls(True)
    game = easiest_suit(table, hand, [*from_hand], True)
    only_way = table.bid is not None and not any(game and other.trump is game.trump for other in with_talon)
    least = TO_OUTBID if only_way else 0 if game and _has_long_trumps(hand, game) else TO_SPARE
    if game and spare_tricks(table, hand, game, True) >= least and not short_of_trumps(hand, game):
        assert view.seat is not None
        if not (game in with_talon and others_have_passed(table)) or hand_pays_more(table, view.seat, game):
            return BookCall(from_hand[game], FROM_THE_HAND)
    misere = next((contract for contract in with_talon if contract.misere and not contract.open), None)
    if misere and hole_count(hand) <= (RISKED_HOLES if table.rules.misere_is_binding else FEW_HOLES):
        return BookCall(with_talon[misere], MISERE)
    game = easiest_suit(table, hand, [*with_talon], False)
    if Call.PASS not in view.legal:
        return BookCall(with_talon[game] if game else calls[0], BID_LOW)
    if game and isinstance(with_talon[game], Offer):
        enough = aces(hand) > 1 and spare_tricks(table, hand, game, False) >= -FOR_AN_OFFER
        return BookCall(with_talon[game] if enough else Call.PASS, OFFER)
    if game and worth_a_bid(table, hand, game):
        return BookCall(with_talon[game], BID)
    if run := next((game for game in with_talon if worth_a_bid_from_the_top(table, hand, game)), None):
        return BookCall(with_talon[run], FROM_THE_TOP)
    if _waits_for_raspasy(table, hand):
        return BookCall(Call.PASS, WAIT_FOR_RASPASY)
    return BookCall(Call.PASS, FROM_THE_HAND if from_hand and game is None else BID)


def _contract(table: Table, hand: Hand, gone: Hand = ()) -> Contract:
    """What to declare, or to lay away for."""
    allowed = contracts_after(table, table.bid)
    easiest = easiest_suit(table, hand, allowed, table.from_hand)
    misere = next((contract for contract in allowed if contract.misere), None)
    holes_kept = len(holes(hand, gone)) - (len(hand) - TRICKS)
    if easiest is None:
        for_tricks = next((contract for contract in allowed if not contract.misere), allowed[0])
        return misere if misere and holes_kept <= FEW_HOLES + 1 else for_tricks
    spare = spare_tricks(table, hand, easiest, table.from_hand)
    if misere and holes_kept <= (RISKED_HOLES if spare < -FROM_THE_TALON else 0):
        return misere
    counted = as_declarer(hand).tricks
    needs_no_trumps = counted >= FOR_SANS and aces(hand) >= ACES_FOR_SANS and not unstopped(hand)
    if _six_without_trumps(table) in allowed and (needs_no_trumps or _runs_six(table, hand)):
        return _six_without_trumps(table)
    alike = (game for game in allowed if game.trump and _same_prospects(table, hand, game, easiest))
    strain = [*alike][-1].strain
    if needs_no_trumps and short_of_trumps(hand, easiest) and any(game.strain is Strain.SANS for game in allowed):
        strain = Strain.SANS
    games = [game for game in allowed if game.strain is strain]
    return [games[0], *(game for game in games if 0 < game.level <= counted)][-1]


def _runs_six(table: Table, hand: Hand) -> bool:
    return from_the_top(hand) >= FOR_SANS and (not unstopped(hand) or has_the_lead(table, _six_without_trumps(table)))


def _same_prospects(table: Table, hand: Hand, one: Contract, other: Contract) -> bool:
    lengths = {len(in_suit(hand, game.trump)) for game in (one, other)}
    return len(lengths) == 1 and target_of(table, one, table.from_hand) == target_of(table, other, table.from_hand)


def _discard(view: View, discards: Sequence[Discard]) -> BookCall:
    contract = _contract(view.table, view.hand)

    def merit(discard: Discard) -> tuple[float, ...]:
        height = sum(card.rank for card in discard.cards)
        lengths = sum(len(in_suit(view.hand, card.suit)) for card in discard.cards)
        left = sum(card.rank for card in holes(kept_after(view.hand, discard), tuple(discard.cards)))
        return *_as_taught(view.hand, discard, contract), *((-left, height) if contract.misere else (-lengths, -height))

    return BookCall(max(discards, key=merit), MISERE if contract.misere else DISCARD)


def _as_taught(hand: Hand, discard: Discard, contract: Contract) -> tuple[float, ...]:
    """How well a discard does what the rule asks for, the weightiest point first."""
    kept = kept_after(hand, discard)
    if contract.misere:
        return (-hole_count(kept, tuple(discard.cards)),)
    count, suits = as_declarer(kept), len(suits_of(kept)) if contract.trump else 0
    return len(in_suit(kept, contract.trump)), aces(kept), count.tricks, -suits


def follows_the_book(view: View, move: Move, taught: Move) -> bool:
    """Whether a move is the one `taught` by the book, or one that its words allow as well."""
    if isinstance(move, Discard) and isinstance(taught, Discard):
        contract = _contract(view.table, view.hand)
        return _as_taught(view.hand, move, contract) == _as_taught(view.hand, taught, contract)
    return choice_of(view, move) == choice_of(view, taught)


def _declare(view: View) -> BookCall:
    contract = _contract(view.table, view.hand, view.discard or ())
    if Call.CONCEDE in view.legal and _surplus(view, contract) <= -HOPELESS:
        return BookCall(Call.CONCEDE, PLAY_ON)
    if contract == _six_without_trumps(view.table) and _runs_six(view.table, view.hand):
        return BookCall(Declare(contract), FROM_THE_TOP)
    return BookCall(Declare(contract), MISERE if contract.misere else DECLARE)


def _surplus(view: View, contract: Contract) -> float:
    """The count above the target; 0 in a contract that is not played for tricks."""
    needed = target_of(view.table, contract, view.table.from_hand)
    return as_declarer(view.hand).tricks - needed if contract.ordinary else 0


def _play_on(view: View) -> BookCall:
    assert view.table.contract is not None
    surplus = _surplus(view, view.table.contract)
    wanted = (
        [Call.CONCEDE]
        if surplus <= -HOPELESS
        else [Call.RECONTRA, Call.NO_ACES, Call.ACES]
        if surplus >= TO_SPARE
        else []
    )
    return BookCall(_first_legal(view, *wanted, Call.START, Call.ACCEPT), PLAY_ON)


def _in_defence(view: View) -> BookCall:
    table = view.table
    assert table.contract is not None
    hand = defending_hand(view)
    counted = as_defender(hand, table.trump).tricks if table.contract.ordinary else 0
    usual = WITH_TRUMPS if len(in_suit(hand, table.trump)) >= GOOD_TRUMPS else TO_DEFEND
    if table.rules.has_whist:
        if table.contract.level > LOWEST_GAME or any(act.move is Call.HALF for act in table.history):
            whists = counted >= AGAINST_MORE
        else:
            whists = counted >= (OVER_HALF if Call.HALF in view.legal else usual)
        return BookCall(
            _first_legal(view, Call.LOOK_FIRST, *[Call.WHIST] * whists, Call.OPEN, Call.HALF, Call.PASS), WHIST
        )
    if Call.CONTRA in view.legal and counted >= TO_DOUBLE + sum(table.doublings) // 2:
        return BookCall(Call.CONTRA, DOUBLE)
    if Call.INVITE in view.legal and counted >= TO_INVITE:
        return BookCall(Call.INVITE, DOUBLE)
    if Call.HOME in view.legal:
        needed = _needed_to_defend(table, hand, usual)
        call = _first_legal(view, Call.PLAY if counted >= needed else Call.HOME, Call.HOME)
        return BookCall(call, DEFEND if needed == usual else DEFEND_BY_GAME)
    return BookCall(_first_legal(view, Call.ALONE, Call.ACCEPT, Call.PLAY), DOUBLE)


def _needed_to_defend(table: Table, hand: Hand, usual: float) -> float:
    assert table.contract is not None
    needed = usual if table.trump is not None else WITH_TRUMPS if aces(hand) else math.inf
    return (AGAINST_SEVEN if table.contract.level > LOWEST_GAME else needed) - FORCED * bid_was_forced(table)


def _first_legal(view: View, *calls: Call) -> Move:
    return next((call for call in calls if call in view.legal), view.legal[0])
