"""The principle under which the book prints each of its rules for calls."""

from prefgui.bots.book import call_rules
from prefgui.coach.principles import Principle

PRINCIPLE_OF_RULE = {
    call_rules.COUNT: Principle.COUNT_TRICKS,
    call_rules.BID: Principle.COUNT_TRICKS,
    call_rules.WAIT_FOR_RASPASY: Principle.ODDS,
    call_rules.BID_LOW: Principle.BID_LOW,
    call_rules.FROM_THE_HAND: Principle.HAND_BID,
    call_rules.OFFER: Principle.ODDS,
    call_rules.MISERE: Principle.MISERE_HOLES,
    call_rules.DISCARD: Principle.DISCARD_TO_VOID,
    call_rules.DECLARE: Principle.COUNT_TRICKS,
    call_rules.FROM_THE_TOP: Principle.COUNT_TRICKS,
    call_rules.PLAY_ON: Principle.ODDS,
    call_rules.COUNT_IN_DEFENCE: Principle.WHEN_TO_DEFEND,
    call_rules.DEFEND: Principle.WHEN_TO_DEFEND,
    call_rules.DEFEND_BY_GAME: Principle.WHEN_TO_DEFEND,
    call_rules.WHIST: Principle.WHEN_TO_DEFEND,
    call_rules.DOUBLE: Principle.WHEN_TO_DEFEND,
}
