"""The sentence that ties the advised card to the plan: what it achieves, or why a card of the plan has to wait."""

from prefgui.coach.plan import COUNTED, Expectation, Plan
from prefgui.coach.planning.aims import Target, aim_of
from prefgui.coach.playouts import TrialsByCard
from prefgui.coach.reasons.estimates import FAIR_CHANCE, PROBABLE, Comparison
from prefgui.coach.reasons.play_facts import Goal, PlayFacts
from prefgui.rules import Card, Message, in_suit


def reaches_the_aim(now: PlayFacts, card: Card) -> Message | None:
    """If the card is certain to take the last trick that the seat needs."""
    if now.goal is not Goal.TAKE or now.table.exact or not now.wins(card):
        return None
    aim = aim_of(now.view)
    if aim.needed != 1:
        return None
    return {
        Target.CONTRACT: Message("This trick makes your contract."),
        Target.QUOTA: Message("This trick makes the quota."),
        Target.DEFEAT: Message("This trick beats the contract."),
    }[aim.target]


def passes_up_the_aim(now: PlayFacts, plan: Plan, card: Card) -> Message | None:
    """If another lead would take the last trick that the seat needs, and the plan is not sure of it later."""
    sure = plan.cards(Expectation.SURE, Expectation.SURE_LATER, Expectation.SURE_NOW)
    cards = [] if now.led or sure or now.wins(card) else [own for own in now.legal if reaches_the_aim(now, own)]
    if not cards:
        return None
    return Message("The {card} would be the safe way: this lead takes a risk, to gain more.", card=cards[0])


def waiting_card(now: PlayFacts, plan: Plan, card: Card, by_card: TrialsByCard) -> Card | None:
    """The plan's card that a learner would lead instead of one that may lose."""
    if now.goal is not Goal.TAKE or now.led:
        return None
    if not now.higher(card) and by_card.after(card).now(lambda trick: trick.best != card) < PROBABLE:
        return None
    planned = [own for own in plan.cards(*Expectation) if own in now.hand and own.suit != card.suit]
    tops = sorted(
        (own for own in planned if not now.higher(own)), key=lambda own: (own.suit == now.trump, own not in plan.hopes)
    )
    hoped = [] if in_suit(plan.hopes, card.suit) else [own for own in plan.hopes if own in planned]
    if now.declaring and now.out(now.trump):  # `departures` says why trumps wait
        tops, hoped = ([own for own in some if own.suit != now.trump] for some in (tops, hoped))
    return next((now.held(own.suit)[0] for own in tops + hoped), None)


def why_not_ruff(now: PlayFacts, card: Card) -> Message | None:
    """For a discard on an opponent's trick, where the rules would have allowed a ruff."""
    trumps = [own for own in now.legal if now.heads(own)]
    if now.goal is not Goal.TAKE or not now.discards(card) or now.partner_winning or not trumps:
        return None
    if not now.higher(trumps[-1], now.others):
        return Message("Do not ruff: your {card} is sure of a trick anyway.", card=trumps[-1])
    if not now.unbeatable(trumps[0]):
        return Message("If you ruffed, you could be overruffed.")
    return Message("You could ruff, but that would use up a trump.")


def why_the_exit_waits(now: PlayFacts, card: Card) -> Message | None:
    """For a seat that avoids tricks, and leads a card that may win although another would be overtaken."""
    exits = [own for own in reversed(now.hand) if now.is_exit(own)]
    if now.goal is not Goal.AVOID or now.led or not exits or not now.lower(card):
        return None
    if guards := [own for own in exits if now.lower(now.held(own.suit)[0])]:
        return Message("Keep the {card}: your higher {suit} need it.", card=guards[0], suit=guards[0].suit)
    return Message("Keep the {card} as your way out of the lead later.", card=exits[0])


def why_it_waits(both: Comparison) -> Message:
    """`both` compares the advised lead with the `waiting_card`."""
    now, card = both.now, both.rival
    if now.higher(card):
        if card.suit == now.trump:
            return Message("Keep your trumps: they have more chance if others lead.")
        return Message(
            "Leave {suit} for others to lead: you have more chance there if you play after them.", suit=card.suit
        )
    if card.suit == now.trump:
        return Message("Your {card} can wait: no opponent can ever beat it.", card=card)
    if now.declaring and both.card.suit == now.trump and now.out(now.trump):
        return Message("Your {card} is safer once their trumps are gone.", card=card)
    if both.rivals_trials.now(lambda trick: trick.ruffed and trick.winner in now.opponents) >= FAIR_CHANCE / 2:
        if now.defending and now.out(card.suit):
            return Message(
                "Keep the {card}: if the declarer has any {suit}, it may capture one later.", card=card, suit=card.suit
            )
        return Message("Your {card} must wait: led now, it might be ruffed.", card=card)
    below = [own for own in now.below(card) if now.higher(own)]
    if below and len(now.higher(below[0])) == 1:
        return Message(
            "Wait with the {card}: if others lead that suit, your {second} may win too.",
            card=card,
            second=below[0].rank,
        )
    if len(now.hand) == 2:
        return Message("Keep the {card} for the last trick.", card=card)
    if not now.out(card.suit, now.others):
        return Message("Your {card} can wait until you have the lead again.", card=card)
    return Message("Keep the {card} to win the lead back later.", card=card)


def place_in_the_plan(now: PlayFacts, plan: Plan, card: Card, by_card: TrialsByCard) -> Message | None:
    """What the plan makes of the card, or for a discard what it needs instead."""
    if now.goal is Goal.AVOID:
        shed = card in plan.cards(Expectation.DANGEROUS) and not now.heads(card) and now.highest_of(card, now.hand)
        return Message("That is one dangerous card fewer in your plan.") if shed else None
    if now.goal is Goal.CATCH:
        low = [own for own in plan.cards(Expectation.USEFUL) if own in now.hand and own.suit != card.suit]
        return Message("Keep the {card} for the catch in your plan.", card=low[-1]) if low and not now.led else None
    if now.discards(card):
        needed = (own for own in (*plan.cards(*COUNTED), *plan.hopes) if own in now.hand and own != card)
        kept = next((own for own in needed if own.suit != now.trump and now.higher(own)), None)
        return Message("Hold on to the {card}: your plan looks to it for a trick.", card=kept) if kept else None
    if not now.led and plan.missing and in_suit(plan.hopes, card.suit):
        return Message("Your plan looks to this suit for a missing trick.")
    if (
        card in plan.cards(*COUNTED)
        and not now.higher(card, now.behind)
        and by_card.after(card).now(lambda trick: trick.best == card) >= 0.7
    ):
        return Message("Your plan counts on this trick.")
    return None
