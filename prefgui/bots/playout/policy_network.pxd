import cython

from prefgui.bots.playout.state cimport (
    MinimalRandom, PlayState, above, below, bit, lowest, size, suit_of, suit_start, wide
)

cdef int WIN, LOSE, ROW, EXACT, NO_DECLARER, ASIDE, NETWORKS, ROWS, WIDTH, STEPS_IN_ONE
cdef int POSITION_SUM, SUIT_SUM, ZEROS, FOR_WINNING, FOR_MISERE, FOR_UNO, FOR_RASPASY
cdef double E
cdef float[655360] WEIGHTS
cdef unsigned char[256] SIZE

@cython.locals(at=int, steps=bytes)
cdef _load()
@cython.locals(caught=int)
cdef int _unsafe(int own, int rivals) noexcept

@cython.final
cdef class PolicyNetwork:
    cdef MinimalRandom random
    cdef int choices, features, row, first_row
    cdef wide own, next, other
    cdef wide[10] runs
    cdef double[10] scores, odds
    cdef int[400] rows
    cdef float[416] sums
    cdef float[32] products
    cdef int[40] noted

    @cython.locals(between=wide, cards=wide, card=int, higher=wide, run=wide)
    cdef int group(self, PlayState state) noexcept
    @cython.locals(
        goal=int, following=int, network=int, in_position=int, after_position=int, shift=int, in_suit=int,
        after_suit=int, customary=wide, choice=int, card=int, feature=int,
    )
    cdef void rate(self, PlayState state) noexcept
    @cython.locals(zero=cython.float, score=cython.float, unit=Py_ssize_t)
    cdef inline float _score(self, Py_ssize_t sums, Py_ssize_t weights) noexcept
    cdef inline void _note(self, int value, int values) noexcept
    @cython.locals(unit=Py_ssize_t, feature=int, row=Py_ssize_t)
    cdef inline void _add(self, Py_ssize_t into, Py_ssize_t onto, int first) noexcept
    @cython.locals(
        turn=int, trumps=wide, rivals=wide, winner=int, style=int, need=int, short=int, masters=int, unsafe=int,
        exits=int, shift=int, own=int, rival=int, top=int,
    )
    cdef void _note_position(self, PlayState state) noexcept
    @cython.locals(
        own=int, after=int, before=int, rivals=int, trumps=wide, trump=int, taking=bint, pattern=int, step=int,
        rank=int, opener=int, ruffs=int, caught=int,
    )
    cdef void _note_suit(self, PlayState state, int shift) noexcept
    @cython.locals(
        shift=int, trumps=wide, higher=int, lower=int, own=int, after=int, before=int, rivals=int, trump=int,
        against_next=int, beating=wide, heads=int, alike=int, winner=int, situation=int, threat=wide, follows=int,
    )
    cdef void _note_card(self, PlayState state, int card, wide run, wide customary) noexcept
    @cython.locals(best=double, total=double, choice=int)
    cdef void soften(self, double temperature) noexcept
    @cython.locals(luck=double, choice=int)
    cdef int pick(self, PlayState state, double temperature) noexcept
    cdef void finish(self, PlayState state, double temperature) noexcept
    @cython.locals(chance=double, card=cython.uchar, choice=int)
    cpdef double likelihood(self, PlayState state, bytes plays, int judged, double temperature, double slips)
    @cython.locals(card=cython.uchar)
    cpdef list end_numbers(self, PlayState state, PlayState scratch, bytes cards, wide seed, double temperature)
