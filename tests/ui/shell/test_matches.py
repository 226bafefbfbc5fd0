import pytest

from prefgui import records
from prefgui.game import archive
from prefgui.rules import VARIANTS, Call, Phase
from prefgui.ui.controllers.ranking_panel import RankingPanel
from prefgui.ui.controllers.settlement_panel import SettlementPanel
from tests.ui import deals
from tests.ui.driver import sensibly, wait_until


def test_a_whole_match_is_played_by_clicks_and_kept(open_window):
    driver = open_window(7, rules="austrian deals=3")
    driver.play_match()
    assert isinstance(driver.panel, RankingPanel)
    assert len(driver.game.match.settled) == 3
    assert sum(driver.game.match.results) == 0
    (kept,) = archive.folder().glob("*.pref")
    assert records.load(kept).match == driver.game.match


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_is_chosen_in_the_dialog_and_played_to_its_settlement(open_window, variant):
    driver = open_window()
    driver.command("new")
    dialog = driver.window.settings_dialog
    driver.pick_variant(dialog.rules, VARIANTS[variant].title.text)
    dialog.players.numbered.setChecked(True)
    dialog.players.number_box.setValue(deals.number_where(variant, lambda table: table.tricks and 0 in table.playing))
    driver.press("Play", dialog)
    driver.play_deal()
    assert driver.game.match.rules == VARIANTS[variant].rules
    assert driver.game.deal.table.tricks
    assert isinstance(driver.panel, SettlementPanel)


def whisting_openly(view):
    return next((call for call in (Call.WHIST, Call.OPEN, Call.PASS) if call in view.legal), None) or sensibly(view)


def test_a_lone_whister_plays_both_hands(open_window):
    number = deals.number_where("sochi", lambda table: table.open_defence and table.declarer, whisting_openly)
    driver = open_window(number, rules="sochi")
    view = driver.play_until(lambda view: view.table.turn != view.seat, whisting_openly)
    assert driver.table.prompts.prompt.text() == f"Play a card for {driver.table.words.name(view.table.turn)}."
    assert set(view.hand) <= set(driver.table.hand_input.buttons)
    driver.play_deal()
    assert len(driver.game.deal.table.tricks) == 10


@pytest.mark.parametrize(
    "rules", ["sochi pulya=1 deals=3", "leningrad deals=2 players=4", "rostov deals=1", "serbian bule=5 deals=3"]
)
def test_a_sheet_game_is_played_to_its_reckoning(open_window, rules):
    first = (lambda table: table.tricks) if "serbian" in rules else (lambda table: table.raspasy)
    driver = open_window(deals.number_where(rules, first), rules=rules)
    driver.play_match()
    assert first(driver.game.match.deals[0].table)
    assert isinstance(driver.panel, RankingPanel)
    assert sum(driver.game.match.results) == 0
    driver.press("Score sheet")
    assert driver.window.tool_windows.sheet.isVisible()


def test_undo_returns_to_the_last_decision_and_marks_the_deal(open_window):
    driver = open_window(record=deals.TO_LEAD)
    before = driver.wait()
    driver.click_card(deals.card("AH"))
    after = driver.wait()
    driver.command("undo")
    assert driver.wait() == before
    assert "assisted" in driver.table.labels.headline.accessibleName()
    driver.command("redo")
    assert driver.wait() == after


def test_conceding_is_asked_twice(open_window):
    driver = open_window(record=deals.TO_START)
    driver.wait()
    driver.press("Concede")
    driver.press("No, go back")
    assert not driver.game.deal.finished
    driver.make(Call.CONCEDE)
    assert driver.game.deal.finished


def test_a_match_is_abandoned_only_after_a_question(open_window):
    driver = open_window(record=deals.TO_LEAD)
    match = driver.game
    driver.window.matches.new()
    driver.press("Continue playing")
    assert driver.game is match
    driver.window.matches.new()
    driver.press("Abandon it")
    assert driver.game.deal.table.phase is Phase.AUCTION


def test_a_deal_played_again_leaves_the_score_alone(open_window):
    driver = open_window(record=deals.TO_LEAD)
    driver.play_deal()
    match = driver.game.match
    driver.press("Play again")
    assert driver.wait().hand == match.deals[0].as_dealt.hands[0]
    driver.play_deal()
    driver.press("Back to the match")
    assert driver.game.match == match


def test_a_match_can_be_ended_between_deals(open_window):
    driver = open_window(record=deals.TO_LEAD)
    driver.play_deal()
    driver.press("End the match")
    driver.press("End the match")
    assert driver.panel.accessibleName() == "You win the match"


def test_the_computer_plays_for_a_spectator_who_can_pause(open_window):
    driver = open_window(rules="austrian deals=2", bots=("beginner",) * 4)
    wait_until(lambda: driver.game.deal.table.history)
    driver.command("pause")
    assert not driver.controller.opponents.thinking
    assert len(driver.table.hand_input.buttons) >= 28
    driver.press("Resume")
    wait_until(lambda: driver.game.over)


def test_someone_who_has_gone_home_can_skip_to_the_result(open_window):
    gone_home = deals.DEALT + "moves: pass bid:1 pass discard:7S,8H declare:spades play home start\n"
    driver = open_window(record=gone_home, speed="relaxed", trick_pause=-1)
    driver.command("skip")
    wait_until(lambda: driver.panel)
    assert driver.game.deal.finished
