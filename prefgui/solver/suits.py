# cython: language_level=3, annotation_typing=False, cdivision=True, infer_types=True
"""Every way that one suit can lie, and what is known of each.

Only the order of the cards left matters, so they are pushed up to the ace, and a *pattern* is the list of their owners
from the top. There are 9,841 patterns, numbered in bijective base 3 with the top card as the lowest digit.
A *holding* is one hand's cards in the suit, as eight bits. Hand 0 is the declarer's.
"""

PATTERNS = 9841

# By holding. A loop fills these, since Cython 3.3 miscounts references in a comprehension at module level.
SIZE = [0] * 256
DIGITS = [0] * 256  # the pattern's number if these are the declarer's cards and all there are

_RANKS: dict[int, list[int]] = {}

# By pattern * 4 + hand.
HOLDING = [0] * (PATTERNS * 4)
LENGTH = [0] * (PATTERNS * 4)
CASH = [0] * (PATTERNS * 4)  # tricks that the hand wins by leading from the top, if nobody ruffs
SURE = [0] * (PATTERNS * 4)  # as trumps: tricks that the hand's cards bring its side, however anyone plays
LOSERS = [0] * (PATTERNS * 4)  # the declarer's cards that cannot win; at 1 and 2, while that defender still follows

# By pattern.
DRAWN = [0] * PATTERNS  # as trumps: the declarer's sure tricks when on lead
ON_LEAD = [0] * PATTERNS  # likewise by the best play of the suit, with forced trumping and no heading
OFF_LEAD = [0] * PATTERNS  # likewise with a defender on lead
STOPS = [0] * PATTERNS  # the most tricks that the declarer loses in playing the suit from the top
GUARD = [0] * PATTERNS  # the round that the declarer is sure to win when the defenders lead, or 0
SAFE = [0] * PATTERNS  # 1 if the declarer can duck every round that a defender leads

# By pattern * 2 + exits already used.
EXITS = [0] * (PATTERNS * 2)  # discards that it takes before the declarer can no longer lose the lead here

# By pattern * 8 + rank.
WITHOUT = [0] * (PATTERNS * 8)  # the pattern once that card has gone
KIND = [0] * (PATTERNS * 8)  # a number shared by cards that lie alike, for ordering moves


def _top(holding: int, count: int) -> int:
    """The highest `count` cards of a holding."""
    for _ in range(SIZE[holding] - max(count, 0)):
        holding &= holding - 1
    return holding


def _unbeaten(holding: int, rivals: int) -> int:
    """How many cards are left over when each rival card beats one lower card."""
    waiting = unbeaten = 0
    for rank in range(7, -1, -1):
        waiting += rivals >> rank & 1
        if holding >> rank & 1:
            if waiting:
                waiting -= 1
            else:
                unbeaten += 1
    return unbeaten


def _cash(holding: int, one: int, other: int) -> int:
    """Rounds won from the top. Each rival keeps their best card until last."""
    won = 0
    for rank in range(7, -1, -1):
        if holding >> rank & 1:
            if (one >> rank and SIZE[one] > won) or (other >> rank and SIZE[other] > won):
                break
            won += 1
    return won


def _stops(holding: int, shorter: int, longer: int) -> int:
    """Rounds lost from the top. The shorter rival's high cards go first, since they would fall first."""
    rounds = lost = in_shorter = in_longer = 0
    for rank in range(7, -1, -1):
        in_shorter += shorter >> rank & 1
        in_longer += longer >> rank & 1
        if holding >> rank & 1:
            if in_shorter and SIZE[shorter] > rounds:
                in_shorter -= 1
                lost += 1
            elif in_longer and SIZE[longer] > rounds:
                in_longer -= 1
                lost += 1
            rounds += 1
    return lost


