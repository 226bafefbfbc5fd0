"""What a puzzle asks for."""

from dataclasses import dataclass

from prefgui.rules import TRICKS, Deal, Message, Table, Who


def wants_tricks(table: Table, seat: int | None) -> bool:
    """Whether this seat wants the declarer to take tricks."""
    return (seat == table.declarer) != table.exact


@dataclass(frozen=True)
class PuzzleGoal:
    seats: tuple[int, ...]  # whose cards the player plays, their own first
    declarer: int
    tricks: int  # one side wants the declarer to take so many, and the other to stay below

    @staticmethod
    def of(deal: Deal, tricks: int = 0) -> "PuzzleGoal":
        """The seat to move is to make or beat the contract. Against a misère it plays its partner's cards too."""
        table, seat = deal.table, deal.table.turn
        assert seat is not None and table.declarer is not None
        seats = (seat, table.partner(seat)) if table.exact and seat != table.declarer else (seat,)
        return PuzzleGoal(seats, table.declarer, tricks or table.target + table.exact)

    @property
    def declaring(self) -> bool:
        return self.declarer in self.seats

    def decided(self, deal: Deal) -> bool:
        return not 0 < self._wanted(deal) <= TRICKS - len(deal.table.tricks)

    def remaining(self, deal: Deal) -> Message:
        wanted, who = self._wanted(deal), Who(self.declarer)
        if deal.table.exact and self.declaring:
            return Message("Make the misère: take no trick.")
        if deal.table.exact:
            return Message("Catch the misère: force {n:# trick|# tricks} on {who}.", n=wanted, who=who)
        if self.declaring:
            return Message("Make the contract: take {n:# more trick|# more tricks}.", n=wanted)
        needed = TRICKS - len(deal.table.tricks) - wanted + 1
        return Message("Beat the contract: the defenders need {n:# more trick|# more tricks}.", n=needed)

    def _wanted(self, deal: Deal) -> int:
        return self.tricks - deal.table.won[self.declarer]
