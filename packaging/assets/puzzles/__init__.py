"""Finds the graded puzzles."""
