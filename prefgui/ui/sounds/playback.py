"""Playing the sounds from a thread of their own, since a sound device may be slow to answer, or missing."""

import atexit
import ctypes
import queue
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import cache
from itertools import cycle, islice, zip_longest
from typing import Any

from PySide6.QtCore import QObject

from prefgui.ui.sounds.synthesis import RATE, synthesise

BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "SNDIO", "PULSEAUDIO", "ALSA", "OSS")  # JACK prints its failures
VOICES = 4  # so many at once cannot clip
STALE = 0.4  # seconds after which a sound is no longer worth playing
LINGER = 4.0  # seconds after the last sound until the device is stopped
RETRY = 30.0  # seconds until a missing device is looked for again


class Sounds(QObject):
    """Neither method waits or fails: with no device or no `miniaudio`, there is silence."""

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        playback = self._playback = _PlaybackThread()
        self.destroyed.connect(lambda: playback.asked.put(None))
        playback.start()

    def play(self, name: str) -> None:
        """One of "deal", "card" and "gather"."""
        if self._playback.is_alive():
            self._playback.asked.put((name, time.monotonic()))

    def close(self) -> None:
        self._playback.asked.put(None)


class Mixer:
    """One thread adds sounds while the device's thread draws their sum."""

    def __init__(self) -> None:
        self._new: deque[array[int]] = deque(maxlen=VOICES)

    def add(self, samples: "array[int]") -> None:
        self._new.append(samples)

    def stream(self) -> Generator["array[int]", int, None]:
        """Send it a number of frames. It gives at most so many, and the rest is silence."""
        playing: list[Iterator[int]] = []
        frames = yield array("h")
        while True:
            while self._new:
                samples = self._new.popleft()
                if len(playing) < VOICES:  # to cut an older one short would click
                    playing.append(iter(samples))
            items = [list(islice(voice, frames)) for voice in playing]
            playing = [voice for voice, item in zip(playing, items, strict=True) if len(item) == frames]
            frames = yield array("h", map(sum, zip_longest(*items, fillvalue=0)))


class _PlaybackThread(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="sounds", daemon=True)
        self.asked: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()

    def run(self) -> None:
        try:
            import miniaudio  # type: ignore[import-untyped]
        except (ImportError, OSError):
            return
        _silence_alsa()
        self._versions = {name: cycle(versions) for name, versions in synthesise().items()}
        atexit.register(self._finish)
        while True:
            with (
                suppress(miniaudio.MiniaudioError),
                miniaudio.PlaybackDevice(
                    nchannels=1,
                    sample_rate=RATE,
                    buffersize_msec=25,
                    backends=[miniaudio.Backend[name] for name in BACKENDS],
                    app_name="prefgui",
                ) as device,
            ):
                self._serve(device)
                break
            if not self._wait_to_retry():
                break
        atexit.unregister(self._finish)

    def _serve(self, device: Any) -> None:
        """Until it is closed. The device runs only while there is something to play."""
        mixer = Mixer()
        while True:
            try:
                request = self.asked.get(timeout=LINGER if device.running else None)
            except queue.Empty:
                device.stop()
                continue
            if request is None:
                return
            name, when = request
            if time.monotonic() - when < STALE:
                mixer.add(next(self._versions[name]))
                if not device.running:
                    stream = mixer.stream()
                    next(stream)
                    device.start(stream)

    def _wait_to_retry(self) -> bool:
        """Drop what is asked for, until it is time to try again. False if closed meanwhile."""
        until = time.monotonic() + RETRY
        while request := self.asked.get():
            if request[1] >= until:
                return True
        return False

    def _finish(self) -> None:
        """A device must not call into an interpreter that is shutting down."""
        self.asked.put(None)
        self.join(1)


@cache
def _silence_alsa() -> object:
    """ALSA prints a page of complaints when it has no device. What is returned must stay alive."""
    with suppress(OSError, AttributeError):
        alsa, ignore = ctypes.CDLL("libasound.so.2"), ctypes.CFUNCTYPE(None)(lambda: None)
        alsa.snd_lib_error_set_handler(ignore)
        return alsa, ignore
    return None
