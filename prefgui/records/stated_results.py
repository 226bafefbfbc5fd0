"""The two forms of deal that need format 2: one ended by agreement, and one without cards."""

import re
from collections.abc import Iterator

from prefgui.records import notation
from prefgui.records.lines import KeyLine, RecordSection
from prefgui.records.record import BadRecord, errors_at
from prefgui.records.text import excerpt, normalised, whole_number
from prefgui.records.warnings import WarningLog
from prefgui.rules import (
    RASPASY,
    Bonus,
    Call,
    CardlessDeal,
    Contract,
    Hand,
    ImpossibleDeal,
    ImpossibleTricks,
    Match,
    Message,
    Refusal,
    Rules,
    Table,
)  # fmt: skip
from prefgui.rules.totals import six_in_a_row_choices

_KEY_OF_FIELD = {"calls": "moves", "bonuses": "aces"}
_BONUS_KEYS = {"aces": Bonus.FOUR_ACES, "pair": Bonus.PAIRED_TALON}
_FROM_HAND = re.compile(r"(.*\S)\s+hand", re.IGNORECASE)


def agreed(match: Match, keys: dict[str, KeyLine], names: tuple[str, ...], log: WarningLog) -> Match:
    """The match after the agreement that ends its latest deal."""
    line, six_in_a_row = keys["agreed"], _yes_or_no(keys.get("in a row"))
    totals = _numbers(line)
    try:
        settled = match.agree(totals, six_in_a_row)
    except ImpossibleTricks as impossible:
        raise BadRecord(_cannot_be(line, impossible.reason), line.number, names) from impossible
    if match.deal and six_in_a_row is None and len(six_in_a_row_choices(match.deal.table, totals)) > 1:
        _warn_of_guessed_run(line, log)
    return settled


def scored(
    match: Match, dealer: int, section: RecordSection, keys: dict[str, KeyLine], names: tuple[str, ...], log: WarningLog
) -> Match:
    """The match after a deal without cards. Raises `Misdeal` as it comes, and `BadRecord` for the rest."""
    told = _cardless_deal(match.rules, dealer, section, keys)
    try:
        settled = match.scored(told)
    except ImpossibleDeal as impossible:
        key, reason = _KEY_OF_FIELD.get(impossible.field, impossible.field), impossible.reason
        line = next((line for line in reversed(section.lines) if line.key == key), None)
        if line is None:
            reason = Message("{cause} (this deal has no “{key}:” line)", cause=reason, key=key)
        elif key == "tricks":
            reason = _cannot_be(line, reason)
        raise BadRecord(notation.in_notation(reason, match.rules), (line or section).number, names) from impossible
    table = settled.settled[-1].deal.table
    if table.in_a_row and told.six_in_a_row is None and table.made and table.defence_tricks:
        _warn_of_guessed_run(keys["tricks"], log)
    return settled


def _cannot_be(line: KeyLine, cause: Message) -> Message:
    return Message("“{text}” cannot be: {cause}", text=excerpt(line.typed), cause=cause)


def _warn_of_guessed_run(line: KeyLine, log: WarningLog) -> None:
    log.add(line.number, Message("the slam was taken as made: add “in a row: yes” or “in a row: no”"))


def _cardless_deal(rules: Rules, dealer: int, section: RecordSection, keys: dict[str, KeyLine]) -> CardlessDeal:
    contract, from_hand = _contract(keys["contract"], rules)
    declarer = _declarer(keys["declarer"], rules) if "declarer" in keys else None
    if _yes_or_no(keys.get("bete")):
        if contract or not rules.has_second_chance:
            raise BadRecord(Message("there can be no bête in this deal"), keys["bete"].number)
        declarer = (dealer + 3) % rules.players if declarer is None else declarer
    talon = _talon(keys["talon"]) if "talon" in keys and keys["talon"].value else ()
    return CardlessDeal(
        dealer, declarer, contract, from_hand, tuple(_calls(section, rules)),
        _numbers(keys["tricks"]) or None if "tricks" in keys else None, _yes_or_no(keys.get("in a row")),
        _bonuses(keys, talon), _numbers(keys["offers"]) if "offers" in keys else (), talon,
    )  # fmt: skip


