"""The pages on the auction and the contract."""

from prefgui.coach.rulebook import prefa, samples
from prefgui.coach.rulebook.blocks import Blocks, GridCell, Heading, Ladder, Paragraph, RulebookGrid, Ruling, paragraph
from prefgui.rules import RASPASY, Call, Contract, Message, Rules, Suit
from prefgui.rules.moves import HAND_MISERE, HAND_NINE
from prefgui.rules.options import OPTIONS
from prefgui.rules.stages.all_passed import HIGHEST_OFFER


def auction(rules: Rules) -> Blocks:
    yield paragraph(
        Message("Forehand calls first. Each bid must stand higher on this ladder, and the highest bidder declares."),
        rules.bids_name_tricks and Message("A bid names the tricks to be taken, and the trumps."),
        rules.dummy and Message("The dummy has passed before the auction begins."),
        rules.bids_by_number
        and Message(
            "At the table a bid with the {talon} is called by its number, which is {n} for the lowest.",
            n=rules.first_number,
        ),
    )
    yield Ladder(rules.ladder)
    yield from prefa.climbing() if rules.bids_climb_singly else (_climbing(rules),)
    if rules.misere_is_binding:
        yield paragraph(
            Message("Misère can only be a player's first call. It cannot be held, and its bidder cannot bid again.")
        )
    if rules.no_talon:
        yield Heading(OPTIONS["no_talon"].label)
        yield from _without_talon()
    if rules.hand_bids:
        yield Heading(Message("Hand bids"))
        yield _hand_bids(rules)
    yield Heading(Message("If nobody bids"))
    yield from _all_passed(rules)


def _climbing(rules: Rules) -> Paragraph | None:
    if rules.bid_is_contract:
        return paragraph(Message("Each player calls just once."))
    ends = Message("A pass is final, and the auction ends when one bidder is left.")
    singly = Message("Bids with the {talon} climb one rung at a time.")
    holding = Message("To say “{call}” takes the standing bid over without going higher.", call=Call.HOLD)
    if rules.fresh_bid_is_answered:
        return paragraph(
            ends,
            singly,
            holding,
            Message("Whoever has bid already may only hold a fresh talon bid, or pass; a held one may be raised."),
            Ruling(Message("Nobody holds on a first call.")),
            Message("A hand bid may be held only by a seat that comes before its bidder."),
        )
    return paragraph(
        ends,
        singly if rules.bidding == "step" else Message("A bid may skip rungs."),
        rules.hold != "none" and holding,
        rules.hold == "earlier" and Message("Forehand may do so against either rival, middlehand against rearhand."),
        rules.hold == "forehand" and Message("Only forehand may do so."),
    )


def _without_talon() -> Blocks:
    yield paragraph(
        Message(
            "“{move}” is open as a first call, and to a player who has bid misère. It cannot be held, and its bidder "
            "may then only pass.",
            move=HAND_MISERE,
        )
    )
    yield paragraph(
        Message("“{move}” is bid and held like any game.", move=HAND_NINE),
        Ruling(Message("Its winner names any game of nine or ten, and cannot give up.")),
    )
    yield paragraph(Message("After either, nobody sees the talon, and the score is the same as with it."))


def _hand_bids(rules: Rules) -> Paragraph | None:
    return paragraph(
        Message("A hand bid is a promise to play without the {talon}."),
        OPTIONS["late_hand"].help
        if rules.late_hand
        else Message("It is not open to a player who has already bid for the {talon}."),
        rules.preference
        and Message(
            "A hand bid in {suit} is the Préférence. It has to be bid: no lower hand bid can be declared in that suit.",
            suit=Suit.HEARTS,
        ),
        rules.preference and Ruling(Message("Any other is just “Hand”, until a rival makes it name its suit.")),
    )


