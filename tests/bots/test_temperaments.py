import pytest

from prefgui.bots import LEVELS, bot_named, club, expert
from prefgui.bots.entrants import load_entrant
from prefgui.rules import Call, Match, Refusal, preset, shuffled
from tests.bots.sampling.positions import in_play, mover


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    for level in club, expert:
        monkeypatch.setattr(level, "CALL_SAMPLES", 4)
        monkeypatch.setattr(level, "CARD_SAMPLES", 2)


@pytest.mark.parametrize("level", LEVELS)
def test_the_bold_open_more_hands_than_the_careful(level):
    careful, bold, differed = load_entrant(f"careful-{level}"), load_entrant(f"bold-{level}"), 0
    for number in range(200):
        view = mover(Match.start(preset("serbian")).dealt(2, shuffled(5, number, 3, 2)).deal)
        differed += (careful(view, number).move is Call.PASS) - (bold(view, number).move is Call.PASS)
        if differed == 3:
            break
    assert differed == 3


@pytest.mark.parametrize("level", LEVELS)
def test_the_cards_are_played_alike(level):
    for deal in in_play(2)[-12:]:
        assert len({bot_named(level, each)(mover(deal), 1).move for each in ("", "careful", "bold")}) == 1


def test_an_unknown_temperament_is_refused():
    with pytest.raises(Refusal, match="no temperament"):
        bot_named("club", "wild")
