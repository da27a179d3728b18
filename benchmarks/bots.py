"""Speed and strength of the route bots, through `simulate` on one core.

Usage: python benchmarks/bots.py MAP
"""

import sys

from timing import print_yardstick, timed

import mapkit

RUNS = (("planner", 2, 10_000), ("planner", 4, 5_000), ("random", 2, 100_000))
STYLES = ("builder", "collector", "blocker", "casual", "random")


def main(name):
    map = mapkit.load(name)
    print_yardstick()
    print("Bot       Players   Games  Games a second  Mean turns  Mean score  Tickets completed")
    for bot, players, games in RUNS:
        figures, seconds = timed(mapkit.simulate, map, players, games=games, bots=[bot], jobs=1)
        print(
            f"{bot:<10}{players:>7}{games:>8}{games / seconds:>16.0f}{figures['mean_turns']:>12.1f}"
            f"{figures['mean_score']:>12.1f}{figures['ticket_completion']:>19.1%}"
        )
    print("\nWins against the planner, in 4,000 two-player games")
    for style in STYLES:
        figures = mapkit.simulate(map, 2, games=4_000, bots=[style, "planner"])
        print(f"{style:<10}{figures['bots'][0]['win_rate']:>7.1%}")


if __name__ == "__main__":
    main(sys.argv[1])
