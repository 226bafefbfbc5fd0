"""A hand's count and a contract's odds, in sentences."""

from prefgui.bots.book.call_facts import target_of
from prefgui.bots.book.trick_count import FEW_HOLES, TrickCount, as_declarer, holes
from prefgui.coach.costs import amount
from prefgui.coach.phrases import by_suit, join_sentences, per_cent
from prefgui.coach.reasons.beyond_the_count import more_tricks, weak_point
from prefgui.coach.reasons.outlook import Outlook
from prefgui.coach.reasons.stakes import Stakes, declarers_stakes, unopposed_gain
from prefgui.rules import Book, Contract, Hand, Message, Role, Strain, View, in_suit

DOUBTFUL, NOTICEABLE = 75, 10  # per cent: a chance that needs explaining, and a difference worth naming
RUFFED_BY_DECLARER = 2  # the most cards in a suit that the declarer can expect to ruff
POOR_TRUMPS = 2  # with so few, the count says little about the contract


def tricks(number: float) -> Message:
    """A count within a sentence, as the object of "you count"."""
    if not number:
        return Message("no trick", context="counted")
    if number < 1:
        return Message("half a trick", context="counted")
    return Message("{n:# trick|# tricks}", context="counted", n=number)


def avoids_tricks(contract: Contract) -> bool:
    return contract.misere or contract.strain is Strain.UNO


def itemised(count: TrickCount) -> list[Message]:
    """A count, card by card."""
    if not count.cards:
        return [Message("You hold no high card or length that counts as a trick.")]
    said = [Message("You count {tricks}.", tricks=tricks(count.tricks))]
    if count.high:
        said.append(Message("Whole tricks: {cards}.", cards=by_suit(count.high)))
    if count.half:
        said.append(Message("Half tricks: {cards}.", cards=by_suit(count.half)))
    if count.long:
        suits = tuple(dict.fromkeys(card.suit for card in count.long))
        said.append(Message("Length in {suits} adds {n}.", suits=suits, n=len(count.long)))
    return said


def counted_cards(count: TrickCount) -> list[Message]:
    """What a count is made of, as one message, since a part of it would not add up."""
    parts = itemised(count)[1:]
    return [join_sentences(parts)] if parts else []


def the_holes(hand: Hand, gone: Hand) -> Message:
    found = holes(hand, gone)
    if len(found) > FEW_HOLES:
        return Message(
            "Low leads could force you to win in {suits}.", suits=tuple(sorted({card.suit for card in found}))
        )
    if found:
        return Message("Low leads could force you to win with {cards}.", cards=by_suit(found))
    return Message("In every suit you can stay under any lead.")


def prospect(view: View, hand: Hand, contract: Contract, from_hand: bool) -> Message:
    """The count against the target, in one sentence."""
    if avoids_tricks(contract):
        return the_holes(hand, view.discard or ())
    counted, needed = tricks(as_declarer(hand).tricks), target_of(view.table, contract, from_hand)
    if contract.trump and (trumps := len(in_suit(hand, contract.trump))) <= POOR_TRUMPS:
        return Message(
            "You count {tricks} and need {needed}, but {suit} would be poor trumps: you hold {n}.",
            tricks=counted, needed=needed, suit=contract.trump, n=trumps,
        )  # fmt: skip
    return Message(
        "For {contract} you count {tricks} and need {needed}.", contract=contract, tricks=counted, needed=needed
    )


def cheapest_failure(contract: Contract) -> Message:
    return Message("This hand will probably fail in anything, and failing is cheaper in {contract}.", contract=contract)


def count_to_chance(view: View, hand: Hand, contract: Contract, from_hand: bool, ahead: Outlook) -> list[Message]:
    """What lies between the count of ten cards and their chance, then that chance."""
    played, n, count = per_cent(ahead.exchanged), per_cent(ahead.chance), as_declarer(hand)
    if not contract.ordinary:
        return [your_chance(n)]
    if count.tricks >= target_of(view.table, contract, from_hand):
        return [*(weak_point(hand, contract.trump) if n < DOUBTFUL else []), your_chance(n)]
    source = more_tricks(hand, contract.trump, count, RUFFED_BY_DECLARER)
    if not source and Role.HOME in view.table.roles:
        source = [Message("With a defender at home, you have only one hand to beat.")]
    if _may_stay_out(view, contract) and n - played >= NOTICEABLE:
        return [*source, Message("As defenders often stay out, your chance is about {n}%.", n=n)]
    return [*source, your_chance(n)]


