from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from prefgui import records
from prefgui.game.totals import running_totals
from prefgui.rules import Call, Match, Phase, preset, shuffled
from prefgui.ui.table.geometry import TableGeometry
from prefgui.ui.table.reactions import decided_by_last_trick, reactions
from prefgui.ui.table.sorting import Sorter
from prefgui.ui.table.spots import Moment, Place, spots
from tests.ui import deals
from tests.ui.deals import card
from tests.ui.driver import sensibly, wait_until

SOCHI = deals.DEALT.replace("austrian", "sochi")
SIZES = [(910, 438), (1024, 654), (1366, 720), (1920, 1015), (3840, 2030)]


def positions(rules, number):
    match = Match.start(rules)
    deal = match.dealt(match.next_dealer, shuffled(number, 1, rules.players, match.next_dealer)).deal
    while not deal.finished:
        deal = deal.apply(sensibly(deal.view(deal.table.decider)))
        yield deal


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("column", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_plates_pot_trick_and_hand_keep_clear_of_each_other(size, column, players):
    geometry = TableGeometry(*size, players, has_column=column)
    twelve = next(
        deal for number in range(1, 9) for deal in positions(preset("austrian"), number) if deal.cards.hands[0][11:]
    )
    hand = QRectF()
    for spot in spots(twelve.view(0), Moment.REST, Sorter()):
        if (spot.place, spot.seat) == (Place.HAND, 0):
            hand |= geometry.pose(spot).rect
            last = spot
    trick = QRectF()
    for seat in range(players):
        trick |= geometry.pose(replace(last, place=Place.TRICK, seat=seat, index=0)).rect
    parts = {
        "hand": hand,
        "trick": trick,
        "pot": geometry.pot,
        **{seat: geometry.plate(seat) for seat in range(players)},
    }
    assert [pair for pair in combinations(parts, 2) if parts[pair[0]].intersects(parts[pair[1]])] == []
    assert all(geometry.cloth.adjusted(0, 0, 0, 0.2 * hand.height()).contains(part) for part in parts.values())


@pytest.mark.parametrize("language", ["en", "de", "hu", "ru"])
@pytest.mark.parametrize("variant", ["illustrated", "croatian players=4", "sochi no_talon=yes"])
def test_the_calls_fit_the_smallest_screen_beside_the_coach(open_window, variant, language):
    driver = open_window(size=(910, 480), rules=variant, language=language)
    driver.wait()
    table = driver.table
    assert driver.window.size().toTuple() == (910, 480)
    assert table.card_scene.geometry.cloth.contains(QRectF(table.prompts.geometry()))
    assert all(button.width() >= button.sizeHint().width() for button in table.prompts.buttons)
    assert not any(
        plate.geometry().intersects(table.prompts.geometry()) for plate in table.labels.plates if plate.isVisible()
    )


def test_open_hands_lie_a_suit_to_a_row(open_window):
    driver = open_window(
        record=SOCHI + "moves: bid:6H pass pass discard:7D,8D declare:6H whist pass open AH\n", trick_pause=-1
    )
    rows = {}
    for item in driver.table.card_scene.items:
        if item.spot.place is Place.HAND and item.spot.seat == 2:
            rows.setdefault(item.goal.y, set()).add(item.spot.card.suit)
    assert [len(suits) for suits in rows.values()] == [1, 1, 1, 1]


def test_the_talons_cards_are_marked_and_a_lone_declaration_makes_itself(open_window):
    driver = open_window(record=deals.TO_DISCARD)
    view = driver.wait()
    marked = {each for each, button in driver.table.hand_input.buttons.items() if button.accessibleDescription()}
    assert marked == {card("7S"), card("TC")}
    driver.make(view.legal[0])
    wait_until(lambda: driver.game.deal.table.contract)


def test_the_stakes_are_in_sight_while_they_bear_on_the_auction(open_window):
    driver = open_window(record=SOCHI)
    driver.wait()
    assert "Raspasy costs 1 a trick" in driver.table.labels.headline.accessibleName()
    driver = open_window(
        record=deals.TO_DISCARD.replace("austrian", "austrian\noptions: unit=suit")
        + "moves: discard:7D,8D declare:hearts play play\n"
    )
    assert "Stakes ×4" in driver.table.labels.headline.accessibleName()


def test_counters_fly_and_then_the_plates_show_the_paid_totals(open_window):
    driver = open_window(record=deals.TO_START.replace("austrian", "austrian\noptions: deals=1"), speed="relaxed")
    driver.wait()
    table = driver.table
    before = table.counters.shown
    driver.make(Call.CONCEDE)
    wait_until(lambda: table.counters.flying)
    assert [plate.shown.total for plate in table.labels.plates[:3]] == ["0", "0", "0"]
    table.card_scene.skip()
    assert driver.game.over
    assert not table.counters.flying
    assert [plate.shown.total for plate in table.labels.plates[:3]] == ["−26", "+3", "+3"]
    assert running_totals(driver.game.match) == (-26, 3, 3)
    assert table.counters.shown.purses[1] > before.purses[1]


def test_a_defender_under_a_joint_quota_is_shown_safe(open_window):
    record = deals.TO_LEAD.replace("austrian", "croatian").replace("bid:4", "bid:2").replace("start", "")
    deal = records.read(record).match.deal
    table = replace(deal.table, won=(0, 4, 0), phase=Phase.PLAY)
    driver = open_window(record=record)
    driver.table.present(replace(deal.view(0), table=table))
    assert driver.table.labels.plates[2].accessibleName().startswith("Bruno, Defender, 0 tricks, safe")


@pytest.mark.parametrize("variant", ["austrian", "illustrated", "sochi"])
def test_one_trick_decides_a_contract_and_bots_speak_only_now_and_then(variant):
    moves = remarks = 0
    for number in range(1, 16):
        played = list(positions(preset(variant), number))
        verdicts = [made for deal in played if (made := decided_by_last_trick(deal.table)) is not None]
        last = played[-1].table
        assert verdicts == ([last.made] if last.tricks and last.declarer is not None else [])
        for deal in played:
            felt = reactions(deal.table, frozenset({1, 2}))
            assert 0 not in felt
            moves, remarks = moves + 1, remarks + sum(each.remark is not None for each in felt.values())
    assert 0 < remarks < moves / 12


@pytest.mark.parametrize("on", [True, False])
def test_the_deciding_trick_is_marked_and_reactions_can_be_turned_off(open_window, on):
    driver, seen = open_window(record=deals.TO_LEAD, reactions=on), set()
    labels = driver.table.labels
    driver.table.card_scene.arranged.connect(
        lambda: seen.update(each.accessibleName() for each in (labels.banner, *labels.bubbles))
    )
    driver.play_until(lambda view: view.table.tricks)
    seen.clear()
    driver.play_deal()
    assert "Contract made" in seen
    assert any(":" in text for text in seen) == on


def test_the_coachs_column_folds_away_and_opens_for_a_hint(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS)
    driver.wait()
    column = driver.table.coach
    assert column.isVisible()
    driver.command("coach")
    assert not column.isVisible()
    assert driver.window.preferences.now.coach_folded
    driver.command("hint")
    wait_until(lambda: driver.table.card_scene.hinted)
    assert column.isVisible()
    cards = (button.geometry() for button in driver.table.hand_input.buttons.values())
    assert not any(column.geometry().intersects(each) for each in (*cards, driver.table.prompts.geometry()))
