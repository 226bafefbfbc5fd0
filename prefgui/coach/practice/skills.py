"""The five skills by which decisions are counted and drilled."""

from enum import Enum

from prefgui.rules import Message, Phase, Rules, Table


class Skill(Enum):
    """The value is stored."""

    BIDDING = "bidding"
    DISCARDING = "discarding"
    DECLARING = "declaring"
    DEFENDING = "defending"
    MISERE = "misere"

    @property
    def title(self) -> Message:
        return _TITLES[self]


_TITLES = {
    Skill.BIDDING: Message("Bidding", context="skill"),
    Skill.DISCARDING: Message("Discarding", context="skill"),
    Skill.DECLARING: Message("Declarer’s play", context="skill"),
    Skill.DEFENDING: Message("Defending", context="skill"),
    Skill.MISERE: Message("Misère and raspasy", context="skill"),
}


def skill_of(table: Table) -> Skill:
    """The skill that the decision now due belongs to."""
    if table.phase.bidding or table.phase is Phase.DECLARATION:
        return Skill.BIDDING
    if table.phase is Phase.EXCHANGE:
        return Skill.DISCARDING
    if table.raspasy or table.exact:
        return Skill.MISERE
    return Skill.DECLARING if table.decider == table.declarer else Skill.DEFENDING


def skills_in(rules: Rules) -> list[Skill]:
    """Those that a game with these rules calls for."""
    avoids_tricks = rules.has_raspasy or any(contract.misere for contract in rules.contracts)
    return [skill for skill in Skill if avoids_tricks or skill is not Skill.MISERE]
