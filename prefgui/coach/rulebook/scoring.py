"""The pages on what a deal pays."""

from collections.abc import Iterator

from prefgui.coach.rulebook import prefa, samples
from prefgui.coach.rulebook.blocks import Blocks, Heading, RulebookGrid, Ruling, paragraph
from prefgui.coach.rulebook.prices import dearer_from_hand, price_list
from prefgui.rules import MISERE, Message, Rank, Role, Rules, Scoring, score
from prefgui.rules.ledger import Amount
from prefgui.rules.options import OPTIONS
from prefgui.rules.scoring.common import ANTE
from prefgui.rules.scoring.danube import ILLUSTRATION
from prefgui.rules.scoring.examples import Example, declarer_takes, examples
from prefgui.words.scores import parties, sum_of

_ROLES = (Message("Declarer"), Message("First defender"), Message("Second defender"), Message("Dealer"))
_PLACES = (Message("Forehand"), Message("Middlehand"), Message("Rearhand"), Message("Dealer"))
_POT = Message("A declarer who makes the contract takes its price from the pot. One who fails pays the pot.")
_SHORT = Message("A defender short of the quota pays the pot.")


def scoring(rules: Rules) -> Blocks:
    yield from _FAMILIES[rules.scoring](rules)
    if rules.scoring is Scoring.PREFA:  # it has a price list of its own
        return
    yield Heading(Message("Prices"))
    yield price_list(rules)
    yield paragraph(
        dearer_from_hand(rules) and Message("The figures in brackets are for play from the hand."),
        rules.contra > 0 and Message("Each doubling doubles every price."),
        rules.refa > 0 and Message("A declarer who has a refa mark spends it, and every price is doubled."),
    )
    if rules.unit == "pot":
        yield paragraph(
            Message(
                "Before each deal the dealer pays an ante of {n} to the pot. "
                "Every price is then multiplied by a tenth of the pot, rounded down.",
                n=ANTE,
            ),
            rules.pot_limit > 0 and Message("For this the pot counts as {n} at most.", n=rules.pot_limit),
            Ruling(Message("There are no stakes.")),
        )


def _austrian(rules: Rules) -> Blocks:
    yield paragraph(_POT)
    yield paragraph(
        _SHORT,
        Ruling(Message("The declarer pays one who reaches it for each trick, however the contract ends."))
        if rules.trick_pay == "declarer"
        else Message("One who reaches it gets a single trick's worth, from the dealer."),
        rules.drop and rules.invite and Ruling(Message("A host's penalty is {n}.", n=rules.host_penalty)),
    )
    if not rules.contracts[-1].ordinary:
        yield paragraph(Message("The contracts above the suits are settled with each defender, not with the pot."))
    if bonuses := [OPTIONS[name].help for name in ("preference_bonus", "four_aces", "no_aces") if rules.value(name)]:
        yield Heading(Message("Bonuses"))
        yield paragraph(*bonuses)
        yield paragraph(
            Ruling(
                Message(
                    "Bonuses count in suit contracts, with both defenders whether they play or not. "
                    "They lapse if the declarer concedes."
                )
            )
        )


def _old_vienna(rules: Rules) -> Blocks:
    yield paragraph(_POT, Message("The declarer pays the defenders for their tricks."))
    yield paragraph(
        Message("If the contract fails, a defender short of the quota pays the pot as much as the declarer does."),
        Message("If it is made, that defender pays for the other players' tricks instead, and the pot is untouched."),
        Ruling(Message("If both are short, each pays for the declarer's tricks.")),
    )


def _balkan(rules: Rules) -> Blocks:
    yield paragraph(_POT)
    yield paragraph(
        Message("Where there is a quota, the declarer pays the defenders for every trick, whoever fails."),
        _SHORT,
        rules.misere_pay and Message("A failed misère also pays each defender {n}.", n=_for_beating_misere(rules)),
        rules.misere_pay and rules.contra > 0 and Message("After a doubling, that goes to the doubler alone."),
    )


def _for_beating_misere(rules: Rules) -> Amount:
    return score(declarer_takes(samples.declared(rules, MISERE), 1))[-1].amount


def _danube(rules: Rules) -> Blocks:
    yield paragraph(
        Message("Each defender pays the declarer for a contract that is made, and is paid for one that fails."),
        Message("In a suit, each trick over or under the target adds one to the price."),
    )
    yield paragraph(
        Message("If the {talon} is a pair, the declarer pays the dealer {n} for the illustration.", n=ILLUSTRATION),
        Ruling(Message("That is never doubled, and is due after a hand bid too.")),
    )


def _american(rules: Rules) -> Blocks:
    yield paragraph(
        Message("Every player draws from the pot for each trick taken."),
        Ruling(
            Message("A declarer who fails draws nothing, and pays the pot for {n:# trick|# tricks}.", n=rules.penalty)
        ),
    )


