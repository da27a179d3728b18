"""Lays a position's trains and stations on the engine's board, which says what is open."""

from mapkit.documents.findings.finding import JsonPath
from mapkit.documents.wording import counted, listed, shown, with_players
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.model.map import BonusLine
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.model.position import Position
from mapkit.games.routes.position.faults import (
    AMBIGUOUS,
    NOT_ON_MAP,
    TAKEN,
    TOO_MANY,
    UNFINISHED,
    Faults,
)
from mapkit.games.routes.tables import vocabulary
from mapkit.play.chance import Chance


class TableBoard:
    def __init__(self, game: RouteGame, position: Position, faults: Faults) -> None:
        self._game, self._position, self._faults = game, position, faults
        self._routes = game.map.routes
        self._board = game.empty_state(Chance()).board
        self._cities = {city.name: number for number, city in enumerate(game.map.cities)}
        self._between = Pairs(game.map).tracks
        self._owners: dict[int, int] = {}
        # The players with a route that could not be laid, whose lines therefore cannot be judged.
        self._in_doubt: set[int] = set()

    def tracks(self) -> list[list[int]]:
        players = self._position.players
        claims = [
            (seat, held, ("players", seat, "routes", place))
            for seat, player in enumerate(players)
            for place, held in enumerate(player.routes)
        ]
        # Those who name a track go first, so that the others can have what is left.
        ids = {route.id for route in self._routes}
        for seat, held, path in sorted(claims, key=lambda c: (-len(c[1]), c[1][-1] not in ids)):
            if (track := self._track(seat, held, path)) is None:
                self._in_doubt.add(seat)
            else:
                self._board.build_track(track, seat)
                self._owners[track] = seat
        for seat, player in enumerate(players):
            if (left := self._board.trains[seat]) < 0:
                trains = self._game.rules.trains
                message = (
                    f"{player.name}'s routes take {trains - left} trains, but each player has "
                    f"{trains} {with_players([len(players)])}"
                )
                self._faults.add(TOO_MANY, ("players", seat, "routes"), message)
        return [[t for t, owner in self._owners.items() if owner == s] for s in range(len(players))]

    def _track(self, seat: int, held: list[str], path: JsonPath) -> int | None:
        meant = self._meant(held, path)
        free = [track for track in meant if self._board.is_open(track, seat)]
        if meant and not free:
            self._faults.add(TAKEN, path, self._why_shut(seat, held, meant))
        elif len({self._routes[track].length for track in free}) > 1:
            message = (
                f"the tracks of {way_name(*held[:2])} differ in length; "
                f"say which with a third item: {self._choices(free)}"
            )
            self._faults.add(AMBIGUOUS, path, message)
        elif free:
            return free[0]
        return None

    def _meant(self, held: list[str], path: JsonPath) -> list[int]:
        start, end, *which = held
        known = [self._faults.is_known(held[n], self._cities, "city", (*path, n)) for n in (0, 1)]
        if not all(known):
            return []
        tracks = self._between.get(frozenset((start, end)), [])
        if not tracks:
            near = sorted(
                city for pair in self._between if start in pair for city in pair - {start}
            )
            message = (
                f"no route joins {start} and {end}; from {start} they go to {listed(near, most=12)}"
            )
            self._faults.add(NOT_ON_MAP, path, message)
        if not which or not tracks:
            return tracks
        named = [track for track in tracks if self._routes[track].id == which[0]]
        colors = [self._routes[track].color for track in tracks]
        color = which[0] if which[0] in colors else vocabulary.color(which[0])
        found = named or [track for track in tracks if self._routes[track].color == color]
        if not found:
            name = way_name(start, end)
            message = f"{name} has no track {shown(which[0])}; it has {self._choices(tracks)}"
            self._faults.add(NOT_ON_MAP, (*path, 2), message)
        return found

    def _choices(self, tracks: list[int]) -> str:
        routes = [self._routes[track] for track in tracks]
        names = [route.id or route.color for route in routes]
        words = [
            f"{shown(n)} ({route.length} long)" for n, route in zip(names, routes, strict=True)
        ]
        alike = "" if len(set(names)) == len(names) else ", which need an id each in the map"
        return listed(words, "or", most=12) + alike

    def _why_shut(self, seat: int, held: list[str], meant: list[int]) -> str:
        name, names = way_name(*held[:2]), self._faults.names
        owners = [self._owners[t] for t in self._between[frozenset(held[:2])] if t in self._owners]
        others = listed(names[owner] for owner in owners)
        if seat in owners:
            return f"{names[seat]} has {name} already, and nobody may hold two of its tracks"
        if all(track in self._owners for track in meant):
            return f"{name} is taken by {others}"
        count = with_players([len(names)])
        return f"{others} has {name}, and {count} that closes its other tracks"

    def stations(self) -> list[list[int]]:
        most, names = self._game.rules.station_count, self._faults.names
        built: dict[str, int] = {}
        for seat, player in enumerate(self._position.players):
            path = ("players", seat, "stations")
            if len(player.stations) > most:
                message = (
                    f"{player.name} has built {counted(len(player.stations), 'station')}, "
                    f"but each player has {most or 'none'} {with_players([len(names)])}"
                )
                self._faults.add(TOO_MANY, path, message)
            for place, city in enumerate(player.stations):
                if city in built:
                    message = f"{city} has a station already, built by {names[built[city]]}"
                    self._faults.add(TAKEN, (*path, place), message)
                elif self._faults.is_known(city, self._cities, "city", (*path, place)):
                    built[city] = seat
        return [[self._cities[c] for c in built if built[c] == s] for s in range(len(names))]

    def finishers(self) -> dict[int, list[int]]:
        """For each bonus line, all who completed it, in order. The tracks are laid first."""
        lines = self._game.map.bonus_lines
        known = [line.name for line in lines]
        for name in self._position.bonus_lines:
            self._faults.is_known(name, known, "bonus line", ("bonus_lines", name))
        return {number: self._order(number, line) for number, line in enumerate(lines)}

    def _order(self, number: int, line: BonusLine) -> list[int]:
        names = self._faults.names
        done = [seat for seat in range(len(names)) if not self._gaps(line, seat)]
        order: list[int] = []
        given = self._position.bonus_lines.get(line.name, [])
        for place, name in enumerate(given):
            path = ("bonus_lines", line.name, place)
            if not self._faults.is_known(name, names, "player", path):
                continue
            seat = names.index(name)
            if seat in order:
                self._faults.add(TAKEN, path, f"{name} can complete {line.name} only once")
            elif seat not in done and seat not in self._in_doubt:
                message = (
                    f"{name} has not completed {line.name}: {self._gaps(line, seat)[0]} is missing"
                )
                self._faults.add(UNFINISHED, path, message)
            order.append(seat)
        rest = sorted(set(done) - set(order))
        awards = [*line.awards, *[0] * len(names)][len(order) : len(order) + len(rest)]
        if len(set(awards)) > 1 and len(order) == len(given):
            example = shown([*given, *(names[seat] for seat in rest)])
            message = (
                f"{listed(names[seat] for seat in rest)} completed {line.name}; give the order "
                f'under "bonus_lines", such as {shown(line.name)}: {example}'
            )
            self._faults.add(AMBIGUOUS, ("bonus_lines", line.name), message)
        return order + rest

    def _gaps(self, line: BonusLine, seat: int) -> list[str]:
        own = {self._routes[track].pair for track, owner in self._owners.items() if owner == seat}
        return [name for pair, name in line.stretches.items() if pair not in own]
