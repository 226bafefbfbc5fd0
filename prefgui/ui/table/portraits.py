"""The players' faces, as round pixmaps."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from prefgui.places import RESOURCES
from prefgui.rules import Refusal
from prefgui.ui.packs.pictures import drawing

PLEASED, DISMAYED = "pleased", "dismayed"
_Key = tuple[str, int, str]  # name, device pixels, mood


@lru_cache(maxsize=48)
def _image(name: str, size: int, mood: str) -> QImage:
    if name.isalpha():
        with suppress(Refusal):
            return drawing(RESOURCES / "portraits" / f"{name}{'-' if mood else ''}{mood}.svgz", QSize(size, size))
    disc = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    disc.fill(Qt.GlobalColor.transparent)
    with QPainter(disc) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#e6d9b8"))
        painter.drawEllipse(disc.rect())
    return disc


def portrait(name: str, pixels: float, ratio: float, mood: str = "") -> QPixmap:
    """`pixels` wide, drawn at once. An unknown name gives a plain disc."""
    pixmap = QPixmap.fromImage(_image(name, max(1, round(pixels * ratio)), mood))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


class PortraitLoader(QObject):
    """Draws portraits on a thread, so that neither the first frame nor a resize waits for them."""

    loaded = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ready: dict[tuple[str, str], QImage] = {}  # the latest size, by name and mood
        self._pending: dict[_Key, Future[QImage]] = {}
        self._thread = ThreadPoolExecutor(1, "portrait renderer")
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._collect)

    @property
    def idle(self) -> bool:
        return not self._pending

    def image(self, name: str, size: int, mood: str = "") -> QImage | None:
        """The best that is ready: another size, the calm face, or none. `loaded` follows when there is a better."""
        ready = self._ready.get((name, mood))
        if (ready is None or ready.width() != size) and (name, size, mood) not in self._pending:
            for key in [key for key in self._pending if key[1] != size]:
                self._pending.pop(key).cancel()
            self._pending[name, size, mood] = self._thread.submit(_image, name, size, mood)
            self._timer.start()
        return ready or self._ready.get((name, ""))

    def _collect(self) -> None:
        done = [key for key, image in self._pending.items() if image.done()]
        for name, size, mood in done:
            self._ready[name, mood] = self._pending.pop((name, size, mood)).result()
        if not self._pending:
            self._timer.stop()
        if done:
            self.loaded.emit()
