"""Fits the files in resources/bots, and the constants that the bots' source holds. See docs/opponents.md."""
