cimport cython
from mapkit.games.routes.engine.effect_tables cimport Counters, Effects
from mapkit.games.routes.engine.groups cimport Groups

cdef int NOTHING, ROUTE_CARDS
cdef int ALL_STOCKS, EXTRA_CARDS, EXTRA_TRAINS, SHARES

cpdef int substitutes_for(
    int length, int required, int for_locomotive, int for_card, int cards, int locomotives
) except -2

@cython.final
cdef class Tracks:
    cdef readonly int count
    cdef readonly int[::1] length, points, color, locomotives, wild, for_locomotive, for_card
    cdef readonly int[::1] reveal, locomotives_raise, first, second, pair, pair_closes, far_ends
    cdef readonly Groups of_pair, at_node, at_city

@cython.final
cdef class Places:
    cdef readonly int cities, node_count
    cdef readonly int[::1] city_of_node
    cdef readonly Groups nodes

@cython.final
cdef class Journeys:
    cdef readonly int count
    cdef readonly int[::1] deck, origin, goal_points, penalty
    cdef readonly Groups goals, stops
    cpdef int score(self, int ticket, int goal) noexcept
    cpdef bint is_problem(self, int ticket) noexcept

@cython.final
cdef class Deal:
    cdef readonly int[::1] from_deck
    cdef readonly int size, keep, rejects

@cython.final
cdef class Tables:
    cdef readonly object ids
    cdef readonly int players, trains, colors, locomotive, card_total, starting_hand, cards_a_turn
    cdef readonly int row_size, redeal_at, most_redeals, stations, last_trains, idle_turns, decks
    cdef readonly bint locomotive_takes_turn, wild_on_stations
    cdef readonly int[::1] card_counts, station_costs
    cdef readonly Deal setup_deal, later_deal
    cdef readonly Tracks tracks
    cdef readonly Places places
    cdef readonly Journeys journeys
    cdef readonly int sources
    cdef readonly list awards, ordered_awards
    cdef readonly Groups tie_breaks
    cdef readonly Counters counters
    cdef readonly Effects effects
    cdef readonly bint has_effects
    cdef readonly int[::1] seat_cards, starting_points, cards_due, trains_due
    cpdef int cards_while(self, int track, int lasting) except -1
    cpdef int trains_while(self, int track, int lasting) except -1
    cpdef bint is_shared_while(self, int track, int lasting) except -1
