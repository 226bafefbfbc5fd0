"""Deals that end by agreement, through the real window."""

import pytest

from prefgui import records
from prefgui.game import agreements
from prefgui.rules import Account
from tests.ui import deals
from tests.ui.deals import SEVEN_COLD, card
from tests.ui.driver import wait_until

PLAIN = SEVEN_COLD + "moves: KH 7S JH KC 8C AC 9D 7H 8D\n"
WHISTING = PLAIN.replace("bot 3", "bot 1").replace("player 1:", "player 1: Vera").replace(" Bruno", "")
WHISTING += "moves: QC TC JC 9C 9S QH\n"
SIX_HEARTS = SEVEN_COLD.replace("7H pass", "6H pass")
HOT_SEAT = "variant: austrian\nnumber: 1\nplayer 1: Ada\nplayer 2: Bob\nplayer 3: Cy\n" + deals.TO_LEAD.removeprefix(
    deals.SEATS
)
ALL_WINNERS = deals.TO_LEAD + "moves: 7C 8C JC QC TC 9C TD 9H 9D AH 8H 7H\n"


def offer(driver, *texts):
    driver.wait()
    driver.command("claim")
    for text in texts:
        wait_until(lambda text=text: driver.button(text))
        driver.press(text)


def settled(driver):
    wait_until(lambda: driver.panel)
    assert driver.game.deal.table.agreed
    return driver.game.deal.table.won


def said(driver, seat):
    return driver.table.labels.bubbles[seat].accessibleName()


def face_up(driver):
    return {item.showing for item in driver.table.card_scene.items} - {None}


def test_an_accepted_offer_is_scored_exactly_and_can_be_taken_back(open_window):
    driver = open_window(record=SEVEN_COLD)
    before = driver.wait()
    offer(driver, "Just made")
    won = settled(driver)
    assert won[0] == 7
    assert records.read(records.write(driver.game.record)).match.latest.table.won == won
    driver.command("undo")
    assert driver.wait() == before
    driver.command("redo")
    assert settled(driver) == won


def test_an_offer_of_too_much_is_declined_in_a_bubble_and_play_goes_on(open_window):
    driver = open_window(record=SEVEN_COLD)
    before = driver.wait()
    offer(driver, "I take 8")
    wait_until(lambda: driver.table.prompts.note.text() == "The offer is declined.")
    assert said(driver, 2) == "Bruno: Let’s play on."
    assert driver.wait() == before
    driver.make(card("KH"))
    assert not said(driver, 2)


def test_whoever_is_sure_of_more_is_warned_and_may_still_offer_less(open_window):
    driver = open_window(record=SIX_HEARTS)
    offer(driver, "Just made")
    wait_until(lambda: driver.button("Offer something else"))
    assert driver.table.prompts.prompt.text() == "You are sure of 7 tricks, however the cards lie."
    driver.press("Offer it all the same")
    assert settled(driver)[0] == 6
    assert not [entry for entry in driver.game.deal.entries() if entry.account is Account.GORA]


def test_a_whister_offers_too(open_window):
    driver = open_window(record=WHISTING)
    offer(driver, "Two down")
    wait_until(lambda: said(driver, 0) == "Vera: Let’s play on.")
    offer(driver, "Just made")
    assert settled(driver)[0] == 7


def test_a_defender_with_an_own_account_names_the_shares(open_window):
    driver = open_window(record="number: 1" + ALL_WINNERS.replace("bot 2", "bot 1") + "moves: KH\n")
    offer(driver, "Just made")
    assert [button.text() for button in driver.table.prompts.buttons[:2]] == [
        "Bruno 2 and you 2",
        "Bruno 3 and you 1",
    ]
    driver.press("Keep playing")
    offer(driver, "Player 1 takes 7", "Bruno 2 and you 1")
    assert settled(driver) == (7, 1, 2)


