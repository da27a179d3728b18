"""Playtests a map of any family."""

import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

from mapkit.compiled import runs_interpreted
from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.games.family import family_named
from mapkit.games.loaded import Loaded
from mapkit.play.batches import Run
from mapkit.play.host import Host
from mapkit.play.playtest import Playtest
from mapkit.play.protocols import Bot, Game
from mapkit.play.roster import BotSpec, bot_name, make_bot
from mapkit.play.runs import Progress, play_games

_GAMES = 1_000
_GAMES_INTERPRETED = 100

# The last game that each thread built: a worker plays many batches of the same one.
_built = threading.local()


@dataclass(frozen=True)
class _Setup:
    """Compiled objects do not pickle, so a worker gets JSON and builds the game itself."""

    family: str
    map_json: str
    rules_json: str
    players: int

    def host(self) -> Host[Any]:
        if getattr(_built, "setup", None) != self:
            _built.game, _built.setup = self._game(), self
        return family_named(self.family).host(_built.game)

    def built_in_bots(self) -> Mapping[str, Callable[[], Bot]]:
        return family_named(self.family).bots()

    def _game(self) -> Game:
        family = family_named(self.family)
        map = family.map_model.model_validate_json(self.map_json)
        rules = family.rules_model.model_validate_json(self.rules_json)
        return family.game(map, rules, self.players)


def default_games(loaded: Loaded[Any, Any]) -> int:
    return _GAMES_INTERPRETED if runs_interpreted(loaded.family.name) else _GAMES


def interpreted_notice(loaded: Loaded[Any, Any]) -> str | None:
    if not runs_interpreted(loaded.family.name):
        return None
    return (
        "note: the engine is running interpreted, which gives the same games far more slowly, so "
        "fewer are played by default; install mapkit again with a C compiler for full speed"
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
) -> Playtest:
    """Play many bot games, by default with the most players that the map allows.

    A bot is a built-in name, "module:Class" or a class. `jobs` is the most processes to use, or
    with an `executor`, how many of its workers to keep busy. `progress(done, games)` is called as
    games finish. Once `stop` is set, the games so far are returned.
    """
    players = max(loaded.player_counts) if players is None else players
    games = default_games(loaded) if games is None else games
    lineup = (bots,) if isinstance(bots, str) or not isinstance(bots, Sequence) else tuple(bots)
    if games < 1 or (jobs is not None and jobs < 1):
        raise MapkitError("a playtest needs at least one game and at least one job")
    if not 1 <= len(lineup) <= limits.PLAYERS:
        raise MapkitError(f"a playtest takes 1 to {limits.PLAYERS} bots, not {len(lineup)}")
    built_in = loaded.family.bots()
    for bot in lineup:
        make_bot(bot, built_in)  # A wrong name is refused before any worker starts.
    run = Run(_setup(loaded, players), lineup, seed)
    tally = play_games(run, games, jobs=jobs, executor=executor, progress=progress, stop=stop)
    if not tally.games:
        raise MapkitError("stopped before any game was finished")
    names = tuple(dict.fromkeys(map(bot_name, lineup)))
    return Playtest(
        name=loaded.map.name,
        variants=loaded.variants,
        bots=names,
        styles=tuple(name for name in names if name in built_in),
        seed=seed,
        interrupted=tally.games < games,
        tally=tally,
        analyst=loaded.family.analyst(loaded),
    )


def _setup(loaded: Loaded[Any, Any], players: int) -> _Setup:
    game = loaded.game(players)
    map_json, rules_json = (
        model.model_dump_json(by_alias=True, exclude_unset=True)
        for model in (loaded.map, loaded.rules[players])
    )
    _built.game, _built.setup = game, _Setup(loaded.family.name, map_json, rules_json, players)
    setup: _Setup = _built.setup
    return setup
