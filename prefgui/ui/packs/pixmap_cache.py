"""The cache of rendered pixmaps, by side and size."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field

from PySide6.QtGui import QColor, QPainter, QPixmap

from prefgui.ui.packs.look import CardSide
from prefgui.ui.packs.rendering import CardSize

TINT = QColor(24, 34, 40, 96)
BUDGET = 16_000_000  # bytes; beyond it, sizes that were neither prepared nor lately used are dropped
RECENT_SECONDS = 2  # seconds
DIMMED_COPIES = 16  # tinted copies kept


@dataclass
class _Entry:
    pixmap: QPixmap
    used: float = field(default_factory=time.monotonic)


class PixmapCache:
    def __init__(self) -> None:
        self._exact: dict[CardSide, dict[CardSize, _Entry]] = {}
        self._placeholders: dict[CardSide, QPixmap] = {}  # shown until a side has a true picture
        self._dimmed: dict[int, QPixmap] = {}

    def has(self, side: CardSide, size: CardSize) -> bool:
        return size in self._exact.get(side, ())

    def nearest(self, side: CardSide, size: CardSize) -> QPixmap | None:
        sizes = self._exact.get(side)
        if not sizes:
            return self._placeholders.get(side)
        entry = sizes.get(size) or sizes[min(sizes, key=lambda s: abs(s.height * s.ratio - size.height * size.ratio))]
        entry.used = time.monotonic()
        return entry.pixmap

    def put(self, side: CardSide, size: CardSize, pixmap: QPixmap) -> None:
        self._exact.setdefault(side, {})[size] = _Entry(pixmap)
        self._placeholders.pop(side, None)

    def put_placeholder(self, side: CardSide, pixmap: QPixmap) -> None:
        self._placeholders[side] = pixmap

    def dimmed(self, pixmap: QPixmap) -> QPixmap:
        dim = self._dimmed.pop(pixmap.cacheKey(), None)
        if dim is None:
            dim = pixmap.copy()
            with QPainter(dim) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(dim.rect(), TINT)
        self._dimmed[pixmap.cacheKey()] = dim
        if len(self._dimmed) > DIMMED_COPIES:
            del self._dimmed[next(iter(self._dimmed))]
        return dim

    def keep_only(self, sizes: Collection[CardSize], sides: Collection[CardSide]) -> None:
        """A side that would be left with nothing keeps its largest picture as a placeholder."""
        for side in sides:
            held = self._exact.get(side, {})
            self._exact[side] = {size: entry for size, entry in held.items() if size in sizes}
            if held and not self._exact[side]:
                self._placeholders[side] = max((entry.pixmap for entry in held.values()), key=QPixmap.height)

    def evict(self, prepared: Collection[CardSize]) -> None:
        entries = [(entry, sizes, size) for sizes in self._exact.values() for size, entry in sizes.items()]
        excess = sum(_bytes(entry.pixmap) for entry, _, _ in entries) - BUDGET
        for entry, sizes, size in sorted(entries, key=lambda found: found[0].used):
            if excess <= 0 or entry.used > time.monotonic() - RECENT_SECONDS:
                break
            if size not in prepared:
                excess -= _bytes(sizes.pop(size).pixmap)


def _bytes(pixmap: QPixmap) -> int:
    return 4 * pixmap.width() * pixmap.height()
