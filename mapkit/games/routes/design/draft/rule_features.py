"""Gives a draft what its ruleset needs besides routes and journeys, so that no rule lies idle."""

import copy
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from mapkit.documents.wording import counted
from mapkit.games.routes.design.draft.draft_board import DraftBoard
from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.design.draft.rule_marks import add_rule_marks, ticket_tags
from mapkit.games.routes.design.proposal import Change, Json, Proposal
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.network import Network

_SPECIAL_SHARE = 0.2
# Where special routes are the only use for locomotives, a map needs more of them.
_SPECIAL_SHARE_FOR_LOCOMOTIVES = 0.3
_MARKED_SHARE = 0.5
_TAGGED_TICKETS = 0.3
_DISTRICT_SIZE = 3
_JOURNEYS_A_PROBLEM = 5


def add_board_features(loaded: LoadedRoutes, landscape: Landscape, seed: int) -> Proposal:
    """All but the tickets' part, which comes once there are tickets."""
    data, rules = copy.deepcopy(loaded.source.data), loaded.rules[max(loaded.rules)]
    board, network = DraftBoard(data, landscape, seed), Network(loaded.map)
    changes = [*_special_routes(board, rules), *add_rule_marks(loaded, board)]
    scores_marks = any(award.where and award.where.marked for award in rules.scoring.values())
    if (rules.awards.marked_cities or scores_marks) and not any(
        c.marked for c in loaded.map.cities
    ):
        changes.append(_mark_cities(data, network))
    if rules.awards.districts:
        changes.append(_districts(data, network))
    return Proposal(data, changes, [])


def add_ticket_features(loaded: LoadedRoutes, data: Json, seed: int) -> Iterator[Change]:
    """Add to `data`, which is a copy of the loaded map's."""
    rules, chance = loaded.rules[max(loaded.rules)], Random(seed)
    for tag in ticket_tags(rules):
        tagged = chance.sample(data["tickets"], round(_TAGGED_TICKETS * len(data["tickets"])))
        for ticket in tagged:
            ticket["tags"] = [*ticket.get("tags", []), tag]
        yield Change(f'{counted(len(tagged), "ticket")} with the tag "{tag}"', "chosen by chance")
    if rules.problem_tickets:
        yield _problem_tickets(data, chance)


def _special_routes(board: DraftBoard, rules: RouteRules) -> Iterator[Change]:
    """Costs that turn cards over lie in the mountains, as tunnels do."""
    share = _SPECIAL_SHARE if rules.locomotives.wild_on_routes else _SPECIAL_SHARE_FOR_LOCOMOTIVES
    for name, special in rules.specials.items():
        if not board.plain:
            return
        if special.reveal:
            chosen, why = board.in_the_mountains(share)
            share /= 2
        else:
            chosen, why = [max(board.plain, key=board.length)], "it is the longest"
        board.mark(chosen, special=name)
        yield Change(f'{counted(len(chosen), "route")} with the cost "{name}"', why)


def _mark_cities(data: Json, network: Network) -> Change:
    ranked = sorted(data["cities"], key=lambda city: network.graph.degree[city["name"]])
    marked = ranked[: round(_MARKED_SHARE * len(ranked))]
    for city in marked:
        city["marked"] = True
    why = "the rules score them, and the towns with the fewest routes need the visitors"
    return Change(counted(len(marked), "marked city", "marked cities"), why)


def _districts(data: Json, network: Network) -> Change:
    """Groups of neighbours, taken from the edge of the map inward so that few are left over."""
    left = network.graph.copy()
    districts = []
    while left:
        cities = [min(left, key=lambda city: left.degree[city])]
        spaces = 0
        while len(cities) < _DISTRICT_SIZE:
            steps = [(left[a][b]["length"], b) for a in cities for b in left[a] if b not in cities]
            if not steps:
                break
            length, city = min(steps)
            cities.append(city)
            spaces += length
        left.remove_nodes_from(cities)
        if spaces:
            districts.append({"name": cities[0], "cities": cities, "points": spaces})
    data["districts"] = districts
    why = "the rules score them; each is worth the spaces that join it"
    return Change(counted(len(districts), "district"), why)


def _problem_tickets(data: Json, chance: Random) -> Change:
    news = json.loads(Path(__file__).with_name("news.json").read_bytes())
    count = min(len(news), len(data["cities"]), len(data["tickets"]) // _JOURNEYS_A_PROBLEM)
    for item, city in zip(news, chance.sample(data["cities"], count), strict=False):
        words = {language: text.format(town=city["name"]) for language, text in item.items()}
        data["tickets"].append({"problem": words})
    return Change(counted(count, "problem ticket"), "the rules have them; write your own news")
