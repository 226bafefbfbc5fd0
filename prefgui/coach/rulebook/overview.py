"""The pages on the game as a whole: the cards, the seats and the match."""

from prefgui.coach.rulebook.blocks import Blocks, CardGroup, Heading, Paragraph, Picture, Ruling, paragraph
from prefgui.rules import PACK, TRICKS, Book, Card, Contract, Message, Rank, Rules, Suit, variant_of
from prefgui.rules.scoring.russian import WHISTS_A_POINT
from prefgui.rules.traits import TALON


def game(rules: Rules) -> Blocks:
    yield paragraph(variant_of(rules).description)
    yield paragraph(
        Message(
            "In each deal the players bid for the right to name a contract. "
            "The winner, the declarer, tries to make it alone against two defenders."
        )
    )
    if rules.dummy:
        yield paragraph(
            Message("In the game for two, the gusarik, the third hand is a dummy that nobody owns."),
            Message("It lies face down, never bids, and has no score."),
            Ruling(Message("The deal goes round all three seats, the dummy's too.")),
        )
    yield Heading(Message("The cards"))
    ranks = tuple(reversed(Rank))
    yield Picture(
        tuple(CardGroup(Message("{rank!c}", rank=rank), (Card.of(rank, Suit.HEARTS),)) for rank in ranks),
        Paragraph((Message("The pack has {n:# card|# cards}. Each suit ranks like this, from the top.", n=len(PACK)),)),
    )
    suits = tuple(suit for strain in rules.strains if (suit := Contract(strain).trump))
    yield Picture(
        tuple(CardGroup(Message("{suit!c}", suit=suit), (Card.of(Rank.ACE, suit),)) for suit in suits),
        Paragraph((Message("In the auction the suits rank like this, from the lowest."),)),
    )
    yield Heading(Message("The deal"))
    yield paragraph(
        Message("Dealing, calling and play go clockwise.")
        if rules.clockwise
        else Message("Dealing, calling and play go anticlockwise."),
        Message("After the dealer come forehand, middlehand and rearhand."),
        Message("The dealer is rearhand.")
        if rules.players == 3
        else Ruling(Message("The dealer sits out, but still pays and gets what is due to a dealer.")),
    )
    packets = tuple(packet for packet in rules.packets if packet != TALON)
    packets = packets[:1] if len(set(packets)) == 1 else packets
    yield paragraph(
        Message("Each hand gets {n:# card|# cards}, in packets of {packets}.", n=TRICKS, packets=packets),
        Message("After the first round two cards go face down: the {talon}."),
        Message("Then the next seat deals, even if a deal was thrown in."),
    )


def match(rules: Rules) -> Blocks:
    yield from {Book.POT: _pot, Book.BULE: _bule, Book.PULYA: _pulya}[rules.book](rules)
    yield paragraph(
        rules.deals > 0
        and Message("The match lasts {n:# deal|# deals} at most, those thrown in included.", n=rules.deals),
        Message("The players may stop after any deal. Their results always add up to zero."),
    )
    yield paragraph(
        Message("A match may also be played until a set time."),
        Ruling(Message("The lap of the next deal is then the last, so that all have dealt equally often.")),
    )


def _pot(rules: Rules) -> Blocks:
    staked = rules.has_pot and rules.unit != "pot"
    refilled = staked and rules.pot_is_refilled
    yield paragraph(
        Message("The score is kept in units, never in money."),
        staked and Message("Each player begins by paying {n} into the pot.", n=rules.stake),
        refilled and rules.deals > 0 and Message("Whenever the pot runs dry, they all pay that again."),
        refilled and rules.deals == 0 and Message("The match ends when the pot runs dry."),
        not rules.pot_is_refilled
        and Message("The pot is never refilled, and the match ends when it holds less than {n}.", n=TRICKS),
        rules.has_pot
        and rules.pot_is_refilled
        and Ruling(Message("Payments are made in full, however little the pot holds.")),
    )
    yield paragraph(
        Message(
            "A player's total is what the deals have paid them. "
            "At the end, any stakes are taken off it and an equal share of the pot is added."
        )
        if rules.has_pot
        else Message("A player's result is the total of what the deals have paid them.")
    )


def _bule(rules: Rules) -> Blocks:
    yield paragraph(
        Message("Each player begins with {n} bule, and the match ends when all the bule add up to zero.", n=rules.bule),
        Message("A deal that would take the sum below zero is played for just what is left."),
        rules.double_fall
        and Message("A failed contract that is worth more than that sum costs the declarer twice its price in bule."),
    )
    yield paragraph(
        Message(
            "Your result is your supe less those against you, plus {n} for each bula that you stand below the average, "
            "or minus as much for each above it.",
            n=WHISTS_A_POINT,
        )
    )


def _pulya(rules: Rules) -> Blocks:
    yield paragraph(
        Message(
            "Each player aims at a pulya of {n}. The match ends when the pulyas add up to {all}.",
            n=rules.pulya,
            all=rules.pulya * len(rules.live_seats),
        ),
        Message(
            "Pulya past the target is aid: it fills the highest pulya still short, and the giver writes "
            "{n:# whist|# whists} a point against the receiver. What nobody can take comes off the giver's gora.",
            n=WHISTS_A_POINT,
        )
        if rules.aid
        else Message("A pulya may pass the target."),
    )
    yield paragraph(
        Message("At the end, each point of pulya takes {n} off the gora.", n=rules.sheet_weight),
        Message(
            "Your result is your whists less those against you, plus {n} for each point that your gora stands below "
            "the average, or minus as much for each above it.",
            n=WHISTS_A_POINT,
        ),
        rules.dummy and Ruling(Message("The average is that of the two players.")),
    )
