"""The player's settings, kept as JSON."""

import json
from dataclasses import dataclass, field, fields, replace
from typing import Any

from prefgui.game import disk, folders
from prefgui.records import Player, tidy_name
from prefgui.records.notation import read_options, spell_options, with_options
from prefgui.rules import Message, Refusal, Rules, preset

FORMAT = 1
WAIT_FOR_CLICK = -1
LONGEST_PAUSE = 60_000  # milliseconds
MOST_NAMED = 10  # unreadable settings in one message


def rules_as_text(rules: Rules) -> str:
    """As the settings keep them: "viennese four_aces=yes"."""
    return f"{rules.variant} {spell_options(rules)}".strip()


def rules_from_text(text: str) -> Rules:
    """Raises `Refusal`."""
    variant, _, options = text.partition(" ")
    return with_options(preset(variant), read_options(options))


def seatings(rules: Rules) -> tuple[int, ...]:
    """The numbers of players that a variant can be played by."""
    return (2, 3, 4) if "dummy" in rules.options else (3, 4)


def seated_for(rules: Rules, players: int) -> Rules:
    """The same rules for so many players. Two get a dummy; where the variant has none, they get a third seat."""
    dummy = {"dummy": players == 2} if 2 in seatings(rules) else {}
    return rules.changed(players=max(3, players), **dummy)


@dataclass(frozen=True)
class Settings:
    rules: str = "austrian"  # of the next match
    tables: dict[str, str] = field(default_factory=dict)  # rules saved under a name
    house_rules: dict[str, str] = field(default_factory=dict)  # as each variant was last set
    names: tuple[str, ...] = ("", "", "", "")  # an unnamed bot gets its name from the roster
    bots: tuple[str, ...] = ("", "club", "club", "club")  # a level, or empty for a person
    portraits: tuple[str, ...] = ("student", "lady", "professor", "farmer")
    hot_seat: str = "hold"  # how people at one screen see their hands: "hold", "click" or "open"

    pack: str = ""  # empty: the variant's customary pack
    indices: str = "small"
    back: str = ""
    cloth: str = "green"
    speed: str = "normal"
    trick_pause: int = 900  # milliseconds, or WAIT_FOR_CLICK
    sorting: str = "suits"
    play_forced: bool = False
    confirm_cards: bool = False
    finish_foregone: bool = False
    bots_offer: bool = True  # they offer to end a deal whose result is plain
    both_hands: bool = True  # against a misère, the person plays a computer partner's open hand too
    sound: bool = False
    reactions: bool = True  # the opponents react now and then
    theme: str = ""  # "light" or "dark"; empty: the system's
    language: str = ""  # empty: the system's

    coach: str = "request"
    coach_folded: bool = False
    show_cards_out: bool = False
    show_voids: bool = False
    conventions_told: tuple[str, ...] = ()
    welcomed: bool = False
    lessons_done: tuple[str, ...] = ()
    puzzles_done: tuple[str, ...] = ()
    recent_matches: tuple[str, ...] = ()  # against one level; `level_advice` reads and writes these two
    levels_suggested: tuple[str, ...] = ()
    geometry: str = ""

    @property
    def shows_coach(self) -> bool:
        return self.coach != "off" and not self.coach_folded

    @property
    def next_rules(self) -> Rules:
        return rules_from_text(self.rules)

    @property
    def next_players(self) -> tuple[Player, ...]:
        seats = zip(self.names, self.bots, strict=True)
        return tuple(Player(tidy_name(name), bot) for name, bot in seats)[: self.next_rules.players]

    def bots_at(self, level: str) -> tuple[str, ...]:
        """`bots` with every computer player at this level."""
        return tuple(bot and level for bot in self.bots)


