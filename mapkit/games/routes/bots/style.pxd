cimport cython

@cython.final
cdef class Style:
    cdef readonly int train_price, claim_price, points_weight, rule_weight, held_card_discount
    cdef readonly int ticket_cost_weight, ticket_appetite, caution, prize_bar, train_reserve, pace, urgent
    cdef readonly bint blocks, is_blind
