"""The score sheet: a table of deals, the Russian pulya and the Serbian sheet, on screen and in print."""

from prefgui.ui.scoresheet.dialog import ScoreSheet

__all__ = ["ScoreSheet"]
