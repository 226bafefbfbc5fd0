from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from prefgui.game.settings import SettingsFile
from prefgui.rules import VARIANTS, Call
from tests.ui import deals
from tests.ui.driver import wait_until


def opened(driver):
    driver.command("settings")
    return driver.window.settings_dialog


def test_only_fitting_options_appear_the_common_ones_first(open_window):
    driver = open_window()
    page = opened(driver).rules
    for row, variant in enumerate(VARIANTS.values()):
        driver.pick(page.variants, row)
        options = variant.rules.options
        assert set(page.rows) == set(options) - {"players"}
        common = [options[name].common for name in page.rows]
        assert common == sorted(common, reverse=True)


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
    driver.pick(page.variants, 0)
    driver.pick(page.variants, len(VARIANTS))
    assert page.variants.currentItem().text() == "★ <b>Fridays"
    assert SettingsFile().now.rules == "viennese four_aces=yes"


def test_any_name_shows_as_typed_and_survives_a_restart(open_window):
    names = ("<b>#1 & co</b>", "Ђорђе {who} 李" + "x" * 300)
    driver = open_window()
    dialog = opened(driver)
    for field, name in zip(dialog.players.names, names, strict=False):
        field.setText(name)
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
    driver.pick(page.variants, 5)
    driver.pick(page.variants, 0)
    assert SettingsFile().now.rules == "austrian deals=3"


def test_the_language_is_switched_at_once(open_window):
    driver = open_window(rules="serbian")
    driver.wait()
    box = opened(driver).findChild(QComboBox, "language")
    box.setCurrentIndex(box.findData("sr"))
    wait_until(lambda: driver.window.settings_dialog.windowTitle() != "Settings")
    assert driver.table.prompts.button(Call.PASS).text() == "Dalje"
    assert driver.window.menus.actions["hint"].text() != "Hint"
