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
    "Middle third",
    "Widest step",
    "Tickets completed",
    "Furthest ticket",
    "Furthest seat",
    "Notable findings",
    "Bonus line won",
]


def row(figures: dict[str, Any]) -> list[str]:
    profile = {trait["name"]: trait["value"] for trait in figures["profile"]}
    return [
        f"{profile['middle_tickets_share']:.0%}",
        str(profile["widest_ticket_gap"]),
        f"{profile['tickets_completed']:.1%}",
        f"{profile['furthest_ticket']:.3f}",
        f"{profile['furthest_seat']:.3f}",
        str(sum(finding["grade"] != "minor" for finding in figures["findings"])),
        ", ".join(f"{line['win_rate']:.0%}" for line in figures["bonus_lines"]),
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
