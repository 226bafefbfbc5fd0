"""Turns a view into what the plates, bubbles, plaque and memory aid say."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from prefgui.records import Player
from prefgui.rules import Call, Card, Declare, Discard, Message, Phase, Role, Suit, Table, View, in_suit, variant_of
from prefgui.rules.scoring import books, common, counted_tricks
from prefgui.ui.packs import CardArt
from prefgui.ui.table.geometry import Side, TableGeometry
from prefgui.ui.table.labels import Bubble, CardsOut, ContractLabel, DealFacts, NamePlate, SeatFacts, Speech
from prefgui.words import Words, status
from prefgui.words.calls import heard, named_suit
from prefgui.words.scores import game_name

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


@dataclass(frozen=True)
class DealContext:
    """What the table shows that is no part of a view."""

    players: tuple[Player, ...] = ()
    deal_number: int = 0  # 0 outside a match
    title: Message | None = None  # in place of the deal's number
    assisted: bool = False
    portraits: tuple[str, ...] = ()  # by seat


class LabelPresenter:
    def __init__(self, parent: QWidget, art: CardArt) -> None:
        self._art = art
        self.contract_label = ContractLabel(parent, art)
        self.plates = [NamePlate(parent, art) for _ in range(4)]
        self.bubbles = [Bubble(parent, art) for _ in range(4)]
        self.cards_out = CardsOut(parent, art)
        self.show_cards_out = self.show_voids = False

    def present(
        self, view: View, context: DealContext, geometry: TableGeometry, words: Words, moving: int | None, fade: int
    ) -> None:
        table = view.table
        facts = _deal_facts(table, context, words)
        self.contract_label.present(facts, geometry.contract_label, geometry.unit)
        self.contract_label.setAccessibleName(f"{facts.heading}. {facts.contract}. {facts.detail}")
        calls = _latest_calls(table)
        for seat, (plate, bubble) in enumerate(zip(self.plates, self.bubbles, strict=True)):
            if seat < table.rules.players:
                self._plate(plate, table, seat, context, geometry, words, moving)
            else:
                plate.hide()
            if seat not in calls:
                bubble.hide()
                continue
            move, side, text = table.history[calls[seat]].move, geometry.side(seat), words(heard(table, calls[seat]))
            muted = move in (Call.PASS, Call.HOME)
            speech = Speech(text, named_suit(move, table.rules), muted, side is Side.BOTTOM, side is Side.RIGHT)
            bubble.present(speech, geometry.bubble(seat), geometry.unit, fade)
            bubble.setAccessibleName(f"{words.name(seat)}: {text}")
        self._memory(view, geometry, words)

    def _plate(
        self,
        plate: NamePlate,
        table: Table,
        seat: int,
        context: DealContext,
        geometry: TableGeometry,
        words: Words,
        moving: int | None,
    ) -> None:
        absent = seat not in table.playing
        counting = table.contract is not None and (table.phase is Phase.PLAY or bool(table.tricks))
        taken = table.run if table.in_a_row and seat == table.declarer else counted_tricks(table, seat)
        target = status.target(table, seat)
        own = table.won[seat]
        tricks = (f"{own}+{taken - own}" if taken > own else f"{taken}") + ("" if target is None else f"/{target}")
        tricks = tricks if counting and (taken or not absent) else ""
        result = books.results(table.rules, table.standing)[seat]
        score = words.number(result, signed=True, places=1) if context.deal_number > 1 else ""
        name = (context.players[seat].name if context.players else "") or words.name(seat)
        role, marks = words(status.role(table, seat)), table.standing.marks[seat]
        voids = _shown_voids(table, seat) if self.show_voids else ()
        facts = SeatFacts(name, role, score, tricks, seat == moving, absent, seat == table.declarer, marks, voids)
        plate.present(facts, geometry.plate(seat), geometry.unit)
        told = [
            Message("{n:# trick|# tricks}", n=taken) if tricks else None,
            Message("needs {target}", target=target) if tricks and target is not None else None,
            Message("score {score}", score=score) if score else None,
            Message("{n:# refa mark|# refa marks}", n=marks) if marks else None,
            Message("has no {suits}", suits=voids) if voids else None,
            Message("to move") if facts.to_move else None,
        ]
        plate.setAccessibleName(", ".join([name, role, *(words(part) for part in told if part)]))

    def _memory(self, view: View, geometry: TableGeometry, words: Words) -> None:
        if not self.show_cards_out or view.table.phase is not Phase.PLAY or view.seat is None:
            self.cards_out.hide()
            return
        look = self._art.look
        courts = look.german_letters if words.german_suits else look.letters
        letters, unseen = ("7", "8", "9", "10", *reversed(courts)), view.unseen
        ranks = tuple((suit, " ".join(letters[card.rank] for card in in_suit(unseen, suit)) or "–") for suit in _SUITS)
        heading = words(Message("Cards not yet seen"))
        self.cards_out.present(heading, ranks, geometry.memory, geometry.unit)
        self.cards_out.setAccessibleName(f"{heading}: {words.of(unseen)}")


def _shown_voids(table: Table, seat: int) -> tuple[Suit, ...]:
    """The suits that a seat has failed to follow, and trumps if it failed to play one when it had to."""
    voids = set()
    for plays in (*(trick.plays for trick in table.tricks), table.trick):
        for player, card in plays[1:]:
            if player == seat and card.suit != plays[0].card.suit:
                voids.add(plays[0].card.suit)
                if table.trump and table.rules.must_trump and card.suit != table.trump:
                    voids.add(table.trump)
    return tuple(suit for suit in reversed(_SUITS) if suit in voids)


def _latest_calls(table: Table) -> dict[int, int]:
    """Each seat's latest call, by its place in the history, until the first card. A declaration clears the air."""
    latest: dict[int, int] = {}
    for place, (seat, move, _) in enumerate(table.history):
        if isinstance(move, Card):
            return {}
        if isinstance(move, Declare):
            latest.clear()
        if not isinstance(move, Discard) and move is not Call.START:
            latest[seat] = place
        if move is Call.HOME and table.roles[seat] is Role.GUEST:  # called back in
            del latest[seat]
    return latest


