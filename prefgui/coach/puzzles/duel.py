# TRANSITIONAL: the whole file
from prefgui.coach.puzzles.solving import CardResponse, distinct_plays, legal_cards, responses, right_cards, solution

Verdict = CardResponse
verdicts = responses
choices = distinct_plays
__all__ = ["Verdict", "choices", "legal_cards", "right_cards", "solution", "verdicts"]
