"""The state of a deal in words: prompts, roles, and what has just happened."""

from prefgui.rules import Bid, Call, Card, Discard, Hand, Message, Phase, Role, Strain, Table, View, Who
from prefgui.rules.quotas import QUOTAS, quota
from prefgui.words.calls import PLAIN_CALLS, Glossed, heard, move_name, sitting_out, spoken

_ROLES = {
    Role.DEFENDER: Message("Defender"),
    Role.HOME: Message("Gone home"),
    Role.HOST: Message("Host"),
    Role.GUEST: Message("Guest"),
    Role.DOUBLER: Message("Said contra"),
    Role.PASSER: Message("Passed"),
    Role.HALF: Message("Half-whist"),
    Role.CATCHER: Message("Defender", context="against a misère"),
}
_PLACES = (Message("Forehand"), Message("Middlehand"), Message("Rearhand"))
CALL_HELP = {
    Call.PASS: Message("Make no bid, and drop out of the auction."),
    Call.HOLD: Message("Take the standing bid over without going higher."),
    Call.TAKE: Message("Take up the {talon}, then lay two cards away."),
    Call.PLAY: Message("Play against the declarer: tricks pay, but too few cost a penalty."),
    Call.HOME: Message("Stay out of this deal: nothing won and nothing lost."),
    Call.INVITE: Message("Make the other defender play too. You answer for four tricks together."),
    Call.ALONE: Message("Defend by yourself, with two cards to a trick."),
    Call.CONTRA: Message("Double the stakes: you say that the declarer will fail."),
    Call.RECONTRA: Message("Double the stakes again."),
    Call.ACCEPT: Message("Play at the stakes as they are."),
    Call.START: Message("Begin the play."),
    Call.CONCEDE: Message("Give the deal up unplayed, at a fixed price."),
    Call.NO_ACES: Message("Play for the bonus for having no ace."),
    Call.WHIST: Message("Play against the declarer: your tricks score, but too few cost a penalty."),
    Call.HALF: Message("Score half the tricks that the defence owes, unplayed, unless the other defender whists."),
    Call.OPEN: Message("Both defending hands lie face up, and you play them both."),
    Call.CLOSED: Message("Each defender plays their own cards, unseen."),
    Call.LOOK_FIRST: Message("Look at the first defender's cards, and then whist or pass."),
    Call.LOOK_SECOND: Message("Look at the second defender's cards, and then whist or pass."),
    Call.IF_LEFT: Message("Call no more, but take the {talon} at the lowest game if both others pass."),
    Call.ACES: Message("Announce your four aces: each defender pays a bonus, or gets it if you fail."),
}


def call_help(call: Call, table: Table) -> Message:
    """What a call means for the seat whose turn it is. `CALL_HELP` has its usual meaning."""
    rules, own_role = table.rules, None if table.turn is None else table.roles[table.turn]
    match call:
        case Call.PASS if table.phase is Phase.OFFERS:
            return Message("Make no offer for the {talon}.")
        case Call.PASS if table.declarer is not None:
            return Message("Do not whist: you owe no tricks, and risk no penalty.")
        case Call.WHIST if rules.dummy:
            return Message("Play your hand and the dummy's, both face up: tricks score, but too few cost a penalty.")
        case Call.HALF if own_role is Role.DEFENDER:
            return Message("Score half the tricks that the defence owes, and let the game be made without play.")
        case Call.CLOSED if table.dealer_whists:
            return Message("You play the hand that you saw, and the other passer plays their own, unseen.")
        case Call.INVITE if rules.either_defender_may_invite:
            return Message("Both defending hands play, and you pay and are paid for both.")
        case Call.START if rules.aces_are_announced:
            return Message("Announce nothing, and let the defenders speak.")
    return CALL_HELP[call]


def role(table: Table, seat: int) -> Message:
    if seat == table.dealer and table.dealer_whists:
        return Message("Whister")
    if seat == table.rules.dummy_seat:
        return Message("Does not play") if table.raspasy else Message("Nobody's hand")
    if seat not in table.active:
        plays_talon = any(played.seat == seat for played in table.played)
        return Message("{talon!c}") if plays_talon else sitting_out(table.rules)
    if seat == table.declarer:
        return Message("Declarer")
    taken = table.roles[seat]
    if taken is Role.CATCHER and table.contract and not table.contract.misere:
        return _ROLES[Role.DEFENDER]
    if taken is Role.DEFENDER and table.rules.has_whist:
        return Message("Whister")
    if taken is Role.DEFENDER and table.doublings[seat]:
        return Message("Defender, ×{times}", times=1 << table.doublings[seat])
    if taken:
        return _ROLES[taken]
    return Message("Rearhand, dealer") if seat == table.dealer else _PLACES[table.active.index(seat)]


def counts_both_hands(table: Table, seat: int) -> bool:
    """Whether the tricks of a passer, a guest or the dummy are added to this seat's."""
    return table.roles[seat] in QUOTAS and table.plays_for(table.partner(seat)) == seat


def target(table: Table, seat: int) -> int | None:
    """The tricks that a seat is playing for, if it has a number to reach."""
    return table.target if seat == table.declarer and table.contract else quota(table, seat)


def aim(table: Table) -> Message:
    """What the contract asks."""
    assert table.contract is not None
    if table.raspasy:
        return Message("Everyone avoids tricks")
    if table.contract.misere:
        return Message("No trumps, no trick")
    if table.contract.strain is Strain.UNO:
        return Message("No trumps, exactly one trick")
    if table.in_a_row:
        return Message("No trumps, six tricks in a row")
    if table.trump:
        return Message("{suit!c} are trumps", suit=table.trump)
    return Message("No trumps, {n:# trick|# tricks}", n=table.target)