def _guard(own: int, left: int, right: int) -> int:
    """The round by which the declarer stops a suit that the defenders lead, or 0."""
    rounds = 0
    for rank in range(7, -1, -1):
        if own >> rank & 1:
            rounds += 1
            if SIZE[(left | right) >> rank] < rounds:
                return rounds
            if rounds == 1 and not left >> rank and SIZE[right >> rank] < SIZE[own]:
                return SIZE[right >> rank] + 1  # the higher cards are all played before the declarer's turn
    return 0


def _exit(own: int, left: int, right: int, gone: int) -> int:
    """The discards that it takes to spoil the declarer's lowest card as an exit, after `gone` rounds of exits."""
    own = _top(own, SIZE[own] - gone)
    below = (own & -own) - 1
    discards = 0
    if own and not left & below:
        discards += max(SIZE[left] - gone, 0)
    if own and not right & below:
        discards += max(SIZE[right] - gone, 0)
    return discards


def _ranks(holding: int) -> list[int]:
    """The ranks that a hand can play, or -1 if it is void."""
    if holding not in _RANKS:
        _RANKS[holding] = [rank for rank in range(8) if holding >> rank & 1] or [-1]
    return _RANKS[holding]


def _after(pattern: int, mine: int, one: int, other: int) -> int:
    """The pattern after a round of these ranks, -1 standing for no card."""
    low, high = min(mine, one, other), max(mine, one, other)
    middle = mine + one + other - low - high
    if low >= 0:
        pattern = WITHOUT[pattern * 8 + low]
    if middle >= 0:
        pattern = WITHOUT[pattern * 8 + middle]
    return WITHOUT[pattern * 8 + high]


def _trump_round(pattern: int, own: int, before: int, behind: int, last: int) -> int:
    """Trump tricks from a round on: the rank `before` lies, the declarer chooses, then `behind` and `last` do."""
    best = 0
    for mine in _ranks(own):
        worst = 8
        for one in _ranks(behind):
            for other in _ranks(last) if before < 0 else [before]:
                after = _after(pattern, mine, one, other)
                worst = min(worst, 1 + ON_LEAD[after] if mine > max(one, other) else OFF_LEAD[after])
        best = max(best, worst)
    return best


def _off_lead(pattern: int, own: int, left: int, right: int) -> int:
    """The declarer's trump tricks if the defenders can have any trump lead, ruff, overruff or throw-in they like.

    Being last to a round is never worse than being second, so the left defender's trump lead counts only if the right
    one has none.
    """
    worst = min(ON_LEAD[pattern], _trump_round(pattern, own, -1, left, 0), _trump_round(pattern, own, -1, 0, 0))
    for rank in range(8):
        if (left | right) >> rank & 1:
            worst = min(worst, OFF_LEAD[WITHOUT[pattern * 8 + rank]])
        if (right or left) >> rank & 1:
            worst = min(worst, _trump_round(pattern, own, rank, 0, 0))
        if left and right >> rank & 1:
            worst = min(worst, _trump_round(pattern, own, rank, left, 0))
    return worst


def _ducked(pattern: int, mine: int, one: int, other: int) -> bool:
    """Does the declarer lose a round of these ranks, and stay safe?"""
    return mine < max(one, other) and SAFE[_after(pattern, mine, one, other)] == 1


def _safe(pattern: int, own: int, left: int, right: int) -> bool:
    """Can the declarer duck every round, whoever leads and whatever is discarded? Shorter patterns are known."""
    if not own or not left | right:
        return True
    for rank in range(8):
        if (left | right | _top(own, 1)) >> rank & 1 and not SAFE[WITHOUT[pattern * 8 + rank]]:
            return False
    behind = _ranks(left) if left and right else [-1]
    for led in _ranks(right or left):
        for mine in _ranks(own):
            if False not in [_ducked(pattern, mine, led, last) for last in behind]:
                break
        else:
            return False
    return True


def _standing(rank: int, rival: int) -> int:
    """A card against a holding: 0 void, 1 above it, 2 below it, 3 within it."""
    return (1 if rival & ((1 << rank) - 1) else 0) + (2 if rival >> rank else 0)


