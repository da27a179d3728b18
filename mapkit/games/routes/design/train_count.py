"""Matches the number of trains to a map that is too small or too large for its ruleset."""

import math

from mapkit.games.routes.design.proposal import Change, Proposal
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.rules.track_costs import TrackCosts

# With fewer spaces than this for each train in play, players mostly stand in each other's way.
_FEWEST_SPACES_A_TRAIN = 1.3
# With more than this at a full table, they never meet.
_MOST_SPACES_A_TRAIN = 3.4


def fitted_to_trains(loaded: LoadedRoutes) -> Proposal:
    due = {n: TrackCosts(loaded.map, rules, n).trains_at_start for n, rules in loaded.rules.items()}
    enough = math.ceil(sum(due[max(due)]) / max(due) / _MOST_SPACES_A_TRAIN)
    by_players, changes = {}, []
    for players, rules in loaded.rules.items():
        spaces = Pairs(loaded.map, due[players]).open_spaces(rules, players)
        trains = min(max(rules.trains, enough), int(spaces / players / _FEWEST_SPACES_A_TRAIN))
        if trains != rules.trains:
            by_players[str(players)] = {"trains": trains}
            amount, remedy = ("few", "more") if trains < rules.trains else ("many", "fewer")
            why = (
                f"{spaces} open spaces are too {amount} for {rules.trains} each; "
                f"{remedy} towns would suit the ruleset better"
            )
            changes.append(Change(f"{trains} trains each with {players} players", why))
    rules_key = {"rules": loaded.map.rules | {"by_players": by_players}} if by_players else {}
    return Proposal(loaded.source.data | rules_key, changes, [])
