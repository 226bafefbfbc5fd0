"""Turns a view into what the plates, bubbles, captions and the memory aid say."""

from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from prefgui.bots.registry import LEVELS, TEMPERAMENTS
from prefgui.game.roster import portraits_of
from prefgui.game.settings import Settings
from prefgui.game.totals import score_text
from prefgui.rules import (
    TRICKS,
    Call,
    Card,
    Declare,
    Discard,
    Message,
    Phase,
    Role,
    Suit,
    Table,
    View,
    in_suit,
    tricks_needed,
)
from prefgui.rules.quotas import counted_tricks
from prefgui.rules.scoring import common
from prefgui.rules.voids import shown_voids
from prefgui.ui.packs import CardArt
from prefgui.ui.table.context import DealContext
from prefgui.ui.table.geometry import Side, TableGeometry
from prefgui.ui.table.headline_text import headline_text
from prefgui.ui.table.labels import Bubble, CardsOut, ClothText, Headline, ResultBanner, ShownTalon, Speech
from prefgui.ui.table.name_plate import PORTRAIT, NamePlate, PlateText, TrickTally
from prefgui.ui.table.portraits import PortraitLoader
from prefgui.ui.table.possible_cards import possible_cards
from prefgui.ui.table.reactions import Reaction, contract_decided, decided_by_last_trick, reactions
from prefgui.ui.table.spots import Moment
from prefgui.words import Words, status
from prefgui.words.calls import heard, named_suit
from prefgui.words.scores import POT

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


class Snapshot(NamedTuple):
    """All that the labels are drawn from."""

    view: View
    context: DealContext
    geometry: TableGeometry
    words: Words
    moment: Moment
    at_rest: bool

    @property
    def totals(self) -> tuple[Fraction, ...]:
        """A finished deal counts once its counters have landed."""
        payment = self.context.payment
        return payment.totals if payment and self.at_rest else self.context.totals

    @property
    def pot(self) -> int | None:
        table, payment = self.view.table, self.context.payment
        if not table.rules.has_pot:
            return None
        return payment.pot if payment and self.at_rest else table.standing.post(common.ante(table)).pot


