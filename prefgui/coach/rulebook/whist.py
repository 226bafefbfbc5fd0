"""The page on the defence in the Russian games."""

from prefgui.coach.rulebook import samples
from prefgui.coach.rulebook.blocks import Blocks, Heading, RulebookGrid, Ruling, paragraph
from prefgui.rules import Call, Message, Rules
from prefgui.rules.options import OPTIONS
from prefgui.rules.quotas import quota_of_both


def defence(rules: Rules) -> Blocks:
    yield from _against_dummy(rules) if rules.dummy else _two_defenders(rules)
    yield paragraph(
        Message("Nobody speaks against misère: the defenders play with their cards face up, and have no duty."),
        rules.ten == "checked" and Message("A game of ten is checked in the same way."),
        Message("Open hands are shown before the first lead, or just after it if the declarer leads."),
    )
    if rules.dealer_may_whist:
        yield Heading(OPTIONS["dealer_whists"].label)
        yield paragraph(
            Message("If both defenders pass, and neither said half-whist, the dealer may look at one of their hands."),
            Message("The dealer then passes, or whists: open and playing both hands, or closed and playing that one."),
            Message("A whisting dealer writes and owes as a lone whister."),
            Ruling(Message("Those whists are never shared with the passers.")),
        )
    yield from _duty(rules)


def _two_defenders(rules: Rules) -> Blocks:
    half = rules.half_whist != "no"
    yield paragraph(
        Message("The defenders speak in turn, beginning after the declarer."),
        Message("Each whists or passes. If nobody whists, the game is made without play."),
        rules.stalingrad and OPTIONS["stalingrad"].help,
    )
    yield samples.calls(rules, Call.WHIST, *([Call.HALF] if half else []), Call.OPEN, Call.CLOSED)
    yield paragraph(
        half and Message("Half-whist is open to the second defender after a pass, against six or seven tricks."),
        half and Ruling(Message("If the first then whists, the second has passed.")),
        rules.half_whist == "both"
        and Message("A first whister whose partner passes may say it too, and the game is then made without play."),
        Message("A passer's cards are played too. Only a lone whister may choose open play."),
    )


def _against_dummy(rules: Rules) -> Blocks:
    yield paragraph(
        Message("The declarer's opponent whists or passes, without seeing the dummy."),
        Message("After a pass, the game is made without play."),
        rules.stalingrad and Message("The very lowest game has to be whisted."),
        Message("Whenever there is play, both defending hands lie face up, and the opponent plays them both."),
    )


def _duty(rules: Rules) -> Blocks:
    yield Heading(Message("The duty"))
    games = [each for each in rules.contracts if each.strain is rules.strains[0] and not rules.is_checked(each)]
    levels, duties = [game.level for game in games], [quota_of_both(rules, game) for game in games]
    yield RulebookGrid(
        (),
        ((Message("The game's tricks"), *levels), (Message("Due from both defenders together"), *duties)),
        figures=tuple(range(1, len(levels) + 1)),
    )
    if rules.dummy:
        yield paragraph(Message("The dummy's tricks count, and the whister bears any shortfall."))
        return
    yield paragraph(
        Message("A lone whister bears any shortfall. Two owe half each, and a duty of one falls on the second."),
        Ruling(Message("Neither pays for more than the two lack together.")),
    )
