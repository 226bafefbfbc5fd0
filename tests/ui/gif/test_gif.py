import io
import random
from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from prefgui import records
from prefgui.rules import Ending
from prefgui.ui.gif import export_gif, renderer
from prefgui.ui.gif.encoder import END, Encoder
from prefgui.ui.packs import CardArt, Look
from prefgui.words import Words
from tests.game.scanner import scanning
from tests.ui.deals import CARDS
from tests.ui.review.deals import PATIENCE, TO_THE_LEAD, found, typed

PLAYED = TO_THE_LEAD + "moves: AH 8H KH TH AS TS KS JS 7S QS AD 9H QH 9D JH KD TC 8C 7C 9C\n"


@pytest.fixture
def begin(qtbot):
    def begun(record, path):
        art = CardArt(Look())
        export = export_gif(None, art, Words(), record, 0, path)
        art.close()
        export.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        qtbot.addWidget(export)
        return export

    return begun


def test_frames_come_back_as_they_went_in():
    rng, pictures = random.Random(1), [Image.new("RGB", (40, 30), "green")]
    for colour in ("red", "white", "green", "blue", None):
        pictures.append(pictures[-1].copy())
        x, y = rng.randrange(20), rng.randrange(15)
        if colour:
            pictures[-1].paste(colour, (x, y, x + 20, y + 15))
    encoder = Encoder(pictures)
    data = b"".join(encoder.frame(picture, 10 * time) for time, picture in enumerate(pictures, 2)) + END
    frames = [
        (frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(Image.open(io.BytesIO(data)))
    ]
    assert [time for _, time in frames] == [20, 30, 40, 50, 60, 70]
    assert [frame.tobytes() for frame, _ in frames] == [picture.tobytes() for picture in pictures]


def test_the_gif_shows_the_hands_each_call_card_and_trick_and_the_result(qtbot, begin, tmp_path):
    (tmp_path / "deal.gif").write_text("an older one, which a virus scanner has open")
    export = begin(typed(PLAYED), tmp_path / "deal.gif")
    with scanning(tmp_path / "deal.gif"), qtbot.waitSignal(export.ended, timeout=PATIENCE):
        pass
    assert export.status.text() == "Saved as deal.gif."
    assert [path.name for path in tmp_path.iterdir()] == ["deal.gif"]
    with Image.open(tmp_path / "deal.gif") as animation:
        assert (animation.size, animation.info["loop"]) == (renderer.SIZE, 0)
        stills = [
            (frame.info["duration"], frame.convert("L"))
            for frame in ImageSequence.Iterator(animation)
            if frame.info["duration"] >= renderer.CARD
        ]
    assert [time for time, _ in stills] == [
        renderer.HANDS,
        *[renderer.CALL] * 9,
        *[renderer.CARD, renderer.TRICK] * 10,
        renderer.RESULT,
    ]
    assert all(ImageChops.difference(a, b).getbbox() for (_, a), (_, b) in pairwise(stills))


def test_cancelling_leaves_an_older_file_as_it_was(qtbot, begin, tmp_path):
    path = tmp_path / "deal.gif"
    path.write_text("old")
    export = begin(typed(PLAYED), path)
    qtbot.waitUntil(lambda: export.progress.value() > 0, timeout=PATIENCE)
    with qtbot.assertNotEmitted(export.ended, wait=100):
        export.button.click()
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_place_that_cannot_be_written_is_named_at_once(qtbot, begin, tmp_path):
    export = begin(found("viennese", lambda table: table.ending is Ending.THROWN_IN), tmp_path / "gone" / "<b>.gif")
    with qtbot.waitSignal(export.ended, timeout=PATIENCE) as ended:
        pass
    assert ended.args == [False]
    assert export.status.text().startswith("<b>.gif could not be saved: ")
    assert (export.button.text(), list(tmp_path.iterdir())) == ("Close", [])


def test_a_game_for_two_that_was_agreed_ends_on_its_agreed_tricks(qtbot):
    calls = "moves: bid:6H pass discard:7D,8D declare:6H whist AH\nagreed: 7 1 2\n"
    record = records.read("format: 2\nvariant: sochi\noptions: dummy=yes\n" + CARDS + calls)
    table = renderer.FrameRenderer(Look(), Words(), record, 0)
    qtbot.addWidget(table)
    assert list(table.frames())[-1][1] == renderer.RESULT
    table.art.close()
    texts = [each.text() for each in table.panels[-1].findChildren(QLabel)]
    assert {"Player 1 makes 6 hearts, by agreement", "7 tricks", "1 trick"} <= set(texts)
    assert texts[-3:] == ["Dummy", "Nobody's hand", "2 tricks"]
