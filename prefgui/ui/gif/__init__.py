"""A deal as an animated GIF."""

from prefgui.ui.gif.export import choose_and_export, export_gif

__all__ = ["choose_and_export", "export_gif"]
