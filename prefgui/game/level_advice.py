"""Whether to suggest another level of opponents, from a lone person's latest matches against their present one."""

from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from prefgui.bots import LEVELS
from prefgui.game.settings import Settings
from prefgui.records import Record

REMEMBERED, ENOUGH = 4, 3  # a level is suggested after so many wins, or last places, in so many matches
FEWEST_DEALS = 5  # in a match that counts


class Place(Enum):
    """The value is stored."""

    FIRST = "first"
    BETWEEN = "between"
    LAST = "last"


class PastMatch(NamedTuple):
    """Stored in the settings as its parts with spaces between them."""

    began: str  # which tells it from any other
    level: str
    place: Place


class LevelAdvice(NamedTuple):
    level: str
    up: bool
    times: int  # that the person came first or, going down, last
    matches: int


def with_match(settings: Settings, record: Record) -> Settings:
    """The settings once a finished match is remembered. A match at another level than the last starts afresh."""
    match, past = _past_match(record), _remembered(settings)
    if match is None:
        return settings
    if any(each.level != match.level for each in past):
        settings, past = replace(settings, levels_suggested=()), []
    kept = [*(each for each in past if each.began != match.began), match][-REMEMBERED:]
    return replace(settings, recent_matches=tuple(f"{began} {level} {place.value}" for began, level, place in kept))


def advice_after(settings: Settings, record: Record) -> LevelAdvice | None:
    """For the match that was remembered last. A level that was suggested after an earlier one is not named again."""
    past = _remembered(settings)
    if not past or past[-1] != _past_match(record) or past[-1].place is Place.BETWEEN:
        return None
    (began, level, place), places, levels = past[-1], [each.place for each in past], list(LEVELS)
    up = place is Place.FIRST
    index = levels.index(level) + (1 if up else -1)
    if places.count(place) < ENOUGH or index not in range(len(levels)):
        return None
    suggested = (each.partition(" ") for each in settings.levels_suggested)
    if any(named == levels[index] and after != began for after, _, named in suggested):
        return None
    return LevelAdvice(levels[index], up, places.count(place), len(places))


def with_advice_given(settings: Settings, advice: LevelAdvice) -> Settings:
    given = f"{_remembered(settings)[-1].began} {advice.level}"
    return replace(settings, levels_suggested=tuple(dict.fromkeys((*settings.levels_suggested, given))))


def _past_match(record: Record) -> PastMatch | None:
    """None unless one person has finished a match of some length against computer players of one level."""
    match, seats = record.match, record.match.rules.live_seats
    people = [seat for seat in seats if not record.players[seat].bot]
    levels = {record.players[seat].bot for seat in seats} - {""}
    if not (record.over and len(match.settled) >= FEWEST_DEALS and len(people) == len(levels) == 1):
        return None
    own, others = match.results[people[0]], [match.results[seat] for seat in seats if seat not in people]
    helped = 2 * len(record.assisted | {deal for deal, _ in record.hinted}) > len(match.settled)
    place = Place.LAST if own < min(others) else Place.FIRST if own > max(others) and not helped else Place.BETWEEN
    began = "".join(f"{record.date}#{record.number}".split())
    (level,) = levels
    return PastMatch(began, level, place) if level in LEVELS else None


def _remembered(settings: Settings) -> list[PastMatch]:
    """The oldest first. An entry that cannot be read is passed over."""
    places = {place.value: place for place in Place}
    entries = (each.split() for each in settings.recent_matches)
    readable = (each for each in entries if len(each) == 3 and each[1] in LEVELS and each[2] in places)
    return [PastMatch(began, level, places[place]) for began, level, place in readable]
