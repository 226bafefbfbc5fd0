"""What each picture shows. The expert plays the person's seat."""

import os
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QCursor, QImage
from PySide6.QtWidgets import QApplication, QWidget

from prefgui.bots import bot_named
from prefgui.game import roster
from prefgui.game.game import Game
from prefgui.game.settings import Settings, SettingsFile
from prefgui.rules import Phase, Role, Table
from prefgui.ui.gif.encoder import END, Encoder
from prefgui.ui.shell.main_window import MainWindow

FOLDER = Path(__file__).resolve().parents[3] / "docs" / "pictures"
HOME = os.environ["PREFGUI_HOME"]
STILL, ANIMATED = (1366, 768), (1000, 570)
FRAME = 70  # milliseconds
SLOWED = 1.6  # the animation is recorded at the relaxed speed, and shown at the normal one
Wanted = Callable[[Table], object]


def _wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _picture(widget: QWidget) -> Image.Image:
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    size = image.width(), image.height()
    return Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "RGB", image.bytesPerLine())


def _play(game: Game, until: Wanted) -> None:
    while not game.deal.finished and not until(game.deal.table):
        seat = game.deal.table.decider or 0
        game.play(bot_named(game.record.players[seat].bot or "expert")(game.deal.view(seat), game.seed).move)


def _find(rules: str, wanted: Wanted, deals_before: int = 0) -> Game:
    """A match whose deal after so many others ends as wanted, with that deal just dealt."""
    settings = replace(Settings(), rules=rules, bots=("", "expert", "club", "club"))
    for number in range(1, 1000):
        game = Game.new(settings.next_rules, roster.seated(settings, "en"), number)
        for _ in range(deals_before):
            _play(game, lambda _: False)
            game.deal_next()
        dealt = game.record
        _play(game, lambda _: False)
        if wanted(game.deal.table):
            return Game(dealt)
    raise LookupError(f"no such deal in {rules}")


def _window(game: Game, size: tuple[int, int], **settings: Any) -> MainWindow:
    os.environ["PREFGUI_HOME"] = tempfile.mkdtemp(dir=HOME)
    SettingsFile().change(**{"welcomed": True, "speed": "none", "theme": "light", "coach_folded": False} | settings)
    window = MainWindow()
    window.resize(*size)
    window.show()
    window.matches.store.game = game
    window.matches.resume()
    return window


def _settle(window: MainWindow) -> None:
    _wait(1500)
    while not window.table.art.idle:
        _wait(100)


def _still(name: str, game: Game, hint: bool = False, **settings: Any) -> None:
    window = _window(game, STILL, **settings)
    _settle(window)
    if hint:
        window.controller.hint()
        _wait(4000)  # for the worker to start
        _settle(window)
    _picture(window).save(FOLDER / f"{name}.jpg", quality=86)
    window.matches.quit()


def _dialog(name: str, game: Game, show: Callable[[MainWindow], QWidget | None]) -> None:
    window = _window(game, STILL)
    dialog = show(window)
    assert dialog is not None
    dialog.resize(*STILL)
    _wait(6000)
    _picture(dialog).save(FOLDER / f"{name}.jpg", quality=86)
    window.matches.quit()


def _animation(game: Game) -> None:
    """The deal, the auction and the first trick; then the last trick and the payment."""
    window = _window(game, ANIMATED, speed="relaxed", trick_pause=1000, coach="always")
    controller, frames = window.controller, list[tuple[Image.Image, float]]()
    _settle(window)
    controller.load(game, controller.tutor)

    def record(until: Callable[[], object]) -> None:
        while not until():
            begun = time.monotonic()
            _wait(round(FRAME * SLOWED))
            frames.append((_picture(window), (time.monotonic() - begun) * 1000 / SLOWED))

    def hold(milliseconds: int) -> None:
        _settle(window)
        frames.append((_picture(window), milliseconds))

    def play_until(reached: Wanted) -> None:
        while True:
            record(lambda: (controller.asking and not controller.moving_by_itself) or window.table.panels)
            if controller.asking is None or reached(game.deal.table):
                return
            hold(2200 if game.deal.table.phase is Phase.PLAY and not game.deal.table.played else 1000)
            controller.play(bot_named("expert")(controller.asking, game.seed).move)

    play_until(lambda table: table.tricks)
    _play(game, lambda table: len(table.tricks) == 9)
    controller.snap()
    play_until(lambda _: False)
    hold(3000)
    encoder = Encoder([picture for picture, _ in frames[:: len(frames) // 8]] + [frames[-1][0]])
    data = b"".join(encoder.frame(picture, round(length)) for picture, length in frames)
    (FOLDER / "table.gif").write_bytes(data + END)
    window.matches.quit()


def _declares(table: Table) -> bool:
    return table.declarer == 0 and table.talon_taken and table.made and len(table.played) == 30


def main() -> None:
    application = QApplication(["screenshots"])
    QCursor.setPos(5000, 5000)
    declared = _find("austrian", _declares).record
    _animation(Game(declared))

    game = _find("croatian players=4", lambda table: table.declarer and table.roles[0] is Role.DEFENDER, 2)
    _play(game, lambda table: len(table.tricks) > 2 and table.turn == 0 and len(table.trick) == 2)
    _still("tell", game, hint=True, coach="request", theme="dark")

    game = _find("sochi", lambda table: table.open_defence and table.declarer == 0, 1)
    _play(game, lambda table: len(table.tricks) == 1 and table.turn == 0)
    _still("sochi", game, coach_folded=True)

    def review(window: MainWindow) -> QWidget:
        window.tool_windows.review(place=14)
        return next(iter(window.tool_windows.open.values()))

    def sheet(window: MainWindow) -> QWidget | None:
        window.tool_windows.score_sheet()
        return window.tool_windows.sheet

    game = Game(declared)
    _play(game, lambda _: False)
    _dialog("review", game, review)
    _dialog("pulya", _find("sochi", lambda _: True, 8), sheet)
    application.quit()
