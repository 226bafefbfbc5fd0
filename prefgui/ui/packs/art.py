"""Pixmaps of cards on demand, without ever keeping the window waiting.

The threads touch no QObject and send no signal: a timer, which runs only while there is work, collects what they made.
"""

import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap

from prefgui.rules import PACK, Card, Refusal, Suit
from prefgui.ui.packs.look import CardSide, Look
from prefgui.ui.packs.pictures import suit_sign
from prefgui.ui.packs.pixmap_cache import PixmapCache
from prefgui.ui.packs.rendering import CardSize, margin, render_card, render_placeholder
from prefgui.ui.packs.sources import Pack, open_pack

RESIZE_DELAY = 0.15  # seconds from the last new size until rendering starts
TICK = 30  # milliseconds between collections
QUEUE_LENGTH = 4  # pictures given to the thread at a time; the rest can still be overtaken or dropped
PLACEHOLDER_HEIGHT = 160  # at most
SIDES: tuple[CardSide, ...] = (None, *PACK)

Job = tuple[CardSide, CardSize]
Opened = tuple[Pack, dict[Card, QImage]]  # with placeholders, if the old faces cannot stay


@dataclass(frozen=True)
class _Opening:
    look: Look
    pack: Future[Opened]
    cancelled: Event


def _open(look: Look, german_before: bool, cancelled: Event) -> Opened:
    """Also makes placeholders if the suit signs change, so that no hand shows French and German signs at once."""
    pack = open_pack(look.pack, cancelled)
    cards = PACK if pack.german_suits != german_before else ()
    return pack, {
        card: render_placeholder(look, pack.german_suits, card, CardSize(PLACEHOLDER_HEIGHT)) for card in cards
    }


