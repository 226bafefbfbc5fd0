import cython

from prefgui.solver.bounds cimport wide
from prefgui.solver.search cimport Search

cdef int WIN, LOSE, ROW, EXACT
cdef int[256] SIZE, DIGITS

cdef int size(wide cards) noexcept

@cython.final
cdef class Solver(Search):
    cdef bint misere
    cdef int first_suit, left, leader, seat, count, led, best, winner
    cdef wide position, trick, legal
    cdef int[32] numbers
    cdef wide[3] owned

    @cython.locals(best=int, score=int, step=int, card=int, cards=wide)
    cpdef dict values(self, hands, int leader, trick=*, guess=*)
    @cython.locals(players=int, bit=wide, at=int, card=int)
    cdef _set(self, hands, int leader, trick, int goal)
    @cython.locals(seen=wide, bit=wide, at=int, seat=int, hand=wide, card=int, played=wide)
    cdef _gather(self, hands, int leader, trick)
    @cython.locals(suit=int, base=int, pattern=wide, rank=int, card=int, digit=int)
    cdef void _renumber(self) noexcept
    @cython.locals(bit=wide)
    cdef wide _only(self, int card) noexcept
    @cython.locals(number=int)
    cdef bint _repeats(self, int card) noexcept
    cdef int _converted(self, int tricks) noexcept
    @cython.locals(low=int, high=int)
    cdef int _estimate(self) noexcept
    cdef bint _test(self, wide cards, int need) noexcept
    @cython.locals(reached=bint, card=int, cards=wide)
    cdef dict _test_each(self, int need, bint sense)
    @cython.locals(score=int)
    cdef int _score(self, wide cards, int guess) noexcept
