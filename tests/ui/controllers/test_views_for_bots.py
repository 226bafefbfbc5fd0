from prefgui.rules import View
from prefgui.ui.common.job_runner import JobRunner
from tests.ui import deals
from tests.ui.driver import wait_until


def test_bots_and_the_coach_are_sent_a_seats_own_view_and_nothing_else(open_window, monkeypatch):
    sent, run = [], JobRunner.run

    def spy(runner, job, *arguments, **handlers):
        if runner is driver.controller.opponents.runner:
            (view,) = (each for each in arguments if isinstance(each, View))
            sent.append((view, driver.game.deal.view(driver.game.deal.table.decider)))
        run(runner, job, *arguments, **handlers)

    driver = open_window(record=deals.TO_LEAD)
    monkeypatch.setattr(JobRunner, "run", spy)
    driver.play_until(lambda view: len(view.table.tricks) == 2)
    driver.command("hint")
    wait_until(lambda: driver.table.card_scene.hinted)
    assert {view.seat for view, _ in sent} == {0, 1, 2}
    for view, allowed in sent:
        assert view == allowed
        assert view.hands.count(None) == 2
