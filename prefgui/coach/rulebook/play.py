"""The pages on the play of the cards. The examples are worked out by the rules."""

from dataclasses import replace

from prefgui.coach.rulebook import prefa, samples
from prefgui.coach.rulebook.blocks import (
    Blocks,
    CardGroup,
    GridCell,
    Heading,
    Paragraph,
    Picture,
    RulebookGrid,
    Ruling,
    paragraph,
)
from prefgui.rules import RASPASY, Account, Card, Message, Played, Rules, Suit, Table, conventions, score
from prefgui.rules.facts import by_series
from prefgui.rules.options import OPTIONS
from prefgui.rules.stages.play import playable

TRUMPS = Suit.HEARTS
_LEADS = {
    "declarer": Message("The declarer leads to the first trick."),
    "forehand": Message("Forehand leads to the first trick."),
    "left": Message("The player after the declarer leads to the first trick."),
}


def play(rules: Rules) -> Blocks:
    yield paragraph(
        _LEADS[rules.lead],
        rules.drop and rules.lead != "declarer" and Message("If that player has gone home, the next one leads."),
        rules.sans_lead_right and Message("In sans the second defender leads, or if that one is home, the first."),
        Message("The highest trump wins the trick, or else the highest card of the suit led. The winner leads next."),
    )
    yield _trick(rules, "QS AS 9H")
    yield Heading(Message("Which card you may play"))
    yield paragraph(
        Message("Follow suit if you can."),
        rules.must_trump and OPTIONS["must_trump"].help,
        not (rules.must_trump or rules.must_head) and Message("If you cannot, any card will do."),
        OPTIONS["must_head"].help if rules.must_head else Message("You never have to beat the trick."),
        rules.must_head
        and not rules.must_trump
        and Ruling(Message("So one who cannot follow suit has to trump, but only if that beats the trick.")),
    )
    yield _choice(rules, "QS", "AS 8S 9H KD")
    yield _choice(rules, "QS", "9H KD 7D TC")
    special = tuple(each for each in rules.contracts if not each.ordinary)
    yield paragraph(
        rules.stop_when_lost == "always" and Message("Play stops as soon as the contract is lost."),
        rules.stop_when_lost == "special"
        and bool(special)
        and Message("In {contracts}, play stops as soon as the contract is decided.", contracts=special),
    )
    yield Heading(Message("Ending by agreement"))
    yield paragraph(
        Message("Play may stop at any point if all who play cards agree how the remaining tricks will fall."),
        Message("The deal is then scored exactly as if they had been taken so."),
    )
    if rules.dummy:  # one player has both defending hands
        return
    yield Heading(Message("The defenders' conventions"))
    yield paragraph(
        Message("Two defenders who each play for their own tricks can rob each other, so custom restrains them."),
        Message("A breach is pointed out, but never scored."),
    )
    for convention in (conventions.LEAVE_IT, conventions.LEAD_HIGH, conventions.LEAD_LOW):
        yield paragraph(convention)
    if rules.no_overtake == "binding" and not rules.must_head:  # whoever must head the trick has no choice
        yield paragraph(
            Message("At this table the first is a rule, for a defender who plays last and has a legal choice."),
            Ruling(Message("It binds only in a suit or sans, with no invitation and no doubling.")),
        )
        yield _choice(rules, "8S KS", "AS 9S KD TC")


def _table_with(rules: Rules, trick: tuple[Card, ...]) -> Table:
    """The declarer has led, and both defenders play."""
    contract = next(each for each in rules.contracts if each.trump is TRUMPS)
    return replace(samples.table(rules, contract), trick=tuple(map(Played, range(3), trick)))


def _cards(names: str) -> tuple[Card, ...]:
    return tuple(map(Card.named, names.split()))


def _trick(rules: Rules, names: str) -> Picture:
    cards = _cards(names)
    best = _table_with(rules, cards).winning
    assert best is not None
    labels = (Message("Led"), Message("Second", context="card of a trick"), Message("Third", context="card of a trick"))
    caption = (
        Message("{suit!c} are trumps.", suit=TRUMPS),
        Message(
            "The third player has no {suit}, and beats the {cards} with the {card}.",
            suit=cards[0].suit,
            cards=cards[:2],
            card=best.card,
        ),
    )
    return Picture(
        tuple(CardGroup(label, (card,)) for label, card in zip(labels, cards, strict=True)), Paragraph(caption)
    )