def _deal_facts(table: Table, context: DealContext, words: Words) -> DealFacts:
    rules, details = table.rules, []
    when = context.title or (
        Message("Deal {number} of {deals}", number=context.deal_number, deals=rules.deals)
        if rules.deals
        else Message("Deal {number}", number=context.deal_number)
    )
    heading = [variant_of(rules).title, when, *([Message("assisted")] if context.assisted else [])]
    suit, contract = table.trump, Message("Auction")
    if table.contract:
        contract = game_name(table)
        details.append(status.aim(table))
    elif table.bid:
        suit, contract = named_suit(table.bid, rules), Message("Bid: {bid}", bid=status.standing_bid(table))
    elif table.declarer is not None:
        contract = Message("Exchange")
    elif table.offer:
        contract = Message("Offer {amount}", amount=table.offer)
    elif table.ending:
        contract = Message("Thrown in")
    times = common.multiplier(table) if table.with_role(Role.DOUBLER) else 1 + common.marked(table)
    if (times := times * common.unit(table)) > 1:
        details.append(Message("×{times}", times=times))
    if table.offer and table.declarer is not None:
        details.append(Message("Offer {amount}", amount=table.offer))
    if table.no_aces:
        details.append(Message("No aces", context="call"))
    if rules.has_pot:
        details.append(Message("Pot {pot}", pot=table.standing.post(common.ante(table)).pot))
    elif not table.contract and rules.levels:
        details.append(
            Message("Pulya {done} of {all}", done=sum(table.standing.pulya), all=rules.pulya * rules.players)
        )
    elif any(table.standing.bule):
        details.append(Message("Bule {left}", left=sum(table.standing.bule)))
    title = words(Message("{contract!c}", contract=contract))
    return DealFacts(" · ".join(map(words, heading)), title, suit, " · ".join(map(words, details)))
