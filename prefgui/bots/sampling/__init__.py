"""Guesses at the hidden cards. A *layout* is one way that they may lie."""

from prefgui.bots.sampling.sampler import layouts

__all__ = ["layouts"]
