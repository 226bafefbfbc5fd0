import cython

from prefgui.bots.playout.state cimport PlayState, above, bit, lowest, size, suit_of, wide

cdef int WIN, LOSE, ROW, NO_DECLARER

cdef class ProofTree:
    cdef list states
    cdef wide[128] may
    cdef readonly wide effort

    cdef inline PlayState at(self, int depth)
    @cython.locals(state=PlayState, following=PlayState, place=int)
    cdef PlayState step(self, int depth, int card)
    @cython.locals(holders=int, place=int)
    cdef inline int holders(self, int depth, int card) noexcept
    @cython.locals(state=PlayState, live=wide, kept=wide, place=int, card=int, higher=wide)
    cdef wide distinct(self, int depth, wide cards) noexcept
    @cython.locals(trumps=wide, a=wide, b=wide, c=wide, d=wide, low=wide, high=wide)
    cdef tuple key(self, int depth, wide rest)
    @cython.locals(pattern=wide, card=int, holders=int)
    cdef wide pattern(self, int depth, int shift) noexcept
    @cython.locals(home=int, rivals=wide, other=int)
    cdef wide rivals(self, int depth, int place) noexcept
    @cython.locals(own=wide, rivals=wide, trumps=wide, waiting=int, sure=int, rank=int, card=int)
    cdef int sure_trumps(self, int depth, int place) noexcept

@cython.final
cdef class ClaimProof(ProofTree):
    cdef int players, counted, unknown, total
    cdef bint avoiding
    cdef int[4] room
    cdef wide hidden
    cdef dict proved

    @cython.locals(state=PlayState, taken=int, place=int, left=int, need=int, progress=int, holds=bint)
    cdef bint _holds(self, int depth) except -1
    @cython.locals(state=PlayState, following=PlayState, turn=int, own=bint, unknown=int, cards=wide, holds=bint, card=int)
    cdef bint _answered(self, int depth) except -1
    @cython.locals(
        state=PlayState, beating=wide, trumps=wide, rivals=wide, best=int, best_merit=int, card=int, rank=int, heads=int,
        trump=int, merit=int,
    )
    cdef int _promising(self, int depth, wide cards) noexcept
    @cython.locals(places=int, elsewhere=wide, space=int, place=int)
    cdef bint _possible(self, int depth, wide hidden) noexcept
    @cython.locals(state=PlayState, free=bint, place=int)
    cdef bint _evident(self, int depth, int need) noexcept
    @cython.locals(shift=int, own=wide, rivals=wide)
    cdef bint _ducks(self, int depth, int place) noexcept
    @cython.locals(tricks=int, shift=int, own=wide, rivals=wide, masters=wide)
    cdef int _cashes(self, int depth, int place) noexcept

@cython.final
cdef class EndSearch(ProofTree):
    cdef object accepts
    cdef set seen

    @cython.locals(state=PlayState, cards=wide)
    cpdef bint all_accepted(self, int depth) except -1
    @cython.locals(state=PlayState)
    cdef bint _trumps_all(self, int depth) noexcept
