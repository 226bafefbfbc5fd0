import pytest
from PySide6.QtWidgets import QGraphicsScene

from prefgui.rules import Account, Entry, Message
from prefgui.ui.table.counters import Counters, Holdings
from prefgui.ui.table.geometry import Side, TableGeometry


@pytest.mark.parametrize("variant, side", [("austrian", Side.LEFT), ("serbian", Side.RIGHT)])
def test_the_next_player_sits_on_the_side_to_which_play_goes(open_window, variant, side):
    driver = open_window(rules=variant)
    assert driver.table.card_scene.geometry.side(1) is side


@pytest.mark.parametrize("amount", [10, -10])
def test_counters_fly_from_the_payer_to_the_payee(qtbot, amount):
    scene, geometry = QGraphicsScene(), TableGeometry(1200, 700)
    counters = Counters(scene, scene)
    counters.show(Holdings((9, 9, 9), 27), geometry, 1)
    counters.pay([Entry(Account.UNITS, 1, amount, Message("Contract made"))], 1000)
    trip = geometry.pot.center(), geometry.purse(1)
    assert counters.flying
    assert all((start, end) == (trip if amount > 0 else trip[::-1]) for _, start, end, _ in counters.flying)
    counters.land()
