cimport cython

@cython.final
cdef class Style:
    cdef readonly int train_price, claim_price, points_weight, rule_weight, prize_bar
    cdef readonly int held_card_discount, ticket_cost_weight, ticket_appetite, ticket_bar, giving_up
    cdef readonly int caution, train_reserve, pace, rival_pace, hurry, urgent
    cdef readonly int spare_card_time, spare_train_time, path_weight, path_lean, ending_worth
    cdef readonly int blind_draw, duel_cost_weight, duel_points_weight, whims, slips
    cdef readonly bint blocks, is_blind
