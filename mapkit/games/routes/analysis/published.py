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
    "turns_a_player": (35, 44),
    "tickets_kept": (2.9, 5.9),
    "tickets_completed": (0.91, 0.98),
    "furthest_seat": (0.02, 0.06),
    "furthest_ticket": (0.09, 0.28),
}
# USA and Europe, with 2, 3, 4 and 5 players, as benchmarks/published.py prints them.
TWO_BOARDS: dict[str, dict[int, Range]] = {
    "widest_ticket_gap": dict.fromkeys((2, 3, 4, 5), (1, 3)),
    "tickets_blocked": {2: (0.34, 0.42), 3: (0.51, 0.65), 4: (0.55, 0.63), 5: (0.66, 0.75)},
    "close_games": {2: (0.31, 0.42), 3: (0.46, 0.56), 4: (0.56, 0.62), 5: (0.54, 0.66)},
    "stronger_bot_wins": {2: (0.7, 0.82), 3: (0.71, 0.83), 4: (0.75, 0.82), 5: (0.73, 0.81)},
    "newcomer_score": {2: (0.87, 0.9), 3: (0.9, 0.92), 4: (0.91, 0.92), 5: (0.93, 0.94)},
}


def published_range(name: str, players: int) -> Range | None:
    return FIVE_BOARDS.get(name) or TWO_BOARDS.get(name, {}).get(players)
