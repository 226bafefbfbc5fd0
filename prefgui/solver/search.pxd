import cython

from prefgui.solver.bounds cimport Bounds, wide

ctypedef unsigned long long word

cdef int WIN, LOSE, ROW, EXACT, ROW_LENGTH, UNKNOWN, KINDS, TOP_MERIT, IN_MISERE, LEADING
cdef word SCATTER
cdef unsigned char[39364] HOLDING
cdef unsigned short[78728] WITHOUT, KIND
cdef word[65536] PROVED
cdef short[262144] MERIT
cdef unsigned char[32] BIT_NUMBER

cdef int lowest(wide cards) noexcept
cdef wide cell(wide position, int card) noexcept
@cython.locals(mask=wide)
cdef wide bit(int card) noexcept
cdef wide suit_of(int card) noexcept
cdef wide one_lower(wide cards) noexcept
cdef wide distinct(wide cards) noexcept
@cython.locals(card=int, at=wide)
cdef wide without(wide position, wide cards) noexcept

cdef class Search(Bounds):
    cdef int players, goal, rules, slots
    cdef readonly wide nodes
    cdef wide[44] hands
    cdef int[11] situations
    cdef wide[440] moves
    cdef wide[352] outcomes

    @cython.locals(rules=int)
    cdef void aim(self, int goal, int players) noexcept
    @cython.locals(situation=int, seat=int, hand=wide, top_suit=wide)
    @cython.final
    cdef void spread(self, wide position, int left) noexcept
    @cython.locals(higher=wide)
    @cython.final
    cdef wide beating(self, int best) noexcept
    @cython.locals(hand=wide, cards=wide)
    @cython.final
    cdef wide allowed(self, int left, int seat, int led, int best, int winner, bint last) noexcept
    @cython.locals(wants=bint, follower=int, first=int, end=int, at=int, card=int, reached=bint)
    @cython.final
    cdef bint lead(self, wide position, int left, int need, int seat, wide cards) noexcept
    @cython.locals(
        wants=bint, follower=int, beating=wide, first=int, situation=int, end=int, at=int, card=int, best=int, winner=int
    )
    @cython.final
    cdef bint second(self, wide position, int left, int need, int seat, int led, wide cards) noexcept
    @cython.locals(
        wants=bint, beating=wide, need_if_won=int, need_if_not=int, beaten=wide, unsettled=wide, card=int, wins=int,
        outcome=wide, known=int, first=int, situation=int, end=int, at=int,
    )
    @cython.final
    cdef bint last(
        self, wide position, int left, int need, int seat, wide trick, int led, int best, int winner, wide cards
    ) noexcept
    cdef inline int _need(self, int need, int winner) noexcept
    @cython.locals(key=word, entry=word, limits=word, wanted=word)
    cdef inline int _known(self, wide position, int left, int leader, int need) noexcept
    @cython.locals(reached=bint, key=word, slot=word, entry=word, limits=word, wanted=word)
    cdef inline bint _search(self, wide position, int left, int leader, int need) noexcept
    @cython.locals(a=wide, b=wide, c=wide, d=wide)
    cdef inline word _key(self, wide position) noexcept
    cdef inline word _slot(self, word key, int leader, int need) noexcept
    @cython.locals(card=int, record=int, merit=wide)
    cdef inline int _list(self, wide position, wide cards, int situation, wide marked, int end) noexcept
    @cython.locals(best=wide, other=int, move=wide)
    cdef inline int _pick(self, int at, int end) noexcept
    @cython.locals(record=int, at=int)
    cdef inline void _reward(self, int first, int good) noexcept
