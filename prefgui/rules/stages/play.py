"""The play of the cards."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from prefgui.rules.cards import Card, Hand, in_suit
from prefgui.rules.contracts import RASPASY, Strain
from prefgui.rules.copying import replace
from prefgui.rules.facts import Ending
from prefgui.rules.message import Message, Who
from prefgui.rules.moves import Move
from prefgui.rules.stages.stage import DealStage
from prefgui.rules.table import Cards, Phase, Played, Table, Trick, put


class _Duty(Enum):
    FOLLOW = auto()
    TRUMP = auto()
    HEAD = auto()
    LEAVE = auto()


def _restrictions(table: Table, seat: int, hand: Hand) -> Iterator[tuple[Hand, _Duty]]:
    """Each rule that restricts this hand's choice, in order, with the cards that it still allows."""
    if not table.trick:
        return
    rules = table.rules
    if following := in_suit(hand, table.trick[0].card.suit):
        hand = following
        yield hand, _Duty.FOLLOW
    elif rules.must_trump and (trumps := in_suit(hand, table.trump)):
        hand = trumps
        yield hand, _Duty.TRUMP
    if not (rules.must_head or rules.no_overtake == "binding") or (best := table.winning) is None:
        return
    trump = table.trump
    if rules.must_head and (higher := tuple(card for card in hand if card.beats(best.card, trump))):
        hand = higher
        yield hand, _Duty.HEAD
    last_after_partner = len(table.trick) == 2 and table.declarer not in (seat, best.seat)
    lower = tuple(card for card in hand if not card.beats(best.card, trump))
    if last_after_partner and table.overtaking_barred and lower:
        yield lower, _Duty.LEAVE


def playable(table: Table, seat: int, hand: Hand) -> Hand:
    """The cards of `hand` that `seat` may play to the trick."""
    allowed = [cards for cards, _ in _restrictions(table, seat, hand)]
    return allowed[-1] if allowed else hand


def why_unplayable(table: Table, seat: int, hand: Hand, card: Card) -> Message:
    who = Who(seat)
    if card not in hand:
        return Message("{who} does not hold the {card}", who=who, card=card)
    duty = next(duty for allowed, duty in _restrictions(table, seat, hand) if card not in allowed)
    if duty is _Duty.FOLLOW:
        return Message("{who:you|#} must follow {suit}", who=who, suit=table.trick[0].card.suit)
    if duty is _Duty.TRUMP:
        return Message("{who:you|#} must play a trump, having no {suit}", who=who, suit=table.trick[0].card.suit)
    if duty is _Duty.HEAD and table.winning:
        return Message("{who:you|#} must beat the {card}", who=who, card=table.winning.card)
    return Message("{who:you|#} must leave the trick to the partner", who=who)


def first_leader(table: Table) -> int:
    """Who leads to the first trick, as things stand."""
    assert table.declarer is not None
    playing = table.playing
    if table.rules.sans_lead_right and table.contract and table.contract.strain is Strain.SANS:
        return next(seat for seat in reversed(table.defenders) if seat in playing)
    seat = {"declarer": table.declarer, "forehand": table.active[0], "left": table.defenders[0]}[table.rules.lead]
    return next(other for other in (seat, *table.after(seat)) if other in playing)


class Play(DealStage):
    phase = Phase.PLAY

    def begin(self, table: Table, cards: Cards) -> Table:
        return replace(table, turn=first_leader(table))

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        return playable(table, seat, cards.hands[seat])

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        assert isinstance(move, Card)
        trick, playing = (*table.trick, Played(seat, move)), table.playing
        following = playing[(playing.index(seat) + 1) % len(playing)]
        if following not in [played.seat for played in trick]:
            return replace(table, trick=trick, turn=following)
        best = replace(table, trick=trick).winning
        assert best is not None and best.seat is not None
        won = put(table.won, best.seat, table.won[best.seat] + 1)
        table = replace(table, trick=(), tricks=(*table.tricks, Trick(trick, best.seat)), won=won)
        if table.play_is_over:
            return replace(table, ending=Ending.PLAYED)
        return self.next_trick(table, best.seat, cards)

    def next_trick(self, table: Table, winner: int, cards: Cards) -> Table:
        return replace(table, turn=winner)

    def objection(self, table: Table, seat: int, move: Move, cards: Cards) -> Message:
        if not isinstance(move, Card):
            return Message("{who} must play a card", who=Who(seat))
        return why_unplayable(table, seat, cards.hands[seat], move)


class Raspasy(Play):
    """After three passes everyone plays to take as little as possible."""

    def begin(self, table: Table, cards: Cards) -> Table:
        if table.declarer is not None:
            return table
        return self.next_trick(replace(table, contract=RASPASY), table.bidders[0], cards)

    def next_trick(self, table: Table, winner: int, cards: Cards) -> Table:
        done = len(table.tricks)
        if not table.rules.raspasy_turns_talon or done > len(cards.talon):
            return replace(table, turn=winner)
        owner = None if table.dealer in table.active else table.dealer
        turned = tuple(Played(owner, card) for card in cards.talon[done : done + 1])
        return replace(table, trick=turned, turn=table.active[0])
