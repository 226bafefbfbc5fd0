"""The book's rules for calls: each in words, beside the code that applies it.

A person can apply them at the table. `tests/benchmarks/book_calls.py` measures how often they agree with the hints.
"""

from collections.abc import Sequence
from typing import NamedTuple

from prefgui.bots.book.call_facts import (
    aces,
    choice_of,
    contracts_after,
    defending_hand,
    easiest_suit,
    hand_pays_more,
    kept_after,
    others_have_passed,
    rung_of,
    spare_tricks,
    target_of,
    without_talon,
)
from prefgui.bots.book.trick_count import as_declarer, as_defender, holes, suits_of, unstopped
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
FROM_THE_TALON, WHEN_BOLD, ENOUGH_TRUMPS = 1.5, 2, 4
BID = Message(
    "Bid with at least one {ace} and a count of four and a half for a game of six: the {talon} and ruffs should "
    "bring the rest. With two {ace:many}, four will do for a first bid, unless the rules would force one. Outbid "
    "another player only with four trumps or more; a count of four will then do.",
    ace=Rank.ACE,
)
BID_LOW = Message("Make the lowest call that lets you declare your suit, and hold rather than raise.")
FROM_THE_HAND = Message(
    "Play without the {talon} only if you hold four trumps or more, and already count a trick more than you need. "
    "If nothing else outbids a rival, you may be half a trick short. If both others have passed and it pays no "
    "more, take the {talon}."
)
TO_SPARE, TO_OUTBID = 1, -0.5
FOR_AN_OFFER = 1
OFFER = Message("Make the lowest offer for the widow if your count is within a trick of the contract.")
MOST_HOLES = 1
# Applied by `trick_count.holes`.
MISERE = Message(
    "A suit is safe if, from the bottom, its cards are no higher than seven, nine, {jack} and king. Any higher "
    "card is a hole. Try a misère with one hole at most, and lay your holes away.",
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
LOWEST_GAME, OVER_HALF, AGAINST_MORE = 6, 3, 1.5
WHIST = Message(
    "Whist against six if you count two tricks, or one and a half with two trumps or more, but prefer a half-whist "
    "with fewer than three. Against a higher game, one and a half or a whole trick in trumps will do. Otherwise take a "
    "half-whist if you may, or pass. Alone, play with open cards."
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
    bold = table.bid is not None or (aces(hand) > 1 and not table.rules.rearhand_may_be_forced)
    enough = spare_tricks(table, hand, contract, False) >= -(WHEN_BOLD if bold else FROM_THE_TALON)
    return aces(hand) > 0 and enough and not outbidding_short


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
    least = TO_OUTBID if only_way else TO_SPARE
    if game and spare_tricks(table, hand, game, True) >= least and not short_of_trumps(hand, game):
        assert view.seat is not None
        if not (game in with_talon and others_have_passed(table)) or hand_pays_more(table, view.seat, game):
            return BookCall(from_hand[game], FROM_THE_HAND)
    misere = next((contract for contract in with_talon if contract.misere and not contract.open), None)
    if misere and len(holes(hand)) <= MOST_HOLES:
        return BookCall(with_talon[misere], MISERE)
    game = easiest_suit(table, hand, [*with_talon], False)
    if Call.PASS not in view.legal:
        return BookCall(with_talon[game] if game else calls[0], BID_LOW)
    if game is None:
        return BookCall(Call.PASS, FROM_THE_HAND if from_hand else BID)
    offering = isinstance(with_talon[game], Offer)
    enough = spare_tricks(table, hand, game, False) >= -FOR_AN_OFFER if offering else worth_a_bid(table, hand, game)
    return BookCall(with_talon[game] if enough else Call.PASS, OFFER if offering else BID)


def _contract(table: Table, hand: Hand, gone: Hand = ()) -> Contract:
    """What to declare, or to lay away for."""
    allowed = contracts_after(table, table.bid)
    easiest = easiest_suit(table, hand, allowed, table.from_hand)
    misere = next((contract for contract in allowed if contract.misere), None)
    if easiest is None:
        return misere or allowed[0]
    spare = spare_tricks(table, hand, easiest, table.from_hand)
    holes_kept = len(holes(hand, gone)) - (len(hand) - TRICKS)
    if misere and holes_kept <= (MOST_HOLES if spare < -FROM_THE_TALON else 0):
        return misere
    counted = as_declarer(hand).tricks
    six_without_trumps = Contract(Strain.SLAM if table.rules.slam_in_a_row else Strain.SANS)
    needs_no_trumps = counted >= FOR_SANS and aces(hand) >= ACES_FOR_SANS and not unstopped(hand)
    if six_without_trumps in allowed and needs_no_trumps:
        return six_without_trumps
    alike = (game for game in allowed if game.trump and _same_prospects(table, hand, game, easiest))
    strain = [*alike][-1].strain
    if needs_no_trumps and short_of_trumps(hand, easiest) and any(game.strain is Strain.SANS for game in allowed):
        strain = Strain.SANS
    games = [game for game in allowed if game.strain is strain]
    return [games[0], *(game for game in games if 0 < game.level <= counted)][-1]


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
        return (-len(holes(kept, tuple(discard.cards))),)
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
    enough = counted >= (WITH_TRUMPS if len(in_suit(hand, table.trump)) >= GOOD_TRUMPS else TO_DEFEND)
    if table.rules.has_whist:
        in_trumps = as_defender(in_suit(hand, table.trump), table.trump)
        if table.contract.level > LOWEST_GAME:
            whists = counted >= AGAINST_MORE or bool(in_trumps.high or in_trumps.long)
        else:
            whists = counted >= OVER_HALF if Call.HALF in view.legal else enough
        return BookCall(
            _first_legal(view, Call.LOOK_FIRST, *[Call.WHIST] * whists, Call.OPEN, Call.HALF, Call.PASS), WHIST
        )
    if Call.CONTRA in view.legal and counted >= TO_DOUBLE + sum(table.doublings) // 2:
        return BookCall(Call.CONTRA, DOUBLE)
    if Call.INVITE in view.legal and counted >= TO_INVITE:
        return BookCall(Call.INVITE, DOUBLE)
    if Call.HOME in view.legal:
        return BookCall(_first_legal(view, Call.PLAY if enough else Call.HOME, Call.HOME), DEFEND)
    return BookCall(_first_legal(view, Call.ALONE, Call.ACCEPT, Call.PLAY), DOUBLE)


def _first_legal(view: View, *calls: Call) -> Move:
    return next((call for call in calls if call in view.legal), view.legal[0])
