"""The measures of a board and of what stands on it, in millimetres."""

from dataclasses import dataclass

from mapkit.games.routes.model.map import RouteMap

LANDSCAPE = (790.0, 525.0)
PORTRAIT = (525.0, 790.0)
USUAL_SPACE = (26.0, 7.0)
# Past this coverage no board comes out clean, and little time is spent on trying.
HOPELESS = 0.45


@dataclass(frozen=True)
class Sizes:
    width: float
    height: float
    space_length: float
    space_width: float

    @classmethod
    def of(cls, map: RouteMap, portrait: bool) -> "Sizes":
        board = map.print.board_size or (PORTRAIT if portrait else LANDSCAPE)
        return cls(*board, *map.print.space_size)

    @property
    def unit(self) -> float:
        """1 with spaces of the usual size; clearances grow and shrink with it."""
        return self.space_length / USUAL_SPACE[0]

    @property
    def city_radius(self) -> float:
        return 6 * max(self.space_width / USUAL_SPACE[1], self.unit * 0.75)

    @property
    def lane(self) -> float:
        """From the middle of one track of a double route to the middle of the other."""
        return self.space_width + self.unit

    @property
    def pitch(self) -> float:
        """The least distance from the middle of one space to the next."""
        return self.space_length + 0.9 * self.unit

    @property
    def stripe(self) -> float:
        """The room that a bonus line takes on each side of a route."""
        return self.space_width * 0.36

    @property
    def frame(self) -> float:
        """The width of the border that holds the score track."""
        return min(18.0, 4 + min(self.width, self.height) / 30)

    def coverage(self, spaces: int) -> float:
        """The share of the room inside the score track that this many spaces cover."""
        play = (self.width - 2 * self.frame) * (self.height - 2 * self.frame)
        return spaces * self.space_length * self.space_width / play

    def span(self, spaces: int) -> float:
        """The distance between two cities that suits a route."""
        return spaces * (self.pitch + self.unit) + 2 * self.city_radius + 5 * self.unit

    def least_span(self, spaces: int) -> float:
        return (spaces - 1) * self.pitch + self.space_length + 2 * self.city_radius


def saved_as_portrait(map: RouteMap) -> bool:
    """Which way round the board lies under the cities that have been placed."""
    placed = [(city.x, city.y) for city in map.cities if city.x is not None and city.y is not None]
    wide = any(x > PORTRAIT[0] for x, _ in placed)
    tall = any(y > LANDSCAPE[1] for _, y in placed)
    return map.layout.portrait if map.layout and map.layout.curves else tall and not wide
