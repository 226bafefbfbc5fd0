"""Reading a record: its moves are replayed through the rules."""

import re
from dataclasses import replace
from pathlib import Path

from prefgui.records import notation, stated_results, values
from prefgui.records.card_text import dealt_twice, with_letter_explained
from prefgui.records.decoding import file_text, without_rtf
from prefgui.records.lines import (
    AGREEMENT_KEYS,
    CARDLESS_KEYS,
    DEAL_KEYS,
    HEADER_KEYS,
    LONGEST_NOTATION,
    NOTATION_KEYS,
    KeyLine,
    RecordSection,
    sections,
)
from prefgui.records.record import FORMAT, BadRecord, Player, Record, errors_at
from prefgui.records.text import excerpt, in_latin, normalised, whole_number
from prefgui.records.unknown_keys import header_notes, warn_of_unknown_keys
from prefgui.records.warnings import WarningLog
from prefgui.rules import (
    TRICKS,
    Card,
    Cards,
    Hand,
    IllegalMove,
    Match,
    Message,
    Refusal,
    Rules,
    Who,
    preset,
)

_KEYS_WITH_AGREEMENT = re.compile(f"{DEAL_KEYS.pattern}|{AGREEMENT_KEYS.pattern}")
_KEYS_WITHOUT_CARDS = re.compile(f"dealer|talon|moves|{CARDLESS_KEYS.pattern}")


def load(path: Path) -> Record:
    """The record in a file, in any usual encoding. Raises `BadRecord`."""
    log = WarningLog()
    return _read(file_text(path, log), log)


def read(text: str) -> Record:
    """The record in a text. Raises `BadRecord`."""
    return _read(text, WarningLog())


def _read(text: str, log: WarningLog) -> Record:
    try:
        return _replayed(sections(without_rtf(text), log), log)
    except BadRecord as bad:
        if (warning := log.likely_cause(bad.line)) is None:
            raise
        cause = Message("{cause} (see {warning})", cause=bad.cause, warning=warning)
        raise BadRecord(cause, bad.line, bad.names) from bad


def _replayed(parts: list[RecordSection], log: WarningLog) -> Record:
    header, *deals = parts
    version = max((_format(line) for line in header.lines if line.key == "format"), default=None)
    record = _header(header, log)
    match, names, assisted, played_out = record.match, record.names, set(), []
    hinted: set[tuple[int, int]] = set()
    for index, section in enumerate(deals):
        known = _keys_of(section, version)
        warn_of_unknown_keys(section, known, log)
        keys = _by_key(section, known, HEADER_KEYS)
        match = _with_deal(match, section, keys, names, log)
        if values.is_yes(keys.get("assisted"), log):
            assisted.add(index)
        if chosen := values.moves_before_claim(keys.get("claimed"), match, log):
            played_out.append((index, chosen))
        hinted.update((index, place) for place in values.hinted_moves(keys.get("hinted"), match, log))
    record = replace(record, assisted=frozenset(assisted), played_out=tuple(played_out), hinted=frozenset(hinted))
    return replace(record, match=match, warnings=log.messages())


def _keys_of(section: RecordSection, version: int | None) -> re.Pattern[str]:
    """The keys that count in a deal. Format 1 has no agreement, so that what the first release read stays the same."""
    contract = next((line for line in section.lines if line.key == "contract"), None)
    if contract is None or any(line.key.startswith("hand ") for line in section.lines):
        return _KEYS_WITH_AGREEMENT if version == FORMAT else DEAL_KEYS
    if version == 1:
        raise BadRecord(Message("a deal without hands needs “format: 2” in the header"), contract.number)
    return _KEYS_WITHOUT_CARDS


def _with_deal(
    match: Match, section: RecordSection, keys: dict[str, KeyLine], names: tuple[str, ...], log: WarningLog
) -> Match:
    dealer = _dealer(section, keys, match.rules.players)
    with errors_at(section.number if match.over or match.deal else keys["dealer"].number, names):
        if "contract" in keys:
            return stated_results.scored(match, dealer, section, keys, names, log)
        match = match.dealt(dealer, _cards(match.rules.players, dealer, section, keys, names))
    for line in section.lines:
        if line.key == "moves" and line.value:
            match = _played(match, line, names)
    return stated_results.agreed(match, keys, names, log) if "agreed" in keys else match


def attempt(source: Path | str) -> Record | tuple[Message, tuple[str, ...]]:
    """A file's or a text's record; or why there is none, and the players' names that the reason may use."""
    try:
        return load(source) if isinstance(source, Path) else read(source)
    except BadRecord as bad:
        return bad.reason, bad.names


def _by_key(section: RecordSection, known: re.Pattern[str], misplaced: re.Pattern[str]) -> dict[str, KeyLine]:
    keys: dict[str, KeyLine] = {}
    for line in section.lines:
        if misplaced.fullmatch(line.key) and line.key not in ("date", "number"):
            cause = Message("“{key}” is out of place: the header comes first, then “deal 1”", key=line.key)
            raise BadRecord(cause, line.number)
        if "#" in line.value and NOTATION_KEYS.fullmatch(line.key):
            raise BadRecord(Message("“#” starts a comment only at the start of a line"), line.number)
        if not known.fullmatch(line.key) or line.key in ("moves", "options"):  # these join up
            continue
        if line.key in keys:
            raise BadRecord(Message("“{key}” is given twice", key=line.key), line.number)
        keys[line.key] = line
    return keys


