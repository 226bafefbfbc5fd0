"""The parts of the rulebook that only Greek Prefa has."""

from itertools import groupby

from prefgui.coach.rulebook import samples
from prefgui.coach.rulebook.blocks import Blocks, GridCell, Heading, Paragraph, RulebookGrid, paragraph
from prefgui.rules import Call, Message, Rules
from prefgui.rules.quotas import QUOTAS_BY_PLACE
from prefgui.rules.scoring.prefa import ACES_ABOVE, ACES_IN_A_SIX, POLLES_PRICE, full_trick_value


def climbing() -> Blocks:
    yield paragraph(
        Message("A pass is final, and the auction ends when one bidder is left."),
        Message("There are no jumps: each of the first three calls may only bid the next rung."),
        Message("To say “{call}” takes the standing bid over without going higher.", call=Call.HOLD),
        Message("From the fourth call on, a fresh bid may only be held, and a held one only raised by a rung."),
    )
    yield paragraph(
        Message(
            "While nobody has bid, one of the first two players may say “{call}”. That player calls no more, and has "
            "the talon at the lowest game if both others pass.",
            call=Call.IF_LEFT,
        )
    )


def aces() -> Paragraph | None:
    return paragraph(
        Message("Before the defenders speak, a declarer who holds all four aces may announce them."),
        Message(
            "Each defender, even one at home or a guest, then pays {n} in a six and {m} in a higher game, or gets as "
            "much if the game fails.",
            n=ACES_IN_A_SIX,
            m=ACES_ABOVE,
        ),
    )


def defence(rules: Rules) -> Blocks:
    yield paragraph(
        Message("The defenders speak in turn, beginning after the declarer."),
        Message("If the first plays and the second goes home, the first plays alone or invites."),
        Message("If the first goes home, the second may go home too, invite, or play."),
        Message("If the second then plays, the first may still invite."),
    )
    yield samples.calls(rules, Call.PLAY, Call.HOME, Call.ALONE, Call.INVITE)
    yield paragraph(
        Message("If one goes home, that hand stays face down. If both do, the contract is made without play."),
        Message("An invited guest's hand is scored like any defender's, but the host pays and is paid for it."),
    )
    yield Heading(Message("Defenders' quota"))
    firsts, seconds = zip(*QUOTAS_BY_PLACE.values(), strict=True)
    rows: tuple[tuple[GridCell, ...], ...] = (
        (Message("The game's tricks"), *QUOTAS_BY_PLACE),
        (Message("First defender"), *firsts),
        (Message("Second defender"), *seconds),
    )
    yield RulebookGrid((), rows, figures=tuple(range(1, len(firsts) + 1)))
    yield paragraph(
        Message("A lone defender has the first's quota. Tricks above one's own quota count for the partner.")
    )


def polles() -> Blocks:
    yield paragraph(
        Message("The {talon} stays unseen, and forehand leads."),
        Message("Each hand pays {n} to the pot for each trick above the lowest count.", n=POLLES_PRICE),
    )


def scoring(rules: Rules) -> Blocks:
    yield paragraph(
        Message(
            "If the game is made and no defender is short of the quota, the declarer takes ten tricks' worth from the "
            "pot, and pays the defenders for their tricks."
        )
    )
    yield paragraph(
        Message(
            "If a defender is short, the pot is untouched. That defender pays for the declarer's tricks, twice over if "
            "short by two, and for those of a partner who reached the quota."
        )
    )
    yield paragraph(
        Message(
            "One down, the declarer pays ten tricks' worth to the pot, and the defenders for their tricks. "
            "Two or more down, all that is doubled."
        )
    )
    yield Heading(Message("Prices"))
    rows = []
    for (level, value), games in groupby(rules.contracts, lambda game: (game.level, full_trick_value(rules, game))):
        first, *rest = games
        if len(rest) == len(rules.strains) - 1:
            rows.append((Message("{n:# trick|# tricks}", n=level), value))
        else:
            name = Message("{level} in a suit", level=level) if rest else Message("{contract!c}", contract=first)
            rows.append((name, value))
    yield RulebookGrid((Message("Contract"), Message("A trick's worth")), tuple(rows), figures=(1,))
    yield paragraph(Message("A trick is never worth more than a tenth of the pot before the deal, rounded down."))
