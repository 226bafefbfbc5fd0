"""A deal that is being entered: the cards given out so far, and the moves."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from random import Random

from prefgui.game import disk, folders
from prefgui.game.settings import rules_as_text, rules_from_text
from prefgui.records import Player, Record, notation, tidy_name
from prefgui.records.diagram import Diagram, write_diagram
from prefgui.rules import (
    PACK,
    TRICKS,
    Bid,
    Card,
    Cards,
    Deal,
    Declare,
    Hand,
    Match,
    Message,
    Move,
    Refusal,
    Rules,
    Who,
)
from prefgui.rules.table import put
from prefgui.words import Words

TALON = 4  # the pile after the seats'
_NO_CARDS: tuple[Hand, ...] = ((),) * (TALON + 1)


def size(pile: int) -> int:
    return 2 if pile == TALON else TRICKS


def recipient(pile: int) -> Message | Who:
    return Message("the {talon}") if pile == TALON else Who(pile)


@dataclass(frozen=True)
class Draft:
    rules: Rules
    dealer: int
    piles: tuple[Hand, ...] = _NO_CARDS  # each in the order given, which counts for a talon that is turned
    moves: tuple[Move, ...] = ()  # kept through a change of cards or rules, though they may not all fit it
    names: tuple[str, ...] = ("",) * 4
    agreed: tuple[int, ...] = ()  # every seat's tricks, if the deal ended by agreement after the moves

    @staticmethod
    def blank(rules: Rules) -> "Draft":
        return Draft(rules, rules.players - 1)

    @staticmethod
    def of(record: Record) -> "Draft":
        """The draft of a record's last deal."""
        deal = record.match.latest
        assert deal is not None
        hands, talon, _ = deal.as_dealt
        piles, names = (*(*hands, ())[:4], talon), (*record.names, "")[:4]
        return Draft(
            deal.table.rules, deal.table.dealer, piles, deal.moves, names, deal.table.won if deal.table.agreed else ()
        )

    @staticmethod
    def of_diagram(diagram: Diagram, rules: Rules) -> "Draft":
        """The hands sit in the order written, and the first is forehand."""
        return Draft(rules, rules.players - 1, (*diagram.hands, (), diagram.talon), names=(*diagram.names, ""))

    @property
    def cards(self) -> Cards:
        return Cards(self.piles[: self.rules.players], self.piles[TALON])

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that get cards."""
        return tuple(seat for seat in range(self.rules.players) if self.rules.players == 3 or seat != self.dealer)

    @property
    def short(self) -> tuple[int, ...]:
        """The piles that lack cards."""
        return tuple(pile for pile in (*self.seats, TALON) if len(self.piles[pile]) < size(pile))

    @property
    def free(self) -> Hand:
        return tuple(card for card in PACK if self.holder(card) is None)

    def holder(self, card: Card) -> int | None:
        return next((pile for pile, cards in enumerate(self.piles) if card in cards), None)

    def missing(self) -> Message:
        parts = (
            Message(
                "{n} for {whom}",
                n=size(pile) - len(self.piles[pile]),
                whom=recipient(pile),
            )
            for pile in self.short
        )
        return Message("Cards still to give out: {parts}.", parts=tuple(parts))

    def given(self, pile: int, *cards: Card) -> "Draft":
        """With these cards added to a pile. Once only one pile lacks cards, it gets the rest. Raises `Refusal`."""
        draft = self
        for card in cards:
            if (holder := draft.holder(card)) == TALON:
                raise Refusal(Message("the {card} is in the {talon} already", card=card))
            if holder is not None:
                raise Refusal(Message("{who} holds the {card} already", who=Who(holder), card=card))
            if pile not in draft.short and pile == TALON:
                raise Refusal(Message("the {talon} takes only two cards"))
            if pile not in draft.short:
                raise Refusal(Message("{who} can hold only ten cards", who=Who(pile)))
            draft = replace(draft, piles=put(draft.piles, pile, (*draft.piles[pile], card)))
        return draft._filled(draft.free) if len(draft.short) == 1 else draft

    def taken_back(self, card: Card) -> "Draft":
        return replace(self, piles=tuple(tuple(held for held in pile if held != card) for pile in self.piles))

    def dealt_out(self, rng: Random) -> "Draft":
        """With the free cards dealt at random."""
        return self._filled(tuple(rng.sample(self.free, len(self.free))))

    def _filled(self, stock: Hand) -> "Draft":
        piles = self.piles
        for pile in self.short:
            room = size(pile) - len(piles[pile])
            piles, stock = put(piles, pile, piles[pile] + stock[:room]), stock[room:]
        return replace(self, piles=piles)

    def cleared(self) -> "Draft":
        return replace(self, piles=_NO_CARDS).from_the_start()

    def from_the_start(self) -> "Draft":
        return replace(self, moves=(), agreed=())

    def under(self, rules: Rules) -> "Draft":
        """With other rules. The three hands are kept when a fourth player comes or goes."""
        if rules.players == self.rules.players:
            return replace(self, rules=rules)
        order = (*self.seats, self.dealer if self.rules.players == 4 else 3)
        piles = tuple(self.piles[pile] for pile in (*order, TALON))
        return Draft(rules, rules.players - 1, piles, self.moves, tuple(self.names[seat] for seat in order))

    def dealt_by(self, dealer: int) -> "Draft":
        """With another dealer. At a table of four, the new dealer's cards go to the old one."""
        if self.rules.players == 3:
            return replace(self, dealer=dealer)
        return replace(self, dealer=dealer, piles=put(put(self.piles, dealer, ()), self.dealer, self.piles[dealer]))

    def after(self, move: Move) -> "Draft":
        assert self.deal is not None
        return replace(self, moves=(*self.deal.moves, move), agreed=())

    @cached_property
    def deal(self) -> Deal | None:
        """The deal after as many of the moves as fit. None until all the cards are given out."""
        if self.short:
            return None
        deal = Deal.dealt(self.rules, self.dealer, self.cards, Match.start(self.rules).standing)
        with suppress(Refusal):
            for move in self.moves:
                deal = deal.apply(move)
            if self.agreed:
                deal = deal.agree(self.agreed)
        return deal

    def record(self, person: int | None = None, level: str = "") -> Record:
        """The deal as a record, with bots of that level in all seats but the person's."""
        assert self.deal is not None
        names = enumerate(self.names[: self.rules.players])
        players = tuple(Player(tidy_name(name), "" if seat == person else level) for seat, name in names)
        if self.rules.dummy_seat is not None:
            players = put(players, self.rules.dummy_seat, Player())
        return Record(Match.of_deal(self.deal), players)


