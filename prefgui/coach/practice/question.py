"""A position to answer with one move."""

from dataclasses import dataclass

from prefgui.bots import Advice
from prefgui.coach.practice.skills import Skill, skill_of
from prefgui.rules import Deal, Move, View


@dataclass(frozen=True)
class Question:
    deal: Deal
    advice: Advice  # with the values averaged over two independent samples
    right: frozenset[Move]  # the best move, and those about as good
    clear: bool  # both samples agree on the answer, and no card or call is a borderline case

    @property
    def view(self) -> View:
        return self.deal.view(self.deal.table.decider)

    @property
    def skill(self) -> Skill:
        return skill_of(self.deal.table)
