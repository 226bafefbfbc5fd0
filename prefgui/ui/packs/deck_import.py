"""Extracts the cards from a KDE or Aisleriot deck's one SVG. Runs in the import process."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, QSize, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from prefgui.rules import PACK, Message, Refusal
from prefgui.ui.packs.look import CardSide
from prefgui.ui.packs.reshaping import SIZE, encoded, reshaped

_SUITS = ("club", "spade", "diamond", "heart")
_RANKS = ("7", "8", "9", "10", "jack", "queen", "king", "1")


def card_pictures(file: Path) -> Iterator[tuple[CardSide, bytes]]:
    qInstallMessageHandler(lambda *_: None)  # most decks use some SVG that Qt complains of
    _application = QGuiApplication(["prefgui", "-platform", "offscreen"])  # for the fonts
    deck = QSvgRenderer(str(file))
    if not deck.isValid():
        raise Refusal(Message("the image {file} is broken or cannot be read", file=str(file)))
    for card in PACK:
        rank, suit = _RANKS[card.rank], _SUITS[card.suit]
        picture = _element(deck, f"{rank}_{suit}") or _element(deck, f"{suit}_{rank}")
        if picture is None:
            raise Refusal(Message("the deck {file} has no {card}", file=str(file), card=card))
        yield card, encoded(reshaped(picture))
    if back := _element(deck, "back"):
        yield None, encoded(reshaped(back))


def _element(deck: QSvgRenderer, name: str) -> Image.Image | None:
    bounds = deck.boundsOnElement(name) if deck.elementExists(name) else QRectF()
    if bounds.isEmpty():
        return None
    size = (bounds.size() * (SIZE[1] / max(bounds.width(), bounds.height()))).toSize().expandedTo(QSize(1, 1))
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        deck.render(painter, name, QRectF(image.rect()))
    image.convertTo(QImage.Format.Format_RGBA8888)
    picture = Image.frombytes("RGBA", (size.width(), size.height()), bytes(image.constBits()))
    box = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 200)).getbbox()  # without the deck's own shadow
    if box is None:
        return None
    picture = picture.crop(box)
    return picture.transpose(Image.Transpose.ROTATE_90) if picture.width > picture.height else picture
