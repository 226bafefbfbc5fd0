"""What may be said between the declaration and the first lead, and what the others are expected to say there.

Each is taken to judge from their own cards, and to make the call that then pays best at this table's prices. Defenders
are also taken to sense a declarer who is much weaker than the contract suggests, so that no bluff is counted on.
Seats go by place, the declarer's being 0.
"""

from collections.abc import Callable
from functools import cache, cached_property
from itertools import accumulate

from prefgui.bots.calls.play_kinds import PlayKind
from prefgui.bots.calls.prices import PlayOdds, ScorePrices
from prefgui.bots.calls.value_network import Estimate
from prefgui.rules import TRICKS, Deal, Move, Phase

# A defender's *strength* is the tricks that the hand alone promises against an ordinary contract.
# The figures in this module come from straight lines fitted to open-card results of random deals.
USUAL_STRENGTH = 1.55
USUAL_MARGIN = {False: 0.7, True: 0.0}  # a declarer's tricks over the target, by whether the bid was forced
ALONE = 0.35  # a defender's further tricks when the partner's cards stay out
SENSED = 0.6  # a declarer who is weaker by more tricks than this does not get away with it

OddsByDefence = Callable[[int], PlayOdds]  # by the place of a lone defender, or 0 for three hands


def _usual_strength(tricks: float) -> float:
    """Of defenders who take so many each."""
    return USUAL_STRENGTH + 0.6 * (tricks - USUAL_STRENGTH)


class DefenceNode:
    """A point in the talk: somebody is to speak, or the prices are fixed."""

    def __init__(self, deal: Deal, tree: "DefenceTree") -> None:
        table = deal.table
        self._deal, self._tree = deal, tree
        self.prices = tree.prices(deal) if table.phase in (Phase.PLAY, Phase.FINISHED) else None
        self.place = table.turn or 0
        self.open = table.open_defence or (table.contract is not None and table.contract.open)

    @cached_property
    def after(self) -> dict[Move, "DefenceNode"]:
        return {move: DefenceNode(self._deal.apply(move), self._tree) for move in self._deal.legal_moves()}


class DefenceTree:
    """One contract at one table, from the declaration on."""

    def __init__(self, declared: Deal, kind: PlayKind) -> None:
        self._kind, self._target = kind, declared.table.target
        self._prices: dict[object, ScorePrices] = {}
        self._calls: dict[object, dict[DefenceNode, Move]] = {}
        self._worths: dict[tuple[int, int], float] = {}
        self.start = DefenceNode(declared, self)

    def prices(self, deal: Deal) -> ScorePrices:
        table = deal.table
        key = table.roles, table.doublings, table.no_aces, table.ending
        if key not in self._prices:
            self._prices[key] = ScorePrices(table, deal.cards, self._kind)
        return self._prices[key]

    def defender_says(self, node: DefenceNode, strength: float, declarers: float, forced: bool) -> Move:
        """`declarers` is the score that the declarer's hand promises."""
        if self._kind.ordinary:
            suggested, strength = self._target + USUAL_MARGIN[forced], min(round(strength * 4) / 4, 4)
        else:
            suggested, strength = self._kind.top_score + 1, 0
        believed = suggested - 0.7 * min(max(round((suggested - declarers - SENSED) / 0.7), 0), 3)
        key = node.place, strength, believed
        if key not in self._calls:
            self._calls[key] = self._best_calls(lambda lone: self._defenders_odds(lone, *key))
        return self._calls[key][node]

    def declarer_says(self, node: DefenceNode, own: Estimate) -> Move:
        """Being opposed is bad news, so the hand is rated a little lower than it was."""
        centre = round(own.centre * 4) / 4 - 0.25
        if centre not in self._calls:
            spread = 0.4 if self._kind.top_score > 1 else 1
            self._calls[centre] = self._best_calls(
                lambda lone: PlayOdds(Estimate(centre + 0.8 * bool(lone), spread).chances(self._kind.top_score))
            )
        return self._calls[centre][node]

    def worth(self, centre: float, spread: float) -> float:
        """Roughly what a declarer who expects such a score gains."""
        key = int(centre * 8 + 0.5), int(spread * 16 + 0.5)
        if key not in self._worths:
            chances = Estimate(key[0] / 8, max(key[1], 1) / 16).chances(self._kind.top_score)
            self._worths[key] = sum(a * b for a, b in zip(chances, self._by_score, strict=True))
        return self._worths[key]

    @cached_property
    def easy_gain(self) -> float:
        """What the declarer gains with a trick to spare."""
        return self._by_score[min(self._target + 1, TRICKS) if self._kind.ordinary else -1]

    @cached_property
    def _by_score(self) -> list[float]:
        """Against a few typical pairs of defenders for each score.

        A stronger hand is never worth less: the defenders do not see it, so it cannot be what sends them home.
        """
        leanings = ((1.0, -1.0), (-1.0, 1.0), (0.6, 0.0), (-0.6, 0.0))
        scores = range(self._kind.top_score + 1)
        gains = (sum(self._typical(score, *leaning) for leaning in leanings) / len(leanings) for score in scores)
        return list(accumulate(gains, max))

    def _typical(self, score: int, first: float, second: float) -> float:
        each = (TRICKS - score) / 2
        node = self.start
        while node.prices is None:
            if node.place:
                strength = _usual_strength(each) + (first, second)[node.place - 1]
                node = node.after[self.defender_says(node, strength, score + 0.6, False)]
            else:
                node = next(iter(node.after.values()))
        chances = [float(other == score) for other in range(self._kind.top_score + 1)]
        if lone := node.prices.lone:
            chances = Estimate(TRICKS - each - ALONE - 0.8 * (first, second)[lone - 1], 0.4).chances(TRICKS)
            chances = [0.0] * score + [sum(chances[: score + 1]), *chances[score + 1 :]]
        return node.prices.expected(0, PlayOdds(chances, Estimate(round(first - second) / 2, 0.375))).gain

    def _defenders_odds(self, lone: int, place: int, strength: float, believed: float) -> PlayOdds:
        if not self._kind.ordinary:
            return PlayOdds(Estimate(believed, 1).chances(self._kind.top_score))
        each = (TRICKS - believed) / 2
        extra = strength - _usual_strength(each)
        if lone:
            tricks = each + ALONE + (0.85 if lone == place else -0.35) * extra
            return PlayOdds(Estimate(TRICKS - tricks, 0.45).chances(TRICKS))
        lead = round(0.8 * extra * 2) / 2
        centre = min(believed - 0.4 * extra, TRICKS - 0.85 * strength)
        return PlayOdds(Estimate(centre, 0.5).chances(TRICKS), Estimate(lead if place == 1 else -lead, 0.375))

    def _best_calls(self, expected_odds: OddsByDefence) -> dict[DefenceNode, Move]:
        """The best call at every spot, if everyone saw the play going like this."""
        calls: dict[DefenceNode, Move] = {}
        odds = cache(expected_odds)

        @cache
        def gain(prices: ScorePrices, place: int) -> float:
            return prices.expected(place, odds(prices.lone)).gain

        def ending(node: DefenceNode) -> ScorePrices:
            if node.prices:
                return node.prices
            choices = [(move, ending(after)) for move, after in node.after.items()]
            calls[node], prices = max(choices, key=lambda choice: gain(choice[1], node.place))
            return prices

        ending(self.start)
        return calls