class LabelPresenter:
    def __init__(self, parent: QWidget, art: CardArt) -> None:
        self._art, self._parent = art, parent
        self.portraits = PortraitLoader(parent)
        self.headline = Headline(parent, art)
        self.plates = [NamePlate(parent, art) for _ in range(4)]
        self.bubbles = [Bubble(parent, art) for _ in range(4)]
        self.pot, self.aside = ClothText(parent, art), ClothText(parent, art)
        self.talon, self.banner = ShownTalon(parent, art), ResultBanner(parent, art)
        self.cards_out = CardsOut(parent, art)
        self.settings = Settings()
        self.remarks: dict[int, Message] = {}  # by seat; they take the place of calls and reactions

    def present(self, now: Snapshot, fade: int) -> None:
        table, geometry = now.view.table, now.geometry
        if geometry.has_header:
            self.headline.setGeometry(geometry.header.toRect())
        self.headline.present(headline_text(table, now.context, now.words))
        bots = frozenset(seat for seat, player in enumerate(now.context.players) if player.bot)
        felt = reactions(table, bots) if self.settings.reactions else {}
        calls = {} if possible_cards(now.view) else _latest_calls(table)  # a bubble would cover those cards
        for seat, (plate, bubble) in enumerate(zip(self.plates, self.bubbles, strict=True)):
            reaction = felt.get(seat, Reaction(""))
            if seat < table.rules.players:
                self._plate(plate, now, seat, reaction.mood)
            else:
                plate.withdraw()
            if seat in self.remarks:
                self._bubble(bubble, now, seat, self.remarks[seat], None, False, fade)
            elif seat in calls:
                move = table.history[calls[seat]].move
                said, suit = heard(table, calls[seat]), named_suit(move, table.rules)
                self._bubble(bubble, now, seat, said, suit, move in (Call.PASS, Call.HOME), fade)
            elif reaction.remark and seat not in geometry.open_seats:
                self._bubble(bubble, now, seat, reaction.remark, None, True, fade)
            else:
                bubble.withdraw()
        self._captions(now)
        self._talon(now)
        self._memory(now)

    def _bubble(
        self, bubble: Bubble, now: Snapshot, seat: int, said: Message, suit: Suit | None, muted: bool, fade: int
    ) -> None:
        side, text = now.geometry.side(seat), now.words(said)
        speech = Speech(text, suit, muted, side is Side.BOTTOM, side is Side.RIGHT)
        bubble.present(speech, now.geometry.bubble(seat), now.geometry.label_unit, fade)
        bubble.setAccessibleName(f"{now.words.name(seat)}: {text}")

    def _plate(self, plate: NamePlate, now: Snapshot, seat: int, mood: str) -> None:
        table, context, words, geometry = now.view.table, now.context, now.words, now.geometry
        dummy = seat == table.rules.dummy_seat
        player = context.players[seat] if context.players and not dummy else None
        level = player.bot if player and player.bot in LEVELS else ""
        temperament = TEMPERAMENTS.get(player.temperament) if player and level else None
        role, tally = status.role(table, seat), _tally(table, seat, words)
        if tally and status.counts_both_hands(table, seat):
            role = Message("{role}, both hands", role=role)
        text = PlateText(
            name=(player and player.name) or words.name(seat),
            role=words(role),
            total=score_text(now.totals[seat], words) if now.totals and not dummy else "",
            level=words(LEVELS[level]) if level else "",
            manner=words(temperament.manner) if temperament else "",
            stars=(list(LEVELS).index(level) + 1, len(LEVELS)) if level else (0, 0),
            tally=tally,
            to_move=now.at_rest and seat == table.turn,
            absent=seat not in (*table.playing, *table.whisters, table.turn),
            declarer=seat == table.declarer,
            marks=table.standing.marks[seat],
            voids=shown_voids(table, seat) if self.settings.show_voids else (),
            portrait_right=geometry.side(seat) is Side.RIGHT,
            has_player=not dummy,
        )
        size = round(PORTRAIT * geometry.label_unit * self._parent.devicePixelRatioF())
        faces = context.portraits or portraits_of(context.players, self.settings) or self.settings.portraits
        face = None if dummy else self.portraits.image(faces[seat], size, mood)
        plate.present(text, face, geometry.plate(seat), geometry.label_unit)
        told = [
            Message("{n:# trick|# tricks}", n=tally.taken) if tally else None,
            Message("needs {target}", target=tally.target) if tally and tally.target and not tally.going_well else None,
            Message("safe", context="has the tricks needed") if tally and tally.going_well else None,
            Message("score {score}", score=text.total) if text.total else None,
            Message("{n:# refa mark|# refa marks}", n=text.marks) if text.marks else None,
            Message("has no {suits}", suits=text.voids) if text.voids else None,
            Message("to move") if text.to_move else None,
        ]
        plate.setAccessibleName(", ".join([text.name, text.role, *(words(part) for part in told if part)]))
        plate.setAccessibleDescription(text.kind)

    def _captions(self, now: Snapshot) -> None:
        table, geometry, words, unit = now.view.table, now.geometry, now.words, now.geometry.label_unit
        if now.pot is None:
            self.pot.withdraw()
        else:
            under = QPointF(geometry.pot.center().x(), geometry.pot.bottom() + 2 * unit)
            self.pot.present(f"{words(POT)} {words.number(now.pot)}", under, unit, strong=True)
        if now.view.discard != () and table.talon_taken:
            under = geometry.aside + QPointF(0, geometry.open_height / 2)
            self.aside.present(words(Message("Laid away")), under, unit)
        else:
            self.aside.withdraw()
        made = decided_by_last_trick(table) if now.moment in (Moment.FULL_TRICK, Moment.GATHERED) else None
        if made is None:
            self.banner.withdraw()
        else:
            text = Message("Contract made") if made else Message("Contract failed")
            self.banner.present(words(text), made, geometry.banner, unit)

    def _talon(self, now: Snapshot) -> None:
        table, geometry, cards = now.view.table, now.geometry, now.view.talon
        before_play = not table.played and table.phase is not Phase.FINISHED
        if cards and table.rules.talon_shown and table.talon_taken and before_play and now.moment is Moment.REST:
            area, caption = geometry.shown_talon(table.rules.has_pot), now.words(Message("The {talon} was"))
            self.talon.present(cards, caption, area, geometry.open_height, geometry.label_unit)
            self.talon.setAccessibleName(now.words(status.talon_shown(cards)))
        else:
            self.talon.withdraw()

    def _memory(self, now: Snapshot) -> None:
        view, words = now.view, now.words
        wanted = self.settings.show_cards_out and not possible_cards(view)
        if not wanted or view.table.phase is not Phase.PLAY or view.seat is None:
            self.cards_out.withdraw()
            return
        look = self._art.look
        courts = look.german_letters if words.german_suits else look.letters
        letters, unseen = ("7", "8", "9", "10", *reversed(courts)), view.unseen
        ranks = tuple((suit, " ".join(letters[card.rank] for card in in_suit(unseen, suit)) or "–") for suit in _SUITS)
        heading = words(Message("Cards not yet seen"))
        self.cards_out.present(heading, ranks, now.geometry.memory, now.geometry.label_unit)
        self.cards_out.setAccessibleName(f"{heading}: {words.of(unseen)}")


def _tally(table: Table, seat: int, words: Words) -> TrickTally | None:
    if table.contract is None or not (table.phase is Phase.PLAY or any(table.won)):
        return None
    taken = table.run if table.in_a_row and seat == table.declarer else counted_tricks(table, seat)
    if seat not in (*table.playing, *table.whisters) and not taken:
        return None
    target, needed = status.target(table, seat) or 0, tricks_needed(table, seat)
    going_well = None
    if seat == table.declarer:
        going_well = contract_decided(table)
    elif needed is not None and not 0 < needed <= TRICKS - sum(table.won):
        going_well = needed == 0
    if going_well and taken < target:  # the partner's tricks have met a joint quota
        return TrickTally(taken, 0, words(Message("safe", context="has the tricks needed")), True)
    text = (
        Message("{taken} of {target}", taken=taken, target=target)
        if target
        else Message("{n:# trick|# tricks}", n=taken)
    )
    return TrickTally(taken, target, words(text), going_well)


def _latest_calls(table: Table) -> dict[int, int]:
    """Each seat's latest call, by its place in the history, until the first card. A declaration drops the bids."""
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
