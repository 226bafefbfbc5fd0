import cython

from prefgui.bots.playout.state cimport MinimalRandom, bit, wide

cdef int AS_DEALT, WITH_TALON, UNITS, STEPS_IN_ONE, MOST_CLUES, ASIDE
cdef double E, REST

@cython.final
cdef class LayoutWalk:
    cdef MinimalRandom random
    cdef wide talon
    cdef const int[::1] holdings
    cdef int loose, clues
    cdef wide[4] places, may, played
    cdef int[32] cards, homes, tables
    cdef int[256] weights
    cdef int[8] subjects, fits
    cdef wide[8] judged

    @cython.locals(card=int, options=int, place=int)
    cdef void _find_loose_cards(self) noexcept
    @cython.locals(at=int)
    cpdef add_clue(self, int subject, tables, weights)
    @cython.locals(clubs=int, spades=int, diamonds=int, hearts=int, fit=int, own=int, unit=int, total=int)
    cdef int _fit(self, int clue, wide hand) noexcept
    @cython.locals(twelve=wide, total=double, clue=int, subject=int, hand=wide)
    cpdef double log_likelihood(self) noexcept
    @cython.locals(both=wide)
    cdef inline void _swap(self, int one, int other) noexcept
    cdef inline int _any(self) noexcept
    cdef inline bint _allowed(self, int at) noexcept
    @cython.locals(present=double, _=int, one=int, other=int, third=int, proposed=double)
    cpdef tuple walk(self, int rounds, double heed=*)
