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
TWO_BOARDS: dict[str, dict[int, Range]] = {}


def published_range(name: str, players: int) -> Range | None:
    return FIVE_BOARDS.get(name) or TWO_BOARDS.get(name, {}).get(players)
