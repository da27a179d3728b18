cimport cython
from mapkit.games.routes.engine.board cimport Board
from mapkit.games.routes.bots.worths cimport Worths
from mapkit.games.routes.bots.router cimport Router
from mapkit.games.routes.bots.style cimport Style
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView
from mapkit.play.chance cimport Chance

cdef int ANY_COLOR, CLOSED, NOBODY, NOTHING, SHARED, DEAREST, WHIMS
cdef int ALL_STOCKS, EVERYONE

@cython.final
cdef class Plan:
    cdef Tables tables
    cdef Style style
    cdef Router router
    cdef Worths worths
    cdef Board board
    cdef int[::1] list_price, price, is_borrowed, is_lent, whim, tracks
    cdef int size, trains, cost, stations, trains_allowed, stations_allowed, priced_while
    cdef void _set_list_prices(self, int lasting)
    cdef void new_game(self, Chance chance)
    @cython.locals(cards=int, trains=int, points=int)
    cdef int _list_price(self, int track)
    @cython.locals(can_pay=bint)
    cdef void begin(self, RouteView view)
    cdef int _price_with_hand(self, RouteView view, int track)
    cdef void discount(self, int track, int amount)
    cdef int station_site(self, RouteView view, int track)
    cdef void add(self, int track)
    cdef void rewind(self, int size)
    cdef int _count(self, int track, int sign) except -1
    cdef bint fits(self)
    cdef bint join(self, int origin, int goal)
    cdef bint add_path(self, int origin, int goal)
    cdef bint reach(self, int place)
    cdef bint _add_way_to(self, int node)
    cdef bint _add_shortest_path(self, int origin, int goal, bint without_stations)
    cdef int join_ticket(self, int ticket)
    cdef int weighed(self, long long cost)
