"""The settings dialog, which also starts a new match."""
