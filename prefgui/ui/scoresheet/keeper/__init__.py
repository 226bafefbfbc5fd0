"""Keeping the score of a table that plays with real cards."""

from prefgui.ui.scoresheet.keeper.controller import ScoreKeeper

__all__ = ["ScoreKeeper"]
