"""The page on what the defenders may say, and the declarer's last word."""

from prefgui.coach.rulebook import prefa, samples, whist
from prefgui.coach.rulebook.blocks import Blocks, Heading, Ruling, paragraph
from prefgui.rules import Call, Message, Role, Rules, Scoring
from prefgui.rules.quotas import QUOTAS, quota, quota_of_both
from prefgui.rules.scoring.common import concession

_CONCESSION_IS_OUR_RULING = {Scoring.BALKAN}  # the sources give no price for it there


def defence(rules: Rules) -> Blocks:
    if rules.has_whist:
        yield from whist.defence(rules)
        return
    if rules.either_defender_may_invite:
        yield from prefa.defence(rules)
        return
    yield from _playing_or_going_home(rules)
    if rules.contra:
        yield Heading(Message("Doublings"))
        yield from _doubling(rules)
    if rules.spades_need_contra:
        yield paragraph(
            Message(
                "With the {talon}, a contract in {suit} is played only if it is doubled. Otherwise it is thrown in "
                "if a refa is allowed, or else counts as made.",
                suit=rules.contracts[0].trump,
            )
        )
    if rules.may_concede:
        yield Heading(Message("Conceding"))
        yield from _conceding(rules)


def _playing_or_going_home(rules: Rules) -> Blocks:
    needed, special = quota(samples.lowest(rules), 1), any(not each.ordinary for each in rules.contracts)
    inviting = rules.drop and rules.invite
    yield paragraph(
        Message("The defenders speak in turn, beginning after the declarer.")
        if rules.drop
        else Message("Both defenders always play."),
        needed is not None and Message("Each who plays has a quota of {n:# trick|# tricks}.", n=needed),
        needed is None and Message("They have no quota of tricks to reach."),
        rules.has_joint_quota
        and Message("If both play, {n} together clear them both.", n=quota_of_both(rules, rules.contracts[0])),
        needed is not None
        and special
        and Message(
            "Against {contracts} both play, and there is no quota.",
            contracts=tuple(each for each in rules.contracts if not each.ordinary),
        ),
    )
    if rules.drop:
        yield samples.calls(rules, Call.PLAY, Call.HOME, *((Call.ALONE, Call.INVITE) if inviting else ()))
        yield paragraph(
            Message("If one goes home, that hand stays face down. If both do, the contract is made without play."),
            inviting and Message("An invited guest plays, but is not scored: the host counts the tricks of both."),
        )


def _doubling(rules: Rules) -> Blocks:
    limit = Message("The stakes may be doubled {n:once|up to # times}.", n=rules.contra)
    if rules.contras_are_separate:
        yield paragraph(
            Message("Each defender in turn may double, for the payment between that defender and the declarer alone."),
            limit,
        )
    else:
        yield paragraph(
            Message("Once both defenders have spoken, one who plays may double.")
            if rules.contra_has_own_round
            else Ruling(Message("A defender may double only in place of another call, not afterwards.")),
            Message(
                "The other then plays as a guest. Against a contract with a quota, the two hands need "
                "{n:# trick|# tricks}.",
                n=QUOTAS[Role.DOUBLER],
            ),
            rules.contra > 1 and Message("The declarer and the doubler answer each other until one accepts."),
            limit,
        )
    yield samples.calls(rules, Call.CONTRA, *((Call.RECONTRA, Call.ACCEPT) if rules.contra > 1 else ()))


def _conceding(rules: Rules) -> Blocks:
    each, lone = (
        next(concession(samples.lowest(rules, (Role.DEFENDER, other)), 1)).amount
        for other in (Role.DEFENDER, Role.HOME)
    )
    price = Message(
        "When the defenders have spoken, the declarer may concede, and pay each for {n:# trick|# tricks}, "
        "or a single one for {m}.",
        n=each,
        m=lone,
    )
    yield paragraph(
        Ruling(price) if rules.scoring in _CONCESSION_IS_OUR_RULING else price,
        Ruling(Message("The pot is paid as for a failed contract."))
        if rules.concede == "full"
        else Message("The pot gets nothing."),
        any(not each.ordinary for each in rules.contracts) and Message("A contract with no quota cannot be conceded."),
        rules.contra > 0 and Ruling(Message("Nobody concedes after a doubling.")),
    )
