"""Quiet card sounds, synthesised when they are switched on."""

from prefgui.ui.sounds.playback import Sounds

__all__ = ["Sounds"]
