"""Reasons that rest on the playouts, for a card of which nothing decisive can be proved. Each is worded as likely."""

from collections.abc import Callable
from typing import NamedTuple

from prefgui.coach.phrases import ranks
from prefgui.coach.playouts import Trials
from prefgui.coach.reasons.play_facts import Goal, PlayFacts
from prefgui.coach.reasons.throwing import last_card
from prefgui.rules import Card, Hand, Message, Suit, in_suit

NOTICEABLE = 0.05  # of a trick, on average
NEARLY_CERTAIN, PROBABLE, FAIR_CHANCE = 0.85, 0.6, 0.3
MOST_TO_BRING_OUT = 3  # higher cards


class Comparison(NamedTuple):
    """A card against a rival. Where no card did worse, the rival is the card itself, and every gain is 0."""

    now: PlayFacts
    card: Card
    trials: Trials
    rival: Card
    rivals_trials: Trials

    def gain(self, cards: Hand) -> float:
        """How many more tricks these cards win after the card than after its rival."""
        return self.trials.wins(cards) - self.rivals_trials.wins(cards)

    def own(self, suit: Suit | None) -> Hand:
        return in_suit(self.now.own_cards, suit)

    @property
    def extra_ruffs(self) -> float:
        trumps = self.own(self.now.trump)
        return self.trials.ruffs(trumps) - self.rivals_trials.ruffs(trumps)

    @property
    def holds(self) -> float:
        """The chance that the card takes the present trick."""
        return self.trials.now(lambda trick: trick.best == self.card)

    @property
    def must_be_beaten(self) -> float:
        """The chance that an opponent cannot stay under the card that is led."""
        now = self.now
        if now.table.rules.must_head:
            return self.trials.held(now.higher(self.card), now.opponents_places)
        return self.trials.only_above(self.card, now.opponents_places)

    def ruffed_by(self, seats: list[int]) -> float:
        return self.trials.now(lambda trick: trick.ruffed and trick.winner in seats)


def probably_forces(both: Comparison) -> Message | None:
    now, card = both.now, both.card
    if not now.defending or now.trump is None or both.ruffed_by(now.opponents) < NEARLY_CERTAIN:
        return None
    if not now.higher(card):
        return Message("Lead the {card}: the declarer can beat it only by spending a trump.", card=card)
    if both.trials.length(now.opponents_places[0], now.trump) < PROBABLE * len(now.hand):
        return None
    return Message(
        "Lead the {card} to force a ruff: the declarer's hand should be largely trumps, which leaves little room for "
        "{suit}.",
        card=card, suit=card.suit,
    )  # fmt: skip


def may_force(both: Comparison) -> Message | None:
    now, card = both.now, both.card
    unseen = in_suit(now.view.unseen, card.suit)
    if not now.defending or not unseen or both.ruffed_by(now.opponents) < PROBABLE:
        return None
    return Message(
        "Lead the {card}: with {n:# card|# cards} of that suit unseen, the declarer may well have none, and a ruff "
        "costs a trump.",
        card=card, n=len(unseen),
    )  # fmt: skip


def probably_gives_a_ruff(both: Comparison) -> Message | None:
    now, card = both.now, both.card
    if now.partner is None or not now.higher(card) or both.ruffed_by([now.partner]) < FAIR_CHANCE:
        return None
    return Message(
        "Lead the {card}: {partner} may well be out of {suit}, and able to ruff.",
        card=card, partner=now.partner_name, suit=card.suit,
    )  # fmt: skip


def probably_reaches_the_partner(both: Comparison) -> Message | None:
    now = both.now
    if both.trials.now(lambda trick: trick.winner == now.partner and not trick.ruffed) < PROBABLE:
        return None
    return Message(
        "Lead the {card}: {partner} may well take the trick, and then leads.",
        card=both.card,
        partner=now.partner_name,
    )


def probably_holds(both: Comparison) -> Message | None:
    higher = both.now.higher(both.card)
    if both.holds < PROBABLE or not higher or both.trials.held(higher, both.now.opponents_places) > 1 - PROBABLE:
        return None
    view = both.now.view
    hidden = sum(view.counts[seat] for seat in both.now.opponents)
    if len(higher) == 1 and 2 * hidden < len(view.unseen):
        return Message(
            "Lead the {card}: only the {higher} is higher, and the other side holds just {n} of the {unseen} unseen "
            "cards.",
            card=both.card, higher=higher[0].rank, n=hidden, unseen=len(view.unseen),
        )  # fmt: skip
    if both.now.someone_went_home:
        return Message(
            "Lead the {card}: a whole hand is out of play, and the higher {suit} more likely lie there.",
            card=both.card, suit=both.card.suit,
        )  # fmt: skip
    return Message(
        "Lead the {card}: it will probably win, as the deal so far suggests that no opponent in play has a higher one.",
        card=both.card,
    )


