"""Draws the players' portraits."""
