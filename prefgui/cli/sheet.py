"""`prefgui sheet`: draw a pack's contact sheet, off screen."""

import argparse
import sys
from pathlib import Path
from threading import Event

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QFontDatabase, QGuiApplication, QImage, QImageWriter, QPainter

from prefgui.cli import COMMANDS
from prefgui.game import disk
from prefgui.rules import Card, Message, Rank, Refusal, Suit
from prefgui.ui.packs import Look, backs
from prefgui.ui.packs.decks import decks
from prefgui.ui.packs.look import CardSide
from prefgui.ui.packs.rendering import CardSize, render_card
from prefgui.ui.packs.sources import OWN_PACKS, open_pack
from prefgui.words import Words

CLOTH = "#14532d"
HEIGHTS = range(40, 1201)
PLATFORM = "windows" if sys.platform == "win32" else "offscreen"  # on Windows, offscreen finds no fonts


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="prefgui sheet", description=COMMANDS["sheet"].capitalize() + ".")
    parser.add_argument("pack", metavar="PACK", help="vienna, tell, an installed deck's name, or a folder of scans")
    parser.add_argument("out", metavar="OUT.png", type=Path, help="the image to write")
    parser.add_argument("--height", type=int, default=300, help="of a card, in pixels (default: 300)")
    parser.add_argument("--indices", choices=("none", "small", "large"), default=Look.indices)
    parser.add_argument("--back", choices=list(backs()), default=Look.back, help="in place of the pack's own")
    options = parser.parse_args(arguments)
    if options.height not in HEIGHTS:
        parser.error(f"--height must be from {HEIGHTS[0]} to {HEIGHTS[-1]}")
    _application = QGuiApplication.instance() or QGuiApplication(["prefgui", "-platform", PLATFORM])
    try:
        if options.out.suffix.lower() not in (".png", ".jpg", ".jpeg"):
            raise Refusal(Message("the name {file} must end in .png or .jpg", file=str(options.out)))
        if options.indices != "none" and not QFontDatabase.families():
            raise Refusal(Message("no font is installed for the indices; install one, or give --indices none"))
        look = Look(_pack_called(options.pack), options.indices, options.back)
        _write(_sheet(look, CardSize(options.height)), options.out)
    except Refusal as refusal:
        print(f"prefgui sheet: {Words()(refusal.reason)}", file=sys.stderr)
        return 1
    return 0


def _pack_called(name: str) -> str:
    if name in OWN_PACKS or name.startswith(("deck:", "folder:")):
        return name
    installed = decks()
    for deck in installed.values():
        known_as = (deck.name, f"svg-{deck.name}", deck.title, deck.file.stem)
        if name.casefold() in map(str.casefold, known_as):
            return f"deck:{deck.name}"
    if name and Path(name).is_dir():
        return f"folder:{name}"
    packs = (*OWN_PACKS, *sorted(installed))
    raise Refusal(Message("{name} is neither a folder nor a pack; the packs are {packs}", name=name, packs=packs))


def _sheet(look: Look, size: CardSize) -> QImage:
    """A suit to a row, from the ace down, and the back at the end of the first."""
    pack = open_pack(look.pack, Event())
    rows: list[list[CardSide]] = [[Card.of(rank, suit) for rank in reversed(Rank)] for suit in reversed(Suit)]
    rows[0].append(None)
    gap = size.margin
    across, down = size.card.width() + 2 * gap, size.card.height() + 2 * gap
    sheet = QImage(len(rows[0]) * across + 2 * gap, len(rows) * down + 2 * gap, QImage.Format.Format_RGB32)
    sheet.fill(QColor(CLOTH))
    with QPainter(sheet) as painter:
        for y, row in enumerate(rows):
            for x, side in enumerate(row):
                painter.drawImage(gap + x * across, gap + y * down, render_card(pack, look, side, size))
    return sheet


def _write(sheet: QImage, file: Path) -> None:
    encoded = QBuffer()
    writer = QImageWriter(encoded, file.suffix[1:].lower().encode())
    try:
        if not writer.write(sheet):
            raise OSError(writer.errorString())
        disk.write_atomically(file, bytes(encoded.data().data()), make_folder=False)
    except OSError as error:
        raise Refusal(Message("{file} cannot be written: {cause}", file=str(file), cause=disk.cause(error))) from None
