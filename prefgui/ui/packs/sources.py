"""Opening a pack, and getting its bare pictures."""

from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from prefgui.places import RESOURCES
from prefgui.rules import PACK, Card, Message, Rank, Refusal
from prefgui.ui.packs.decks import decks
from prefgui.ui.packs.look import Look, stem
from prefgui.ui.packs.pictures import bitmap, drawing

if TYPE_CHECKING:
    from zipfile import ZipFile

OWN_PACKS = ("vienna", "tell")


@dataclass(frozen=True)
class OwnPack:
    folder: Path
    german_suits: bool
    has_indices = False

    def face(self, card: Card, size: QSize, look: Look) -> QImage:
        indexed = self.folder / f"{stem(card)}-indexed.svgz"
        file = indexed if look.indices != "none" and indexed.exists() else self.folder / f"{stem(card)}.svgz"
        return drawing(file, size, look.four_colours and not self.german_suits)

    def back(self, size: QSize) -> QImage:
        return drawing(self.folder / "back.svgz", size)

    def frame(self, card: Card) -> float | None:
        """How far inside the picture's edge its frame runs, if it has one."""
        return 28 if self.german_suits or Rank.JACK <= card.rank <= Rank.KING else None


@dataclass(frozen=True)
class ImportedPack:
    """An installed deck, or scans."""

    archive: "ZipFile"
    german_suits: bool
    has_indices: bool

    def face(self, card: Card, size: QSize, look: Look) -> QImage:
        return bitmap(self.archive.read(stem(card)), size)

    def back(self, size: QSize) -> QImage:
        if stem(None) in self.archive.namelist():
            return bitmap(self.archive.read(stem(None)), size)
        return drawing(RESOURCES / "packs" / "vienna" / "back.svgz", size)

    def frame(self, card: Card) -> float | None:
        return 0


Pack = OwnPack | ImportedPack


def open_pack(name: str, cancelled: Event) -> Pack:
    """May take seconds. Raises a `Refusal` if the pack is not whole."""
    kind, _, place = name.partition(":")
    if name in OWN_PACKS:
        folder = RESOURCES / "packs" / name
        for card in PACK:
            if not (folder / f"{stem(card)}.svgz").is_file():
                raise Refusal(Message("the deck {file} has no {card}", file=str(folder), card=card))
        return OwnPack(folder, german_suits=name == "tell")
    from prefgui.ui.packs.importing import imported_pictures  # slow to import, and few players need it
    from prefgui.ui.packs.scan_names import find_scans

    if kind == "deck":
        deck = decks().get(place)
        if deck is None:
            raise Refusal(Message("the deck {name} is not installed", name=place))
        return ImportedPack(imported_pictures(deck.file, cancelled), deck.german_suits, has_indices=True)
    if kind == "folder" and place:
        scans = find_scans(Path(place))
        return ImportedPack(imported_pictures(scans.files, cancelled), scans.german_suits, has_indices=False)
    raise Refusal(Message("there is no pack called {name}", name=name))
