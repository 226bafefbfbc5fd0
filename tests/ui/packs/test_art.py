import threading

import pytest
from PySide6.QtCore import QSize, QTimer

from prefgui.rules import PACK, Card, Suit
from prefgui.ui.packs import ASPECT, CardArt, Look, backs, pixmap_cache, rendering
from prefgui.ui.packs import art as art_module
from prefgui.words import Words

SEVEN, KING = Card.named("7D"), Card.named("KH")


def size_of(height, ratio=1):
    room = 2 * round(CardArt.margin(height) * ratio)
    return QSize(round(height * ASPECT * ratio) + room, round(height * ratio) + room)


@pytest.fixture
def rendered(monkeypatch):
    """What the thread is asked for, in order. It draws placeholders, which is quick."""
    jobs = []

    def render_card(pack, look, side, size):
        assert threading.current_thread() is not threading.main_thread()
        jobs.append((side, size.height))
        return rendering.render_placeholder(look, False, side, size)

    monkeypatch.setattr(art_module, "render_card", render_card)
    return jobs


def test_a_placeholder_comes_at_once_and_the_picture_later(make_art, settle, qtbot):
    art = make_art(Look(), wait=False)
    plain = art.face(KING, 110).toImage()
    assert plain != art.face(SEVEN, 110).toImage()
    with qtbot.waitSignal(art.changed, timeout=60_000):
        settle(art)
    assert art.face(KING, 110).toImage() != plain
    assert art.face(KING, 110).cacheKey() == art.face(KING, 110).cacheKey()
    assert art.idle and not any(timer.isActive() for timer in art.findChildren(QTimer))


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_pixmap_has_the_screens_ratio_and_a_shadow_in_its_margin(make_art, settle, ratio):
    art = make_art(Look())
    art.set_ratio(ratio)
    art.face(SEVEN, 160)
    settle(art)
    image = art.face(SEVEN, 160).toImage()
    assert (image.size(), image.devicePixelRatio()) == (size_of(160, ratio), ratio)
    assert image.pixelColor(0, 0).alpha() == 0
    below = image.height() - round(CardArt.margin(160) * ratio)
    assert 0 < image.pixelColor(image.width() // 2, below).alpha() < 128
    assert art.sign(Suit.CLUBS, 20).size() == QSize(20, 20) * ratio


def test_dimming_is_a_tint(make_art):
    art = make_art(Look())
    bright, dim = (art.face(SEVEN, 110, dim).toImage() for dim in (False, True))
    assert dim.pixelColor(35, 8).alpha() == 255
    assert dim.pixelColor(35, 8).lightness() < bright.pixelColor(35, 8).lightness() - 50
    assert dim.pixelColor(0, 0).alpha() == 0


def test_a_resize_shows_the_old_size_and_renders_only_the_last(make_art, settle, rendered):
    art = make_art(Look())
    art.prepare([100, 60])
    settle(art)
    assert set(rendered) == {(None, 100), (None, 60), *((card, 100) for card in PACK)}
    rendered.clear()
    for height in range(101, 140):
        art.prepare([height])
        assert art.face(KING, height).size() == size_of(100)
    settle(art)
    assert rendered[0] == (KING, 139)
    assert len(rendered) == 33 and {height for _, height in rendered} == {139}
    assert art.face(KING, 100).size() == size_of(139)


def test_preparing_the_same_heights_again_drops_nothing(make_art, settle, rendered):
    art = make_art(Look())
    art.prepare([100])
    art.face(KING, 70)
    settle(art)
    art.prepare([100])
    assert art.face(KING, 70).size() == size_of(70) and art.idle


def test_sizes_out_of_use_are_dropped_beyond_the_budget(make_art, settle, rendered, monkeypatch):
    monkeypatch.setattr(pixmap_cache, "BUDGET", 0)
    art = make_art(Look())
    art.prepare([60])
    art.face(KING, 200)
    settle(art)
    monkeypatch.setattr(pixmap_cache, "RECENT_SECONDS", -1)
    art.face(SEVEN, 90)
    settle(art)
    assert art.face(KING, 200).size() == size_of(60)


def test_the_look_changes_only_when_the_new_pack_is_open(make_art, settle):
    art = make_art(Look())
    french = art.sign(Suit.DIAMONDS, 24).toImage()
    art.set_look(Look("deck:absent"))
    art.set_look(Look("tell"))
    assert art.look == Look() and not art.german_suits
    settle(art)
    assert art.look == Look("tell") and art.german_suits and not art.failures
    assert art.sign(Suit.DIAMONDS, 24).toImage() != french


def test_every_back_differs_and_leaves_the_faces_alone(make_art, settle):
    art = make_art(Look())
    art.face(SEVEN, 60)
    seen = []
    for name in ("", *backs()):
        art.set_look(Look(back=name))
        settle(art)
        art.back(60)
        settle(art)
        assert art.back(60).toImage() not in seen
        seen.append(art.back(60).toImage())
        art.face(SEVEN, 60)
        assert art.idle and not art.failures


def test_a_bad_pack_is_named_and_the_current_one_stays(make_art, settle, scans):
    art = make_art(Look("tell"))
    (scans / "QD.png").unlink()
    art.set_look(Look(f"folder:{scans}"))
    settle(art)
    assert art.look == Look("tell") and art.german_suits
    assert [Words()(reason) for reason in art.failures] == [
        f"{scans} has no image of the queen of diamonds (name it QD.jpg)"
    ]


@pytest.mark.parametrize("pack", ["deck:gone", "folder:/no/such/gone", "gone"])
def test_a_bad_first_pack_gives_way_to_vienna(make_art, pack):
    art = make_art(Look(pack, indices="large"))
    assert art.look == Look("vienna", indices="large")
    assert ["gone" in Words()(reason) for reason in art.failures] == [True]


def test_a_damaged_drawing_is_reported_once(make_art, settle, monkeypatch, tmp_path):
    monkeypatch.setattr(rendering, "RESOURCES", tmp_path)
    art = make_art(Look(back="tartan"))
    for height in (60, 70):
        assert not art.back(height).isNull()
        settle(art)
    assert ["tartan.svgz" in Words()(reason) for reason in art.failures] == [True]


def test_closing_stops_the_threads_even_while_a_deck_is_imported(make_art, install_deck):
    install_deck("tiny")
    before = set(threading.enumerate())
    art = make_art(Look("deck:tiny"), wait=False)
    art.close()
    assert set(threading.enumerate()) <= before
    assert not art.face(KING, 110).isNull() and art.idle


def test_no_french_face_lingers_among_german_ones(make_art, settle):
    art = make_art(Look())
    art.face(KING, 60)
    settle(art)
    french = art.face(KING, 60).toImage()
    art.set_look(Look("tell"))
    settle(art)
    assert art.face(KING, 60).toImage() != french
