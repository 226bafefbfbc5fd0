"""Claims, and deals whose result is already certain. See docs/opponents.md."""

from functools import cache

from prefgui.bots.masks import cards_of
from prefgui.bots.play.natural_cards import naturalness
from prefgui.bots.play.prices import EndPrices
from prefgui.bots.playout.constants import ASIDE
from prefgui.bots.playout.proof import COMPILED, ClaimProof, EndSearch
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.rules import TRICKS, Card, Deal, Message, Outcome, Phase, Refusal, Role, Table, View, score
from prefgui.rules.cards import mask
from prefgui.rules.quotas import counted_tricks

# In cards tried.
CLAIM_EFFORT = 4_000_000 if COMPILED else 60_000
FOREGONE_EFFORT = 10_000 if COMPILED else 150
FIRST_ALLOWANCE, GROWTH = 100, 4  # for each card in the first round of a proof, and its factor from round to round
KEEPING_EFFORT = 16 * CLAIM_EFFORT  # ample, as a claim that was granted has to be played out


def holds(view: View, total: int) -> bool:
    """Whether the seat to move can make sure of ending with at least `total` counted tricks, or at most in misère and
    raspasy, however the hidden cards lie and whatever the others play. False if that takes too long to prove."""
    return _proof(view, total, CLAIM_EFFORT) is not None


def keeping(view: View, total: int) -> Card:
    """A card that keeps a claim which has been granted. Raises `Refusal` if there is none."""
    card = _proof(view, total, KEEPING_EFFORT)
    if card is None:
        raise Refusal(Message("no card makes sure of that claim"))
    return card


def _proof(view: View, total: int, effort: int) -> Card | None:
    """A card that is proved to keep the claim. Each is tried briefly before any is tried at length."""
    table = view.table
    if table.phase is not Phase.PLAY or view.seat is None or not view.legal:
        return None
    knowledge = Knowledge.of(view)
    now, seats = knowledge.now, knowledge.seats
    cards = sorted(cards_of(now.legal()), key=lambda card: -naturalness(now, card))
    if now.rules.turns_talon and knowledge.room[ASIDE]:  # a card is still to be turned
        return cards[0] if total >= TRICKS else None
    players = mask(place for place, seat in enumerate(seats) if _plays(table, view.seat, seat))
    counted = mask(place for place, seat in enumerate(seats) if _counts(table, view.seat, seat))
    claim = ClaimProof(now, knowledge.may, knowledge.room, players, counted, max(-1, min(total, TRICKS + 1)))
    allowance = FIRST_ALLOWANCE
    while cards:
        undecided = []
        for card in cards:
            given = min(allowance, effort)
            if claim.keeps(card, given):
                return card
            effort -= given - claim.effort
            if effort <= 0:
                return None
            if claim.effort <= 0:
                undecided.append(card)
        cards, allowance = undecided, allowance * GROWTH
    return None


def _plays(table: Table, claimant: int, seat: int) -> bool:
    """Whether the claimant chooses the cards of `seat`."""
    passer = table.open_defence and table.roles[seat] is Role.PASSER
    return seat == claimant or (passer and table.partner(seat) == claimant)


def _counts(table: Table, claimant: int, seat: int) -> bool:
    """Whether a trick of `seat` counts for the claimant."""
    one_trick = Outcome.of(table).played([other == seat for other in range(len(table.won))])
    return counted_tricks(one_trick, claimant) == 1


def foregone(deal: Deal) -> bool:
    """Whether no legal play by anyone can change an amount of the settlement. False if that is not quickly seen."""
    if deal.table.phase is not Phase.PLAY:
        return False
    knowledge, settlements = Knowledge.of(deal.open_view(deal.table.decider)), set()
    prices = EndPrices(Outcome.of_cards(deal.table, deal.cards))

    @cache
    def alike(number: int) -> bool:
        entries = score(prices.outcome(number))
        settlements.add(tuple((entry.account, entry.seat, entry.amount, entry.other) for entry in entries))
        return len(settlements) == 1

    return EndSearch(knowledge.now, FOREGONE_EFFORT, alike).all_accepted(0)
