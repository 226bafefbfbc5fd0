"""The expert's calls: every decision that is not a card. See docs/opponents.md."""

from prefgui.bots.calls.choice import choose_call

__all__ = ["choose_call"]