def _choice(rules: Rules, on_table: str, held: str) -> Picture:
    trick, hand = _cards(on_table), _cards(held)
    allowed = playable(_table_with(rules, trick), len(trick), hand)
    caption = (
        Message("{suit!c} are trumps.", suit=TRUMPS),
        Message("On the table: {cards}.", cards=trick),
        Message("You hold the {cards}.", cards=hand),
        Message("You may play any of them.")
        if allowed == hand
        else Message("You may play only the {cards}.", cards=allowed),
    )
    fans = CardGroup(Message("The trick"), trick), CardGroup(Message("Your hand"), hand, frozenset(hand) - set(allowed))
    return Picture(fans, Paragraph(caption))


def raspasy(rules: Rules) -> Blocks:
    if not rules.has_raspasy:
        return
    yield paragraph(Message("Everyone plays alone, without trumps, to take as few tricks as possible."))
    if rules.polles:
        yield from prefa.polles()
        return
    yield _raspasy_leads(rules)
    if rules.raspasy_for_whists:
        deal = samples.declared(rules, RASPASY).played((0, 1, 9))
        price = next(entry.amount for entry in score(deal) if entry.account is Account.WHISTS)
        yield paragraph(
            Message(
                "Whoever takes fewest writes {n:# whist|# whists} against each opponent for each of that opponent's "
                "tricks. Two who tie write half each.",
                n=price,
            )
            if not rules.dummy
            else Message(
                "Whoever takes fewer writes {n:# whist|# whists} for each of the other's tricks. A tie writes nothing.",
                n=price,
            ),
            Message("Taking no trick earns {n} in pulya.", n=by_series(rules.raspasy, deal)),
            rules.players > 3 and Message("So does sitting out."),
        )
    else:
        yield paragraph(
            Message("Each trick costs the price in gora. Taking none earns it in pulya."),
            rules.players > 3 and not rules.raspasy_turns_talon and Message("So does sitting out."),
        )
        if rules.amnesty:
            yield paragraph(
                Message("By amnesty, the lowest count among the hands that play is first taken off each of them."),
                Message("Pulya is still earned only by really taking no trick."),
                rules.players > 3 and Ruling(Message("The dealer's count is left alone.")),
            )
    yield from _series(rules)


def _raspasy_leads(rules: Rules) -> Paragraph | None:
    if rules.dummy:
        return paragraph(
            Ruling(Message("The dummy and the talon stay unseen.")),
            Message("A trick has two cards, and the first player after the dealer leads."),
        )
    if not rules.raspasy_turns_talon:
        return paragraph(Message("The {talon} stays unseen, and forehand leads."))
    return paragraph(
        Message(
            "Before each of the first two tricks a card of the {talon} is turned, and sets the suit to follow. "
            "Forehand begins each of the first three tricks."
        ),
        Message("The turned card cannot win.")
        if rules.players == 3
        else Message("The turned card is the dealer's, who is scored like the rest."),
    )


def _series(rules: Rules) -> Blocks:
    length = max(values.count("-") for values in (rules.raspasy, rules.exit)) + 1
    deal = samples.lowest(rules)
    if length == 1:
        return
    deals = [replace(deal, standing=replace(deal.standing, series=count)) for count in range(length)]
    counts: tuple[GridCell, ...] = (*range(length - 1), Message("{n} or more", n=length - 1))
    rows: list[tuple[GridCell, ...]] = [
        (Message("Raspasy so far"), *counts),
        (Message("Lowest game that may be bid"), *(by_series(rules.exit, each) for each in deals)),
    ]
    if not rules.raspasy_for_whists:
        rows.append((OPTIONS["raspasy"].label, *(by_series(rules.raspasy, each) for each in deals)))
    yield paragraph(
        Ruling(Message("A series of raspasy lasts until a contract is made.")), Message("Misère may always be bid.")
    )
    yield RulebookGrid((), tuple(rows), figures=tuple(range(1, length + 1)))
