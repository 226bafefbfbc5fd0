import pytest

from prefgui.bots import LEVELS, Advice
from prefgui.game import jobs


@pytest.mark.parametrize(
    ("level", "bot"), [*zip(LEVELS, LEVELS, strict=True), ("expret", "club"), ("os:abort", "club")]
)
def test_the_level_names_the_bot_and_an_unknown_one_plays_as_the_club_player(monkeypatch, level, bot):
    monkeypatch.setattr(jobs, "bot_named", lambda *named: lambda view, seed: Advice((*named, view, seed)))
    assert jobs.bot_move(level, "view", 7, "bold") == (bot, "bold", "view", 7)
