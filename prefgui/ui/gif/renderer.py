"""A table off the screen, on which a deal is replayed frame by frame."""

from collections.abc import Iterator
from dataclasses import replace

from PIL import Image
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from prefgui.records import Record
from prefgui.rules import PACK, Card, Message, View
from prefgui.ui.common.widgets import shortened
from prefgui.ui.controllers.open_table import OpenTable
from prefgui.ui.gif.result_panel import result_panel
from prefgui.ui.packs import Look
from prefgui.ui.table import animation
from prefgui.ui.table.animation import AnimationStep, Ease
from prefgui.ui.table.context import DealContext
from prefgui.ui.table.spots import Moment
from prefgui.words import Words

SIZE = 896, 560
FRAME = 60  # milliseconds, as are the times for which a picture stands
HANDS, CALL, CARD, TRICK, RESULT = 3000, 1100, 450, 900, 7000

Frame = tuple[Image.Image, int]


class FrameRenderer(OpenTable):
    def __init__(self, look: Look, words: Words, record: Record, index: int) -> None:
        super().__init__(look, None)
        self._settled, players = record.match.settled[index], record.players
        self.positions, table = self._settled.deal.positions(), self._settled.deal.table
        self._front = min(table.bidders, key=lambda seat: (bool(players[seat].bot), seat != table.declarer))
        self.words = replace(words, rules=table.rules, names=tuple(map(shortened, record.names)), listener=None)
        self.context = DealContext(players, title=Message("Deal {number}", number=index + 1))
        self.card_scene.animator.manual_clock = True
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.canvas.flat = True
        self.setFixedSize(*SIZE)
        self.show()
        self.step = 0

    def request_pictures(self) -> Iterator[None]:
        """Ask for every picture that the animation needs. They are ready once the art is idle."""
        self._show_step(0)
        geometry = self.card_scene.geometry
        for card in PACK:
            self.art.face(card, geometry.open_height)
            self.art.face(card, geometry.trick_height)
            yield

    def samples(self) -> Iterator[Image.Image]:
        """Pictures that between them have the animation's colours."""
        last = len(self.positions) - 1
        for step in (0, last // 4, last // 2):
            self._show_step(step)
            yield self._picture()
        yield self._result()

    def frames(self) -> Iterator[Frame]:
        """`step` counts the moves shown."""
        self._show_step(0)
        yield self._picture(), HANDS
        for step, move in enumerate(self._settled.deal.moves, 1):
            self.step, (before, deal) = step, self.positions[step - 1 : step + 1]
            view = deal.open_view(None)
            if len(deal.table.tricks) > len(before.table.tricks):
                yield from self._animate(view, AnimationStep(Moment.FULL_TRICK, animation.PLAY), TRICK)
                yield from self._animate(view, AnimationStep(Moment.REST, 200, Ease.InOutSine), CARD // 2)
            else:
                yield from self._animate(
                    view, AnimationStep(Moment.REST, animation.PLAY), CARD if isinstance(move, Card) else CALL
                )
        yield self._result(), RESULT

    def _show_step(self, step: int) -> None:
        self.close_panels(*self.panels)
        self.show_position(self.positions[step], self._front, glide=False)

    def _animate(self, view: View, animation_step: AnimationStep, hold: int) -> Iterator[Frame]:
        animator = self.card_scene.animator
        self.play(view, animation_step)
        animator.advance(FRAME)
        while animator.flying:
            yield self._picture(), FRAME
            animator.advance(FRAME)
        yield self._picture(), hold

    def _result(self) -> Image.Image:
        self._show_step(-1)
        self.play(self._settled.deal.open_view(None), AnimationStep(Moment.REST, 0))
        self.show_panel(result_panel(self._settled, self.words))
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return self._picture()

    def _picture(self) -> Image.Image:
        image = QImage(*SIZE, QImage.Format.Format_RGB32)
        QWidget.render(self, image)
        image.convertTo(QImage.Format.Format_RGB888)
        return Image.frombytes("RGB", SIZE, bytes(image.constBits()), "raw", "RGB", image.bytesPerLine())
