"""Making the animation a frame at a time between the window's events, with the encoding on a thread."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from prefgui.game import disk
from prefgui.records import Record
from prefgui.rules import Message
from prefgui.ui.common import controls, dialogs
from prefgui.ui.common.widgets import label
from prefgui.ui.gif.encoder import END, Encoder
from prefgui.ui.gif.renderer import FrameRenderer
from prefgui.ui.packs import CardArt
from prefgui.words import Words

TITLE = Message("Save as GIF")
TICK = 4  # milliseconds between two slices of work
_T = TypeVar("_T")


class GifExport(QDialog):
    """It shows the progress, then how it ended. Closing it before then cancels, and leaves the file as it was."""

    ended = Signal(bool)  # whether the file was saved

    def __init__(
        self, parent: QWidget | None, art: CardArt, words: Words, record: Record, index: int, path: Path
    ) -> None:
        super().__init__(parent)
        self._words, self._path = words, path
        self._renderer, self._thread = (
            FrameRenderer(art.look, words, record, index),
            ThreadPoolExecutor(1, "GIF encoder"),
        )
        self.setWindowTitle(words(TITLE))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.status = label(words(Message("Making {file}…", file=path.name)), wrap=True)
        self.progress = QProgressBar(maximum=len(self._renderer.positions), value=0)
        self.progress.setAccessibleName(self.status.text())
        self.button = controls.button(words, Message("Cancel"), self.close)
        column = QVBoxLayout(self)
        column.addWidget(self.status, 1)
        column.addWidget(self.progress)
        column.addLayout(controls.row(None, self.button))
        self.setMinimumSize(440, 8 * self.fontMetrics().height())
        self._steps, self._timer = self._work(), QTimer(self, interval=TICK)
        self._timer.timeout.connect(self._step)
        self._timer.start()

    def done(self, result: int) -> None:
        self._stop()
        super().done(result)

    def _step(self) -> None:
        try:
            next(self._steps)
        except StopIteration:
            self._end(None)
        except OSError as error:
            self._end(disk.cause(error))
        except Exception:
            self.close()
            raise

    def _work(self) -> Generator[None, None, None]:
        """Raises `OSError`, at once if the file is protected or its folder is missing."""
        renderer = self._renderer
        disk.check_replaceable(self._path)
        self._path.parent.stat()
        yield from renderer.request_pictures()
        while not (renderer.art.idle and renderer.labels.portraits.idle):
            yield
        samples = []
        for sample in renderer.samples():
            samples.append(sample)
            yield
        encoder = yield from self._on_thread(Encoder, samples)
        frames = []
        for picture, milliseconds in renderer.frames():
            frames.append((yield from self._on_thread(encoder.frame, picture, milliseconds)))
            self.progress.setValue(renderer.step)
        disk.write_atomically(self._path, b"".join([*frames, END]), make_folder=False)

    def _on_thread(self, job: Callable[..., _T], *arguments: object) -> Generator[None, None, _T]:
        future = self._thread.submit(job, *arguments)
        yield
        while not future.done():
            yield
        return future.result()

    def _end(self, cause: Message | str | None) -> None:
        """`cause` says why the file was not saved."""
        words, saved = self._words, cause is None
        self._stop()
        failure = Message("{file} could not be saved: {cause}.", file=self._path.name, cause=cause)
        self.status.setText(words(Message("Saved as {file}.", file=self._path.name) if saved else failure))
        self.progress.setValue(self.progress.maximum())
        self.progress.setVisible(saved)
        controls.rename(self.button, words(Message("Close")))
        controls.announce(self, self.status.text())
        self.ended.emit(saved)

    def _stop(self) -> None:
        if not self._timer.isActive():
            return
        self._timer.stop()
        self._thread.shutdown(wait=False)
        self._renderer.art.close()
        self._renderer.deleteLater()


def export_gif(parent: QWidget | None, art: CardArt, words: Words, record: Record, index: int, path: Path) -> GifExport:
    """Begin to save a record's finished deal, and return at once."""
    export = GifExport(parent, art, words, record, index, path)
    export.show()
    return export


def choose_and_export(parent: QWidget, art: CardArt, words: Words, record: Record, index: int) -> None:
    """Ask where to save it first."""
    name = f"{record.match.rules.variant}-{index + 1}.gif"
    dialogs.choose_new_file(
        parent, words(TITLE), "GIF (*.gif)", name, lambda path: export_gif(parent, art, words, record, index, path)
    )