def works_on_a_suit(both: Comparison) -> Message | None:
    now, card = both.now, both.card
    rest = tuple(own for own in now.held(card.suit) if own != card)
    if card.suit == now.trump or not rest or both.holds > FAIR_CHANCE:
        return None
    if not 0 < len(now.higher(rest[0])) <= min(len(rest), MOST_TO_BRING_OUT):
        return None
    if both.trials.wins(rest) < (FAIR_CHANCE if len(now.higher(rest[0])) > 1 else NOTICEABLE):
        return None
    return Message(
        "Lead the {card} to bring out any high {suit} in play: once they are gone, your {heir} may win a trick.",
        card=card, suit=card.suit, heir=rest[0].rank,
    )  # fmt: skip


def gives_up_a_loser(both: Comparison) -> Message | None:
    """The card would hardly win a trick, now or later."""
    now, card = both.now, both.card
    if both.holds > FAIR_CHANCE or both.rivals_trials.wins((card,)) > FAIR_CHANCE:
        return None
    if both.trials.wins(now.own_cards) < FAIR_CHANCE and both.holds >= NOTICEABLE and now.highest_of(card, now.hand):
        return Message(
            "Lead the {card}, your best chance: the higher {suit} may not be against you.", card=card, suit=card.suit
        )
    if both.trials.wins(now.own_cards) < FAIR_CHANCE:
        return Message(
            "Lead the {card}: none of your cards is likely to win a trick, so you have nothing to protect.", card=card
        )
    exposed = [own for own in now.hand if own.suit != card.suit and now.higher(own)]
    if both.trials.wins(exposed) < FAIR_CHANCE:
        return Message("Lead the {card}: it will probably lose whenever you play it, so give it up now.", card=card)
    return Message("Lead the {card}, a likely loser anyway, and let the others lead to your better cards.", card=card)


def probably_catches(both: Comparison) -> Message | None:
    if both.trials.now(lambda trick: trick.winner == both.now.table.declarer) < FAIR_CHANCE:
        return None
    return Message("Lead the {card}: there is a good chance that the declarer has to take it.", card=both.card)


def probably_gets_out(both: Comparison) -> Message | None:
    if both.must_be_beaten < PROBABLE:
        return None
    return Message("Lead the {card}: someone else will probably have to take it, and the lead with it.", card=both.card)


def may_get_out(both: Comparison) -> Message | None:
    if not FAIR_CHANCE <= both.must_be_beaten < PROBABLE:
        return None
    return Message(
        "Lead the {card}: there is a fair chance that someone has to play higher and take it.", card=both.card
    )


def takes_it_early(both: Comparison) -> Message | None:
    card = both.card
    if both.must_be_beaten >= FAIR_CHANCE or both.now.a_trick_loses:
        return None
    if both.rivals_trials.at_least(1, both.own(card.suit)) < PROBABLE:
        return Message(
            "Lead the {card}, even if it wins: kept, it could win later, when you have no way to lose the lead.",
            card=card,
        )
    return Message(
        "Lead the {card}, even if it wins: you must expect a trick in {suit} anyway, and later it could leave you "
        "stuck with the lead.",
        card=card, suit=card.suit,
    )  # fmt: skip


def may_hold(both: Comparison) -> Message | None:
    now, card = both.now, both.card
    higher = now.higher(card)
    if both.holds <= FAIR_CHANCE / 2 or not higher or not now.someone_went_home or now.sees_opponents:
        return None
    if set(higher) & set(now.view.talon or ()):  # the declarer was seen to take it
        return None
    return Message(
        "Try the {card}: a whole hand is out of play, and the {higher} may lie in it.",
        card=card, higher=ranks(higher),
    )  # fmt: skip


def low_ruff_should_hold(both: Comparison) -> Message | None:
    now, card = both.now, both.card
    top = now.held(card.suit)[0]
    if card.suit == now.led or not now.heads(card) or now.unbeatable(card) or now.touching(card, top):
        return None
    if both.holds < PROBABLE:
        return None
    return Message(
        "Ruff with the {card}: an overruff is unlikely, so you can keep your {kept} for later.",
        card=card,
        kept=top.rank,
    )


def keeps_the_suit_to_come(both: Comparison) -> Message | None:
    """For the last discard but one, between two suits."""
    now, card = both.now, both.card
    if (last := last_card(now, card)) is None or len(now.lower(last)) < len(now.lower(card)):
        return None
    led = both.trials.by_suit_led(lambda trick: last in trick.cards)
    if led[last.suit] < led[card.suit] + NOTICEABLE:
        return None
    return Message(
        "Throw the {card} and keep the {last}: your last card can win only if its suit is led, and {suit} are "
        "likelier.",
        card=card, last=last, suit=last.suit,
    )  # fmt: skip


