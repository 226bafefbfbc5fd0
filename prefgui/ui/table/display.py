"""The table as a picture of a view: the cards, the labels, the counters and the panels. It holds no rule."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from prefgui.game.settings import Settings
from prefgui.rules import Account, Card, Discard, Message, Move, View
from prefgui.rules.traits import Book
from prefgui.ui.common import style, theme
from prefgui.ui.packs import CardArt
from prefgui.ui.table import animation
from prefgui.ui.table.card_scene import CardScene
from prefgui.ui.table.coach_column import CoachColumn
from prefgui.ui.table.context import DealContext
from prefgui.ui.table.counters import Counters, Holdings, holdings
from prefgui.ui.table.deal_notes import deal_notes
from prefgui.ui.table.geometry import Side, TableGeometry
from prefgui.ui.table.hand_input import HandInput
from prefgui.ui.table.label_presenter import LabelPresenter, Snapshot
from prefgui.ui.table.look_input import LookInput
from prefgui.ui.table.panel import Panel
from prefgui.ui.table.panel_stack import PanelStack
from prefgui.ui.table.possible_cards import PossibleCards
from prefgui.ui.table.prompt_box import PromptBox
from prefgui.ui.table.surface import Canvas
from prefgui.words import Words, status


def _in_dealers_fan(view: View, geometry: TableGeometry) -> int:
    """A dealer who has looked at a hand holds that one, or of two open hands the one that has less room."""
    table = view.table
    if table.looked_at is None:
        return table.dealer
    seen = [seat for seat in table.defenders if table.open_defence and view.hands[seat] is not None]
    return next((seat for seat in seen if geometry.side(seat) is Side.TOP), table.looked_at)


class TableDisplay(QWidget):
    announced = Signal(str)
    column_changed = Signal()  # it was opened or folded

    def __init__(self, art: CardArt, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.art, self.words, self.context, self.settings = art, Words(), DealContext(), Settings()
        self.facing = 0
        self.shared = False  # several people take turns at the large fan
        self.front: int | None = None  # whose turn at it that is
        self._has_header, self._column_wanted = True, False
        self._styled_for: tuple[float, object] = 0.0, None
        self.canvas = Canvas(self)
        self.counters = Counters(self.canvas.scene(), self)
        self.card_scene = CardScene(self.canvas.scene(), art, self)
        self.possible_cards = PossibleCards(self, art)
        self.labels = LabelPresenter(self, art)
        self.hand_input = HandInput(self.card_scene, self)
        self.prompts = PromptBox(self, art)
        self.coach = CoachColumn(self)
        self.look_input = LookInput(self, self.card_scene, self.hand_input, self.prompts)
        self._stack = PanelStack(self)
        self.panels, self.notice = self._stack.panels, self._stack.notice
        self._resized = QTimer(self, singleShot=True, interval=150)
        self._resized.timeout.connect(self._restyle)
        self.card_scene.arranged.connect(self.update_labels)
        self.card_scene.at_rest.connect(self.update_labels)
        self.card_scene.paying.connect(self._pay)
        self.labels.portraits.loaded.connect(self.update_labels)
        self.coach.note_changed.connect(self._follow_column)
        art.changed.connect(self._art_changed)
        theme.on_change(self._restyle)
        self._look = art.look

    def detach_headline(self) -> QWidget:
        """For a window that shows it in its own bar."""
        self._has_header = False
        return self.labels.headline

    def apply_settings(self, settings: Settings) -> None:
        card_scene, self.settings, self.labels.settings = self.card_scene, settings, settings
        card_scene.speed = animation.SPEEDS.get(settings.speed, animation.SPEEDS["normal"])[0]
        card_scene.trick_pause = settings.trick_pause
        if card_scene.sorter.sorting != settings.sorting:
            card_scene.sorter.sorting = settings.sorting
            card_scene.sorter.forget()
            card_scene.resort()
        self._lay_out()

    def want_column(self, wanted: bool) -> None:
        """Even when it is not wanted, the column opens for as long as the coach has something to say."""
        self._column_wanted = wanted
        self._follow_column()

    def present(self, view: View, facing: int | None = None) -> None:
        """Snap to a view, with `facing` at the bottom."""
        self._prepare(view, facing)
        self.card_scene.snap(view)

    def deal(self, view: View, facing: int | None = None) -> None:
        """Deal the cards of a new deal; `card_scene.at_rest` follows."""
        self.card_scene.sorter.forget()
        self._prepare(view, facing)
        self.card_scene.run_steps(view, animation.DEALING)

    def animate(self, view: View) -> None:
        """On to the view after one more move, or an agreement; `card_scene.at_rest` follows."""
        before, payment = self.card_scene.view or view, self.context.payment
        paid = payment is not None and any(entry.account is Account.UNITS for entry in payment.entries)
        self._prepare(view, None)
        self.card_scene.run_steps(view, animation.steps(before, view, paid))
        shown = [status.talon_shown(view.talon)] if view.talon and not before.talon and view.table.talon_taken else []
        if not view.table.agreed:
            self.announce(*status.narration(view.table, len(view.table.history) - 1), *shown)

    def present_remarks(self, remarks: Mapping[int, Message]) -> None:
        """What these seats say about an offer, until the table next changes."""
        self.labels.remarks = dict(remarks)
        self.update_labels()

    def bring_to_front(self, seat: int) -> None:
        """At a shared screen: slide this seat's hand into the large fan."""
        self.front = seat
        self._set_geometry(self.geometry_for(self.card_scene.view))
        self.card_scene.resort(animation.TO_FRONT)

    def offer(self, playable: Collection[Card] | None, picked: Collection[Card] = ()) -> None:
        """Let the player reach for these cards, and dim the others of that hand."""
        self.card_scene.playable, self.card_scene.picked = playable, picked
        self.card_scene.settle()
        self.hand_input.lay_buttons(self.words)

    def mark(self, moves: Sequence[Move]) -> None:
        """Point out moves: a hint."""
        cards = [move for move in moves if isinstance(move, Card)]
        self.card_scene.hinted = cards + [card for move in moves if isinstance(move, Discard) for card in move.cards]
        self.prompts.mark(moves)
        self.offer(self.card_scene.playable, self.card_scene.picked)

    def announce(self, *messages: Message | str) -> None:
        text = " ".join(part if isinstance(part, str) else self.words(part) for part in messages)
        self.announced.emit(text)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def show_panel(self, panel: Panel) -> None:
        """Over any other."""
        self._stack.push(panel)
        self.announce(panel.accessibleName())

    def close_panels(self, *panels: Panel) -> None:
        self._stack.remove(*panels)

    def update_labels(self) -> None:
        card_scene, view, words = self.card_scene, self.card_scene.view, self.words
        if view is None:
            return
        now = Snapshot(view, self.context, card_scene.geometry, words, card_scene.moment, not card_scene.busy)
        fade = 0 if card_scene.animator.manual_clock or now.at_rest else round(150 * card_scene.speed)
        self.labels.present(now, fade)
        self.possible_cards.present(view, now.geometry, words)
        counted = view.rules.book is Book.POT
        held = holdings(list(map(float, now.totals)), now.pot, view.rules.stake) if counted else Holdings()
        self.counters.show(held, now.geometry, self.devicePixelRatioF())
        if now.at_rest:
            self.counters.land()
        if now.geometry.has_column:
            self.coach.set_background(words(self.context.title or Message("Coach")), deal_notes(view, words), words)
        self.hand_input.lay_buttons(words)
        self.setAccessibleName(words(Message("Card table")))
        self.setAccessibleDescription(words(status.on_the_table(view.table)))
        if card_scene.awaiting_click:
            self.prompts.ask(words(Message("Click or press Space to go on.")))

    def geometry_for(self, view: View | None) -> TableGeometry:
        geometry = TableGeometry(
            self.width(),
            self.height(),
            facing=self.facing,
            front=self.front if self.shared else self.facing,
            shared=self.shared,
            has_header=self._has_header,
            has_column=self._column_wanted or bool(self.coach.note.text()),
        )
        if view is None:
            return geometry
        was_open = self.card_scene.geometry.open_seats if view.table.ending else ()  # an emptied hand moves no plate
        face_up = [seat for seat, hand in enumerate(view.hands) if hand or (hand == () and seat in was_open)]
        geometry = replace(geometry, players=view.rules.players, clockwise=view.rules.clockwise)
        front = _in_dealers_fan(view, geometry) if geometry.front == view.table.dealer == view.seat else geometry.front
        return replace(geometry, front=front, open_seats=frozenset(face_up) - {front}, playing=bool(view.table.played))

    def _prepare(self, view: View, facing: int | None) -> None:
        card_scene = self.card_scene
        self.facing = self.facing if facing is None else facing
        card_scene.playable, card_scene.picked, card_scene.hinted, card_scene.hovered = None, (), (), None
        if not self.hand_input.pointer_on_hand:
            card_scene.sorter.trump = view.table.trump
        self.labels.remarks = {}
        self.prompts.clear()
        self.coach.clear()
        self.look_input.withdraw()
        self._set_geometry(self.geometry_for(view))

    def _set_geometry(self, geometry: TableGeometry) -> None:
        before, self.card_scene.geometry = self.card_scene.geometry, geometry
        self.canvas.follow(geometry, self.settings.cloth)
        if geometry != before:
            self._fit()
        if (geometry.card_heights, geometry.unit) != (before.card_heights, before.unit):
            self._resized.start()

    def _lay_out(self) -> None:
        self._set_geometry(self.geometry_for(self.card_scene.view))
        self.card_scene.follow_geometry()
        self.update_labels()

    def _follow_column(self) -> None:
        if self.geometry_for(None).has_column != self.card_scene.geometry.has_column:
            self._lay_out()
            self.column_changed.emit()

    def _pay(self, milliseconds: int) -> None:
        if self.context.payment:
            self.counters.pay(self.context.payment.entries, milliseconds)

    def _art_changed(self) -> None:
        if self._look != self.art.look:
            self._look = self.art.look
            self.update_labels()
            self.prompts.fit(self.card_scene.geometry)
        elif self.labels.talon.isVisible():
            self.update_labels()

    def _restyle(self) -> None:
        geometry, (unit, colours) = self.card_scene.geometry, self._styled_for
        if abs(geometry.unit - unit) > 0.02 or colours is not theme.colours():
            self._styled_for = geometry.unit, theme.colours()
            self.setStyleSheet(style.sheet(geometry.unit, theme.colours()))
        self.art.set_ratio(self.devicePixelRatioF())
        self.art.prepare(geometry.card_heights)
        self._fit()

    def _fit(self) -> None:
        for part in (self.prompts, self.coach, self._stack):
            part.fit(self.card_scene.geometry)
        self.look_input.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        if not event.oldSize().isValid():
            self._restyle()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._resized.start()
        return super().event(event)
