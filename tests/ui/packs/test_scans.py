from threading import Event

import pytest
from PIL import Image, ImageDraw

from prefgui.rules import PACK, Card, Refusal
from prefgui.ui.packs import Look, scan_import
from prefgui.ui.packs.scan_names import find_scans
from prefgui.ui.packs.sources import open_pack
from prefgui.words import Words


def reason_of(action, *arguments):
    with pytest.raises(Refusal) as refusal:
        action(*arguments)
    return Words()(refusal.value.reason)


def card_image(paper="#f5eed8", framed=False):
    card = Image.new("RGB", (256, 396), paper)
    ImageDraw.Draw(card).ellipse((70, 60, 186, 240), "red")
    if framed:
        ImageDraw.Draw(card).rectangle((14, 14, 242, 382), outline="black", width=4)
    return card


@pytest.mark.parametrize(
    ("file", "name", "german"),
    [
        ("ah.JPG", "AH", False),
        ("SA.jpg", "AS", False),
        ("as.jpg", "AS", False),
        ("ace of hearts.png", "AH", False),
        ("QueenOfSpades.webp", "QS", False),
        ("10c.png", "TC", False),
        ("clubs_07.png", "7C", False),
        ("card-diamond-12.png", "QD", False),
        ("scan 09 - king of clubs.tif", "KC", False),
        ("herz-as.jpg", "AH", False),
        ("Pik König.jpg", "KS", False),
        ("karobube.jpg", "JD", False),
        ("дама пик.png", "QS", False),
        ("herz-ober.jpg", "QH", False),
        ("Schellen_Unter.jpg", "JD", True),
        ("grün VIII.jpg", "8S", True),
        ("eicheldaus.jpg", "AC", True),
        ("tök felső.jpg", "QD", True),
    ],
)
def test_names_that_people_give(scans, file, name, german):
    (scans / f"{name}.png").rename(scans / file)
    found = find_scans(scans)
    assert (found.files[Card.named(name)].name, found.german_suits) == (file, german)


def test_other_files_are_ignored(scans):
    for other in ("2_of_clubs.png", "joker.png", "AH.txt", "._AH.png", "AH copy.png", "Rückseite.jpg"):
        (scans / other).touch()
    names = {side: file.name for side, file in find_scans(scans).files.items()}
    assert names == {card: f"{card!r}.png" for card in PACK} | {None: "Rückseite.jpg"}


def test_what_is_missing_is_named(scans, tmp_path):
    assert "is named after a card" in reason_of(find_scans, tmp_path)
    for name in ("8C", "AH"):
        (scans / f"{name}.png").unlink()
    assert "lacks 2 cards, such as the eight of clubs (name it 8C.jpg)" in reason_of(find_scans, scans)


def test_a_broken_image_is_named(scans):
    (scans / "7C.png").write_bytes((scans / "7C.png").read_bytes()[:70])
    assert "7C.png is broken" in reason_of(open_pack, f"folder:{scans}", Event())


def test_a_huge_image_is_named(tmp_path):
    Image.new("1", (8000, 7000)).save(tmp_path / "AH.png")
    assert "AH.png is too large" in reason_of(scan_import.opened, tmp_path / "AH.png")


def test_a_photograph_is_turned_as_its_camera_says(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 3
    card_image().rotate(180).save(tmp_path / "AH.jpg", exif=exif)
    assert scan_import.opened(tmp_path / "AH.jpg").getpixel((128, 80))[:3] == pytest.approx((255, 0, 0), abs=10)


@pytest.mark.parametrize("tilt", [0, 3, -6])
@pytest.mark.parametrize("background", ["black", "#2a6a3a", "white"])
def test_a_card_is_set_straight_and_cut_from_its_background(background, tilt):
    scan = Image.new("RGB", (420, 600), background)
    scan.paste(card_image(), (60, 110))
    scan.putpixel((400, 20), (128, 128, 128))
    card = scan_import.trimmed(scan.rotate(tilt, fillcolor=background).convert("RGBA"))
    assert card.size == pytest.approx((256, 396), abs=6)


@pytest.mark.parametrize("framed", [False, True])
def test_a_card_that_fills_its_image_keeps_its_margin(framed):
    assert scan_import.trimmed(card_image("white", framed).convert("RGBA")).size == (256, 396)


def test_scans_become_a_pack_with_our_indices_and_a_back(scans, make_art, settle, shows):
    art = make_art(Look(f"folder:{scans}"))
    art.prepare([110])
    settle(art)
    assert all(shows(art.face(card, 110), card) for card in PACK) and not art.failures

    def corner_is_bare():
        image = art.face(Card.named("KS"), 110).toImage()
        return all(image.pixelColor(x, y).lightness() > 200 for x in range(7, 18) for y in range(7, 30))

    assert not corner_is_bare()
    art.set_look(Look(f"folder:{scans}", indices="none"))
    settle(art)
    assert corner_is_bare()


def test_on_white_a_close_crop_is_trimmed_but_a_backs_margin_is_kept():
    scan = Image.new("RGBA", (286, 426), "white")
    scan.paste(card_image(), (15, 15))
    assert scan_import.trimmed(scan).size == pytest.approx((256, 396), abs=4)
    scan.paste("navy", (15, 15, 271, 411))
    assert scan_import.trimmed(scan).size == scan.size
