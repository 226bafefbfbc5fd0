import sys
import threading
from array import array

import miniaudio
import pytest
from PySide6.QtCore import QObject

from prefgui.ui.sounds import Sounds, playback
from prefgui.ui.sounds.synthesis import synthesise

PATIENCE = 30_000


def speaking():
    return any(thread.name == "sounds" for thread in threading.enumerate())


@pytest.fixture
def devices(monkeypatch):
    """Real ones of the kind that plays to nowhere, each noting what it was given."""
    opened = []

    class Listened(miniaudio.PlaybackDevice):
        def __init__(self, **settings):
            super().__init__(**settings)
            self.heard = array("h")
            opened.append(self)

        def start(self, stream):
            def tapped():
                samples = array("h")
                while True:
                    samples = stream.send((yield samples))
                    self.heard += samples

            tap = tapped()
            next(tap)
            super().start(tap)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Listened)
    for name, value in {"BACKENDS": ("NULL",), "STALE": 60, "RETRY": 0}.items():
        monkeypatch.setattr(playback, name, value)
    return opened


def test_a_sound_reaches_the_device_whole(qtbot, devices, monkeypatch):
    monkeypatch.setattr(playback, "LINGER", 60)
    sounds, card = Sounds(None), synthesise()["card"][0]
    sounds.play("card")
    qtbot.waitUntil(lambda: bool(devices) and devices[0].heard == card, timeout=PATIENCE)
    sounds.close()
    qtbot.waitUntil(lambda: not speaking(), timeout=PATIENCE)
    assert not devices[0].running


def test_the_device_rests_between_sounds(qtbot, devices, monkeypatch):
    monkeypatch.setattr(playback, "LINGER", 0.3)
    parent = QObject()
    sounds = Sounds(parent)
    qtbot.waitUntil(lambda: bool(devices), timeout=PATIENCE)
    (device,) = devices
    assert not device.running
    for name in ("gather", "deal"):
        del device.heard[:]

        def heard(name=name):
            sounds.play(name)
            return bool(device.heard)

        qtbot.waitUntil(heard, timeout=PATIENCE)
        qtbot.waitUntil(lambda: not device.running, timeout=PATIENCE)
    parent.deleteLater()
    qtbot.waitUntil(lambda: not speaking(), timeout=PATIENCE)


def test_a_missing_device_is_silent_and_is_found_when_it_comes(qtbot, devices, monkeypatch, capfd):
    attempts, working = [], miniaudio.PlaybackDevice

    def plugged_in_late(**settings):
        attempts.append(settings)
        if len(attempts) < 3:
            raise miniaudio.MiniaudioError("failed to init device")
        return working(**settings)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", plugged_in_late)
    sounds = Sounds(None)
    qtbot.waitUntil(lambda: sounds.play("card") or any(device.heard for device in devices), timeout=PATIENCE)
    sounds.close()
    qtbot.waitUntil(lambda: not speaking(), timeout=PATIENCE)
    assert capfd.readouterr() == ("", "")


def test_looking_for_the_real_device_prints_nothing(qtbot, capfd):
    Sounds(None).close()
    qtbot.waitUntil(lambda: not speaking(), timeout=PATIENCE)
    assert capfd.readouterr() == ("", "")


def test_a_missing_library_is_silent(qtbot, monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    sounds = Sounds(None)
    sounds.play("deal")
    qtbot.waitUntil(lambda: not speaking(), timeout=PATIENCE)
    sounds.play("card")
    sounds.close()
    assert capfd.readouterr() == ("", "")


def test_overlapping_sounds_add_up_as_far_as_there_are_voices():
    mixer = playback.Mixer()
    stream = mixer.stream()
    next(stream)
    mixer.add(array("h", [1, 2, 3]))
    assert list(stream.send(2)) == [1, 2]
    for _ in range(9):
        mixer.add(array("h", [10, 10]))
    assert list(stream.send(4)) == [3 + 10 * (playback.VOICES - 1), 10 * (playback.VOICES - 1)]
    assert not stream.send(4)
