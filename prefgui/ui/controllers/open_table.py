"""The table with all 32 cards face up, at any position of a deal: for the review, the editor and the GIF."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from prefgui.game.settings import Settings
from prefgui.rules import Card, Deal, Message, View
from prefgui.ui.packs import CardArt, Look
from prefgui.ui.table import animation
from prefgui.ui.table.animation import AnimationStep, Ease
from prefgui.ui.table.spots import Moment, Place, Spot
from prefgui.ui.table.view import TableView
from prefgui.words import status


def _lies_apart(spot: Spot) -> bool:
    return spot.place in (Place.TALON, Place.ASIDE)


def _cards_apart(view: View, moment: Moment) -> list[Card]:
    """Those in no hand and no trick. A talon card that is about to be turned is among them."""
    played = [played for trick in view.table.tricks for played in trick.plays]
    played += view.table.trick if moment is Moment.REST else ()
    placed = {card for _, card in played}.union(*(hand or () for hand in view.hands))
    return [card for card in dict.fromkeys((*(view.discard or ()), *(view.talon or ()))) if card not in placed]


class OpenTable(TableView):
    """It has pictures of its own, since a `CardArt` keeps the sizes of only one table ready."""

    def __init__(self, look: Look, settings: Settings | None, parent: QWidget | None = None) -> None:
        super().__init__(CardArt(look), parent)
        self.art.setParent(self)
        self.setMinimumSize(520, 360)
        self.apply_settings(replace(settings or Settings(), show_cards_out=False, reactions=False, sorting="suits"))
        self._flight = 0.0
        self.card_scene.arranged.connect(self._turn_up)

    def make_inert(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_position(self, deal: Deal, facing: int, glide: bool, seat: int | None = None) -> None:
        """A trick that the last move completed stays on the table. `seat` may reach for its cards."""
        table, view, before = deal.table, deal.open_view(seat), self.card_scene.view
        if before is None or facing != self.facing or before.rules != table.rules:
            self._flight, glide = 0, False
            self.present(view, facing)
        full = bool(table.tricks) and table.history[-1].move == table.tricks[-1].plays[-1].card
        self.play(view, AnimationStep(Moment.FULL_TRICK if full else Moment.REST, animation.PLAY if glide else 0))

    def play(self, view: View, step: AnimationStep) -> None:
        """One step, after which the cards stay as it leaves them."""
        card_scene = self.card_scene
        card_scene.playable, card_scene.picked, card_scene.hinted = None, (), ()
        self._set_geometry(self.geometry_for(view))
        self._flight = step.length * card_scene.speed
        card_scene.run_steps(view, [step])

    def update_labels(self) -> None:
        super().update_labels()
        view = self.card_scene.view
        if view and (cards := tuple(_cards_apart(view, self.card_scene.moment))):
            said = status.talon_shown(cards)
            if view.table.talon_taken:
                said = Message("Laid away: the {cards}.", cards=cards)
            self.setAccessibleDescription(f"{self.accessibleDescription()} {self.words(said)}")

    def _turn_up(self) -> None:
        """The card scene lays the talon and the discard face down, whoever looks."""
        card_scene = self.card_scene
        if card_scene.view is None or card_scene.moment in (Moment.STOCK, Moment.DEALT):
            return
        items = [item for item in card_scene.items if _lies_apart(item.spot)]
        spots = sorted((item.spot for item in items), key=lambda spot: spot.index)
        for spot, card in zip(spots, _cards_apart(card_scene.view, card_scene.moment), strict=False):
            item = next((item for item in items if item.showing == card), items[0])
            items.remove(item)
            item.spot = replace(spot, card=card)
            item.goal = card_scene.resting_pose(item)
            card_scene.animator.send(item, self._flight, Ease.OutCubic)