class CardArt(QObject):
    """`face` and `back` answer at once, perhaps with another size or a placeholder: ask again on `changed`."""

    changed = Signal()
    failed = Signal(object)  # a Message

    margin = staticmethod(margin)

    def __init__(self, look: Look, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._look = look
        self._pack: Pack | None = None
        self._opening: _Opening | None = None
        self._ratio = 1.0
        self._cache = PixmapCache()
        self._signs: dict[tuple[Suit, int], QPixmap] = {}
        self._heights: list[float] = []
        self._prepared: list[CardSize] = []
        self._sizes: set[CardSize] = set()  # that have been asked for before
        self._render_after = 0.0
        self._asked: dict[Job, None] = {}  # in order
        self._ahead: list[Job] = []  # prepared, and not yet asked for
        self._rendering: dict[Job, Future[QImage]] = {}
        self._broken: set[CardSide] = set()
        self._closed = False
        self._opener = ThreadPoolExecutor(1, "pack opener")
        self._renderer = ThreadPoolExecutor(1, "card renderer")
        self._timer = QTimer(self, interval=TICK)
        self._timer.timeout.connect(self._collect)
        self.set_look(look)

    @property
    def look(self) -> Look:
        """The look in use: after `set_look`, the old one until the new pack is open."""
        return self._look

    @property
    def german_suits(self) -> bool:
        return self._pack.german_suits if self._pack else self._look.pack == "tell"

    @property
    def idle(self) -> bool:
        return not (self._opening or self._asked or self._ahead or self._rendering)

    def face(self, card: Card, height: float, dim: bool = False) -> QPixmap:
        pixmap = self._pixmap(card, height)
        return self._cache.dimmed(pixmap) if dim else pixmap

    def back(self, height: float) -> QPixmap:
        return self._pixmap(None, height)

    def sign(self, suit: Suit, size: float) -> QPixmap:
        pixels = max(1, round(size * self._ratio))
        if (suit, pixels) not in self._signs:
            if len(self._signs) >= 64:
                self._signs.clear()
            pixmap = QPixmap.fromImage(suit_sign(suit, pixels, self.german_suits, self._look.four_colours))
            pixmap.setDevicePixelRatio(self._ratio)
            self._signs[suit, pixels] = pixmap
        return self._signs[suit, pixels]

    def set_ratio(self, ratio: float) -> None:
        if ratio != self._ratio:
            self._ratio = ratio
            self._signs.clear()
            self.prepare(self._heights)

    def prepare(self, heights: Iterable[float]) -> None:
        """Render every face at the first height and the back at all of them, and drop other sizes."""
        self._heights = list(heights)
        sizes = [self._size(height) for height in self._heights]
        if sizes == self._prepared:
            return
        self._prepared = sizes
        for size in sizes:
            self._note_size(size)
        self._sizes = set(sizes)
        self._cache.keep_only(sizes, SIDES)
        self._asked = {job: None for job in self._asked if job[1] in sizes}
        self._drop_rendering([job for job in self._rendering if job[1] not in sizes])
        self._plan_ahead()

    def set_look(self, look: Look) -> None:
        """Ends in `changed`, or in `failed` with nothing altered. A later call overrides an unfinished one."""
        if self._closed:
            return
        if self._opening and self._opening.look.pack == look.pack:
            self._opening = replace(self._opening, look=look)
            return
        self._cancel_opening()
        cancelled = Event()
        if self._pack and look.pack == self._look.pack and look != self._look:
            pack: Future[Opened] = Future()
            pack.set_result((self._pack, {}))
        else:  # the same look once more reads a folder of scans afresh
            pack = self._opener.submit(_open, look, self.german_suits, cancelled)
        self._opening = _Opening(look, pack, cancelled)
        self._start_timer()

    def close(self) -> None:
        self._closed = True
        self._timer.stop()
        self._cancel_opening()
        self._asked, self._ahead, self._rendering = {}, [], {}
        for threads in (self._renderer, self._opener):
            threads.shutdown(cancel_futures=True)

    def _size(self, height: float) -> CardSize:
        return CardSize(max(1, round(height)), self._ratio)

    def _pixmap(self, side: CardSide, height: float) -> QPixmap:
        size = self._size(height)
        if self._is_missing((side, size)):
            self._note_size(size)
            self._asked[side, size] = None
            self._start_timer()
        pixmap = self._cache.nearest(side, size)
        if pixmap is None:
            modest = size if size.card.height() <= PLACEHOLDER_HEIGHT else CardSize(PLACEHOLDER_HEIGHT)
            pixmap = QPixmap.fromImage(render_placeholder(self._look, self.german_suits, side, modest))
            self._cache.put_placeholder(side, pixmap)
        return pixmap

    def _is_missing(self, job: Job) -> bool:
        return not (self._closed or self._cache.has(*job) or job in self._rendering or job[0] in self._broken)

    def _note_size(self, size: CardSize) -> None:
        """A new size delays rendering, except at the start. Requests for all but the last few sizes are dropped."""
        if size in self._sizes:
            return
        now = time.monotonic()
        self._sizes.add(size)
        self._render_after = now + RESIZE_DELAY if self._pack else now
        waiting = [s for s in dict.fromkeys(s for _, s in self._asked) if s not in self._prepared]
        if passed := set(waiting[:-4]):
            self._sizes -= passed
            self._asked = {job: None for job in self._asked if job[1] not in passed}

    def _plan_ahead(self) -> None:
        sizes = self._prepared
        jobs: list[Job] = [(None, size) for size in sizes]
        jobs += [(card, size) for size in sizes[:1] for card in PACK]
        self._ahead = list(filter(self._is_missing, jobs))
        self._start_timer()

    def _start_timer(self) -> None:
        if not self.idle and not self._timer.isActive():
            self._timer.start()

    def _cancel_opening(self) -> None:
        if self._opening:
            self._opening.cancelled.set()
            self._opening.pack.cancel()
            self._opening = None

    def _drop_rendering(self, jobs: list[Job]) -> None:
        for job in jobs:
            self._rendering.pop(job).cancel()

    def _collect(self) -> None:
        opened, arrived = self._collect_pack(), self._collect_pictures()
        self._submit_jobs()
        if self.idle:
            self._timer.stop()
        if opened or arrived:
            self.changed.emit()

    def _collect_pack(self) -> bool:
        opening = self._opening
        if opening is None or not opening.pack.done():
            return False
        self._opening = None
        try:
            self._adopt(opening.look, *opening.pack.result())
        except Refusal as refusal:
            if self._pack is None and opening.look.pack != Look.pack:
                self.set_look(replace(opening.look, pack=Look.pack))
            elif self._pack is None:  # our own pack is damaged: the placeholders remain
                self._broken, self._asked, self._ahead = set(SIDES), {}, []
            self.failed.emit(refusal.reason)
            return False
        return True

    def _adopt(self, look: Look, pack: Pack, placeholders: dict[Card, QImage]) -> None:
        same_faces = pack == self._pack and replace(look, back=self._look.back) == self._look
        outdated = () if same_faces and look == self._look else (None,) if same_faces else SIDES
        self._look, self._pack = look, pack
        self._signs.clear()
        self._broken.clear()
        self._drop_rendering([job for job in self._rendering if job[0] in outdated])
        self._cache.keep_only((), outdated)
        for card, image in placeholders.items():
            self._cache.put_placeholder(card, QPixmap.fromImage(image))
        self._plan_ahead()

    def _collect_pictures(self) -> bool:
        done = [(job, self._rendering.pop(job)) for job, image in list(self._rendering.items()) if image.done()]
        for (side, size), image in done:
            try:
                self._cache.put(side, size, QPixmap.fromImage(image.result()))
            except Refusal as refusal:
                first = not self._broken
                self._broken.add(side)
                if first:
                    self.failed.emit(refusal.reason)
        if done:
            self._cache.evict(self._prepared)
        return bool(done)

    def _submit_jobs(self) -> None:
        if self._pack is None or time.monotonic() < self._render_after:
            return
        while len(self._rendering) < QUEUE_LENGTH and (self._asked or self._ahead):
            job = next(iter(self._asked)) if self._asked else self._ahead.pop(0)
            self._asked.pop(job, None)
            if self._is_missing(job):
                self._rendering[job] = self._renderer.submit(render_card, self._pack, self._look, *job)
