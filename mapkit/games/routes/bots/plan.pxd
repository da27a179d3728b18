cimport cython
from mapkit.games.routes.engine.board cimport Board
from mapkit.games.routes.bots.worths cimport Worths
from mapkit.games.routes.bots.router cimport Router
from mapkit.games.routes.bots.style cimport Style
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView
from mapkit.play.chance cimport Chance

cdef int ANY_COLOR, CLOSED, NOBODY, NOTHING, SHARED, DEAREST, WHOLE_PURSE
cdef int ALL_STOCKS, EVERYONE

@cython.final
cdef class Plan:
    cdef Tables tables
    cdef Style style
    cdef Router router
    cdef Worths worths
    cdef Board board
    cdef int[::1] list_price, price, is_borrowed, is_lent, whim, tracks, toll_share
    cdef int size, trains, cost, stations, trains_allowed, stations_allowed, priced_while, cost_weight, tolls
    cdef void _set_list_prices(self, int lasting) noexcept
    cdef void new_game(self, Chance chance)
    @cython.locals(cards=int, points=int)
    cdef int _list_price(self, int track) noexcept
    @cython.locals(can_pay=bint)
    cdef void begin(self, RouteView view) noexcept
    cdef int _price_with_hand(self, RouteView view, int track) noexcept
    @cython.locals(share=int, net=cython.longlong)
    cdef int _toll_share(self, RouteView view, int track) noexcept
    @cython.locals(degree=int)
    cdef void lean_toward_ends(self, RouteView view) noexcept
    cdef int trains_for(self, int track) noexcept
    cdef void discount(self, int track, int amount) noexcept
    cdef int station_site(self, RouteView view, int track) noexcept
    cdef void add(self, int track) noexcept
    cdef void rewind(self, int size) noexcept
    cdef void _count(self, int track, int sign) noexcept
    @cython.locals(has_pieces=bint)
    cdef bint fits(self) noexcept
    cdef bint join(self, int origin, int goal) noexcept
    cdef bint add_path(self, int origin, int goal) noexcept
    cdef bint reach(self, int place) noexcept
    cdef bint _add_way_to(self, int node) noexcept
    cdef bint _add_shortest_path(self, int origin, int goal, bint without_stations) noexcept
    @cython.locals(joined=bint)
    cdef int join_ticket(self, int ticket) noexcept
    cdef int weighed(self, long long cost) noexcept
