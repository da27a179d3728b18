"""The expert against the planner, two players, with each deal played from both seats.

Usage: python benchmarks/expert.py MAP [GAMES]
"""

import sys
from time import process_time

from mapkit import load


def play(map, seed, seat, thoughts):
    """The expert's share of the win, and its lead. Its CPU time for each move joins `thoughts`."""
    state = map.new_game(2, seed)
    bots = [map.bot("expert" if each == seat else "planner", 2 * seed + each) for each in range(2)]
    while not state.is_over:
        player = state.current_player
        view, start = state.view(player), process_time()
        state.apply(bots[player].choose(view))
        thoughts += [process_time() - start] * (player == seat)
    scores, winners = state.scores(), state.winners()
    return (seat in winners) / len(winners), scores[seat] - scores[1 - seat]


def main(name, games="200"):
    map, thoughts, wins, leads = load(name), [], 0, 0
    print("Games    Wins  Mean lead  Seconds a move: mean  longest")
    for played in range(1, int(games) + 1):
        win, lead = play(map, 9_000 + (played - 1) // 2, played % 2, thoughts)
        wins, leads = wins + win, leads + lead
        if played % 20 == 0:
            times = f"{sum(thoughts) / len(thoughts):>22.3f}{max(thoughts):>9.3f}"
            print(f"{played:>5}{wins / played:>8.1%}{leads / played:>11.1f}{times}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
