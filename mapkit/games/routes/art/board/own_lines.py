"""The lines that a designer's own awards ask players to build, drawn as bonus lines are."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.tracks import draw_stripe
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.pairs import Pairs
from mapkit.paper.colors import in_turn
from mapkit.paper.drawing import Item


class OwnLine(NamedTuple):
    via: list[str]
    ink: str


def own_lines(loaded: LoadedRoutes, palette: Palette) -> dict[str, OwnLine]:
    ways = {n: a.via for r in loaded.rules.values() for n, a in r.scoring.items() if a.via}
    inks = palette.theme.series.bonus_lines
    return {
        name: OwnLine(via, palette.style.color(name, in_turn(inks, number)))
        for number, (name, via) in enumerate(ways.items(), len(loaded.map.bonus_lines))
    }


def own_stripes(loaded: LoadedRoutes, layout: Layout, palette: Palette) -> Iterator[Item]:
    """Outside those of the map's bonus lines."""
    pairs, sizes = Pairs(loaded.map), layout.sizes
    ranks = {pair: len(lines) for pair, lines in pairs.lines.items()}
    for via, ink in own_lines(loaded, palette).values():
        for pair in dict.fromkeys(map(frozenset, pairwise(via))):
            rank, tracks = (
                ranks.get(pair, 0),
                [layout.tracks[t] for t in pairs.tracks.get(pair, ())],
            )
            ranks[pair] = rank + 1
            for side in (-1, 1) if tracks else ():
                offset = tracks[-1].offset + sizes.space_width / 2 + (rank + 0.65) * sizes.stripe
                points = tracks[0].curve.line(
                    side * offset, sizes.space_length, layout.city_radius * 0.8
                )
                yield from draw_stripe(points, ink, sizes.stripe, palette)
