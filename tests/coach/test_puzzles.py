from functools import reduce

import pytest

from prefgui.bots import heuristics
from prefgui.coach.puzzles import GRADES, collection
from prefgui.coach.puzzles.solving import distinct_plays, replies, responses, right_cards, solution
from prefgui.rules import Deal
from prefgui.solver.deals import tricks
from prefgui.words import Words


def each(puzzles):
    return pytest.mark.parametrize("puzzle", puzzles, ids=lambda puzzle: puzzle.key)


def test_the_collection_is_graded_and_varied():
    puzzles = collection()
    grades = [list(GRADES).index(puzzle.grade) for puzzle in puzzles]
    assert grades == sorted(grades) and set(grades) == set(range(len(GRADES)))
    assert sum(puzzle.grade != "classic" for puzzle in puzzles) >= 40
    assert len({puzzle.kind for puzzle in puzzles}) == 4
    assert len({puzzle.deal.table.rules.variant for puzzle in puzzles}) >= 6


@each(collection())
def test_the_solution_reaches_the_goal_against_the_best_play(puzzle):
    assert not puzzle.goal.decided(puzzle.deal)
    *turns, end = solution(puzzle.deal, puzzle.goal)
    assert end.table.lost != puzzle.goal.declaring
    if puzzle.grade == "classic":
        assert end.table.won[puzzle.goal.declarer] == puzzle.goal.tricks
    for turn in turns:
        after = turn.apply(right_cards(turn, puzzle.goal)[0])
        for card in replies(after, puzzle.goal):
            value, after = tricks(after), after.apply(card)
            assert puzzle.goal.decided(after) or tricks(after) == value


@each([puzzle for puzzle in collection() if puzzle.grade != "classic"])
def test_one_play_works_and_only_the_easy_ones_yield_to_the_rules_of_thumb(puzzle):
    deal, words = puzzle.deal, Words(names=("A", "B", "C"))
    found = responses(deal, puzzle.goal)
    right = [card for card, verdict in found.items() if verdict.objection is None]
    assert distinct_plays(deal, right) == 1 < distinct_plays(deal, list(found))
    assert (heuristics.advise(deal.open_view(deal.table.turn)).move in right) == (puzzle.grade == "easy")
    for card in set(found) - set(right):
        assert words(found[card].objection).startswith(f"After the {words.of(card)}, ")


@each([puzzle for puzzle in collection() if len(puzzle.deal.table.tricks) >= 6])
def test_the_endings_are_proved_by_the_rules_alone(puzzle):
    def won(deal):
        if puzzle.goal.decided(deal):
            return deal.table.lost != puzzle.goal.declaring
        ours = (deal.table.turn == deal.table.declarer) == puzzle.goal.declaring
        return (any if ours else all)(won(deal.apply(card)) for card in deal.legal_moves())

    winning = [card for card in puzzle.deal.legal_moves() if won(puzzle.deal.apply(card))]
    assert sorted(winning) == right_cards(puzzle.deal, puzzle.goal)


def test_the_classics_cost_the_declarer_their_known_tricks():
    classics = [puzzle for puzzle in collection() if puzzle.grade == "classic"]
    assert [tricks(puzzle.deal) for puzzle in classics] == [puzzle.goal.tricks for puzzle in classics] == [1, 2, 1]


@each([puzzle for puzzle in collection() if puzzle.grade in ("easy", "medium")])
def test_the_refutation_of_each_wrong_card_loses_the_goal(puzzle):
    for card, (objection, cards) in responses(puzzle.deal, puzzle.goal).items():
        if objection:
            end = reduce(Deal.apply, cards, puzzle.deal.apply(card))
            assert puzzle.goal.decided(end) and end.table.lost == puzzle.goal.declaring
