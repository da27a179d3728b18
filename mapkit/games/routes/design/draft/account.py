"""Tells the designer how a draft's routes and board came about."""

from collections.abc import Iterator

from mapkit.documents.wording import counted, listed
from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.design.draft.tracks import DraftTracks
from mapkit.games.routes.design.proposal import Change
from mapkit.games.routes.layout.terrain.shore import TOO_COARSE
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.names import way_name


def about_the_land(map: RouteMap, landscape: Landscape) -> Iterator[Change]:
    if landscape.too_coarse:
        yield Change("no coast", f"{TOO_COARSE}; --coast takes a GeoJSON file of your own")
    if landscape.own:
        yield from (Change("check the coast", note) for note in landscape.own.notes)
        adrift = [c.name for c, dry in zip(map.cities, landscape.ashore, strict=True) if not dry]
        if adrift:
            yield Change(f"check {listed(adrift, most=8)}", "off your land, so on an islet")


def about_the_routes(map: RouteMap, plan: DraftTracks, landscape: Landscape) -> Iterator[Change]:
    routes = {(route.start, route.end): route for route in map.routes}
    spaces = sum(route.length for route in map.routes)
    yield Change(
        f"{counted(len(routes), 'route')} between {len(map.cities)} towns",
        f"their {spaces} spaces follow distance",
    )
    own, real, invented = (
        [route.name for ends, route in routes.items() if plan.origins[ends] in origins]
        for origins in (["own"], ["railway", "roundabout"], ["invented"])
    )
    if own:
        yield Change(f"{len(own)} of them yours", "as you asked")
    if real:
        yield Change(f"{len(real)} of them real", "they follow the railways in Natural Earth")
    if own or real:
        yield from (
            [Change(f"{len(invented)} invented for play", listed(invented))] if invented else ()
        )
    else:
        yield Change("all of them invented", "no railways are known here, so they join neighbours")
    names = [city.name for city in map.cities]
    direct = [
        (names[a], names[b]) for (a, b), link in landscape.railways.links.items() if link.direct
    ]
    if left_out := [way_name(*ends) for ends in direct if ends not in routes]:
        what = f"{counted(len(left_out), 'railway')} left out, for crossing or bypassing others"
        yield Change(what, listed(left_out, most=8))
    why = "on the busiest main lines" if own or real else "the most shortest paths run there"
    yield Change(counted(len(map.routes) - len(routes), "double"), why)
    if ferries := [route.name for route in routes.values() if route.locomotives]:
        yield Change(
            f"{counted(len(ferries), 'ferry', 'ferries')} over open water", listed(ferries)
        )


def about_the_board(map: RouteMap, plan: DraftTracks) -> Iterator[Change]:
    if plan.rotation:
        way = "clockwise" if plan.rotation > 0 else "anticlockwise"
        yield Change(f"turned {abs(plan.rotation)}° {way}", "the towns fill the board better so")
    if size := map.print.board_size:
        why = "at the usual size, the routes would not suit these towns and trains"
        yield Change(f"a board of {size[0]:g} by {size[1]:g} mm", why)
