"""Lays a position's trains and stations on the engine's board, which says what is open."""

from collections.abc import Sequence
from dataclasses import dataclass

from mapkit.documents.findings.finding import JsonPath
from mapkit.documents.wording import counted, listed, shown, with_players
from mapkit.games.routes.engine.codes import ALL_STOCKS
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.model.map import Route
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.model.position import Position
from mapkit.games.routes.position.faults import AMBIGUOUS, NOT_ON_MAP, TAKEN, TOO_MANY, Faults
from mapkit.games.routes.rules.on_claim import Effect
from mapkit.games.routes.tables import vocabulary
from mapkit.play.chance import Chance


@dataclass(frozen=True)
class Claim:
    seat: int
    track: int
    route: Route
    path: JsonPath
    # Whether the stocks that its effects last for had run out.
    is_late: bool
    effects: Sequence[Effect]

    @property
    def stocks(self) -> set[str]:
        return {effect.during for effect in self.effects if effect.during}

    def total(self, counter: str, *kinds: str) -> int:
        applied = (effect for effect in self.effects if not (self.is_late and effect.during))
        return sum(e.quantity for e in applied if e.counter == counter and e.kind in kinds)


class TableBoard:
    def __init__(self, game: RouteGame, position: Position, faults: Faults) -> None:
        self._game, self._position, self._faults = game, position, faults
        self._routes, self._effects = game.map.routes, game.tables.ids.effects
        self._board = game.empty_state(Chance()).board
        self._cities = {city.name: number for number, city in enumerate(game.map.cities)}
        self._between = Pairs(game.map).tracks
        self._owners: dict[int, int] = {}
        awards = game.tables.ids.awards
        self._picks = [set(award.picked) for award in awards if award.count.picks == "routes"]

    def claims(self) -> list[Claim]:
        written = []
        for seat, player in enumerate(self._position.players):
            # A late route may stand among the player's other routes too.
            late = [set(held[:2]) for held in player.late or ()]
            for key, routes in (("routes", player.routes), ("late", player.late or [])):
                for place, held in enumerate(routes):
                    if key == "late" or set(held[:2]) not in late:
                        written.append((seat, held, ("players", seat, key, place)))
        # Those who name a track go first, so that the others can have what is left.
        ids, claims = {route.id for route in self._routes}, []
        for seat, held, path in sorted(written, key=lambda c: (-len(c[1]), c[1][-1] not in ids)):
            if (track := self._track(seat, held, path)) is None:
                self._faults.in_doubt.add(seat)
                continue
            is_late = path[2] == "late"
            self._board.build_track_while(track, seat, 0 if is_late else ALL_STOCKS)
            self._owners[track] = seat
            claims.append(
                Claim(seat, track, self._routes[track], path, is_late, self._effects[track])
            )
        self._check_trains()
        # The engine has room only for what a player's trains can build.
        return [claim for claim in claims if self._board.trains[claim.seat] >= 0]

    def _check_trains(self) -> None:
        players = self._position.players
        for seat, player in enumerate(players):
            if (left := self._board.trains[seat]) < 0:
                trains = self._game.rules.trains
                message = (
                    f"{player.name}'s routes take {trains - left} trains, but each player has "
                    f"{trains} {with_players([len(players)])}"
                )
                if self._game.tables.effects.can_lapse:
                    message += '; any that were claimed after a stock ran out go under "late"'
                self._faults.add(TOO_MANY, ("players", seat, "routes"), message, seat)

    def _track(self, seat: int, held: list[str], path: JsonPath) -> int | None:
        meant = self._meant(held, path)
        free = [track for track in meant if self._board.is_open(track, seat)]
        if meant and not free:
            self._faults.add(TAKEN, path, self._why_shut(seat, held, meant))
        elif len(set(map(self._bearing, free))) > 1:
            is_even = len({self._routes[track].length for track in free}) == 1
            how = "under these rules" if is_even else "in length"
            message = (
                f"the tracks of {way_name(*held[:2])} differ {how}; "
                f"say which with a third item: {self._choices(free)}"
            )
            self._faults.add(AMBIGUOUS, path, message)
        elif free:
            return free[0]
        return None

    def _bearing(self, track: int) -> object:
        """All of a track that can bear on the score."""
        route, picks = self._routes[track], (track in picked for picked in self._picks)
        effects = (e for e in self._effects[track] if e.kind not in ("extra_cards", "draw"))
        return route.length, frozenset(route.offers), *effects, *picks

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
        return [[self._cities[c] for c in built if built[c] == s][:most] for s in range(len(names))]
