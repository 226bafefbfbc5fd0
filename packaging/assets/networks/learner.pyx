# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
"""One deal of self-play, with a step of learning at every choice."""

from libc.math cimport lround, sqrt

from prefgui.bots.playout.state cimport PlayState, lowest, wide
from prefgui.bots.playout.policy_network cimport LOSE, NO_DECLARER, WEIGHTS, WIN, PolicyNetwork

cdef enum:
    WIDTH = 32
    ALL_ROWS = 20 * 1024

cdef float[ALL_ROWS] SQUARES  # the sum of each row's squared gradients, for Adagrad
cdef double BREACH = 0.12  # what it costs to break a convention


def set_weights(weights):
    for at, weight in enumerate(weights):
        WEIGHTS[at] = weight


def weights(int steps_in_one):
    """As signed bytes. A row that has never been used is all zeros."""
    cdef int at
    cdef bytearray steps = bytearray(ALL_ROWS * WIDTH)
    for at in range(ALL_ROWS * WIDTH):
        if SQUARES[at // WIDTH]:
            steps[at] = max(-127, min(127, lround(WEIGHTS[at] * steps_in_one))) & 255
    return steps


cdef double reward(PlayState state, int place) noexcept:
    """In about tricks: a blend of what the variants pay for."""
    cdef int goal = state.rules.goal, own = state.won[place], together = state.won[1] + state.won[2]
    cdef double made = 0.0 if state.lost() else 1.0
    if goal == NO_DECLARER:
        return -0.7 * (own - (own == 0)) - 0.2 * ((state.won[(place + 1) % 3] == 0) + (state.won[(place + 2) % 3] == 0))
    if goal != WIN:
        return (1 if place == 0 else -1) * (1.5 * made - (0.5 * state.won[0] if goal == LOSE else 0.0))
    if place == 0:
        return 0.55 * own + 1.1 * made
    if state.rules.conventions:
        return 0.25 * own + 0.3 * together + 0.7 * (own >= state.rules.quota) - 0.7 * made
    return 0.55 * together + 0.5 * (together >= state.rules.quota) - 0.9 * made


cdef void descend(int row, float *gradient, float square, double rate) noexcept:
    SQUARES[row] += square
    cdef float step = rate / sqrt(SQUARES[row] + 0.1)
    cdef float *weights = &WEIGHTS[row * WIDTH]
    cdef Py_ssize_t unit
    for unit in range(WIDTH):
        weights[unit] -= step * gradient[unit]


cdef void learn(PolicyNetwork network, double *rewards, double rate) noexcept:
    """Move the differences between the scores towards those between the rewards, most for the likely cards."""
    cdef double[10] shares
    cdef float[WIDTH] inner, outer
    cdef double mean = 0
    cdef float error, square, total
    cdef int choice, unit, feature
    for choice in range(network.choices):
        shares[choice] = 0.85 * network.odds[choice] + 0.15 / network.choices
        mean += shares[choice] * (network.scores[choice] - rewards[choice])
    for unit in range(WIDTH):
        outer[unit] = 0
    for choice in range(network.choices):
        error, square = shares[choice] * (network.scores[choice] - rewards[choice] - mean), 1e-9
        for unit in range(WIDTH):
            total = network.sums[choice * WIDTH + unit]
            inner[unit] = error * WEIGHTS[network.first_row * WIDTH + unit] if total > 0 else 0
            outer[unit] += error * total if total > 0 else 0
            square += inner[unit] * inner[unit]
        for feature in range(network.features):
            descend(network.rows[choice * 40 + feature], inner, square, rate)
    square = 1e-9
    for unit in range(WIDTH):
        square += outer[unit] * outer[unit]
    descend(network.first_row, outer, square, rate / 2)


def practise(PlayState state, PolicyNetwork network, PolicyNetwork player, double rate):
    """Play a deal. At each choice every card is played on to the end, and the network learns from the results."""
    cdef PlayState scratch = PlayState(state.rules)
    cdef double[10] rewards
    cdef wide seed
    cdef int choice
    while not state.over:
        if network.group(state) > 1:
            network.rate(state)
            network.soften(0.12)
            seed = <wide>(network.random.fraction() * 2e9)
            for choice in range(network.choices):
                player.random.start(seed)
                scratch.copy_from(state)
                scratch.play(lowest(network.runs[choice]))
                player.finish(scratch, 0.02)
                rewards[choice] = reward(scratch, state.turn) - (0 if network.runs[choice] & state.customary() else BREACH)
            learn(network, rewards, rate)
        state.play(network.pick(state, 1.0 if network.random.fraction() < 0.04 else 0.06))
