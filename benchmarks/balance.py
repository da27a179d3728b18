"""Prints how well balanced route maps are, from games between planners.

python benchmarks/balance.py [MAP...] [--games N] [--seed N]
"""

import argparse
from typing import Any

from mapkit.maps.load import load_map
from mapkit.maps.simulate import simulate

HEADINGS = [
    "Map",
    "Players",
    "Tickets completed",
    "Within 0.06 of the fit",
    "Furthest from the fit",
    "Furthest seat",
    "Least claimed pair",
    "Bonus line won",
]


def row(figures: dict[str, Any]) -> list[str]:
    held = [ticket for ticket in figures["tickets"] if ticket["holder_win_rate"] is not None]
    gaps = [abs(ticket["holder_win_rate"] - ticket["expected_win_rate"]) for ticket in held]
    even = 1 / figures["players"]
    return [
        f"{figures['ticket_completion']:.1%}",
        f"{sum(gap <= 0.06 for gap in gaps) / len(gaps):.0%}",
        f"{max(gaps):.3f}",
        f"{max(abs(seat['win_rate'] - even) for seat in figures['seats']):.3f}",
        f"{min(route['pair_claim_rate'] for route in figures['routes']):.1%}",
        ", ".join(f"{line['win_rate']:.0%}" for line in figures.get("bonus_lines", [])),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=["rydsgard", "oresund-runt"])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=61225)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    print("| " + " | ".join(HEADINGS) + " |\n" + "|---" * len(HEADINGS) + "|")
    for name in options.maps:
        loaded = load_map(name)
        for players in loaded.player_counts:
            playtest = simulate(
                loaded, players, games=options.games, seed=options.seed, jobs=options.jobs
            )
            cells = [name, str(players), *row(playtest.to_json())]
            print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
