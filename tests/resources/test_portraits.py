"""What the table relies on in the portraits."""

from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageQt, ImageStat
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

FOLDER = Path(__file__).parents[2] / "resources" / "portraits"
WOMEN = "lady", "grandmother", "teacher", "artist", "farmer", "girl"
MEN = "professor", "officer", "merchant", "student", "grandfather", "boy"
NAMES, MOODS = WOMEN + MEN, ("", "-pleased", "-dismayed")


def render(name, size):
    reader = QImageReader(str(FOLDER / f"{name}.svgz"))
    assert reader.size().width() == reader.size().height() > 0
    reader.setScaledSize(QSize(size, size))
    return ImageQt.fromqimage(reader.read()).convert("RGBA")


def disc(size, inset):
    mask = Image.new("L", (size, size))
    ImageDraw.Draw(mask).ellipse((inset, inset, size - 1 - inset, size - 1 - inset), fill=255)
    return mask


def difference(first, second):
    """The mean over pixels and channels, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(first, second).convert("RGB")).mean) / 3


def test_everyone_has_three_small_files():
    assert {path.name for path in FOLDER.iterdir()} == {f"{name}{mood}.svgz" for name in NAMES for mood in MOODS}
    assert max(path.stat().st_size for path in FOLDER.iterdir()) < 60_000


@pytest.mark.parametrize("name", NAMES)
def test_each_mood_is_another_picture_that_fills_a_disc_and_nothing_else(qapp, name):
    pictures = [render(name + mood, 128) for mood in MOODS]
    for picture in pictures:
        alpha = picture.getchannel("A")
        assert ImageStat.Stat(alpha, disc(128, 2)).extrema == [(255, 255)]
        assert ImageStat.Stat(alpha, ImageChops.invert(disc(128, -2))).extrema == [(0, 0)]
    faces = [picture.crop((40, 44, 88, 96)) for picture in pictures]
    assert min(difference(*pair) for pair in combinations(faces, 2)) > 10


def test_no_two_people_look_alike_when_small(qapp):
    pictures = [render(name, 40) for name in NAMES]
    assert min(difference(*pair) for pair in combinations(pictures, 2)) > 20
