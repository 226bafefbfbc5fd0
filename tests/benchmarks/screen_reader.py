"""Plays a deal from outside the process, as a screen reader's user would, through AT-SPI alone.

It needs Debian's at-spi2-core and python3-pyatspi, and so the system's Python:
`xvfb-run -a dbus-run-session /usr/bin/python3 tests/benchmarks/screen_reader.py`.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

ROOT = Path(__file__).resolve().parents[2]
CARD = re.compile(r"(ace|king|queen|jack|ten|nine|eight|seven) of \w+")
CALLS = ("Lay away", "Play", "Defend", "Clubs", "Spades", "Diamonds", "Hearts", "Pass")  # in order of preference


def shown(node):
    if node is not None and (node.getRoleName() == "application" or node.getState().contains(pyatspi.STATE_SHOWING)):
        yield node
        for child in node:
            yield from shown(child)


def step(application, seen):
    """Does what the table asks, if anything. Returns whether the deal is over."""
    nodes = list(shown(application))
    seen.update(node.name for node in nodes)
    enabled = (node for node in nodes if node.getState().contains(pyatspi.STATE_ENABLED))
    buttons = [node for node in enabled if "button" in node.getRoleName()]
    if any(button.name == "Next deal" for button in buttons):
        return True
    calls = [button for name in CALLS for button in buttons if button.name == name]
    cards = [each for each in buttons if CARD.fullmatch(each.name) and not re.search("cannot|picked", each.description)]
    my_turn = any(node.name.startswith("You,") and node.name.endswith("to move") for node in nodes)
    if my_turn and (calls or cards):
        print((calls or cards)[0].name, flush=True)
        (calls or cards)[0].queryAction().doAction(0)
    return False


def main(home):
    settings = {"format": 1, "welcomed": True, "speed": "none", "trick_pause": 0, "language": "en", "coach": "off"}
    (home / "settings.json").write_text(json.dumps(settings))
    (home / "deal.pref").write_text("variant: austrian\nnumber: 2\nplayer 1:\nbot 2: beginner\nbot 3: beginner\n")
    environment = os.environ | {"PREFGUI_HOME": str(home), "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    window = subprocess.Popen([ROOT / "packaging" / "run", home / "deal.pref"], env=environment)
    seen, deadline = set(), time.monotonic() + 180
    try:
        while time.monotonic() < deadline:
            time.sleep(0.2)
            found = [each for each in pyatspi.Registry.getDesktop(0) if each and each.name == "prefgui"]
            try:
                if found and step(found[0], seen):
                    print(f"The deal was played. Cards read: {sum(bool(CARD.fullmatch(name)) for name in seen)}.")
                    return 0
            except GLib.Error:
                continue  # a widget went away while it was being read
        print("The deal was not finished.")
        return 1
    finally:
        window.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
