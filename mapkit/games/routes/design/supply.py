"""Matches the number of trains to a map that is too small for its ruleset."""

from mapkit.games.routes.design.proposal import Change, LoadedRoutes, Proposal
from mapkit.games.routes.network import Network

# With fewer spaces than this for each train in play, players mostly stand in each other's way.
_FEWEST_SPACES_A_TRAIN = 1.3


def fitted_to_trains(loaded: LoadedRoutes) -> Proposal:
    all_tracks = sum(route.length for route in loaded.map.routes)
    one_track = int(Network(loaded.map).graph.size(weight="length"))
    by_players, changes = {}, []
    for players, rules in loaded.rules.items():
        spaces = all_tracks if players >= rules.doubles.open_from else one_track
        trains = int(spaces / players / _FEWEST_SPACES_A_TRAIN)
        if trains < rules.trains:
            by_players[str(players)] = {"trains": trains}
            why = f"{spaces} open spaces are too few for {rules.trains} each; more towns would help"
            changes.append(Change(f"{trains} trains each with {players} players", why))
    rules_key = {"rules": {"by_players": by_players}} if by_players else {}
    return Proposal(loaded.source.data | rules_key, changes, [])
