"""The questions and answers by which a deal without cards is entered."""

from prefgui.rules import RASPASY, Bid, Call, Ending, Message, Role, Table, Who
from prefgui.rules.deal_form import Choice, DealForm, NoGame, Question, Topic
from prefgui.rules.option_spec import YES_OR_NO
from prefgui.words.scores import contract_in_form
from prefgui.words.status import call_label

_NO_GAME = {
    NoGame.THROWN_IN: Message("Thrown in"),
    NoGame.RASPASY: Message("{contract!c}", contract=RASPASY),
    NoGame.BETE: Message("Bête: gave the talon up"),
}


def question_text(question: Question) -> Message:
    who = None if question.seat is None else Who(question.seat)
    return {
        Topic.DECLARER: Message("Who was the declarer?"),
        Topic.GAME: Message("{who}: which contract?", who=who),
        Topic.OFFER: Message("{who}: what offer for the {talon}?", who=who),
        Topic.CALL: Message("{who}: which call?", who=who),
        Topic.TRICKS: Message("{who}: how many tricks?", who=who),
        Topic.SIX_IN_A_ROW: Message("Were six of the tricks in a row?"),
        Topic.FOUR_ACES: Message("Did the declarer hold all four aces?"),
        Topic.PAIRED_TALON: Message("Was the talon a pair?"),
        Topic.QUICK_TRICKS: Message("How many quick tricks were in the talon?"),
    }[question.topic]


def choice_text(question: Question, choice: Choice) -> Message:
    match choice:
        case NoGame():
            return _NO_GAME[choice]
        case Bid(contract, hand):
            return Message("{contract!c}", contract=contract_in_form(contract, hand, question.table.rules))
        case Call():
            return call_label(choice, question.table)
        case bool():
            return YES_OR_NO[choice]
    if question.topic is Topic.DECLARER:
        return Message("{who}", who=Who(choice))
    return Message("{number}", number=choice)


def defence_text(form: DealForm) -> Message:
    """All the calls after the declaration in one phrase, for a form that is past them."""
    table = form.table
    parts = [*_who_defends(table), *_doublings(table)]
    if table.aces or table.no_aces:
        parts.append(Message("four aces announced") if table.aces else Message("no aces announced"))
    if table.ending is Ending.CONCEDED:
        parts.append(Message("the declarer concedes"))
    text = parts[0]
    for part in parts[1:]:
        text = Message("{first}; {second}", first=text, second=part)
    return Message("{text!c}", text=text)


def _who_defends(table: Table) -> list[Message]:
    if not any(table.roles) or table.with_role(Role.DOUBLER):
        return []
    if table.rules.has_whist:
        return [_who_whists(table)]
    if hosts := table.with_role(Role.HOST):
        return [Message("{who} invites", who=Who(hosts[0]))]
    match table.with_role(Role.DEFENDER):
        case (alone,):
            return [Message("{who} defends alone", who=Who(alone))]
        case ():
            return [Message("both go home")]
    return [Message("both defend")]


def _who_whists(table: Table) -> Message:
    if table.with_role(Role.CATCHER):
        return Message("the game is checked")
    if halves := table.with_role(Role.HALF):
        return Message("{who} says half-whist", who=Who(halves[0]))
    match table.whisters:
        case ():
            return Message("nobody whists")
        case (alone,) if table.rules.dummy:
            return Message("{who} whists", who=Who(alone))
        case (alone,) if table.open_defence:
            return Message("{who} whists, open", who=Who(alone))
        case (alone,):
            return Message("{who} whists, closed", who=Who(alone))
    return Message("both whist")


def _doublings(table: Table) -> list[Message]:
    doubled = (seat for seat in table.defenders if table.doublings[seat])
    return [Message("{who} says contra, ×{times}", who=Who(seat), times=1 << table.doublings[seat]) for seat in doubled]
