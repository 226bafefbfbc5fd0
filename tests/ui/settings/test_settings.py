from datetime import datetime

from PySide6.QtCore import Qt, QTime
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from prefgui.game.settings import SettingsFile
from prefgui.rules import VARIANTS, Call
from tests.ui import deals
from tests.ui.driver import wait_until


def opened(driver):
    driver.command("settings")
    return driver.window.settings_dialog


def test_the_variants_stand_under_their_country_and_the_arrows_pass_over_it(open_window):
    page = opened(open_window(rules="croatian")).rules
    row = page.variants.currentRow()
    assert [page.variants.item(row + step).text().strip() for step in (-1, 0, 1)] == ["Croatia", "Croatian", "Serbia"]
    QTest.keyClick(page.variants, Qt.Key.Key_Down)
    assert SettingsFile().now.rules == "serbian"


def choose_portrait(dialog, seat, name):
    QTest.mouseClick(dialog.players.seats[seat].portrait, Qt.MouseButton.LeftButton)
    QTest.mouseClick(QApplication.activePopupWidget().buttons[name], Qt.MouseButton.LeftButton)


def test_a_bot_takes_the_name_of_the_portrait_chosen_for_it(open_window):
    dialog = opened(open_window(rules="sochi", names=("", "Anna", "Rex", "")))
    choose_portrait(dialog, 1, "officer")
    choose_portrait(dialog, 2, "girl")
    assert dialog.players.seats[1].name.placeholderText() == "Nikolai"
    assert SettingsFile().now.names == ("", "", "Rex", "")
    assert SettingsFile().now.portraits[1:3] == ("officer", "girl")


def test_choosing_another_seats_portrait_swaps_the_two(open_window):
    dialog = opened(open_window(names=("",) * 4, portraits=("student", "lady", "professor", "farmer")))
    choose_portrait(dialog, 0, "professor")
    assert [seat.portrait.portrait for seat in dialog.players.seats[:3]] == ["professor", "lady", "student"]


def test_a_portrait_is_chosen_by_keyboard(open_window):
    dialog = opened(open_window(portraits=("student", "lady", "professor", "farmer")))
    QTest.keyClick(dialog.players.seats[0].portrait, Qt.Key.Key_Return)
    chooser = QApplication.activePopupWidget()
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Left, Qt.Key.Key_Return):
        QTest.keyClick(chooser.focusWidget(), key)
    assert SettingsFile().now.portraits[0] == "teacher"
    assert dialog.isVisible()


def test_the_players_page_describes_the_chosen_way_of_sharing_the_screen(open_window):
    driver = open_window(bots=("", "", "club", "club"))
    dialog = opened(driver)
    assert "presses to look" in driver.accessible_text(dialog.players)
    box = dialog.findChild(QComboBox, "hot_seat")
    box.setCurrentIndex(box.findData("open"))
    assert SettingsFile().now.hot_seat == "open"
    assert "lie open for all to see" in driver.accessible_text(dialog.players)


def test_only_fitting_options_appear_the_common_ones_first(open_window):
    driver = open_window()
    page = opened(driver).rules
    for variant in VARIANTS.values():
        driver.pick_variant(page, variant.title.text)
        options = variant.rules.options
        assert set(page.rows) == set(options) - {"players"}
        common = [options[name].common for name in page.rows]
        assert common == sorted(common, reverse=True)


def test_the_rare_rules_are_a_click_away_unless_one_is_changed(open_window):
    driver = open_window(rules="sochi", house_rules={"rostov": "rostov talon_pay=yes"})
    page = opened(driver).rules
    assert page.rows["pulya"].isVisible()
    assert not page.rows["talon_pay"].isVisible()
    page.more.click()
    assert page.rows["talon_pay"].isVisible()
    driver.pick_variant(page, VARIANTS["leningrad"].title.text)
    assert not page.more.isChecked()
    driver.pick_variant(page, VARIANTS["rostov"].title.text)
    assert page.more.isChecked()


def test_two_players_can_be_chosen_where_the_variant_has_a_dummy(open_window):
    driver = open_window(rules="sochi players=4", house_rules={"rostov": "rostov players=4"})
    dialog = opened(driver)
    count = dialog.players.count
    assert not dialog.rules.rows["dummy"].control.model().item(0).isEnabled()
    count.setCurrentIndex(count.findData(2))
    assert SettingsFile().now.rules == "sochi dummy=yes"
    assert [seat.isHidden() for seat in dialog.players.seats] == [False, False, True, True]
    driver.pick_variant(dialog.rules, VARIANTS["rostov"].title.text)
    assert SettingsFile().now.rules == "rostov dummy=yes"
    driver.pick_variant(dialog.rules, VARIANTS["prefa"].title.text)
    assert (count.currentData(), count.model().item(0).isEnabled()) == (3, False)