def diagram_text(cards: Cards, dealer: int, words: Words) -> str:
    """Forehand comes first, so that the text reads back as the same deal."""
    seats = [(dealer + step) % len(cards.hands) for step in (1, 2, 3)]
    diagram = Diagram(tuple(map(words.name, seats)), tuple(cards.hands[seat] for seat in seats), cards.talon)
    return write_diagram(diagram, words)


def _exists(move: Move, rules: Rules) -> bool:
    if isinstance(move, Bid):
        return move in rules.ladder
    return not isinstance(move, Declare) or move.contract in rules.contracts


def _path() -> Path:
    return folders.data_folder() / "draft.json"


def save_draft(draft: Draft) -> None:
    """Store the draft for the next time the editor opens. Raises `OSError`."""
    moves = takewhile(lambda move: _exists(move, draft.rules), draft.moves)
    stored = {
        "rules": rules_as_text(draft.rules),
        "dealer": draft.dealer,
        "piles": [notation.spell_cards(pile) for pile in draft.piles],
        "moves": " ".join(notation.spell_move(move, draft.rules) for move in moves),
        "names": draft.names,
        "agreed": draft.agreed,
    }
    disk.write_atomically(_path(), json.dumps(stored), flush=False)


def load_draft() -> Draft | None:
    """The draft that was last saved, if it has any cards and can be read."""
    try:
        stored = json.loads(_path().read_bytes())
        rules = rules_from_text(stored["rules"])
        piles = tuple(map(notation.read_cards, stored["piles"]))
        moves, names = tuple(notation.read_moves(stored["moves"], rules)), tuple(map(tidy_name, stored["names"]))
        agreed = tuple(range(TRICKS + 1).index(tricks) for tricks in stored.get("agreed", ()))
        draft = Draft(rules, range(rules.players).index(stored["dealer"]), piles, moves, names, agreed)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    if len(piles) != len(_NO_CARDS) or len(names) != 4:
        return None
    room = [size(pile) if pile in (*draft.seats, TALON) else 0 for pile in range(len(piles))]
    fits = all(len(cards) <= most for cards, most in zip(piles, room, strict=True))
    return draft if fits and 0 < sum(map(len, piles)) == len(PACK) - len(draft.free) else None
