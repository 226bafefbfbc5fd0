import cython

from prefgui.bots.playout.state cimport MinimalRandom, bit, wide

cdef int WITHOUT_TRUMPS, IN_MISERE, DEFENDING, BEST_SUIT, PREFERRED, AS_DEALT, WITH_TALON, MOST_CLUES, DISCARDS, ASIDE
cdef double[256] TRUMP, SIDE, SANS, MISERE, DEFENDING_TRUMP, DEFENDING_SIDE, DEFENDING_SANS, AS_TRUMPS
cdef double E, REST

@cython.final
cdef class LayoutWalk:
    cdef MinimalRandom random
    cdef wide talon
    cdef int trump, loose, clues
    cdef wide[4] places, may, played
    cdef int[32] cards, homes, subjects, measures, rivals
    cdef double[32] bars, slopes, doubts
    cdef double[3072] appeals
    cdef double odd_discards

    @cython.locals(total=double, best=double, suit=int, holding=int)
    cpdef double worth(self, wide hand, int measure, int rivals) noexcept
    @cython.locals(chosen=double, none=double, one=double, two=double, suit=int, at=int)
    cdef double _discard_chance(self, wide kept, wide twelve) noexcept
    @cython.locals(kept=wide, twelve=wide, chance=double, at=int, subject=int, hand=wide, against=double)
    cpdef double likelihood(self) noexcept
    @cython.locals(both=wide)
    cdef inline void _swap(self, int one, int other) noexcept
    cdef inline int _any(self) noexcept
    cdef inline bint _fits(self, int at) noexcept
    @cython.locals(chance=double, _=int, one=int, other=int, third=int, proposed=double)
    cpdef tuple walk(self, int rounds)
