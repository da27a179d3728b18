cimport cython

cdef int NOTHING

cpdef int substitutes_for(
    int length, int required, int for_locomotive, int for_card, int cards, int locomotives
) except -2

@cython.final
cdef class Groups:
    cdef readonly int count
    cdef readonly int[::1] start, items

@cython.final
cdef class Tracks:
    cdef readonly int count
    cdef readonly int[::1] length, points, color, locomotives, wild, for_locomotive, for_card
    cdef readonly int[::1] reveal, locomotives_raise, first, second, pair, pair_closes
    cdef readonly Groups of_pair, at_node, at_city
    cpdef int substitutes_owed(self, int track, int cards, int locomotives) except -2

@cython.final
cdef class Places:
    cdef readonly int cities, node_count
    cdef readonly int[::1] city_of_node, marked, district_points
    cdef readonly Groups nodes, districts

@cython.final
cdef class Journeys:
    cdef readonly int count
    cdef readonly int[::1] deck, origin, goal_points, penalty
    cdef readonly Groups goals
    cpdef int score(self, int ticket, int goal) except? -1
    cpdef bint is_problem(self, int ticket) except? -1

@cython.final
cdef class Lines:
    cdef readonly int count
    cdef readonly Groups pairs, through_pair, awards
    cpdef int award(self, int line, int finished_before)

@cython.final
cdef class Deal:
    cdef readonly int[::1] from_deck
    cdef readonly int size, keep
    cdef readonly bint rejects_return

@cython.final
cdef class Prizes:
    cdef readonly int longest_path, most_tickets, marked_city, unbuilt_station
    cdef readonly bint districts, has_grand_tours, problems_complete
    cdef readonly int[::1] grand_tours, problems
    cdef readonly list tie_breaks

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
    cdef readonly Lines lines
    cdef readonly Prizes prizes
