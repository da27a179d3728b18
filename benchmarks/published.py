"""Prints the profile of published boards, and the ranges that analysis/published.py holds.

python benchmarks/published.py MAP... [--games N]
"""

import argparse
from collections import defaultdict

from mapkit.games.routes.analysis.published import FIVE_BOARDS
from mapkit.maps.load import load_map
from mapkit.maps.simulate import simulate

AGAINST_CASUAL = ("stronger_bot_wins", "newcomer_score")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="+")
    parser.add_argument("--games", type=int, default=3_000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    values: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for loaded in map(load_map, options.maps):
        for players in loaded.player_counts:
            alone = simulate(loaded, players, games=options.games, jobs=options.jobs)
            bots, games = ["planner", "casual"], options.games // 2
            mixed = simulate(loaded, players, games=games, bots=bots, jobs=options.jobs)
            for own, beside in zip(alone.profile(), mixed.profile(), strict=True):
                trait = beside if own.name in AGAINST_CASUAL else own
                values[trait.name][players].append(round(trait.value or 0, 2))
            weights = [f"{advice.code} {advice.weight:.2f}" for advice in alone.findings()[:3]]
            notable = sum(advice.is_notable for advice in alone.findings())
            print(f"{loaded.map.name}, {players} players: {notable} notable;", *weights, flush=True)
    for name, by_players in values.items():
        ranges = {players: (min(found), max(found)) for players, found in by_players.items()}
        print(name, ranges, f"against {FIVE_BOARDS[name]}" if name in FIVE_BOARDS else "")


if __name__ == "__main__":
    main()
