"""Endless drills: computer players play numbered deals until a clear decision of the wanted skill comes up."""

from collections.abc import Iterator, Set
from functools import partial
from random import Random

from prefgui.bots import Advice, bot_named
from prefgui.bots.calls import choose_call
from prefgui.bots.play import choose_card
from prefgui.coach import costs
from prefgui.coach.practice.posing import pose, right_moves
from prefgui.coach.practice.question import Question
from prefgui.coach.practice.skills import Skill, skill_of
from prefgui.rules import Call, Cards, Deal, Match, Move, Phase, Rules, View, shuffled

MOST_DEALS = 300  # tried for one drill
LATEST_TRICK = 5  # a card is asked for no later, so that there is little to catch up on
PATIENCE = 25  # deals after which a call with either answer will do
GLANCE = 10  # layouts for a first look at a position
# The chance of the best call that goes in, where the answer is to stay out and where it is to go in.
# Beyond these the answer is obvious, or it rests on what the others may be driven to.
CHANCE_OUT, CHANCE_IN = (0.15, 0.65), (0.6, 0.98)
LOW_HAND = 19  # the most that the ranks of a likely misère hand add up to, a seven counting 0
_STAYING_OUT = frozenset({Call.PASS, Call.HOME})


def drill(rules: Rules, skill: Skill, number: int) -> Question | None:
    """The same number gives the same drill. None if these rules yield no clear position of that skill."""
    rng = Random(number)
    wants_call = skill is Skill.BIDDING or (skill is Skill.DEFENDING and rng.random() < 0.5)
    wants_out = rng.random() < 0.5  # or the answer to most calls would be the same
    for tried, start in enumerate(_deals(rules, skill, number)):
        for position, likely in _candidates(start, skill, wants_call, rng):
            if wants_call and (likely in _STAYING_OUT) != wants_out and tried < PATIENCE:
                continue
            question = pose(position)
            if question and question.clear and _instructive(question.view, question.advice, question.right):
                return question
    return None


def _deals(rules: Rules, skill: Skill, number: int) -> Iterator[Deal]:
    """For misère drills, a game without raspasy needs a hand that is low enough."""
    any_cards = skill is not Skill.MISERE or (rules.has_raspasy and number % 2 == 0)
    standing, index = Match.start(rules).standing, 0
    for _ in range(MOST_DEALS):
        while True:
            index += 1
            dealer = (number + index) % rules.players
            cards = shuffled(number, index, rules.players, dealer)
            if any_cards or _has_low_hand(cards):
                break
        yield Deal.dealt(rules, dealer, cards, standing)


def _has_low_hand(cards: Cards) -> bool:
    return any(hand and sum(card.rank for card in hand) <= LOW_HAND for hand in cards.hands)


def _candidates(deal: Deal, skill: Skill, wants_call: bool, rng: Random) -> Iterator[tuple[Deal, Move]]:
    """A deal's decisions of the wanted kind that look instructive at a quick glance, each with the likely answer."""
    while not deal.finished and not _past(deal, skill, wants_call):
        view, seed = deal.view(deal.table.decider), rng.randrange(1 << 30)
        wanted = len(view.legal) > 1 and skill_of(view.table) is skill and _is_asked(view, wants_call)
        if wanted:
            glance = choose_card if view.table.phase is Phase.PLAY else partial(choose_call, solve=False)
            advice = glance(view, Random(seed), GLANCE)
            if skill is Skill.DISCARDING or _instructive(view, advice, right_moves(view, advice)):
                yield deal, advice.move
        deal = deal.apply(bot_named("beginner" if view.table.phase is Phase.PLAY else "club")(view, seed).move)


def _is_asked(view: View, wants_call: bool) -> bool:
    if wants_call:
        return view.table.phase in (Phase.AUCTION, Phase.DEFENCE) and not _STAYING_OUT.isdisjoint(view.legal)
    return view.table.phase in (Phase.EXCHANGE, Phase.PLAY)


def _past(deal: Deal, skill: Skill, wants_call: bool) -> bool:
    """Whether no decision of the wanted kind can still come."""
    table = deal.table
    if skill is Skill.BIDDING:
        return table.phase is not Phase.AUCTION
    if table.phase is not Phase.PLAY:
        return False
    avoiding = table.raspasy or table.exact
    if wants_call or skill is Skill.DISCARDING or avoiding != (skill is Skill.MISERE):
        return True
    return len(table.tricks) >= LATEST_TRICK


def _instructive(view: View, advice: Advice, right: Set[Move]) -> bool:
    """Most cards or discards must be wrong. A call must decide between going in and staying out, by its own merits."""
    if view.table.phase is Phase.PLAY:
        return 2 * len(right) <= len(view.legal)
    if view.table.phase is Phase.EXCHANGE:
        return 4 * len(right) <= len(view.legal) and Call.CONCEDE not in right
    values, stays_out = advice.values, right <= _STAYING_OUT
    going_in = max((move for move in values if move not in _STAYING_OUT), key=values.__getitem__)
    gap = abs(values[going_in] - max(values[move] for move in values if move in _STAYING_OUT))
    least, most = CHANCE_OUT if stays_out else CHANCE_IN
    return (
        (stays_out or right.isdisjoint(_STAYING_OUT))
        and gap > costs.MISTAKE * costs.swing(view)
        and least <= advice.chances.get(going_in, -1) <= most
    )
