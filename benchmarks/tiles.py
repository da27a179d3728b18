"""Speed and strength of the track-laying game's bots, through `simulate` on one core."""

import sys
import time

from timing import print_yardstick

from mapkit.maps.load import load_map
from mapkit.maps.simulate import simulate

GAMES = int(sys.argv[1]) if sys.argv[1:] else 200


def run(loaded, players, bots):
    """The tally, and the games played in a second of processor time."""
    start = time.process_time()
    tally = simulate(loaded, players, games=GAMES, bots=bots, jobs=1).tally
    return tally, GAMES / (time.process_time() - start)


def row(town, variants):
    loaded = load_map(town, variants)
    duel, _ = run(loaded, 2, ("planner", "random"))
    cells = [f"{duel.win_rate(bot='planner').value:.1%}"]
    for players in loaded.player_counts:
        tally, speed = run(loaded, players, ("planner",))
        cells.append(f"{1 - tally.draw_rate.value:.1%}, {speed:.0f}/s")
    return [" ".join([town, *variants]), *cells]


def main():
    print_yardstick()
    print(f"{GAMES} games a cell; between planners: games with a winner, and games a second\n")
    header = ["Town", "Beats random", *(f"{players} planners" for players in range(2, 6))]
    print("".join(f"{cell:<16}" for cell in header).rstrip())
    for town in ("linie-1", "lillstad"):
        for variants in ((), ("long",), ("1995",)):
            print("".join(f"{cell:<16}" for cell in row(town, variants)).rstrip(), flush=True)


if __name__ == "__main__":
    main()
