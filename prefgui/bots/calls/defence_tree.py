"""What may be said between the declaration and the first lead, and what the others are expected to say there.

Each is taken to judge from their own cards, and to make the call that then pays best at this table's prices. Defenders
are also taken to sense a declarer who is much weaker than the contract suggests, so that no bluff is counted on.
Seats go by place, the declarer's being 0.
"""

from collections.abc import Callable
from functools import cache, cached_property
from itertools import accumulate

from prefgui.bots.calls.play_kinds import PlayKind
from prefgui.bots.calls.prices import PlayOdds, ScorePrices, seats_by_place
from prefgui.bots.calls.value_network import CENTRE_STEP, SPREAD_STEP, Estimate, nearest
from prefgui.rules import TRICKS, Deal, Move, Outcome, Phase

# A defender's *strength* is the tricks that the hand alone promises against an ordinary contract.
# The figures in this module come from straight lines fitted to open-card results of random deals.
USUAL_STRENGTH = 1.55
USUAL_MARGIN = {False: 0.7, True: 0.0}  # a declarer's tricks over the target, by whether the bid was forced
ALONE = 0.35  # a defender's further tricks when the partner's cards stay out
STRENGTH_PER_TRICK = 0.6  # of defenders, for each further trick that they take
SENSED = 0.6  # defenders notice a declarer who is weaker than the contract suggests by more tricks than this
SENSED_STEP, MOST_SENSED_STEPS = 0.7, 3  # they lower their estimate in such steps
STRENGTH_STEP, MOST_STRENGTH = 1 / 4, 4  # strengths are rounded and capped, so that few need their calls worked out
OPPOSED = 0.25  # the tricks by which a declarer lowers the estimate on being opposed
AGAINST_ONE = 0.8  # a declarer's further tricks against a lone defender
# What each trick of strength above the usual brings a defender.
WHEN_ALONE, WHEN_HOME = 0.85, -0.35  # to the tricks of whoever defends alone: this defender, or else the partner
OVER_PARTNER = 0.8  # to the lead over the partner, or to the tricks of a typical lone defender
FROM_DECLARER = 0.4  # off the declarer's tricks
SURE_SHARE = 0.85  # of a defender's strength, which the declarer cannot hope to take
# The spreads of the estimates, in tricks.
DECLARER_SPREAD, DEFENCE_SPREAD, LONE_SPREAD, TYPICAL_LONE_SPREAD, SPLIT_SPREAD = 0.4, 0.5, 0.45, 0.4, 0.375
TYPICAL_PAIRS = (1.0, -1.0), (-1.0, 1.0), (0.6, 0.0), (-0.6, 0.0)  # the two defenders' strengths above the usual

OddsByDefence = Callable[[int], PlayOdds]  # by the place of a lone defender, or 0 for three hands


def _usual_strength(tricks: float) -> float:
    """The mean strength of defenders who take so many tricks each."""
    return USUAL_STRENGTH + STRENGTH_PER_TRICK * (tricks - USUAL_STRENGTH)


class DefenceNode:
    """A point among these calls. Either `place` is to speak, or the calls are over and there are `prices`."""

    def __init__(self, deal: Deal, tree: "DefenceTree") -> None:
        table = deal.table
        self._deal, self._tree = deal, tree
        self.prices = tree.prices(deal) if table.phase in (Phase.PLAY, Phase.FINISHED) else None
        seats = seats_by_place(table)
        self.place = 0 if table.turn is None else seats.index(table.turn)
        self.looked_at = None if table.looked_at is None else seats.index(table.looked_at)
        # The place of the cards that the speaker goes by. A dealer who has yet to look is taken to see the first's.
        self.hand = self.place if table.turn in table.active else self.looked_at or 1
        self.open = table.open_defence or (table.contract is not None and table.contract.open)

    @cached_property
    def after(self) -> dict[Move, "DefenceNode"]:
        return {move: DefenceNode(self._deal.apply(move), self._tree) for move in self._deal.legal_moves()}


