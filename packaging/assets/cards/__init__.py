"""Draws the two packs, the backs and the program's icon."""
