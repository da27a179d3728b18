"""People's figures for each draft, with the bots' beside those of the draft at hand."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from math import prod
from statistics import fmean
from typing import Any

from mapkit.documents.json.values import Json
from mapkit.documents.wording import counted
from mapkit.maps.family import Loaded
from mapkit.play.statistics import mean, rate
from mapkit.tasks.printing.printables import fingerprint
from mapkit.tasks.results.played_games import PlayedGame

_MANY_GAMES = 30


def results_of(
    loaded: Loaded[Any, Any], games: Sequence[PlayedGame], playtest: Callable[[int], Json]
) -> Json:
    """`playtest` gives the JSON of bot games with a number of players."""
    current = fingerprint(loaded)
    own = [game for game in games if game.draft == current]
    scored = [game for game in own if game.sheet]
    bots = {players: playtest(players) for players in sorted({len(g.names) for g in scored})}
    others = dict.fromkeys(game.draft for game in games if game.draft != current)
    return {
        "map": loaded.map.name,
        "fingerprint": current,
        **_draft(own, bots),
        "tickets": _tickets(loaded, scored, bots),
        "unused_routes": _unused_routes(loaded, scored, bots),
        "caution": _caution(scored),
        "other_drafts": [
            {"map": apart[0].map_name, "fingerprint": draft, **_draft(apart, {})}
            for draft in others
            if (apart := [game for game in games if game.draft == draft])
        ],
    }


def _draft(games: Sequence[PlayedGame], bots: dict[int, Json]) -> Json:
    scored = [game for game in games if game.sheet]
    opinions = [(game, opinion) for game in games for opinion in game.opinions]
    return {
        "games": list(map(_game, games)),
        "by_players": [
            _figures([game for game in scored if len(game.names) == players], bots.get(players))
            for players in sorted({len(game.names) for game in scored})
        ],
        "mean_minutes": _mean(game.minutes for game in scored),
        "mean_rating": _mean(opinion.rating for _, opinion in opinions),
        "opinions": [asdict(opinion) | {"date": game.date} for game, opinion in opinions],
    }


def _game(game: PlayedGame) -> Json:
    return {
        "files": game.files,
        "date": game.date,
        "minutes": game.minutes,
        "players": [
            {
                "name": name,
                "bot": seat not in game.people,
                "score": game.sheet[seat]["total"] if game.sheet else None,
                "won": seat in game.winners,
            }
            for seat, name in enumerate(game.names)
        ],
    }


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), 2) if known else None


def _sheets(game: PlayedGame) -> list[Json]:
    return [sheet for seat, sheet in enumerate(game.sheet or ()) if seat in game.people]


def _journeys(games: Iterable[PlayedGame]) -> list[Json]:
    held = (ticket for game in games for sheet in _sheets(game) for ticket in sheet["tickets"])
    return [ticket for ticket in held if "completed" in ticket]


def _figures(games: Sequence[PlayedGame], bots: Json | None) -> Json:
    sheets, journeys = [sheet for game in games for sheet in _sheets(game)], _journeys(games)
    completion = rate(sum(ticket["completed"] for ticket in journeys), len(journeys))
    score = fmean(sheet["total"] for sheet in sheets)
    return {
        "players": len(games[0].names),
        "people": {
            "games": len(games),
            "mean_score": round(score, 2),
            "mean_score_interval": _interval(score, games),
            "ticket_completion": completion.value if journeys else None,
            "ticket_completion_interval": list(completion.bounds()) if journeys else None,
            "mean_tickets_kept": round(len(journeys) / len(sheets), 2),
            "sources": {
                s: _mean(each["points"].get(s) for each in sheets) for s in sheets[0]["points"]
            },
        },
        "bots": bots
        and {
            **{key: bots[key] for key in ("games", "mean_score", "ticket_completion")},
            "mean_tickets_kept": bots["mean_tickets_kept"],
            "sources": {source: won["mean_points"] for source, won in bots["sources"].items()},
        },
    }


def _interval(score: float, games: Sequence[PlayedGame]) -> list[float] | None:
    """Student's 95%, over games: scores at one table rise and fall together."""
    from scipy.special import stdtrit

    if len(games) < 2:
        return None
    means = [fmean(sheet["total"] for sheet in _sheets(game)) for game in games]
    error = mean(sum(means), sum(each * each for each in means), len(means)).error
    reach = float(stdtrit(len(means) - 1, 0.975)) * error
    return [round(score - reach, 2), round(score + reach, 2)]


def _tickets(
    loaded: Loaded[Any, Any], games: Sequence[PlayedGame], bots: dict[int, Json]
) -> list[Json]:
    """Those that a person kept, the most often failed first."""
    outcomes: dict[int, list[bool]] = {}
    for ticket in _journeys(games):
        outcomes.setdefault(ticket["ticket"], []).append(ticket["completed"])
    rates = [
        {t["index"]: t["completion_rate"] for t in bots[len(g.names)]["tickets"]} for g in games
    ]
    return [
        {
            "index": index,
            "name": loaded.map.tickets[index].name,
            "kept": len(done),
            "completed": sum(done),
            "bot_completion_rate": _mean(each.get(index) for each in rates),
        }
        for index, done in sorted(outcomes.items(), key=lambda o: (-o[1].count(False), o[0]))
    ]


def _unused_routes(
    loaded: Loaded[Any, Any], games: Sequence[PlayedGame], bots: dict[int, Json]
) -> list[Json]:
    """Those that no person claimed, the most surprising first."""
    told = {pair for game in games for pair in game.claimed}
    unused = []
    for track, route in enumerate(loaded.map.routes if games else ()):
        if route.pair in told:
            continue
        told.add(route.pair)
        rates = [bots[len(game.names)]["routes"][track]["pair_claim_rate"] for game in games]
        shares = (len(game.people) / len(game.names) for game in games)
        # How often bots in the people's seats would have left it alone in as many games.
        chance = prod(1 - each * share for each, share in zip(rates, shares, strict=True))
        entry = {"from": route.start, "to": route.end, "name": route.name}
        unused.append(entry | {"bot_claim_rate": _mean(rates), "by_chance": round(chance, 4)})
    return sorted(unused, key=lambda entry: entry["by_chance"])


def _caution(games: Sequence[PlayedGame]) -> str:
    if not games:
        return "No finished game is of this draft, so there is nothing to compare."
    # The largest chance at which a thing is still missed in all the games one time in twenty.
    missed = 1 - 0.05 ** (1 / len(games))
    worth = f"{counted(len(games), 'game')} {'proves' if len(games) == 1 else 'prove'} little"
    return (
        f"{worth if len(games) < _MANY_GAMES else 'Even these games miss things'}: something that "
        f"never happened here could still happen in {missed:.0%} of all games. Where the bots' "
        "figure lies within the people's range, the difference may be luck."
    )
