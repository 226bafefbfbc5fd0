import pytest

from prefgui.ui.table import card_items
from prefgui.ui.table.spots import Moment
from tests.ui.driver import wait_until


@pytest.fixture
def table(open_window):
    """With every picture of a deal rendered, and the clock in the test's hands."""
    driver = open_window(speed="brisk")
    driver.wait()
    driver.controller.stop()
    wait_until(lambda: driver.table.art.idle)
    driver.table.card_scene.animator.manual_clock = True
    return driver.table


def test_no_frame_of_a_deal_has_to_rotate_a_picture(table, monkeypatch):
    scene, turned, rotated = table.card_scene, card_items._turned, []
    table.deal(scene.view)
    wait_until(lambda: scene.moment is Moment.DEALT)
    monkeypatch.setattr(card_items, "_turned", lambda *how: rotated.append(how[1]) or turned(*how))
    assert scene.animator.flying
    while scene.animator.flying:
        scene.animator.advance(16)
    assert not any(rotated)


def test_cards_hidden_inside_the_stock_all_appear_once_dealt(table):
    scene = table.card_scene
    table.deal(scene.view)
    assert 0 < sum(item.graphic.isVisible() for item in scene.items) < 32
    scene.skip()
    assert all(item.graphic.isVisible() for item in scene.items)