class SettingsFile:
    """Settings that are written as they change. `trouble` says what went wrong last, for the player.

    Only changes are written, so whatever else the file holds stays: the changes of another running copy, the keys of a
    later version, and values that cannot be read.
    """

    def __init__(self) -> None:
        self.path = folders.settings_folder() / "settings.json"
        self.trouble: Message | None = None
        self.now = self._written = Settings()
        self._pending: set[str] = set()  # settings whose changes have not reached the file
        stored, unreadable = self._read() or {}, []
        for name in _NAMES:
            if name in stored:
                value, faults = _readable_part(name, stored[name])
                self.now = replace(self.now, **{name: value})
                unreadable += faults
        self._written = self.now
        if unreadable:
            self.trouble = self.trouble or Message(
                "Some settings could not be read, and have their usual values: {names}.",
                names=", ".join(unreadable[:MOST_NAMED]),
            )

    def change(self, **changes: Any) -> None:
        self.now, self.trouble = replace(self.now, **changes), None
        self._pending |= changes.keys()
        stored = self._read()
        if stored is None or stored["format"] > FORMAT:
            return
        for name in sorted(self._pending):
            stored[name] = _merged(name, stored.get(name), getattr(self._written, name), getattr(self.now, name))
        if self._write(stored | {"format": FORMAT}):
            self._written, self._pending = self.now, set()

    def _write(self, stored: dict[str, Any]) -> bool:
        try:
            disk.write_atomically(self.path, json.dumps(stored, indent=1), flush=False)
        except OSError as error:
            self.trouble = Message("Your settings could not be saved: {cause}.", cause=disk.cause(error))
            return False
        return True

    def _read(self) -> dict[str, Any] | None:
        """None when there is a file that must not be overwritten."""
        try:
            stored = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {"format": FORMAT}
        except OSError as error:
            self.trouble = Message("Your settings could not be read: {cause}.", cause=disk.cause(error))
            return None
        except (ValueError, RecursionError):
            stored = None
        if not isinstance(stored, dict) or type(stored.get("format")) is not int:
            return self._recover(stored if isinstance(stored, dict) else {})
        if stored["format"] > FORMAT:
            self.trouble = Message("Your settings come from a newer prefgui, so changes made here will not be kept.")
        return stored

    def _recover(self, remains: dict[str, Any]) -> dict[str, Any] | None:
        """Set a damaged file aside, and start a new one from what is left of it and from the settings in use."""
        try:
            path = disk.set_aside(self.path)
        except OSError as error:
            self.trouble = Message("Your settings could not be read: {cause}.", cause=disk.cause(error))
            return None
        in_use = {name: value for name in _NAMES if (value := getattr(self.now, name)) != getattr(Settings(), name)}
        stored = in_use | remains | {"format": FORMAT}
        self._write(stored)
        self.trouble = Message("Your settings file was damaged. It has been kept as {path}.", path=str(path))
        return stored


_NAMES = tuple(each.name for each in fields(Settings))
_BY_SEAT = ("names", "bots", "portraits")


def _merged(name: str, stored: object, old: Any, new: Any) -> object:
    """What to store when a setting goes from `old` to `new`. A collection keeps the entries that only the file has."""
    if isinstance(new, dict) and isinstance(stored, dict):
        untouched = {key: value for key, value in stored.items() if key in new or key not in old}
        return untouched | {key: value for key, value in new.items() if old.get(key) != value}
    if isinstance(new, tuple) and isinstance(stored, list) and name not in _BY_SEAT:
        return [*new, *(each for each in stored if each not in new and each not in old)]
    return new


def _readable_part(name: str, value: Any) -> tuple[Any, list[str]]:
    """A stored value as `Settings` holds it, less any entries that cannot be read; and what to call the faults."""
    default = getattr(Settings(), name)
    if isinstance(default, dict) and isinstance(value, dict):
        good = {key: text for key, text in value.items() if _spells_rules(text)}
        return good, [f"{name} “{tidy_name(key[:40])}”" for key in value if key not in good]
    if isinstance(default, tuple) and isinstance(value, list):
        if name in _BY_SEAT:
            seats = zip([*value, *default[len(value) :]], default, strict=False)
            entries = [each if isinstance(each, str) else usual for each, usual in seats]
        else:
            entries = [each for each in value if isinstance(each, str)]
        return tuple(entries), [] if entries == value else [name]
    fits = type(value) is type(default)
    if fits and name == "rules":
        fits = _spells_rules(value)
    if fits and name == "trick_pause":
        fits = WAIT_FOR_CLICK <= value <= LONGEST_PAUSE
    return (value, []) if fits else (default, [name])


def _spells_rules(text: object) -> bool:
    try:
        return isinstance(text, str) and bool(rules_from_text(text))
    except Refusal:
        return False