def _header(section: RecordSection, log: WarningLog) -> Record:
    notes = header_notes(section, log)
    if not any(line.key == "variant" for line in section.lines):
        raise BadRecord(Message("this is not a Préférence record: it has no “variant:” line"))
    keys = _by_key(section, HEADER_KEYS, DEAL_KEYS)
    rules = _rules(keys, [line for line in section.lines if line.key == "options"])
    _check_seats(keys, ("player", "bot"), rules.players)
    players = tuple(_player(keys, seat, log) for seat in range(1, rules.players + 1))
    number, date = values.number(keys.get("number"), log), values.date(keys.get("date"), log)
    return Record(
        replace(Match.start(rules), last_deal=values.number(keys.get("last deal"), log) or None),
        players,
        number,
        date,
        values.is_yes(keys.get("stopped"), log),
        notes=notes,
        real_table=values.is_yes(keys.get("real table"), log),
        last_lap_at=values.moment(keys.get("last lap at"), log),
    )


def _player(keys: dict[str, KeyLine], seat: int, log: WarningLog) -> Player:
    name, bot = values.free_text(keys.get(f"player {seat}")), values.bot(keys.get(f"bot {seat}"), log)
    return Player(name, bot, values.temperament(keys.get(f"temperament {seat}"), bot, log))


def _format(line: KeyLine) -> int:
    version = whole_number(normalised(line.value))
    if not version:
        raise BadRecord(
            Message("the format must be a whole number, not “{text}”", text=excerpt(line.value)), line.number
        )
    if version > FORMAT:
        cause = Message("format {version} is newer than this program reads: update prefgui", version=version)
        raise BadRecord(cause, line.number)
    return version


def _rules(keys: dict[str, KeyLine], options: list[KeyLine]) -> Rules:
    with errors_at(keys["variant"].number):
        rules = preset(excerpt(in_latin(normalised(keys["variant"].value))))
    with errors_at((options[-1] if options else keys["variant"]).number):
        text = " ".join(dict.fromkeys(line.value for line in options))
        if len(text) > LONGEST_NOTATION:
            raise Refusal(Message("“{text}” is longer than any line of a record", text=excerpt(text)))
        chosen = notation.read_options(text)
        if "player 4" in keys:
            chosen.setdefault("players", 4)
        return notation.with_options(rules, chosen)


def _check_seats(keys: dict[str, KeyLine], kinds: tuple[str, ...], players: int) -> None:
    for key, line in keys.items():
        kind, _, seat = key.partition(" ")
        if kind in kinds and seat not in map(str, range(1, players + 1)):
            cause = Message("there is no seat {seat} at a table of {players}", seat=excerpt(seat), players=players)
            raise BadRecord(cause, line.number)


def _needed(key: str, section: RecordSection, keys: dict[str, KeyLine]) -> KeyLine:
    if key not in keys:
        raise BadRecord(Message("this deal has no “{key}:” line", key=key), section.number)
    return keys[key]


def _dealer(section: RecordSection, keys: dict[str, KeyLine], players: int) -> int:
    line = _needed("dealer", section, keys)
    dealer = (whole_number(normalised(line.value)) or 0) - 1
    if dealer not in range(players):
        cause = Message(
            "the dealer must be a seat from 1 to {players}, not “{text}”", players=players, text=excerpt(line.value)
        )
        raise BadRecord(cause, line.number)
    return dealer


def _cards(
    players: int, dealer: int, section: RecordSection, keys: dict[str, KeyLine], names: tuple[str, ...]
) -> Cards:
    seen = set[int]()

    def cards(key: str, count: int) -> Hand:
        line = _needed(key, section, keys)
        with errors_at(line.number, names):
            hand = notation.read_cards(line.value, count)
            if len(hand) != count:
                raise Refusal(Message("{key} has {n:# card|# cards}, not {count}", key=key, n=len(hand), count=count))
            for card in hand:
                if card in seen:
                    raise Refusal(
                        dealt_twice(
                            card, " ".join(keys[each].value for each in keys if each.startswith(("hand", "talon")))
                        )
                    )
                seen.add(card)
        return hand

    _check_seats(keys, ("hand",), players)
    if "declarer" in (line.key for line in section.lines) and not any(key.startswith("hand ") for key in keys):
        _needed("contract", section, keys)
    out = dealer if players == 4 else None
    if out is not None and (line := keys.get(f"hand {out + 1}")) and line.value:
        raise BadRecord(Message("{who} deals and sits out, so gets no cards", who=Who(out)), line.number, names)
    hands = tuple(() if seat == out else cards(f"hand {seat + 1}", TRICKS) for seat in range(players))
    return Cards(hands, cards("talon", 2))


def _played(match: Match, line: KeyLine, names: tuple[str, ...]) -> Match:
    try:
        for move in notation.read_moves(line.value, match.rules):
            match = match.apply(move)
    except IllegalMove as illegal:
        word, cause = notation.spell_move(move, match.rules), notation.in_notation(illegal.reason, match.rules)
        reason = Message("{move} is not allowed: {cause}", move=word, cause=cause)
        if isinstance(move, Card):
            reason = with_letter_explained(reason, move, line.value)
        raise BadRecord(reason, line.number, names) from illegal
    except Refusal as unreadable:
        raise BadRecord(unreadable.reason, line.number, names) from unreadable
    return match
