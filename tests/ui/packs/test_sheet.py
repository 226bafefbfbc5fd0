import pytest
from PIL import Image

from prefgui.cli import sheet

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("pack", ["vienna", "tell"])
def test_a_sheet_shows_33_different_cards(pack, tmp_path):
    assert sheet.main([pack, str(tmp_path / "out.png"), "--height", "40"]) == 0
    with Image.open(tmp_path / "out.png") as image:
        assert image.size == (9 * 30 + 4, 4 * 44 + 4)
        cells = {
            image.crop((4 + 30 * x, 4 + 44 * y, 30 + 30 * x, 44 + 44 * y)).tobytes() for x in range(9) for y in range(4)
        }
    assert len(cells) == 33 + 1  # and bare cloth


def test_an_unknown_pack_is_answered_with_the_known_ones(install_deck, tmp_path, capsys):
    install_deck("tiny")
    assert sheet.main(["huge", str(tmp_path / "out.png")]) == 1
    assert "huge is neither a folder nor a pack; the packs are vienna, tell and tiny" in capsys.readouterr().err
    assert not (tmp_path / "out.png").exists()


def test_decks_and_folders_are_known_by_their_plain_names(install_deck, scans, tmp_path, capsys):
    install_deck("tiny").unlink()
    (scans / "AH.png").unlink()
    for pack, cause in (("Tiny", "deck.svg is broken"), ("svg-tiny", "deck.svg"), (str(scans), "ace of hearts")):
        assert sheet.main([pack, str(tmp_path / "out.png")]) == 1
        assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("out", "cause"), [("absent/out.png", "cannot be written"), ("out.txt", "must end in .png")])
def test_a_bad_destination_is_named(out, cause, tmp_path, capsys):
    assert sheet.main(["vienna", str(tmp_path / out), "--height", "40"]) == 1
    assert cause in capsys.readouterr().err


def test_with_no_font_the_indices_are_refused_and_not_drawn_as_boxes(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sheet.QFontDatabase, "families", list)
    arguments = ["vienna", str(tmp_path / "out.png"), "--height", "40"]
    assert sheet.main(arguments) == 1
    assert "no font is installed" in capsys.readouterr().err
    assert sheet.main([*arguments, "--indices", "none"]) == 0