def _serbian(rules: Rules) -> Blocks:
    yield paragraph(
        Message("Bule are a debt. A contract that is made takes its price off the declarer's; one that fails adds it."),
        Message("A defender short of the quota adds it too."),
    )
    yield paragraph(Message("Supe are a credit: defenders write them against the declarer for their tricks."))
    yield paragraph(
        Message(
            "Against {contract} tricks count for nothing. If it fails, each defender writes {n} supe.",
            contract=MISERE,
            n=_for_beating_misere(rules),
        ),
        rules.contra > 0 and Ruling(Message("After a doubling, that goes to the doubler alone.")),
        rules.contra > 0 and Message("If it is made, a doubler adds its price in bule."),
    )


def _russian(rules: Rules) -> Blocks:
    debt = Message("Each undertrick, or trick in misère, puts its price on the gora, a debt.")
    yield paragraph(
        Message("A contract that is made goes to the declarer's pulya, a credit. Overtricks count for nothing."),
        Ruling(debt) if rules.consolation else debt,
    )
    yield paragraph(
        Message("Whisters write whists against the declarer for their tricks, a lone whister for both hands."),
        rules.whist == "gentleman"
        and not rules.dummy
        and Message("If the game fails, a lone whister shares those with the passer."),
        Message("Each trick short of the duty goes to the whister's gora."),
    )
    yield paragraph(
        Message("For each undertrick in a game, every other player also writes whists as consolation."),
        Message("It is always {n}.", n=rules.consolation)
        if rules.consolation
        else Message("It equals the declarer's gora for that trick."),
        rules.dummy and Message("The declarer's opponent writes the dummy's too."),
    )
    if rules.talon_pay:
        yield Heading(OPTIONS["talon_pay"].label)
        yield from _talon_pay(rules)


def _talon_pay(rules: Rules) -> Blocks:
    if rules.dummy:
        writer = Message("The declarer's opponent writes them.")
    else:
        writer = Message("The dealer writes them.") if rules.players == 4 else Message("Each defender writes half.")
    yield paragraph(
        Message(
            "Quick tricks in the talon: one for a single {ace}, or for {king} and {queen} of a suit; two for {ace} and "
            "{king} of a suit; three for two {ace:many}.",
            ace=Rank.ACE,
            king=Rank.KING,
            queen=Rank.QUEEN,
        ),
        Message("Each is worth a defender's trick in whists against the declarer, however the game ends."),
        writer,
    )
    yield paragraph(Message("Nothing is paid in misère, in a game given up, or in one without the talon."))


_FAMILIES = {
    Scoring.AUSTRIAN: _austrian,
    Scoring.OLD_VIENNA: _old_vienna,
    Scoring.BALKAN: _balkan,
    Scoring.DANUBE: _danube,
    Scoring.AMERICAN: _american,
    Scoring.SERBIAN: _serbian,
    Scoring.RUSSIAN: _russian,
    Scoring.PREFA: prefa.scoring,
}


def worked(rules: Rules) -> Blocks:
    yield paragraph(
        Message("Each example is the first deal of a match. Tricks are given as declarer/first defender/second.")
    )
    for each in (*examples(rules), *_examples_with_other_calls(rules)):
        yield Heading(each.title)
        rows = tuple((parties(entry), sum_of(entry), entry.reason) for entry in each.entries)
        yield RulebookGrid(
            (), rows, figures=(1,), shares=(47, 9, 44), seats=_PLACES if each.outcome.raspasy else _ROLES
        )


def _examples_with_other_calls(rules: Rules) -> Iterator[Example]:
    """An invitation, a contra and a pass, where the table has them. The declarer makes one overtrick."""
    contract, usual = rules.contracts[0], samples.lowest(rules)
    won = declarer_takes(usual, usual.target + 1).won
    tricks = "/".join(map(str, won[:3]))

    def example(title: Message, roles: tuple[Role, Role] | None, doublings: int = 0) -> Example:
        return Example(title, samples.lowest(rules, roles, doublings).played(won))

    if rules.drop and rules.invite:
        title = Message("{contract!c}, tricks {tricks}: the first invites", contract=contract, tricks=tricks)
        yield example(title, (Role.HOST, Role.GUEST))
    if rules.contra:
        title = Message("{contract!c}, tricks {tricks}: the first doubles", contract=contract, tricks=tricks)
        yield example(title, None if rules.contras_are_separate else (Role.DOUBLER, Role.GUEST), 1)
    if rules.has_whist and not (rules.stalingrad or rules.dummy):
        title = Message("{contract!c}, tricks {tricks}: the second passes", contract=contract, tricks=tricks)
        yield example(title, (Role.DEFENDER, Role.PASSER))