def risk_of_failing(view: View, n: int, stakes: Stakes) -> Message:
    """`n` is the chance of success."""
    if stakes.win <= 0:
        loss = amount(view.rules, stakes.loss)
        return Message("You would fail about {n}% of the time, at a cost of {loss}.", n=100 - n, loss=loss)
    return Message(
        "Success wins {win}; failure, about {n}% of the time, costs {loss} or more.",
        win=amount(view.rules, stakes.win), n=100 - n, loss=stakes.loss,
    )  # fmt: skip


def too_little_chance(view: View, n: int, stakes: Stakes) -> Message:
    return Message(
        "A chance of about {n}% is too little: success wins {win}, failure costs {loss}.",
        n=n,
        win=amount(view.rules, stakes.win),
        loss=stakes.loss,
    )


def _may_stay_out(view: View, contract: Contract) -> bool:
    return view.table.contract is None and view.rules.may_decline_defence and contract.ordinary


def win_and_loss(view: View, stakes: Stakes) -> Message:
    return Message(
        "Making it wins {win}; failing by a trick costs {loss}.", win=amount(view.rules, stakes.win), loss=stakes.loss
    )


def your_chance(n: int) -> Message:
    return Message("Your chance is about {n}%.", n=n)


def declarers_count(
    view: View, hand: Hand, gone: Hand, contract: Contract, from_hand: bool, ahead: Outlook | None
) -> list[Message]:
    """What the cards offer in a contract, and what it asks of them."""
    if avoids_tricks(contract):
        return [the_holes(hand, gone)]
    count, needed = as_declarer(hand), target_of(view.table, contract, from_hand)
    said = itemised(count)
    if contract.slam and view.rules.slam_in_a_row:
        return [*said, Message("You need {n} in a row.", n=needed)]
    if contract.trump:
        trumps = len(in_suit(hand, contract.trump))
        said.append(
            Message(
                "In {contract} you hold {trumps:# trump|# trumps} and need {n} tricks.",
                contract=contract, trumps=trumps, n=needed,
            )
        )  # fmt: skip
    else:
        said.append(Message("In {contract} you need {n} tricks.", contract=contract, n=needed))
    if ahead and contract.ordinary and abs(ahead.tricks - count.tricks) >= 1:
        usual = round(2 * ahead.tricks) / 2
        if usual > count.tricks and contract.trump:
            said.append(Message("Ruffs and lucky cards add to the count: such a hand averages {n}.", n=usual))
        elif usual > count.tricks:
            said.append(Message("Lucky cards add to the count: such a hand averages {n}.", n=usual))
        else:
            said.append(Message("Not every counted card will win: such a hand averages {n}.", n=usual))
    return said


def declarers_odds(view: View, contract: Contract, from_hand: bool, ahead: Outlook) -> list[Message]:
    """The steps from the cards to the chance, then the stakes."""
    bare, exchanged, chance = map(per_cent, ahead[1:])
    may_decline = _may_stay_out(view, contract)
    helped = may_decline and chance > exchanged
    if not helped:
        exchanged, bare = chance, chance if bare == exchanged else bare
    if bare < exchanged:
        said = [
            Message(
                "As they are, your cards would make it about {bare}% of the time; the {talon} raises that to {n}%.",
                bare=bare, n=exchanged,
            )
        ]  # fmt: skip
    else:
        said = [Message("Played out, it is made about {n}% of the time.", n=exchanged)]
    if helped:
        said.append(Message("Defenders with poor cards stay out, which makes it {n}%.", n=chance))
    stakes = declarers_stakes(view, contract, from_hand)
    said.append(win_and_loss(view, stakes))
    said += break_even(stakes)
    if may_decline and (unopposed := unopposed_gain(view, contract, from_hand)) > stakes.win:
        said.append(Message("If nobody defends, you win {n}.", n=amount(view.rules, unopposed)))
    return [*said, *unit_of_stakes(view)]


def break_even(stakes: Stakes) -> list[Message]:
    if stakes.win <= 0 or stakes.loss <= 0:
        return []
    return [Message("The two balance at a chance of {n}%.", n=per_cent(stakes.break_even))]


def unit_of_stakes(view: View) -> list[Message]:
    return [] if view.rules.book is Book.POT else [Message("These are points in the final reckoning.")]
