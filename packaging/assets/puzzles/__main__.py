"""Writes the graded puzzles in resources/puzzles: `python -m assets.puzzles [GRADE...]`, run in packaging/.

Numbered deals are bid and begun by the rules of thumb. A position is kept when the solver proves that just one play
reaches the goal, and the solution has the traps that its grade asks for. The classic misères are left as they are.
"""

import sys
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from assets.puzzles.themes import theme
from prefgui.bots import heuristics
from prefgui.coach.puzzles import PuzzleGoal
from prefgui.coach.puzzles.puzzle import FOLDER
from prefgui.coach.puzzles.solving import distinct_plays, legal_cards, right_cards, solution
from prefgui.game.settings import rules_from_text
from prefgui.records import Record, write
from prefgui.rules import MISERE, Bid, Call, Deal, Declare, Match, Move, Phase, Rules, shuffled


class GradeRecipe(NamedTuple):
    cards: tuple[int, int]  # in hand, in its first six puzzles and its last six
    turns: int  # at which a wrong card can be played
    traps: int  # turns at which the rules of thumb play one


class PuzzleKind(NamedTuple):
    rules: str
    declaring: bool
    misere: bool = False


GRADES = {
    "easy": GradeRecipe((3, 4), 1, 0),
    "medium": GradeRecipe((5, 6), 2, 1),
    "hard": GradeRecipe((7, 8), 3, 2),
    "master": GradeRecipe((10, 10), 4, 2),
}
KINDS = (
    PuzzleKind("austrian", True),
    PuzzleKind("austrian", False),
    PuzzleKind("austrian", True),
    PuzzleKind("illustrated", True, misere=True),
    PuzzleKind("balkan", False),
    PuzzleKind("illustrated", False, misere=True),
    PuzzleKind("viennese", True),
    PuzzleKind("sochi", False),
    PuzzleKind("serbian", True),
    PuzzleKind("balkan", True, misere=True),
    PuzzleKind("american", True),
    PuzzleKind("sochi", False, misere=True),
)
LOW_HAND = 22  # the most that the ranks of a misère bidder's cards add up to, a seven counting 0
CALLS_TO_PLAY = (Call.PLAY, Call.WHIST, Call.ACCEPT, Call.START)


def call(deal: Deal, misere_by: int | None) -> Move:
    """The next call: defenders always play, and only `misere_by` bids if it is given."""
    view = deal.view(deal.table.turn)
    wanted: list[Move] = [*CALLS_TO_PLAY]
    if misere_by is not None:
        wanted += [Bid(MISERE), Declare(MISERE)] if view.seat == misere_by else [Call.PASS]
    return next((move for move in wanted if move in view.legal), None) or heuristics.advise(view).move


def position(rules: Rules, kind: PuzzleKind, cards: int, number: int) -> Deal | None:
    """Deal `number`, played up to the puzzle player's first real choice with `cards` in hand, if there is one."""
    dealer = number % 3
    dealt = shuffled(number, 1, 3, dealer)
    height, lowest = min((sum(card.rank for card in hand), seat) for seat, hand in enumerate(dealt.hands))
    if kind.misere and height > LOW_HAND:
        return None
    deal = Deal.dealt(rules, dealer, dealt, Match.start(rules).standing)
    while deal.table.phase not in (Phase.PLAY, Phase.FINISHED):
        deal = deal.apply(call(deal, lowest if kind.misere else None))
    contract = deal.table.contract
    if deal.table.declarer is None or contract is None or not (contract.misere if kind.misere else contract.ordinary):
        return None
    while not deal.finished and not PuzzleGoal.of(deal).decided(deal):
        view = deal.view(deal.table.turn)
        ours = (view.seat == deal.table.declarer) == kind.declaring
        if len(view.hand) < cards:
            break
        if ours and len(view.hand) == cards and distinct_plays(deal, legal_cards(deal)) >= min(3, cards - 1):
            return deal
        deal = deal.apply(heuristics.advise(view).move)
    return None


def is_trap(deal: Deal, goal: PuzzleGoal) -> bool:
    return heuristics.advise(deal.open_view(deal.table.turn)).move not in right_cards(deal, goal)


def fits(deal: Deal, grade: GradeRecipe) -> bool:
    goal = PuzzleGoal.of(deal)
    if distinct_plays(deal, right_cards(deal, goal)) != 1 or is_trap(deal, goal) != bool(grade.traps):
        return False
    *turns, _ = solution(deal, goal)
    tests = [turn for turn in turns if len(right_cards(turn, goal)) < len(legal_cards(turn))]
    traps = sum(is_trap(turn, goal) for turn in tests)
    return len(turns) >= 3 and len(tests) >= grade.turns and traps >= grade.traps


def main(wanted: list[str]) -> None:
    for tier, (name, grade) in enumerate(GRADES.items(), 1):
        if wanted and name not in wanted:
            continue
        for place, kind in enumerate(KINDS):
            rules, cards = rules_from_text(kind.rules), grade.cards[2 * place // len(KINDS)]
            if not kind.declaring and rules.lead == "declarer":
                cards = min(cards, 9)  # following to the first trick is seldom a choice
            for number in count(tier * 100_000_000 + place * 1_000_000):
                if (deal := position(rules, kind, cards, number)) and fits(deal, grade):
                    break
            assert deal
            notes = (("theme", theme(deal, PuzzleGoal.of(deal)).value),)
            record = replace(Record.of(Match.of_deal(deal)), notes=notes)
            path = FOLDER / f"{name}-{place + 1:02}.pref"
            path.write_text(write(record), encoding="utf-8", newline="\n")
            print(path.name, "from deal", number, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