def test_a_time_for_the_last_lap_that_has_passed_means_tomorrow(open_window):
    row, now = opened(open_window()).players.last_lap, datetime.fromisoformat("2026-03-06T22:10:30+01:00")
    assert row.moment(now) == ""
    row.timed.click()
    for time, moment in (((23, 30), "06T23:30"), ((22, 10), "06T22:10"), ((0, 15), "07T00:15")):
        row.time.setTime(QTime(*time))
        assert row.moment(now) == f"2026-03-{moment}:00+01:00"


def test_a_changed_rule_is_marked_summarised_and_waits_for_the_next_match(open_window):
    driver = open_window(record=deals.TO_LEAD)
    page = opened(driver).rules
    before, row = driver.accessible_text(page), page.rows["unit"]
    row.control.setCurrentIndex(1)
    assert row.title.text().startswith("●")
    assert driver.accessible_text(page).count("+") == before.count("+")
    assert SettingsFile().now.rules == "austrian unit=suit"
    assert driver.game.match.rules.unit != "suit"
    driver.press("Reset", row)
    assert driver.accessible_text(page) == before


def test_rules_that_contradict_each_other_cannot_be_chosen(open_window):
    page = opened(open_window(rules="viennese")).rules
    page.rows["deals"].control.setValue(0)
    assert SettingsFile().now.next_rules.deals == 1
    page = opened(open_window(rules="austrian deals=0")).rules
    unit = page.rows["unit"].control
    assert [unit.model().item(index).isEnabled() for index in range(unit.count())] == [True, True, False]


def test_a_tables_rules_are_saved_under_a_name(open_window):
    driver = open_window(rules="viennese four_aces=yes")
    page = opened(driver).rules
    QTest.keyClicks(page.table_name, "<b>Fridays")
    driver.press("Save", page)
    driver.pick_variant(page, "Austrian")
    driver.pick_variant(page, "★ <b>Fridays")
    assert SettingsFile().now.rules == "viennese four_aces=yes"


def test_any_name_shows_as_typed_and_survives_a_restart(open_window):
    names = ("<b>#1 & co</b>", "Ђорђе {who} 李" + "x" * 300)
    driver = open_window()
    dialog = opened(driver)
    for seat, name in zip(dialog.players.seats, names, strict=False):
        seat.name.setText(name)
    driver.press("Play a new match", dialog)
    driver.window.close()
    driver = open_window(None)
    driver.play_deal()
    assert driver.game.record.names[:2] == names
    assert driver.table.labels.plates[1].accessibleName().startswith(names[1])
    assert names[0] in driver.accessible_text(driver.panel)
    assert driver.panel.width() <= driver.table.width()


def test_the_variant_proposes_its_pack_but_the_players_choice_wins(open_window):
    driver = open_window(rules="balkan")
    assert driver.table.art.look.pack == "tell"
    page = opened(driver).looks
    page.pack.setCurrentIndex(page.pack.findData("vienna"))
    wait_until(lambda: not driver.table.words.german_suits)
    assert driver.table.art.look.pack == "vienna"


def test_a_pack_that_cannot_be_used_is_named_and_the_old_one_stays(open_window, tmp_path):
    driver = open_window()
    page = opened(driver).looks
    page.use_scans(tmp_path)
    wait_until(lambda: driver.table.notice.isVisible())
    assert page.trouble.text() == driver.table.notice.text.text()
    assert driver.table.art.look.pack == "vienna"
    assert SettingsFile().now.pack == ""


def test_each_variant_remembers_its_house_rules(open_window):
    driver = open_window()
    page = opened(driver).rules
    page.rows["deals"].control.setValue(3)
    driver.pick_variant(page, "Croatian")
    driver.pick_variant(page, "Austrian")
    assert SettingsFile().now.rules == "austrian deals=3"


def test_the_language_is_switched_at_once(open_window):
    driver = open_window(rules="serbian")
    driver.wait()
    box = opened(driver).findChild(QComboBox, "language")
    box.setCurrentIndex(box.findData("sr"))
    wait_until(lambda: driver.window.settings_dialog.windowTitle() != "Settings")
    assert driver.table.prompts.button(Call.PASS).text() == "Dalje"
    assert driver.window.menus.actions["hint"].text() != "Hint"