def matters_least(both: Comparison) -> Message | None:
    """For a discard from a hand in which every card has some use, though another suit has more."""
    now, card = both.now, both.card
    kept = [suit for suit in Suit if suit not in (card.suit, now.trump) and now.held(suit)]
    suit = max(kept, key=lambda suit: both.trials.wins(now.held(suit)), default=None)
    if not now.discards(card) or suit is None:
        return None
    if both.trials.wins(now.held(suit)) <= both.rivals_trials.wins(now.held(card.suit)):
        return None
    return Message(
        "Throw the {card}: you cannot keep everything, and a trick is likelier in {suit}.", card=card, suit=suit
    )


def likelier_to_be_led(both: Comparison) -> Message | None:
    """Against a discard from another suit."""
    now, suit = both.now, both.rival.suit
    if now.goal is not Goal.TAKE or not now.discards(both.card) or suit in (both.card.suit, now.trump):
        return None
    theirs = [sum(both.trials.length(place, each) for place in now.opponents_places) for each in (suit, both.card.suit)]
    if theirs[0] < theirs[1] + FAIR_CHANCE:
        return None
    return Message(
        "Keep your {suit}: the other side is likelier to lead those than {other}.", suit=suit, other=both.card.suit
    )


Estimate = Callable[[Comparison], Message | None]
FOR_A_LEAD: dict[Goal, tuple[Estimate, ...]] = {
    Goal.TAKE: (
        probably_gives_a_ruff,
        probably_forces,
        probably_reaches_the_partner,
        probably_holds,
        works_on_a_suit,
        may_hold,
        may_force,
        gives_up_a_loser,
    ),
    Goal.AVOID: (probably_gets_out, may_get_out, takes_it_early),
    Goal.CATCH: (probably_catches,),
}
FOR_A_LATER_CARD: dict[Goal, tuple[Estimate, ...]] = {
    Goal.TAKE: (low_ruff_should_hold, keeps_the_suit_to_come, matters_least)
}


def difference(both: Comparison) -> Message | None:
    """Where the rival loses against the card."""
    return {Goal.TAKE: _fewer_tricks, Goal.AVOID: _more_tricks, Goal.CATCH: _escape}[both.now.goal](both)


def _fewer_tricks(both: Comparison) -> Message | None:
    now, rival = both.now, both.rival
    suit = max(Suit, key=lambda suit: both.gain(both.own(suit)))
    gain = both.gain(both.own(suit))
    partners = both.trials.tricks(lambda trick: trick.winner == now.partner)
    partners -= both.rivals_trials.tricks(lambda trick: trick.winner == now.partner)
    if (
        not now.discards(both.card)
        and now.partner not in now.own_hands
        and partners >= max(NOTICEABLE, both.gain(now.own_cards))
    ):
        return Message("If you played the {card} instead, your partner is likely to take fewer tricks.", card=rival)
    if gain < NOTICEABLE:
        return None
    if 2 * (both.rivals_trials.ruffed(both.own(suit)) - both.trials.ruffed(both.own(suit))) > gain:
        return Message(
            "If you played the {card} instead, your {suit} are more likely to be ruffed.", card=rival, suit=suit
        )
    if suit == now.trump and 2 * both.extra_ruffs > gain:
        return Message("If you played the {card} instead, you are less likely to win a trick by ruffing.", card=rival)
    card = max(both.own(suit), key=lambda card: both.gain((card,)))
    if card == rival or (rival.suit == suit and card in now.hand and now.touching(card, rival)):
        return Message("The {card} has a better chance of a trick if you keep it for later.", card=rival)
    if card == both.card:
        return Message("If you play the {card} first, the {best} is less likely to win a trick.", card=rival, best=card)
    return Message(
        "If you played the {card} instead, your {best} is less likely to win a trick.", card=rival, best=card
    )


def _more_tricks(both: Comparison) -> Message | None:
    suit = min(Suit, key=lambda suit: both.gain(both.own(suit)))
    if both.gain(both.own(suit)) > -NOTICEABLE:
        return None
    return Message(
        "If you played the {card} instead, you are likely to take more tricks in {suit}.", card=both.rival, suit=suit
    )


def _escape(both: Comparison) -> Message | None:
    suit = max(Suit, key=lambda suit: both.gain(both.now.out(suit)))
    if both.gain(both.now.out(suit)) < NOTICEABLE:
        return None
    return Message(
        "If you played the {card} instead, the declarer is less likely to be caught in {suit}.",
        card=both.rival,
        suit=suit,
    )
