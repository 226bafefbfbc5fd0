import io
from threading import Event
from zipfile import ZipFile

import pytest

from prefgui.ui.packs import importing
from tests.game.scanner import scanning


@pytest.fixture
def imports(monkeypatch):
    """The sources that were imported, by a fake import that only copies the file."""
    sources = []

    def fake_import(source, cancelled):
        sources.append(source)
        out = io.BytesIO()
        with ZipFile(out, "w") as archive:
            archive.writestr("back", source.read_text())
        return out.getvalue()

    monkeypatch.setattr(importing, "_import_in_process", fake_import)
    return sources


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "deck.svg").write_text("first")
    return tmp_path / "deck.svg"


def back_of(deck):
    with importing.imported_pictures(deck, Event()) as archive:
        return archive.read("back")


def test_the_cache_lasts_until_the_source_changes(imports, deck, tmp_path):
    assert (back_of(deck), back_of(deck), len(imports)) == (b"first", b"first", 1)
    assert importing.cache_folder().is_relative_to(tmp_path / "home" / "cache")
    deck.write_text("the second")
    assert back_of(deck) == b"the second"


@pytest.mark.parametrize("damage", [lambda data: data[:20], lambda data: data.replace(b"first", b"wrong")])
def test_a_damaged_cache_is_made_again_even_while_it_is_scanned(imports, deck, damage):
    back_of(deck)
    [file] = importing.cache_folder().iterdir()
    file.write_bytes(damage(file.read_bytes()))
    with scanning(file):
        assert back_of(deck) == b"first"
    assert (back_of(deck), len(imports)) == (b"first", 2)


def test_a_cache_that_cannot_be_written_is_harmless(imports, deck, tmp_path):
    (tmp_path / "home").write_text("a file in the folder's place")
    assert back_of(deck) == b"first"


def test_the_cache_does_not_grow_for_ever(imports, deck):
    for length in range(importing.CACHED_PACKS + 3):
        deck.write_text("x" * length)
        back_of(deck)
    assert len(list(importing.cache_folder().iterdir())) == importing.CACHED_PACKS