def prompt(view: View) -> Message:
    """What the seat that decides is asked."""
    table = view.table
    assert table.turn is not None
    match table.phase:
        case Phase.AUCTION if Call.TAKE in view.legal:
            return Message("All have passed. Will you take the {talon} after all?")
        case Phase.AUCTION if table.bid and table.bidder is not None:
            return Message("{who} has the bid: {bid}. Your call.", who=Who(table.bidder), bid=standing_bid(table))
        case Phase.AUCTION if Call.PASS not in view.legal:
            return Message("The others have passed, so you must bid.")
        case Phase.AUCTION if Call.IF_LEFT in view.legal:
            return Message("Your call: bid, pass, or ask for the {talon} if it is left.")
        case Phase.AUCTION:
            return Message("Your call: bid or pass.")
        case Phase.OFFERS:
            return Message("All have passed. What do you offer for the {talon}?")
        case Phase.EXCHANGE if view.talon:
            return Message("The {talon} brought the {cards}. Pick two cards to lay away.", cards=view.talon)
        case Phase.EXCHANGE:
            return Message("Pick two cards to lay away before you take the {talon}.")
        case Phase.DECLARATION if Call.TAKE in view.legal:
            return Message("Take the {talon}, or name your contract from the hand.")
        case Phase.DECLARATION:
            return Message("Name your contract.")
        case Phase.LAST_WORD if Call.ACES in view.legal:
            return Message("You have all four aces. Will you announce them?")
        case Phase.LAST_WORD if table.rules.aces_are_announced:
            return Message("You have nothing to announce.")
        case Phase.LAST_WORD:
            return Message("The defenders have spoken. Will you play?")
        case Phase.PLAY:
            return _card_prompt(view)
    return _defence_prompt(view)


def _card_prompt(view: View) -> Message:
    table = view.table
    if table.turn is not None and table.turn != view.seat:
        return Message("Play a card for {who}.", who=Who(table.turn))
    return Message("Your turn.") if table.trick else Message("Your lead.")


def _defence_prompt(view: View) -> Message:
    table = view.table
    assert table.declarer is not None
    if Call.LOOK_FIRST in view.legal:
        first, second = map(Who, table.defenders)
        return Message(
            "Both have passed. You may see one hand before you whist: the first ({first}) or the second ({second}).",
            first=first,
            second=second,
        )
    if Call.OPEN in view.legal and Call.HALF in view.legal:
        return Message("You whist alone. With open cards, closed, or will you settle for a half-whist?")
    if Call.OPEN in view.legal:
        return Message("You whist alone. With open cards, or closed?")
    if Call.ALONE in view.legal:
        return Message("The other defender goes home. How will you defend?")
    if view.seat == table.declarer or table.phase is Phase.DOUBLING:
        return Message("The stakes are doubled. Accept, or double again?")
    who, contract = Who(table.declarer), table.contract
    if table.rules.either_defender_may_invite:
        return _prompt_with_invitations(view)
    if Call.HOME in view.legal:
        return Message("{who} plays {contract}. Defend, needing two tricks, or go home?", who=who, contract=contract)
    return Message("{who} plays {contract}. What do you say?", who=who, contract=contract)


def _prompt_with_invitations(view: View) -> Message:
    table = view.table
    assert table.declarer is not None
    if Call.PLAY not in view.legal:
        return Message("The other defender plays. Stay home, or invite and answer for both hands?")
    if Call.INVITE in view.legal:
        return Message("The other defender goes home. Defend, go home too, or invite?")
    return Message("{who} plays {contract}. Defend, or go home?", who=Who(table.declarer), contract=table.contract)


def standing_bid(table: Table) -> Message:
    assert isinstance(table.bid, Bid)
    return spoken(table.bid, table.rules, ()) if table.bid.hand else move_name(table.bid, table.rules)


def call_label(call: Call, table: Table) -> Message:
    """A tradition's own word, with the plain one beside it for those who do not know it."""
    said = spoken(call, table.rules, table.history)
    if said.context in ("call", ""):
        return said
    return Message("{word}", word=Glossed(said, PLAIN_CALLS[call]))


def narration(table: Table, place: int) -> list[Message]:
    """Sentences for the move at a place in the deal's history, and for a trick that it ends."""
    seat, move, _ = table.history[place]
    if isinstance(move, Discard):
        return [Message("{who:You lay|# lays} two cards away.", who=Who(seat))]
    if not isinstance(move, Card):
        return [Message("{who}: {call}.", who=Who(seat), call=heard(table, place))]
    lines = [Message("{who:You play|# plays} the {card}.", who=Who(seat), card=move)]
    following = [*(trick.plays for trick in table.tricks[1:]), table.trick]
    for trick, next_plays in zip(table.tricks, following, strict=False):
        if trick.plays[-1].card == move:
            lines.append(Message("{who:You take|# takes} the trick.", who=Who(trick.winner)))
            if next_plays and next_plays[0].seat not in table.active:
                lines.append(Message("The {card} is turned.", card=next_plays[0].card))
    return lines


def talon_shown(cards: Hand) -> Message:
    return Message("In the {talon}: the {cards}.", cards=cards)


def on_the_table(table: Table) -> Message:
    """The trick so far, for those who cannot see it."""
    if not table.trick:
        return Message("No card is on the table.")
    cards = tuple(
        Message("{card} ({who})", card=card, who=Message("{talon}") if seat is None else Who(seat))
        for seat, card in table.trick
    )
    return Message("On the table: {cards}.", cards=cards)
