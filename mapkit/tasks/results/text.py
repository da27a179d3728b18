"""The results as text. Whatever a file holds, no line of it can steer a terminal."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from mapkit.documents import limits
from mapkit.documents.json.values import Json
from mapkit.documents.wording import counted, printable, with_players

_WIDTH = 96
_MOST_LISTED = 12


def results_text(results: Json) -> str:
    games = counted(len(results["games"]), "game")
    lines = [
        f"{results['map']}, draft {results['fingerprint']}: {games}",
        *wrap(results["caution"], _WIDTH),
        *_draft(results),
        *_failed_tickets(results["tickets"]),
        *_unused_routes(results["unused_routes"]),
        *_opinions(results),
    ]
    for other in results["other_drafts"]:
        games = counted(len(other["games"]), "game")
        lines += [
            "",
            f"Kept apart: {games} of another draft, {other['map']} {other['fingerprint']}",
        ]
        lines += (f"  {line}" if line else "" for line in (*_draft(other), *_opinions(other)))
    return "\n".join(map(printable, lines))


def _draft(draft: Json) -> Iterator[str]:
    yield from [""] if draft["games"] else []
    yield from map(_game, draft["games"])
    if draft["mean_minutes"] is not None:
        yield f"A finished game took {draft['mean_minutes']:.0f} minutes on average."
    for figures in draft["by_players"]:
        yield ""
        yield from _table(list(_figures(figures)))


def _game(game: Json) -> str:
    players = game["players"]
    seats = ", ".join(
        " ".join(filter(None, [p["name"], "(bot)" * p["bot"], _number(p["score"], "d", "")]))
        + " (won)" * p["won"]
        for p in players
    )
    is_unfinished = bool(players) and players[0]["score"] is None
    minutes = "" if game["minutes"] is None else f"{game['minutes']:.0f} min"
    facts = [game["date"], seats or "not scored", "unfinished" * is_unfinished, minutes]
    return f"{', '.join(game['files'])}: {'; '.join(filter(None, facts))}"


def _figures(figures: Json) -> Iterator[list[str]]:
    people, bots = figures["people"], figures["bots"]

    def row(title: str, key: str, form: str) -> list[str]:
        span = people.get(f"{key}_interval", "")
        reach = " to ".join(format(end, form) for end in span) if span is not None else "unknown"
        beside = [_number(bots[key], form)] if bots else []
        return [title, _number(people[key], form), reach, *beside]

    yield [with_players([figures["players"]]).capitalize(), "People", "95% range"] + [
        "Bots"
    ] * bool(bots)
    yield row("Games", "games", ",")
    yield row("Mean score", "mean_score", ".1f")
    for source, points in people["sources"].items():
        beside = [_number(bots["sources"].get(source), ".1f")] if bots else []
        yield [f"  {source.replace('_', ' ')}", _number(points, ".1f"), "", *beside]
    yield row("Tickets completed", "ticket_completion", ".0%")
    yield row("Tickets a player", "mean_tickets_kept", ".1f")


def _failed_tickets(tickets: Sequence[Json]) -> Iterator[str]:
    rows = [
        [t["name"], f"{t['completed']} of {t['kept']}", _number(t["bot_completion_rate"], ".0%")]
        for t in tickets
        if t["completed"] < t["kept"]
    ]
    return _list(["Tickets that people failed", "People completed", "Bots complete"], rows)


def _unused_routes(routes: Sequence[Json]) -> Iterator[str]:
    rows = [[r["name"], f"{r['bot_claim_rate']:.0%}", f"{r['by_chance']:.0%}"] for r in routes]
    header = ["Unused routes, which no person claimed", "Claimed in bot games", "Unused by chance"]
    return _list(header, rows)


def _opinions(draft: Json) -> Iterator[str]:
    if not draft["opinions"]:
        return
    ratings = counted(sum(each["rating"] is not None for each in draft["opinions"]), "rating")
    mean = draft["mean_rating"]
    yield ""
    yield "Comments" + (f", and {ratings}: {mean:.1f} of {limits.RATING}" if mean else "")
    for opinion in draft["opinions"]:
        rating = opinion["rating"] and f"{opinion['rating']:g} of {limits.RATING}"
        yield "  " + ", ".join(
            filter(None, [opinion["by"], opinion["date"], rating, opinion["file"]])
        )
        # Each line is marked, so that a comment cannot pass for a part of the report.
        for paragraph in (opinion["comment"] or "").splitlines():
            yield from (f"    | {line}" for line in wrap(paragraph, _WIDTH - 6) or [""])


def _list(header: list[str], rows: list[list[str]]) -> Iterator[str]:
    if rows:
        yield ""
        yield from _table([header, *rows[:_MOST_LISTED]])
    if len(rows) > _MOST_LISTED:
        yield f"  and {len(rows) - _MOST_LISTED} more, which --json lists"


def _table(rows: list[list[str]]) -> Iterator[str]:
    rows = [rows[0], *([f"  {row[0]}", *row[1:]] for row in rows[1:])]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "   ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()


def _number(value: float | None, form: str, unknown: str = "–") -> str:
    return unknown if value is None else format(value, form)
