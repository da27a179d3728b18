"""Fits the planner's tastes by self-play, and prints them for `bots/style.py`.

Usage: python scripts/fit_planner.py ROUNDS MAP...

Each round tries random tastes around the present ones, on the same deals, against those and the
other built-in styles, and moves toward the best few (the cross-entropy method).
"""

import random
import sys
from statistics import fmean, pstdev

from mapkit.games.routes.bots.built_in import STYLES
from mapkit.games.routes.bots.planner import Planner
from mapkit.games.routes.bots.style import Style
from mapkit.maps.load import load_map

# Each taste that is fitted: its first spread, and its least value.
FITTED = {
    **dict.fromkeys(("train_price", "claim_price"), (6, 4)),
    **dict.fromkeys(("points_weight", "ticket_cost_weight", "ticket_bar", "giving_up"), (18, 0)),
    **dict.fromkeys(("caution", "hurry", "urgent", "path_weight", "path_lean"), (35, 0)),
    **dict.fromkeys(("train_reserve", "pace", "spare_train_time"), (12, 0)),
    "held_card_discount": (2, 0),
    "ticket_appetite": (15, -200),
    "spare_card_time": (25, 10),
    "ending_worth": (25, 0),
    "blind_draw": (8, 1),
    **dict.fromkeys(("duel_cost_weight", "duel_points_weight"), (15, 0)),
}
TRIED, KEPT, GAMES = 32, 8, 120


def wins(runner, tastes, rival, first_seed):
    """As a multiple of an even share."""
    players, won = runner.game.players, 0
    bots = [Planner(Style(**tastes)), *(Planner(Style(**rival)) for _ in range(players - 1))]
    for number in range(GAMES):
        seat = number % players
        winners = runner.play(bots[-seat:] + bots[:-seat], first_seed + number).winners()
        won += (seat in winners) / len(winners)
    return won * players / GAMES


def main(rounds, *names):
    maps, chance = [load_map(name) for name in names], random.Random(0)
    duels = [map.family.runner(map.game(2)) for map in maps]
    tables = [map.family.runner(map.game(min(4, max(map.rules)))) for map in maps]
    middle = {name: getattr(Style(), name) for name in FITTED}
    spread = {name: first for name, (first, _) in FITTED.items()}
    for number in range(int(rounds)):
        present = {name: round(value) for name, value in middle.items()}
        pairings = [(runner, present) for runner in (*duels, tables[number % len(tables)])]
        pairings += [(runner, present | STYLES["builder"]) for runner in duels[number % 2 :: 2]]
        tried = [
            {n: max(FITTED[n][1], round(chance.gauss(middle[n], spread[n]))) for n in FITTED}
            for _ in range(TRIED)
        ]
        tried.sort(key=lambda t: -sum(wins(r, t, rival, number * GAMES) for r, rival in pairings))
        for name, (first, _) in FITTED.items():
            best = [tastes[name] for tastes in tried[:KEPT]]
            middle[name] += (fmean(best) - middle[name]) * 0.7
            spread[name] = max(first / 2, (3 * spread[name] + pstdev(best)) / 4)
        print({name: round(value) for name, value in middle.items()}, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