def _describe_cards(pattern: int, seat: int, own: int, one: int, other: int, kinds: dict[int, int]) -> None:
    shape = min(SIZE[own], 3) * 4 + (2 if SIZE[own] > SIZE[one] else 0) + (1 if SIZE[own] > SIZE[other] else 0)
    shape = (shape * 3 + seat) * 4 + (one >> 7) * 2 + (other >> 7)
    for rank in range(8):
        if own >> rank & 1:
            place = DIGITS[1 << rank]
            upper = DIGITS[own >> rank + 1 << rank + 1] * (seat + 1)
            upper += DIGITS[one >> rank << rank] * ((seat + 1) % 3 + 1)
            upper += DIGITS[other >> rank << rank] * ((seat + 2) % 3 + 1)
            WITHOUT[pattern * 8 + rank] = upper + (pattern - upper - (seat + 1) * place) // 3
            bottom = rank
            while bottom and own >> bottom - 1 & 1:
                bottom -= 1
            lower = own & ((1 << bottom) - 1)
            kind = shape * 4 + (2 if own >> rank + 1 else 0) + (1 if lower else 0)
            kind = kind * 16 + _standing(rank, one) * 4 + _standing(rank, other)
            KIND[pattern * 8 + rank] = kinds.setdefault(kind, len(kinds))


def _describe(pattern: int, own: int, left: int, right: int, kinds: dict[int, int]) -> None:
    row = pattern * 4
    HOLDING[row : row + 3] = own, left, right
    LENGTH[row : row + 3] = SIZE[own], SIZE[left], SIZE[right]
    CASH[row : row + 3] = _cash(own, left, right), _cash(left, right, own), _cash(right, own, left)
    SURE[row : row + 3] = _unbeaten(own, left | right), _unbeaten(left, own), _unbeaten(right, own)

    by_left = _unbeaten(_top(left, SIZE[own]), own)
    by_right = _unbeaten(_top(right, SIZE[own]), own)
    all_follow = min(SIZE[own], SIZE[left], SIZE[right])
    LOSERS[row] = max(by_left, by_right)
    LOSERS[row + 1] = max(by_left, _unbeaten(_top(right, all_follow), own))
    LOSERS[row + 2] = max(by_right, _unbeaten(_top(left, all_follow), own))

    rounds = CASH[row]
    outstanding = _top(left, SIZE[left] - rounds) | _top(right, SIZE[right] - rounds)
    DRAWN[pattern] = rounds + _unbeaten(own ^ _top(own, rounds), outstanding)
    STOPS[pattern] = _stops(own, left, right) if SIZE[left] < SIZE[right] else _stops(own, right, left)
    GUARD[pattern] = _guard(own, left, right)
    EXITS[pattern * 2 : pattern * 2 + 2] = _exit(own, left, right, 0), _exit(own, left, right, 1)

    _describe_cards(pattern, 0, own, left, right, kinds)
    _describe_cards(pattern, 1, left, right, own, kinds)
    _describe_cards(pattern, 2, right, own, left, kinds)
    SAFE[pattern] = 1 if _safe(pattern, own, left, right) else 0
    if own:
        ON_LEAD[pattern] = _trump_round(pattern, own, -1, left, right)
        OFF_LEAD[pattern] = _off_lead(pattern, own, left, right)


def _describe_all() -> int:
    """Fill the tables, and count the kinds of card."""
    for holding in range(1, 256):
        SIZE[holding] = SIZE[holding >> 1] + (holding & 1)
        DIGITS[holding] = int(f"{holding:08b}"[::-1], 3)
    SAFE[0] = 1
    kinds: dict[int, int] = {}
    for pattern in range(1, PATTERNS):
        below, owner = divmod(pattern - 1, 3)
        holdings = [HOLDING[below * 4 + seat] >> 1 for seat in range(3)]
        holdings[owner] |= 128
        _describe(pattern, holdings[0], holdings[1], holdings[2], kinds)
    return len(kinds)


KINDS = _describe_all()