def test_an_offer_is_judged_from_each_judges_own_view(open_window, monkeypatch):
    driver, jobs = open_window(record=deals.TO_LEAD), {}
    deal, runner = driver.game.deal, driver.window.agreements.runner
    run = runner.run
    monkeypatch.setattr(
        runner, "run", lambda job, *given, **then: (jobs.update({job: given}), run(job, *given, **then))
    )
    driver.wait()
    driver.window.preferences.change(bots_offer=True)
    driver.controller.snap()
    offer(driver, "The rest are mine")
    wait_until(lambda: agreements.answer in jobs)
    assert jobs[agreements.sure_of_more][0] == jobs[agreements.answer][0] == deal.view(0)
    assert jobs[agreements.answer][2] == jobs[agreements.bots_proposal][0] == {1: deal.view(1), 2: deal.view(2)}


@pytest.mark.parametrize("record", [PLAIN, WHISTING], ids=["whister", "declarer"])
def test_a_bot_offers_a_plain_result(open_window, record):
    driver = open_window(record=record, bots_offer=True)
    wait_until(lambda: driver.button("Accept"))
    assert driver.table.prompts.note.text().endswith(" offers: “Just made.”")
    driver.press("Accept")
    assert settled(driver)[0] == 7
    driver.command("undo")
    driver.wait()
    assert not driver.window.agreements.runner.busy


def test_a_bot_whose_offer_was_declined_makes_no_other_in_that_deal(open_window):
    driver = open_window(record=PLAIN, bots_offer=True)
    wait_until(lambda: driver.button("Play on"))
    driver.press("Play on")
    assert driver.play_until(lambda _: driver.window.agreements.runner.busy or driver.button("Accept")) is None
    assert not driver.game.deal.table.agreed


def test_an_offer_stays_up_through_a_hint_and_goes_when_a_card_is_picked(open_window):
    driver = open_window(record=PLAIN, bots_offer=True, confirm_cards=True)
    wait_until(lambda: driver.button("Accept"))
    driver.command("hint")
    wait_until(lambda: driver.table.card_scene.hinted)
    assert driver.button("Accept")
    driver.click_card(card("QC"))
    assert [button.text() for button in driver.table.prompts.buttons] == ["Play the queen of clubs"]
    assert not driver.table.prompts.note.text()


def test_at_a_shared_screen_the_people_decide_and_see_only_their_own_cards(open_window):
    driver = open_window(record=HOT_SEAT)
    hands = driver.game.deal.cards.hands
    offer(driver, "I take 8", "Bob 1 and Cy 1")
    wait_until(lambda: driver.button("Accept"))
    assert driver.table.prompts.note.text() == "Ada offers: “I take 8.”"
    assert not face_up(driver)
    driver.press("Show my cards")
    assert face_up(driver) == set(hands[1])
    driver.press("Accept")
    assert not face_up(driver)
    assert driver.table.prompts.prompt.text() == "Tricks in all: Ada 8, Bob 1 and Cy 1. Cy, do you agree?"
    driver.press("Play on")
    assert driver.table.look_input.waiting
    offer(driver, "I take 7", "Bob 1 and Cy 2", "Accept", "Accept")
    assert settled(driver) == (7, 1, 2)


def test_a_warning_in_front_of_the_others_names_no_number(open_window):
    driver = open_window(record=HOT_SEAT)
    offer(driver, "Four down", "Bob 4 and Cy 4")
    wait_until(lambda: driver.button("Offer something else"))
    assert driver.table.prompts.prompt.text() == "You are sure of a better result."
    driver.press("Offer something else")
    assert driver.button("Just made")


def test_a_deal_whose_result_is_fixed_can_finish_itself(open_window):
    last_trumps = ALL_WINNERS + "moves: KH TH JD AS TS 8S KS JS 9S 7S QS QD AD KC JH\n"
    driver = open_window(record=last_trumps, finish_foregone=True)
    wait_until(lambda: driver.game.deal.finished)
    assert driver.game.record.played_out
