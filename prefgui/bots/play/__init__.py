"""The expert's card play. See docs/opponents.md."""

from prefgui.bots.play.choice import choose_card

__all__ = ["choose_card"]
