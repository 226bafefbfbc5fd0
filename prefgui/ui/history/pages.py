"""The history in words: the list of matches, a player's figures by variant, and the four plots."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import accumulate

from prefgui.bots import LEVELS
from prefgui.game.statistics import Identity, Summary, Tally, periods, tally
from prefgui.records.spreadsheet import RESULT
from prefgui.rules import VARIANTS, Message
from prefgui.ui.common.dates import date_text
from prefgui.ui.common.painted_text import RIGHT
from prefgui.ui.common.text_grid import Cell, Column, GridContent
from prefgui.ui.common.widgets import shortened
from prefgui.ui.history.plot import Point, Series
from prefgui.words import Words
from prefgui.words.nouns import seat_name

MATCHES, VARIANT, PLAYER = Message("Matches"), Message("Variant"), Message("Player")
WON, MADE, HELD = Message("Matches won"), Message("Contracts made"), Message("Defences held")
MISTAKES, FAILED = Message("Mistakes per deal"), Message("Failed")
MOST_POINTS = 24


def name(who: Identity, words: Words) -> str:
    return who.name or words(seat_name(who.seat or 0, 0 if who.seat is None else None))


def full_name(who: Identity, words: Words) -> str:
    short = shortened(name(who, words))
    return f"{short} ({words.of(LEVELS.get(who.bot, shortened(who.bot)))})" if who.bot else short


def _share(part: int, whole: int, words: Words) -> str:
    share = Message("{part} of {whole} ({percent}%)", part=part, whole=whole, percent=round(100 * part / (whole or 1)))
    return words(share) if whole else "–"


def _rate(total: Tally, words: Words) -> str:
    return words.number(total.mistakes / total.judged) if total.judged else "–"


def matches(summaries: Sequence[Summary], words: Words) -> GridContent:
    """The players of each in their final order."""
    places = max((len(summary.seats) for summary in summaries), default=3)
    columns = [
        Column(words(Message("Date")), 16),
        Column(words(VARIANT), 20, stretch=1),
        Column(words(Message("Deals")), 8, RIGHT),
        *(Column(f"{place + 1}.", 15, stretch=1, ruled=True) for place in range(places)),
    ]

    def row(index: int) -> list[Cell]:
        summary = summaries[index]
        ranked = sorted(zip(summary.players, summary.seats, strict=True), key=lambda pair: -pair[1].result)
        players = [
            Cell(name(who, words), note=words.number(own.result, True, 1), strong=not who.bot) for who, own in ranked
        ]
        time = summary.date[11:16] if summary.date[13:14] == ":" else ""
        title = words(VARIANTS[summary.variant].title)
        return [
            Cell(date_text(summary.date, words), note=time),
            Cell(title, note=words(Message("Real table")) if summary.real_table else ""),
            Cell(str(summary.deals)),
            *players,
            *[Cell()] * (places - len(players)),
        ]

    return GridContent(columns, len(summaries), row)


def by_variant(summaries: Sequence[Summary], who: Identity, words: Words) -> GridContent:
    played = defaultdict(list)
    for summary in summaries:
        played[summary.variant].append(summary)
    rows = []
    for variant in sorted(played, key=lambda variant: -len(played[variant])):
        total = tally(played[variant], who)
        shares = ((total.won, total.matches), (total.made, total.declared), (total.held, total.defended))
        figures = [
            *(_share(*share, words) for share in shares),
            words.number(total.result, True, 1),
            _rate(total, words),
        ]
        rows.append([Cell(words(VARIANTS[variant].title)), *map(Cell, figures)])
    widths = {WON: 19, MADE: 21, HELD: 21, RESULT: 10, MISTAKES: 19}
    columns = [Column(words(heading), width, RIGHT, 1) for heading, width in widths.items()]
    return GridContent.of([Column(words(VARIANT), 20, stretch=1), *columns], rows)


class Career:
    """A player's matches, oldest first, in as many periods as a plot has room for."""

    def __init__(self, summaries: Sequence[Summary], who: Identity, words: Words) -> None:
        runs = periods(summaries, MOST_POINTS)
        self._words, self._who = words, who
        self._tallies, self._total = [tally(run, who) for run in runs], tally(summaries, who)
        self._dates = [(date_text(run[0].date, words), date_text(run[-1].date, words)) for run in runs]
        self._one_variant = len({summary.variant for summary in summaries}) == 1

    def plots(self) -> list[Series]:
        contracts = self._bars(MADE, (Message("Made"), FAILED), lambda each: (each.made, each.declared))
        defences = self._bars(HELD, (Message("Held"), FAILED), lambda each: (each.held, each.defended))
        return [contracts, defences, self._results(), self._mistakes()]

    def _series(self, title: Message, headline: str, points: Sequence[Point]) -> Series:
        spans = (first if first == last else f"{first} – {last}" for first, last in self._dates)
        dated = [point._replace(told=f"{span}: {point.told}") for span, point in zip(spans, points, strict=True)]
        first, last = (self._dates[0][0], self._dates[-1][1]) if self._dates else ("", "")
        return Series(self._words(title), headline, dated, first, last)

    def _bars(
        self, title: Message, legend: tuple[Message, Message], counts: Callable[[Tally], tuple[int, int]]
    ) -> Series:
        words = self._words
        points = [Point(part, _share(part, whole, words), whole) for part, whole in map(counts, self._tallies)]
        series = self._series(title, _share(*counts(self._total), words), points)
        return series._replace(legend=tuple(map(words, legend)))

    def _results(self) -> Series:
        """Results add up within a variant only, as each has its own unit."""
        if not self._one_variant:
            return self._bars(WON, (Message("Won"), Message("Lost")), lambda each: (each.won, each.matches))
        sums = accumulate(each.result for each in self._tallies)
        points = [Point(total, self._words.number(total, True, 1)) for total in sums]
        return self._series(Message("Result so far"), points[-1].told, points)

    def _mistakes(self) -> Series:
        words = self._words
        points = [Point(t.mistakes / t.judged if t.judged else None, _rate(t, words)) for t in self._tallies]
        series = self._series(MISTAKES, _rate(self._total, words), points)
        excuse = Message("Mistakes are counted for people only.") if self._who.bot else Message("Not counted yet.")
        return series._replace(excuse="" if self._total.judged else words(excuse))
