"""The bar's icons: brass lines on a grid of 24."""

from functools import lru_cache

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QIcon, QPixmap

from prefgui.ui.common import style

_SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z"
_PATHS = {
    "menu": "M4 7h16M4 12h16M4 17h16",
    "undo": "M8.5 5.5L4 10l4.5 4.5M4.5 10H15a4.75 4.75 0 0 1 0 9.5h-3",
    "redo": "M15.5 5.5L20 10l-4.5 4.5M19.5 10H9a4.75 4.75 0 0 0 0 9.5h3",
    "hint": "M9.5 17c0-2.5-3.3-3.6-3.3-7.4a5.8 5.8 0 0 1 11.6 0c0 3.8-3.3 4.9-3.3 7.4zM10 20.3h4",
    "claim": "M6 21V4M6 5c4-2.5 7 2.5 13 0v8.5c-6 2.5-9-2.5-13 0",
    "pause": "M8.5 5.5v13M15.5 5.5v13",
    "skip": "M4.5 6l7 6-7 6zM12.5 6l7 6-7 6z",
    "last_trick": "M10 7.2L3.5 9l3.2 11.5 5.5-1.5M11.5 3.5l9 1.6-2.4 13.4-9-1.6z",
    "sheet": "M5.5 3.5h13v17h-13zM5.5 8h13M12 8v12.5M8 12h1.5M14.5 12H16M8 16h1.5M14.5 16H16",
    "back": "M11 5.5L4.5 12l6.5 6.5M5 12h15",
    "sound": _SPEAKER + "M15 9.3a4 4 0 0 1 0 5.4M17.6 6.6a7.7 7.7 0 0 1 0 10.8",
    "sound-off": _SPEAKER + "M15.5 9.5l5 5M20.5 9.5l-5 5",
    "coach": "M3.5 5h17v14h-17zM14 5v14M16.3 9h2M16.3 12h2",
    "coach-off": "M3.5 5h17v14h-17zM17.5 5v14",
}
_DISABLED = "#66553a"


def _pixmap(path: str, colour: str, pixels: int) -> QPixmap:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="{pixels}" height="{pixels}">'
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="1.7" stroke-linecap="round"'
        ' stroke-linejoin="round"/></svg>'
    )
    pixmap = QPixmap()
    pixmap.loadFromData(QByteArray(svg.encode()))
    return pixmap


@lru_cache(maxsize=32)
def icon(name: str, pixels: int, on: bool = True) -> QIcon:
    """A switch that is not `on` has a picture of its own."""
    path = _PATHS[name] if on else _PATHS.get(f"{name}-off", _PATHS[name])
    made = QIcon(_pixmap(path, style.BRASS, pixels))
    made.addPixmap(_pixmap(path, _DISABLED, pixels), QIcon.Mode.Disabled)
    return made
