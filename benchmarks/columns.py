"""Speed and strength of the column game's bots, through `simulate` on one core."""

from timing import print_yardstick, timed

from mapkit.maps.load import load_map
from mapkit.maps.simulate import simulate

GAMES = 2_000


def main():
    loaded = load_map("trambahn")
    print_yardstick()
    print(f"{'Bots':<18}{'Games':>7}{'Games a second':>16}{'Mean score':>12}{'First bot wins':>16}")
    for bots in (("planner", "planner"), ("planner", "random")):
        playtest, seconds = timed(simulate, loaded, 2, games=GAMES, bots=bots, jobs=1)
        figures = playtest.to_json()
        wins = next(bot["win_rate"] for bot in figures["bots"] if bot["name"] == bots[0])
        speed, score = GAMES / seconds, figures["mean_score"]
        print(f"{', '.join(bots):<18}{GAMES:>7}{speed:>16.0f}{score:>12.1f}{wins:>16.1%}")


if __name__ == "__main__":
    main()
