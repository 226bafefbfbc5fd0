import cython

ctypedef long long wide

cdef int WIN, LOSE, ROW, EXACT, ASIDE, NOBODY, END_BASE, ROW_LENGTH
cdef wide ACES, KINGS, WHOLE_PACK

cpdef int size(wide cards) noexcept
@cython.locals(one=wide)
cpdef wide bit(int card) noexcept
cpdef int lowest(wide cards) noexcept
cpdef int suit_start(int card) noexcept
cpdef wide suit_of(int card) noexcept
cpdef wide above(int card) noexcept
cpdef wide below(int card) noexcept

@cython.final
cdef class MinimalRandom:
    cdef wide state

    cpdef void start(self, wide seed) noexcept
    cpdef double fraction(self) noexcept

@cython.final
cdef class PlayRules:
    cdef public int goal, target, home, leader, quota, visible
    cdef public wide trumps, shown
    cdef public bint must_trump, must_head, binding, conventions, stops, discarded, turns_talon, dealer_plays

@cython.final
cdef class PlayState:
    cdef readonly PlayRules rules
    cdef readonly wide[4] hands
    cdef readonly wide[3] lacks, opened
    cdef readonly int[4] won
    cdef readonly wide gone, trick, led
    cdef readonly int run, left, turn, count, best, winner
    cdef readonly bint over

    @cython.locals(place=int)
    cpdef void begin(self, wide first, wide second, wide third, wide aside, int turned) noexcept
    @cython.locals(place=int)
    cpdef void copy_from(self, PlayState other) noexcept
    cpdef void set_hands(self, wide first, wide second, wide third, wide aside) noexcept
    cdef void _open_trick(self, int leader, int turned) noexcept
    cpdef wide beating(self) noexcept
    cpdef bint last(self) noexcept
    cdef bint _behind_partner(self) noexcept
    @cython.locals(cards=wide, beating=wide)
    cpdef wide allowed(self, wide hand) noexcept
    cpdef wide legal(self) noexcept
    @cython.locals(cards=wide, under=wide, kept=wide, card=int)
    cpdef wide customary(self) noexcept
    @cython.locals(played=wide, beating=wide, trumps=wide, denied=wide, rivals=wide)
    cdef wide _ruled_out(self, int card) noexcept
    cpdef int after(self, int place) noexcept
    @cython.locals(turn=int)
    cpdef void play(self, int card) noexcept
    @cython.locals(winner=int)
    cdef void _close_trick(self) noexcept
    cpdef bint lost(self) noexcept
    @cython.locals(made=int)
    cpdef int end_number(self) noexcept
    cpdef bint sees(self, int owner) noexcept
    @cython.locals(viewer=int, third=int, seen=wide)
    cpdef wide may_hold(self, int owner) noexcept
