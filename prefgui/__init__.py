"""Préférence, the three-handed trick game."""

__version__ = "1.1.0"
