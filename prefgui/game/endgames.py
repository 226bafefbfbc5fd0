"""A whole deal made up for an ending of which only the cards left are known."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from prefgui.game.draft import TALON, Draft
from prefgui.rules import TRICKS, Bid, Call, Card, Contract, Deal, Declare, Discard, Hand, Move, Phase, Table, copying
from prefgui.rules.stages.play import playable
from prefgui.rules.table import Played, put

EFFORT = 150_000  # tricks tried in all
_EFFORT_OF_ONE_START, _TRIES, _BRANCHES = 1500, 40, 2
_USUAL_CALLS = (Call.PLAY, Call.WHIST, Call.ACCEPT, Call.START, Call.TAKE, Call.CLOSED, Call.CONTRA, Call.PASS)

_Plays = tuple[Played, ...]


@dataclass(frozen=True)
class Endgame:
    """What has to be said about an ending, besides its cards."""

    declarer: int
    contract: Contract
    leader: int  # to the next trick, and so the winner of the last
    won: tuple[int, ...]  # by seat


def tricks_left(draft: Draft) -> int | None:
    """If the draft's hands are of one length, and shorter than at the deal."""
    lengths = {len(draft.piles[seat]) for seat in draft.seats}
    return min(lengths) if len(lengths) == 1 and 0 < min(lengths) < TRICKS else None


def completed(draft: Draft, endgame: Endgame) -> Draft | None:
    """With calls and legal earlier tricks that lead to the draft's hands, or None if none are found.

    Both defenders play. The talon is laid away again; cards that the draft has in it stay there.
    """
    sample = draft.from_the_start().dealt_out(Random(0))
    assert sample.deal is not None
    start = next(_calls(sample.deal, endgame), None)
    if start is None:
        return None
    search = _EarlierTricks(start.table, Random(0))
    while search.tried < EFFORT:
        search.limit = search.tried + _EFFORT_OF_ONE_START
        tricks = search.before(draft.piles, draft.free, endgame.won, endgame.leader)
        if tricks is None:
            continue
        whole = _with_tricks(draft, start.moves, tricks)
        if whole.deal and whole.deal.moves == whole.moves and not whole.deal.finished:
            return whole
        search.tried += _EFFORT_OF_ONE_START // 10  # play would have stopped sooner
    return None


def _calls(deal: Deal, endgame: Endgame) -> Iterator[Deal]:
    """The deal at its first lead, after each plain way of reaching the contract."""
    table = deal.table
    if table.declarer not in (None, endgame.declarer) or table.contract not in (None, endgame.contract):
        return
    if table.phase is Phase.PLAY:
        yield deal
    elif not deal.finished:
        for move in _plain_moves(deal, endgame):
            yield from _calls(deal.apply(move), endgame)


def _plain_moves(deal: Deal, endgame: Endgame) -> list[Move]:
    table, legal = deal.table, deal.legal_moves()
    if table.phase is Phase.EXCHANGE:
        return [next(move for move in legal if isinstance(move, Discard))]
    if table.phase.bidding and table.turn != endgame.declarer:
        return [Call.PASS] if Call.PASS in legal else []
    named: list[Move] = [move for move in legal if isinstance(move, Bid | Declare)]
    wanted = [move for move in named if move in (Bid(endgame.contract), Declare(endgame.contract))]
    return [*wanted, *(move for move in named if move not in wanted), *(call for call in _USUAL_CALLS if call in legal)]


class _EarlierTricks:
    """A random search from the last trick back to the first, since a hand is then known whenever it plays."""

    def __init__(self, table: Table, rng: Random) -> None:
        self._table, self._rng = table, rng
        self.tried = self.limit = 0

    def before(self, hands: tuple[Hand, ...], free: Hand, won: tuple[int, ...], winner: int) -> list[_Plays] | None:
        won = put(won, winner, won[winner] - 1)
        leaders = [seat for seat, tricks in enumerate(won) for _ in range(tricks)] or [self._table.turn or 0]
        branches = 0
        for _ in range(_TRIES):
            if self.tried >= self.limit or branches == _BRANCHES:
                break
            self.tried += 1
            leader = self._rng.choice(leaders)
            plays = self._trick(hands, free, leader, winner)
            if plays is None:
                continue
            if not any(won):
                return [plays]
            branches += 1
            earlier = self.before(_given(hands, plays), _without(free, plays), won, leader)
            if earlier is not None:
                return [*earlier, plays]
        return None

    def _trick(self, hands: tuple[Hand, ...], free: Hand, leader: int, winner: int) -> _Plays | None:
        table = self._table
        for seat in (leader, *table.after(leader)):
            cards = self._rng.sample(_without(free, table.trick), len(free) - len(table.trick))
            if table.trick and self._rng.random() < 0.5:
                cards.sort(key=lambda card: card.suit is not table.trick[0].card.suit)
            card = next((card for card in cards if card in playable(table, seat, (*hands[seat], card))), None)
            if card is None:
                return None
            table = copying.replace(table, trick=(*table.trick, Played(seat, card)))
        return table.trick if table.winning and table.winning.seat == winner else None


def _without(cards: Hand, plays: _Plays) -> Hand:
    gone = {card for _, card in plays}
    return tuple(card for card in cards if card not in gone)


def _given(hands: tuple[Hand, ...], plays: _Plays) -> tuple[Hand, ...]:
    return tuple((*hand, *(card for seat, card in plays if seat == owner)) for owner, hand in enumerate(hands))


def _with_tricks(draft: Draft, calls: tuple[Move, ...], tricks: list[_Plays]) -> Draft:
    plays = tuple(played for trick in tricks for played in trick)
    talon: tuple[Card, ...] = (*draft.piles[TALON], *_without(draft.free, plays))
    said = (Discard.of(*talon) if isinstance(move, Discard) else move for move in calls)
    piles = put(_given(draft.piles, plays), TALON, talon)
    return replace(draft, piles=piles, moves=(*said, *(card for _, card in plays)), agreed=())
