"""The plain answer to "could I have made it?", for each seat."""

from collections.abc import Iterator, Sequence

from prefgui.coach import open_cards
from prefgui.coach.findings import BestLine, SeatAnswer, answered_seats
from prefgui.coach.phrases import by_suit, join_sentences
from prefgui.rules import TRICKS, Deal, Ending, Message, Table
from prefgui.rules.quotas import counted_tricks, quota, tricks_needed


def answers(table: Table, positions: Sequence[Deal], line: BestLine) -> Iterator[SeatAnswer]:
    """`table` is the deal's end, which is not the last of the positions if it came by agreement."""
    start = open_cards.at_first_lead(positions)
    for seat in answered_seats(table):
        if table.raspasy:
            yield _in_raspasy(table, positions, line.fewest[seat], seat)
        elif table.agreed:
            yield SeatAnswer(seat, _agreed(table, line))
        elif start is None:
            yield SeatAnswer(seat, Message("No contract was played, so there was nothing to make."))
        elif table.ending is not Ending.PLAYED:
            yield SeatAnswer(seat, _unplayed(start, line))
        else:
            own = seat == table.declarer
            said, place = _for_declarer(positions, start, line) if own else _for_defender(table, line)
            if place is not None:
                said.append(_turning_point(positions, place))
            yield SeatAnswer(seat, join_sentences([*said, *_quota(table, line, seat)]), place)


def _last_chance(line: BestLine, made: bool) -> int | None:
    """The last position from which best play still makes the contract or, with `made` false, still beats it."""
    return max((place for place, possible in enumerate(line.made) if possible is made), default=None)


def _turning_point(positions: Sequence[Deal], place: int) -> Message:
    deal = positions[place]
    return Message(
        "The last chance was in trick {n}: the {better} in place of the {card}.",
        n=len(deal.table.tricks) + 1,
        better=open_cards.best_card(deal.table, open_cards.card_scores(deal)),
        card=positions[place + 1].moves[-1],
    )


def _for_declarer(positions: Sequence[Deal], start: Deal, line: BestLine) -> tuple[list[Message], int | None]:
    if positions[-1].table.made and line.made[0]:
        return [Message("You made it, and with best play no defence could have beaten you.")], None
    if positions[-1].table.made:
        return [Message("You made it, though the best defence would have beaten you.")], None
    place = _last_chance(line, True)
    if place is None:
        return _other_discard_or_contract(start), None
    if line.made[0]:
        return [Message("Yes. With all cards open, you could have made it against any defence.")], place
    return [Message("Yes, but only after a slip by the defence.")], place


def _other_discard_or_contract(start: Deal) -> list[Message]:
    """For a contract that the best defence beats: whether another discard or contract would have been made."""
    if discard := open_cards.winning_discard(start):
        return [
            Message(
                "Not after that discard. With all cards open, laying away {cards} would have made it.",
                cards=by_suit(discard.cards),
            )
        ]
    said = [Message("No. As the cards lay, the best defence beats it whatever you play.")]
    if other := open_cards.winning_contract(start):
        said.append(Message("With all cards open, you could have made {contract} instead.", contract=other))
    return said


def _for_defender(table: Table, line: BestLine) -> tuple[list[Message], int | None]:
    if not table.made and line.made[0]:
        return [Message("The contract failed, though with best play the declarer could have made it.")], None
    if not table.made:
        return [Message("The contract failed, and the best defence beats it whatever the declarer plays.")], None
    place = _last_chance(line, False)
    if place is None:
        return [Message("As the cards lay, the defence never had a chance to beat the contract.")], None
    return [Message("With all cards open, the defence could have beaten the contract.")], place


def _quota(table: Table, line: BestLine, seat: int) -> list[Message]:
    """A sentence on the quota, for a defender who fell short of it."""
    if not tricks_needed(table, seat) or line.tricks[0] is None:
        return []
    return [
        Message(
            "Your quota was {needed}, and you had {taken}; with best play on both sides the defence takes {n} in all.",
            needed=quota(table, seat), taken=counted_tricks(table, seat), n=TRICKS - line.tricks[0],
        )
    ]  # fmt: skip


def _unplayed(start: Deal, line: BestLine) -> Message:
    said = [Message("The contract was not played out.")]
    if line.made[0]:
        said.append(Message("With all cards open, the declarer makes it against any defence."))
    else:
        said.append(Message("With all cards open, the best defence beats it."))
    if line.tricks[0] is not None and not start.table.exact:
        said.append(Message("With best play the defence takes {n:# trick|# tricks}.", n=TRICKS - line.tricks[0]))
    return join_sentences(said)


def _agreed(table: Table, line: BestLine) -> Message:
    """What was agreed, against what best play would have brought from there."""
    assert table.declarer is not None
    said = Message(
        "The deal ended by agreement, with {n:# trick|# tricks} for the declarer.", n=table.won[table.declarer]
    )
    if line.tricks[-1] is not None and not table.stops_when_lost:
        best = Message("Played on with open cards, the declarer takes {n:# trick|# tricks}.", n=line.tricks[-1])
    elif line.made[-1]:
        best = Message("With all cards open, the declarer makes it against any defence.")
    else:
        best = Message("With all cards open, the best defence beats it.")
    return join_sentences([said, best])


def _in_raspasy(table: Table, positions: Sequence[Deal], fewest: Sequence[int], seat: int) -> SeatAnswer:
    """`fewest` is the seat's best line. Only the seat's own cards raise it, and only the others' cards lower it."""
    taken, least, place = table.won[seat], min(fewest), None
    said = [Message("You took {n:# trick|# tricks} in this raspasy.", n=taken)]
    if table.agreed:
        said = [Message("The raspasy ended by agreement, with {n:# trick|# tricks} for you.", n=taken)]
        said.append(Message("Played on with open cards, you could have kept it to {n}.", n=fewest[-1]))
    elif least < taken:
        place = max(at for at, tricks in enumerate(fewest) if tricks == least)
        said.append(
            Message("With all cards open, you could have kept it to {n} against any play.", n=least)
            if fewest[0] == least
            else Message(
                "With all cards open, you could have kept it to {n}, but only with an opponent's help.", n=least
            )
        )
        said.append(_turning_point(positions, place))
    elif fewest[0] > taken:
        said.append(Message("With all cards open, the best play against you would have made it {n}.", n=fewest[0]))
    elif taken:
        said.append(Message("As the cards lay, the best play against you forces that many, whatever you play."))
    else:
        said.append(Message("As the cards lay, nobody could have forced one on you."))
    return SeatAnswer(seat, join_sentences(said), place)