class DefenceTree:
    """Every sequence of calls after one contract is declared at one table, and the call expected at each node."""

    def __init__(self, declared: Deal, kind: PlayKind) -> None:
        self._kind, self.target = kind, declared.table.target
        self._prices: dict[object, ScorePrices] = {}
        self._calls: dict[object, dict[DefenceNode, Move]] = {}
        self._worths: dict[tuple[int, int], float] = {}
        self.start = DefenceNode(declared, self)

    def prices(self, deal: Deal) -> ScorePrices:
        table = deal.table
        key = table.roles, table.doublings, table.no_aces, table.aces, table.ending
        if key not in self._prices:
            self._prices[key] = ScorePrices(Outcome.of_cards(table, deal.cards), self._kind)
        return self._prices[key]

    def defender_says(self, node: DefenceNode, strength: float, declarers: float, forced: bool) -> Move:
        """The call expected of a defender. `declarers` is the score that the declarer's hand promises."""
        if self._kind.ordinary:
            suggested, strength = (
                self.target + USUAL_MARGIN[forced],
                min(nearest(strength, STRENGTH_STEP), MOST_STRENGTH),
            )
        else:
            suggested, strength = self._kind.top_score + 1, 0
        steps = round((suggested - declarers - SENSED) / SENSED_STEP)
        believed = suggested - SENSED_STEP * min(max(steps, 0), MOST_SENSED_STEPS)
        key = node.hand, strength, believed
        if key not in self._calls:
            self._calls[key] = self._best_calls(lambda lone: self._defenders_odds(lone, *key))
        return self._calls[key][node]

    def declarer_says(self, node: DefenceNode, own: Estimate) -> Move:
        """The call expected of a declarer whose hand promises the score `own`."""
        centre = nearest(own.centre, STRENGTH_STEP) - OPPOSED
        if centre not in self._calls:
            spread = DECLARER_SPREAD if self._kind.top_score > 1 else 1
            self._calls[centre] = self._best_calls(
                lambda lone: PlayOdds(Estimate(centre + AGAINST_ONE * bool(lone), spread).chances(self._kind.top_score))
            )
        return self._calls[centre][node]

    def worth(self, centre: float, spread: float) -> float:
        """Roughly what a declarer who expects such a score gains."""
        key = int(centre / CENTRE_STEP + 0.5), int(spread / SPREAD_STEP + 0.5)
        if key not in self._worths:
            chances = Estimate(key[0] * CENTRE_STEP, max(key[1], 1) * SPREAD_STEP).chances(self._kind.top_score)
            self._worths[key] = sum(a * b for a, b in zip(chances, self._by_score, strict=True))
        return self._worths[key]

    @cached_property
    def easy_gain(self) -> float:
        """What the declarer gains with a trick to spare."""
        return self._by_score[min(self.target + 1, TRICKS) if self._kind.ordinary else -1]

    @cached_property
    def _by_score(self) -> list[float]:
        """The declarer's gain for each score, against a few typical pairs of defenders.

        A stronger hand is never worth less: the defenders do not see it, so it cannot be what sends them home.
        """
        scores = range(self._kind.top_score + 1)
        gains = (sum(self._typical(score, *pair) for pair in TYPICAL_PAIRS) / len(TYPICAL_PAIRS) for score in scores)
        return list(accumulate(gains, max))

    def _typical(self, score: int, first: float, second: float) -> float:
        """The declarer's gain for a score, against defenders who are so much stronger than usual."""
        each = (TRICKS - score) / 2
        node = self.start
        while node.prices is None:
            if node.place:
                strength = _usual_strength(each) + (first, second)[node.hand - 1]
                node = node.after[self.defender_says(node, strength, score + SENSED, False)]
            else:
                node = next(iter(node.after.values()))
        chances = [float(other == score) for other in range(self._kind.top_score + 1)]
        if lone := node.prices.lone:
            chances = Estimate(
                TRICKS - each - ALONE - OVER_PARTNER * (first, second)[lone - 1], TYPICAL_LONE_SPREAD
            ).chances(TRICKS)
            chances = [0.0] * score + [sum(chances[: score + 1]), *chances[score + 1 :]]
        return node.prices.expected(0, PlayOdds(chances, Estimate(round(first - second) / 2, SPLIT_SPREAD))).gain

    def _defenders_odds(self, lone: int, place: int, strength: float, believed: float) -> PlayOdds:
        """How a defender expects the play to go, who believes that the declarer's hand is worth `believed`."""
        if not self._kind.ordinary:
            return PlayOdds(Estimate(believed, 1).chances(self._kind.top_score))
        each = (TRICKS - believed) / 2
        extra = strength - _usual_strength(each)
        if lone:
            tricks = each + ALONE + (WHEN_ALONE if lone == place else WHEN_HOME) * extra
            return PlayOdds(Estimate(TRICKS - tricks, LONE_SPREAD).chances(TRICKS))
        lead = nearest(OVER_PARTNER * extra, 1 / 2)
        centre = min(believed - FROM_DECLARER * extra, TRICKS - SURE_SHARE * strength)
        return PlayOdds(
            Estimate(centre, DEFENCE_SPREAD).chances(TRICKS), Estimate(lead if place == 1 else -lead, SPLIT_SPREAD)
        )

    def _best_calls(self, expected_odds: OddsByDefence) -> dict[DefenceNode, Move]:
        """The best call at every node, by backward induction, if every player expected these odds."""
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
