"""The score of a table that plays with real cards: entering and correcting deals, and the store that keeps it."""

from dataclasses import replace
from datetime import datetime

from prefgui.game import autosave
from prefgui.game.record_store import RecordStore, WaitingMatch
from prefgui.records import Player, Record, tidy_name
from prefgui.rules import CardlessDeal, Match, Message, Refusal, Rules
from prefgui.rules.correcting import DealNoLongerFits, corrected


def is_real_table(record: Record) -> bool:
    """Whether a record belongs to the score keeper: it says so, or its last deal has no cards to put on the table."""
    match = record.match
    return match.deal is None and (record.real_table or (match.latest is not None and not match.latest.has_cards))


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _players(rules: Rules, names: tuple[str, ...]) -> tuple[Player, ...]:
    return (*(Player(tidy_name(name)) for name in names), Player())[: rules.players]


class RealTable:
    """A method that raises a `Refusal` has changed nothing."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._taken_back: list[CardlessDeal] = []  # the earliest last

    @staticmethod
    def new(rules: Rules, names: tuple[str, ...]) -> "RealTable":
        """`names` are those of the players, so without the dummy."""
        return RealTable(Record(Match.start(rules), _players(rules, names), date=_now(), real_table=True))

    @property
    def match(self) -> Match:
        return self.record.match

    def enter(self, deal: CardlessDeal) -> None:
        """The next deal. It takes the place of one that was taken back. Raises a `Refusal`."""
        self._set(self.match.scored(deal))
        del self._taken_back[-1:]

    def can_correct(self, index: int) -> bool:
        """A deal that was recorded with its cards would lose them."""
        return 0 <= index < len(self.match.settled) and not self.match.settled[index].deal.has_cards

    def correct(self, index: int, deal: CardlessDeal) -> None:
        """Replace a deal, and reckon the later ones anew. Raises `DealNoLongerFits`."""
        self._set(corrected(self.match, {index: deal}))

    def revise(self, rules: Rules, names: tuple[str, ...]) -> None:
        """Change the rules and the names, and reckon every deal anew. Raises a `Refusal`."""
        if rules.live_seats != self.match.rules.live_seats and (self.match.settled or self._taken_back):
            raise Refusal(Message("the number of players cannot change during a match"))
        match = replace(Match.start(rules), last_deal=self.match.last_deal)
        for index, deal in enumerate(self.match.deals):
            try:
                match = match.repeated(deal)
            except Refusal as refusal:
                raise DealNoLongerFits(index, refusal.reason, match) from refusal
        self.record = replace(self.record, match=match, players=_players(rules, names))

    @property
    def can_take_back(self) -> bool:
        return self.can_correct(len(self.match.settled) - 1)

    def take_back(self) -> None:
        """The last deal. A match that was over goes on."""
        if self.can_take_back and (deal := self.match.settled[-1].deal.cardless):
            self._taken_back.append(deal)
            self._set(self.match.before(len(self.match.settled) - 1))
            self.go_on()

    @property
    def can_put_back(self) -> bool:
        return bool(self._taken_back) and not self.record.over

    def put_back(self) -> None:
        """Enter again the deal that was last taken back. Raises a `Refusal` if a correction has made it impossible."""
        if self.can_put_back:
            self.enter(self._taken_back[-1])

    def stop(self) -> None:
        """End the match early."""
        self.record = replace(self.record, stopped=True)

    def go_on(self) -> None:
        """With a match that was ended early."""
        self.record = replace(self.record, stopped=False)

    def _set(self, match: Match) -> None:
        self.record = replace(self.record, match=match)


class RealTableStore(RecordStore):
    """`table` is the current one. Until one has been started or resumed, it is a blank that is not to be saved."""

    def __init__(self) -> None:
        super().__init__(autosave.REAL_TABLE)
        self.table = self._blank = RealTable.new(Rules(), ("",) * 3)
        if not self._resume_latest():
            self._track()
        elif self.record.over:
            self.save()  # so that a correction replaces the history's copy

    @property
    def record(self) -> Record:
        return self.table.record

    @property
    def started(self) -> bool:
        return self.table is not self._blank

    @property
    def at_stake(self) -> bool:
        return bool(self.record.match.settled) and not self.record.over

    def _load(self, record: Record) -> None:
        self.table = RealTable(record)

    def start(self, table: RealTable, abandon: bool, discard: bool = False, corrects: Record | None = None) -> None:
        """Make another table the current one. The old one is abandoned to the history, or else waits.

        `corrects` is the finished record that the table was before a change: the history's copy of it is replaced.
        Raises `UnsavedPlay`, and changes nothing, if the old one cannot be kept; unless `discard` allows that.
        """
        self._put_away(abandon, discard)
        table.record = replace(table.record, date=table.record.date or _now(), real_table=True)
        self.table = table
        self._track(chosen=True)
        self._archived = corrects
        self.save()

    def unfinished(self) -> list[WaitingMatch]:
        """The current table if it is unfinished, and then those that wait."""
        current = [WaitingMatch(self._slot.path, self.record, self._slot.written)] if self._slot else []
        return [*(current if self.at_stake else []), *self.waiting()]

    def resume(self, match: WaitingMatch, discard: bool = False) -> None:
        if not (self._slot and match.path == self._slot.path):
            super().resume(match, discard)
