"""The expert against the planner, two players, with each deal played from both seats.

Usage: python benchmarks/expert.py MAP [GAMES]

It ends with the moves at which the expert overruled the planner: the planner's likely mistakes.
"""

import sys
from collections import Counter
from time import process_time

from mapkit import load


def play(map, seed, seat, thoughts, overruled):
    """The expert's share of the win, and its lead. Its CPU time for each move joins `thoughts`."""
    state = map.new_game(2, seed)
    bots = [map.bot("expert" if each == seat else "planner", 2 * seed + each) for each in range(2)]
    while not state.is_over:
        player = state.current_player
        view, start = state.view(player), process_time()
        action = bots[player].choose(view)
        if player == seat:
            thoughts.append(process_time() - start)
            if action != bots[seat].advised:
                overruled[
                    tuple(view.describe(a)["kind"] for a in (bots[seat].advised, action))
                ] += 1
        state.apply(action)
    scores, winners = state.scores(), state.winners()
    return (seat in winners) / len(winners), scores[seat] - scores[1 - seat]


def main(name, games="200"):
    map, thoughts, overruled, wins, leads = load(name), [], Counter(), 0, 0
    print("Games    Wins  Mean lead  Seconds a move: mean  longest")
    for played in range(1, int(games) + 1):
        win, lead = play(map, 9_000 + (played - 1) // 2, played % 2, thoughts, overruled)
        wins, leads = wins + win, leads + lead
        if played % 20 == 0:
            times = f"{sum(thoughts) / len(thoughts):>22.3f}{max(thoughts):>9.3f}"
            print(f"{played:>5}{wins / played:>8.1%}{leads / played:>11.1f}{times}", flush=True)
    print(f"\nOf {len(thoughts):,} decisions")
    for (advised, chosen), times in overruled.most_common():
        print(f"{times:>5}  {chosen} in place of {advised}")


if __name__ == "__main__":
    main(*sys.argv[1:])