def _all_passed(rules: Rules) -> Blocks:
    if rules.has_raspasy:
        yield paragraph(
            Message("If all pass, the deal is played as {contract}, where everyone avoids tricks.", contract=RASPASY)
        )
    elif rules.has_offers:
        yield paragraph(
            Message("Each player has one more call: a pass, or a higher offer for the {talon}."),
            Ruling(Message("The highest possible offer is {n}.", n=HIGHEST_OFFER)),
            Message("Every offer is paid to the pot, beaten or not, and the highest buys the {talon}.")
            if rules.every_offer_paid
            else Message("The highest offer is paid to the pot, and buys the {talon}."),
            Message("If all pass again, the deal is thrown in."),
        )
    elif rules.has_second_chance:
        yield paragraph(
            Message(
                "Forehand may take the {talon} after all. If not, rearhand has to, and then either plays or gives up. "
                "Any suit may be declared."
            ),
            Ruling(Message("Only giving up costs the bête, a penalty of ten tricks' worth, to the pot.")),
        )
    elif rules.all_pass == "dealer":
        yield paragraph(Message("After two passes, rearhand has to bid."))
    else:
        yield paragraph(Message("After three passes the deal is thrown in."))
        if rules.refa:
            yield paragraph(
                Message("That is a refa: each player in the deal gets a mark, which doubles their next contract."),
                Message("A match has at most {n:# refa|# refas}.", n=rules.refa),
                not rules.has_pot and Message("There is none while anyone's bule are below zero."),
            )


def contract(rules: Rules) -> Blocks:
    if rules.has_offers:
        yield paragraph(
            Message("The highest bidder plays the suit that was bid, without the {talon}."),
            Message("A buyer first lays two cards away, then takes the {talon} and names any suit.")
            if rules.discard_first
            else Message("A buyer takes the {talon}, lays two cards away and names any suit."),
        )
    else:
        yield paragraph(
            Message("The declarer takes the {talon} up, and lays any two cards away face down."),
            OPTIONS["talon_shown"].help if rules.talon_shown else Message("Nobody else sees the {talon}."),
            rules.hand_bids and Message("After a hand bid it stays on the table, unseen."),
            rules.talon_is_optional
            and Ruling(Message("The auction's winner may leave it instead, and play for the same value.")),
        )
        yield paragraph(Message("Then the declarer names the contract: the one that was bid, or any higher."))
    yield from _games(rules) if rules.bids_name_tricks else _contracts(rules)


def _games(rules: Rules) -> Blocks:
    yield paragraph(
        Message("A game is made by taking at least the tricks that it names."),
        rules.misere_is_binding
        and Message("Misère is made by taking none, without trumps. Its bidder has to play it, and nobody else may."),
    )
    if not rules.may_concede:
        yield paragraph(Message("The declarer cannot give up."))
        return
    if not rules.has_whist:
        price = Message("That is paid as the game that was bid, two down against both defenders.")
    elif rules.give_up == "two":
        price = Message("That costs the gora of two undertricks in the game that was bid, and nothing else.")
    else:
        price = Message("That costs the gora of three undertricks in the game that was bid, and nothing else.")
    yield paragraph(Message("In place of naming a game, the declarer may give up: “{call}”.", call=Call.CONCEDE), price)
    if rules.aces_are_announced:
        yield prefa.aces()


def _contracts(rules: Rules) -> Blocks:
    head = [Message("Contract"), Message("Trumps"), Message("Tricks needed")]
    forms = (False, True) if rules.steep_targets else (False,)
    rows = (
        (
            Message("{contract!c}", contract=each),
            Message("{suit!c}", suit=each.trump) if each.trump else Message("None", context="trumps"),
            *(_target(rules, each, hand) for hand in forms),
        )
        for each in rules.contracts
    )
    yield RulebookGrid(
        (*head, Message("From the hand")) if rules.steep_targets else tuple(head), tuple(rows), figures=(2, 3)
    )
    if any(each.open for each in rules.contracts):
        yield paragraph(
            Message("In an open contract the declarer's cards lie face up from the first lead."),
            Ruling(Message("The defenders may confer, so each sees the other's cards.")),
        )
    if rules.slam_in_a_row:
        yield paragraph(
            Ruling(Message("The slam's run of tricks may come anywhere in the deal.")),
            Message("Be warned: this slam is easy for its price."),
        )


def _target(rules: Rules, contract: Contract, hand: bool) -> GridCell:
    deal = samples.declared(rules, contract, hand)
    if deal.in_a_row:
        return Message("{n} in a row", n=deal.target)
    return Message("exactly {n}", n=deal.target) if deal.exact and deal.target else deal.target
