"""Playtests a map of any family."""

import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from mapkit.compiled import runs_interpreted
from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.maps.family import Loaded, family_named
from mapkit.play.analysis import Yardstick
from mapkit.play.batches import Run
from mapkit.play.find_bot import BotSpec, bot_name, make_bot
from mapkit.play.game_runner import GameRunner
from mapkit.play.playtest import Playtest
from mapkit.play.protocols import Bot, Game
from mapkit.play.runs import Progress, play_games

_GAMES = 1_000
_GAMES_INTERPRETED = 100
# With a bot that takes seconds a game.
_GAMES_SLOW = 20
# The profile's mixed games are one for every so many others, within these bounds.
_GAMES_A_MIXED_GAME, _FEWEST_MIXED, _MOST_MIXED = 8, 24, 250


@dataclass(frozen=True)
class _Setup:
    """Compiled objects do not pickle, so a worker gets JSON and builds the game itself."""

    family: str
    map_json: str
    rules_json: str
    players: int

    def runner(self) -> GameRunner[Any]:
        return family_named(self.family).runner(_built.game(self))

    def built_in_bots(self) -> Mapping[str, Callable[[], Bot]]:
        return family_named(self.family).bots()

    def game(self) -> Game:
        family = family_named(self.family)
        map = family.map_model.model_validate_json(self.map_json)
        rules = family.rules_model.model_validate_json(self.rules_json)
        return family.game(map, rules, self.players)


class _Built(threading.local):
    """The last few games that each thread built: a worker plays many batches of the same ones."""

    def __init__(self) -> None:
        self.game = lru_cache(maxsize=limits.PLAYERS)(_Setup.game)


_built = _Built()


@dataclass(frozen=True)
class Plan:
    """The keywords of `simulate`."""

    games: int | None = None
    bots: Sequence[BotSpec] | BotSpec = ("planner",)
    seed: int = 0
    jobs: int | None = None
    executor: Executor | None = None
    progress: Progress | None = None
    stop: threading.Event | None = None
    # Whether the profile gets its games between a strong bot and a weak one.
    mixed_games: bool = True
    # The least weight of the findings that `with_advice` plays edits for.
    advise_from: float = 0.0


def default_games(loaded: Loaded[Any, Any]) -> int:
    return _GAMES_INTERPRETED if runs_interpreted(loaded.family.name) else _GAMES


def interpreted_notice(loaded: Loaded[Any, Any]) -> str | None:
    if not runs_interpreted(loaded.family.name):
        return None
    return (
        "note: the engine is running interpreted, which gives the same games far more slowly, so "
        "fewer are played by default; mapkit --version says how to get full speed"
    )


def simulate(
    loaded: Loaded[Any, Any],
    players: int | None = None,
    *,
    games: int | None = None,
    bots: Sequence[BotSpec] | BotSpec = ("planner",),
    seed: int = 0,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
    advise: bool = False,
) -> Playtest:
    """Play many bot games, by default with the most players that the map allows.

    A bot is a built-in name, "module:Class" or a class. `jobs` is the most processes to use, or
    with an `executor`, how many of its workers to keep busy. `progress(done, games)` is called as
    games finish. Once `stop` is set, the games so far are returned. `advise` goes on to
    `with_advice`, for which `progress` starts again.
    """
    players = max(loaded.player_counts) if players is None else players
    plan = Plan(games, bots, seed, jobs, executor, progress, stop)
    (playtest,) = simulate_together([(loaded, players)], plan)
    return with_advice(loaded, playtest, plan) if advise else playtest


def with_advice(loaded: Loaded[Any, Any], playtest: Playtest, plan: Plan) -> Playtest:
    """Plays edits for each finding, which then suggests one that helped, or says that none did."""
    if playtest.interrupted:
        return playtest
    return replace(playtest, advised=tuple(loaded.family.tested_advice(loaded, playtest, plan)))


def simulate_together(tables: Sequence[tuple[Loaded[Any, Any], int]], plan: Plan) -> list[Playtest]:
    """A playtest of each map and player count, all of one family, and all equally long."""
    first, bots, jobs = tables[0][0], plan.bots, plan.jobs
    lineup = (bots,) if isinstance(bots, str) or not isinstance(bots, Sequence) else tuple(bots)
    if any(number is not None and number < 1 for number in (plan.games, jobs)):
        raise MapkitError("a playtest needs at least one game and at least one job")
    if not 1 <= len(lineup) <= limits.PLAYERS:
        raise MapkitError(f"a playtest takes 1 to {limits.PLAYERS} bots, not {len(lineup)}")
    built_in = first.family.bots()
    # A wrong name is refused here, before any worker starts.
    made = [make_bot(bot, built_in) for bot in lineup]
    is_slow = any(getattr(bot, "is_slow", False) for bot in made)
    games = plan.games or (_GAMES_SLOW if is_slow else default_games(first))
    runs = [Run(_setup(loaded, players), lineup, plan.seed) for loaded, players in tables]
    tallies = play_games(
        runs, games, jobs=jobs, executor=plan.executor, progress=plan.progress, stop=plan.stop
    )
    if not tallies[0].games:
        raise MapkitError("stopped before any game was finished")
    names = tuple(dict.fromkeys(map(bot_name, lineup)))
    playtests = [
        Playtest(
            name=loaded.map.name,
            variants=loaded.variants,
            bots=names,
            styles=tuple(name for name in names if name in built_in),
            seed=plan.seed,
            interrupted=tally.games < games,
            tally=tally,
            analyst=loaded.family.analyst(loaded),
        )
        for (loaded, _), tally in zip(tables, tallies, strict=True)
    ]
    return _with_mixed_games(playtests, runs, plan) if plan.mixed_games else playtests


def _with_mixed_games(playtests: list[Playtest], runs: list[Run], plan: Plan) -> list[Playtest]:
    """They are played beside those of the strong bot alone, unless they are the run itself."""
    first = playtests[0]
    table = first.analyst.mixed_table if isinstance(first.analyst, Yardstick) else ()
    if sorted(map(bot_name, runs[0].bots)) == sorted(table):
        return [replace(playtest, mixed=playtest.tally) for playtest in playtests]
    if first.bots != table[:1] or first.interrupted:
        return playtests
    games = first.tally.games
    games = min(games, max(games // _GAMES_A_MIXED_GAME, _FEWEST_MIXED), _MOST_MIXED)
    runs = [replace(run, bots=table) for run in runs]
    tallies = play_games(runs, games, jobs=plan.jobs, executor=plan.executor)
    return [replace(each, mixed=tally) for each, tally in zip(playtests, tallies, strict=True)]


def _setup(loaded: Loaded[Any, Any], players: int) -> _Setup:
    loaded.game(players)  # Refuses a player count that the rules do not allow.
    map_json, rules_json = (
        model.model_dump_json(by_alias=True, exclude_unset=True)
        for model in (loaded.map, loaded.rules[players])
    )
    return _Setup(loaded.family.name, map_json, rules_json, players)
