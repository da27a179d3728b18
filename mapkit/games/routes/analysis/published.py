"""How published boards measure: the yardstick of a map's profile and of its findings.

docs/benchmarks.md has the boards and the method.
"""

Range = tuple[float, float]

# USA, Europe, India, Nordic Countries and Legendary Asia, over all their player counts.
FIVE_BOARDS: dict[str, Range] = {
    "commonest_length_share": (0.35, 0.44),
    "different_lengths": (6, 7),
    "low_tickets_share": (0.17, 0.46),
    "middle_tickets_share": (0.41, 0.62),
    "top_tickets_share": (0.13, 0.23),
    "turns_a_player": (34, 44),
    "tickets_kept": (2.3, 5.9),
    "tickets_completed": (0.86, 0.99),
    "furthest_seat": (0.02, 0.07),
    "furthest_ticket": (0.09, 0.28),
}
# USA and Europe, with 2, 3, 4 and 5 players, as benchmarks/published.py prints them.
TWO_BOARDS: dict[str, dict[int, Range]] = {
    "widest_ticket_gap": dict.fromkeys((2, 3, 4, 5), (1, 3)),
    "tickets_blocked": {2: (0.28, 0.39), 3: (0.47, 0.67), 4: (0.51, 0.64), 5: (0.6, 0.75)},
    "close_games": {2: (0.31, 0.39), 3: (0.44, 0.53), 4: (0.52, 0.61), 5: (0.57, 0.65)},
    "stronger_bot_wins": {2: (0.8, 0.81), 3: (0.75, 0.78), 4: (0.78, 0.79), 5: (0.77, 0.77)},
    "newcomer_score": {2: (0.84, 0.89), 3: (0.9, 0.92), 4: (0.9, 0.93), 5: (0.93, 0.95)},
}


def published_range(name: str, players: int) -> Range | None:
    return FIVE_BOARDS.get(name) or TWO_BOARDS.get(name, {}).get(players)
