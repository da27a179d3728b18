"""The parts of the board that the play leaves free."""

import math
from collections.abc import Iterable, Mapping

import numpy as np
from PIL import Image, ImageDraw

from mapkit.games.routes.layout.labels.places import Label
from mapkit.games.routes.layout.shapes import Layout
from mapkit.paper.drawing import Box, Point

_CELLS_ALONG_THE_BOARD = 400


class FreeRoom:
    def __init__(self, layout: Layout, labels: Mapping[str, Label]) -> None:
        sizes = layout.sizes
        self._cell = max(layout.size) / _CELLS_ALONG_THE_BOARD
        self._taken = Image.new("1", (self._cells(sizes.width), self._cells(sizes.height)), 1)
        self._pen = ImageDraw.Draw(self._taken)
        edge = sizes.frame + self._cell
        self._pen.rectangle(
            self._scaled([(edge, edge), (sizes.width - edge, sizes.height - edge)]), 0
        )
        for track in layout.tracks:
            self.take_line(track.line)
            for space in track.spaces:
                self.take_shape(space.grown(sizes.stripe).corners)
        for x, y in layout.cities.values():
            self.take(Box(x, y, 0, 0).inset(-layout.city_radius))
        for label in labels.values():
            self.take(Box.around([*label.box.corners, *(label.leader or ())]))

    def take(self, box: Box) -> None:
        self._pen.rectangle(self._scaled([(box.x, box.y), (box.right, box.bottom)]), 1)

    def take_shape(self, corners: Iterable[Point]) -> None:
        self._pen.polygon(self._scaled(corners), 1)

    def take_line(self, points: Iterable[Point]) -> None:
        self._pen.line(self._scaled(points), 1)

    def is_free(self, box: Box) -> bool:
        (left, top), (right, bottom) = self._scaled([(box.x, box.y), (box.right, box.bottom)])
        return self._taken.crop((left, top, right + 1, bottom + 1)).getbbox() is None

    def nearest(
        self, width: float, height: float, air: float, aims: Iterable[Point]
    ) -> tuple[float, Box] | None:
        """How near to any of the aims a free box with `air` around it can come, and that box."""
        across, down = self._cells(width + 2 * air), self._cells(height + 2 * air)
        sums = np.pad(np.asarray(self._taken).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
        inside = (
            sums[down:, across:]
            - sums[:-down, across:]
            - sums[down:, :-across]
            + sums[:-down, :-across]
        )
        rows, columns = np.nonzero(inside == 0)
        if not len(rows):
            return None
        left = (columns + across / 2) * self._cell - width / 2
        top = (rows + down / 2) * self._cell - height / 2
        distances = np.min(
            [
                np.hypot(np.clip(x, left, left + width) - x, np.clip(y, top, top + height) - y)
                for x, y in aims
            ],
            axis=0,
        )
        best = distances.argmin()
        return float(distances[best]), Box(float(left[best]), float(top[best]), width, height)

    def _cells(self, length: float) -> int:
        return math.ceil(length / self._cell)

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x / self._cell, y / self._cell) for x, y in points]