def _contract(line: KeyLine, rules: Rules) -> tuple[Contract | None, bool]:
    hand = _FROM_HAND.fullmatch(line.value[:100])
    text = hand[1] if hand else line.value[:100]
    if (word := normalised(text)) in ("none", "raspasy"):
        return None if word == "none" else RASPASY, bool(hand)
    with errors_at(line.number):
        return notation.read_contract(text, rules), bool(hand)


def _declarer(line: KeyLine, rules: Rules) -> int:
    seat = whole_number(normalised(line.value[:100]))
    if seat is None or not 1 <= seat <= rules.players:
        cause = Message(
            "the declarer must be a seat from 1 to {players}, not “{text}”",
            players=rules.players,
            text=excerpt(line.value),
        )
        raise BadRecord(cause, line.number)
    return seat - 1


def _calls(section: RecordSection, rules: Rules) -> Iterator[Call]:
    for line in (line for line in section.lines if line.key == "moves"):
        with errors_at(line.number):
            for move in notation.read_moves(line.value, rules):
                if not isinstance(move, Call):
                    cause = Message("a deal without hands has only the calls after the declaration")
                    raise Refusal(
                        Message("{move} is not allowed: {cause}", move=notation.spell_move(move, rules), cause=cause)
                    )
                yield move


def _talon(line: KeyLine) -> Hand:
    with errors_at(line.number):
        talon = notation.read_cards(line.value, 2)
        if len(talon) != 2:
            raise Refusal(Message("the talon has {n:# card|# cards}, not two", n=len(talon)))
        if talon[0] == talon[1]:
            raise Refusal(Message("{card} is dealt twice", card=repr(talon[0])))
    return talon


def _bonuses(keys: dict[str, KeyLine], talon: Hand) -> Bonus:
    """The talon's cards, where they are given, overrule what is said about them."""
    said = Bonus.NONE
    for key, bonus in _BONUS_KEYS.items():
        if _yes_or_no(keys.get(key)):
            said |= bonus
    if line := keys.get("quick tricks"):
        count = whole_number(normalised(line.value[:100]))
        if count is None or count > 3:
            raise BadRecord(_cannot_be(line, Message("a talon has 0 to 3 quick tricks")), line.number)
        said |= Bonus.for_quick_tricks(count)
    return said & Bonus.FOUR_ACES | Bonus.of(talon=talon) if talon else said


def _numbers(line: KeyLine) -> tuple[int, ...]:
    words = re.findall(r"[^ ,;/]+", normalised(line.value[:100]))
    numbers = tuple(number for word in words if (number := whole_number(word)) is not None)
    if len(numbers) < len(words):
        raise BadRecord(_cannot_be(line, Message("write a whole number for each seat, as in 7 2 1")), line.number)
    return numbers


def _yes_or_no(line: KeyLine | None) -> bool | None:
    if line is None:
        return None
    if (value := normalised(line.value[:100])) not in ("yes", "no"):
        raise BadRecord(_cannot_be(line, Message("write “yes” or “no”")), line.number)
    return value == "yes"


def agreement_lines(table: Table) -> Iterator[str]:
    yield f"agreed: {_spelt(table.won)}"
    if table.in_a_row:
        yield f"in a row: {'yes' if table.made else 'no'}"


def cardless_lines(told: CardlessDeal) -> Iterator[str]:
    """All but the dealer's."""
    contract = notation.spell_contract(told.contract) if told.contract else "none"
    of_talon = Bonus.NONE if told.talon else told.bonuses
    keys = {
        "declarer": told.contract and told.declarer is not None and told.declarer + 1,
        "contract": f"{contract} hand" if told.from_hand else contract,
        "bete": told.contract is None and told.declarer is not None and "yes",
        "offers": _spelt(told.offers),
        "talon": notation.spell_cards(told.talon),
        "pair": Bonus.PAIRED_TALON in of_talon and "yes",
        "quick tricks": of_talon.quick_tricks,
        "aces": Bonus.FOUR_ACES in told.bonuses and "yes",
        "moves": " ".join(call.value for call in told.calls),
        "tricks": _spelt(told.tricks or ()),
        "in a row": {True: "yes", False: "no", None: ""}[told.six_in_a_row],
    }
    return (f"{key}: {value}" for key, value in keys.items() if value)


def _spelt(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))
