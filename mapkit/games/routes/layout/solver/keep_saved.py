"""Puts back the saved routes that a search moved for nothing, which saves reprinting them."""

from collections.abc import Mapping, Sequence

from mapkit.games.routes.layout.bundles import Bundle
from mapkit.games.routes.layout.shapes import Curve, Layout
from mapkit.games.routes.layout.solver.assembly import assemble

# The room, in units, that a route must find in its old place.
_CLEARANCE = 0.8
# Each try tests the whole board, so this many spaces tested in all bounds the work.
_MOST_TESTED = 40_000


def restored(layout: Layout, bundles: Sequence[Bundle], saved: Mapping[Bundle, Curve]) -> Layout:
    cities = {name: complex(*at) for name, at in layout.cities.items()}
    curves = {bundle: layout.curves[bundle.ends] for bundle in bundles}
    moved = [bundle for bundle, curve in saved.items() if curves[bundle] != curve]
    tries = _MOST_TESTED // max(sum(len(track.stops) for track in layout.tracks), 1)
    # Twice round, since a route that goes back can free the old place of another.
    for bundle in (2 * moved)[:tries]:
        if curves[bundle] != saved[bundle] and _has_room(bundle, saved[bundle], layout):
            trial = assemble(cities, curves | {bundle: saved[bundle]}, layout.sizes)
            if _is_no_worse(trial, layout):
                curves[bundle], layout = saved[bundle], trial
    return layout


def _has_room(bundle: Bundle, curve: Curve, layout: Layout) -> bool:
    tracks, room = bundle.tracks(curve, layout.sizes), _CLEARANCE * layout.sizes.unit
    own = [space.grown(room) for track in tracks.values() for space in track.spaces]
    return not any(
        abs(box.middle - space.middle) < box.length + box.width and box.overlaps(space)
        for route, track in enumerate(layout.tracks)
        if route not in tracks
        for space in track.spaces
        for box in own
    )


def _is_no_worse(trial: Layout, layout: Layout) -> bool:
    return set(trial.clashes) <= set(layout.clashes) and {*trial.crossings} <= {*layout.crossings}
