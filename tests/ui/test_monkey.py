from tests.ui.monkey import Monkey


def test_a_monkey_cannot_break_the_window(open_window, tmp_path, caplog):
    monkey = Monkey(open_window(), seed=1, folder=tmp_path)
    for _ in range(300):
        monkey.step()
    while not monkey.finished:
        monkey.step()
    assert not caplog.records
    assert sum(monkey.controller.game.match.results) == 0
