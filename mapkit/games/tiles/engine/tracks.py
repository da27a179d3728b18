"""A tile's tracks as a set of bits, and its track ends as another."""

from collections.abc import Iterable

NORTH, EAST, SOUTH, WEST = EDGES = range(4)
EDGE_LETTERS = "NESW"
EDGE_NAMES = ("north", "east", "south", "west")

# In the order in which the names of actions list them.
TRACK_NAMES = ("NS", "EW", "NE", "NW", "SE", "SW")
TRACK_EDGES = [(EDGE_LETTERS.index(name[0]), EDGE_LETTERS.index(name[1])) for name in TRACK_NAMES]
TRACK_SETS = range(1 << len(TRACK_NAMES))


def opposite(edge: int) -> int:
    return edge ^ 2


def track_between(one: int, other: int) -> int:
    return 1 << [set(edges) for edges in TRACK_EDGES].index({one, other})


def edge_pairs(tracks: int) -> list[tuple[int, int]]:
    return [edges for bit, edges in enumerate(TRACK_EDGES) if tracks >> bit & 1]


def read_tracks(names: Iterable[str]) -> int:
    return sum({track_between(*map(EDGE_LETTERS.index, name)) for name in names})


def name_tracks(tracks: int) -> str:
    return "+".join(name for bit, name in enumerate(TRACK_NAMES) if tracks >> bit & 1)


def turned(tracks: int) -> int:
    """The tracks after a quarter turn clockwise."""
    return sum(track_between((one + 1) % 4, (other + 1) % 4) for one, other in edge_pairs(tracks))


def distinct_turns(tracks: int) -> list[int]:
    turns = [tracks]
    while (following := turned(turns[-1])) != tracks:
        turns.append(following)
    return turns


def _exits(tracks: int, entry: int) -> tuple[int, ...]:
    return tuple(sum(edges) - entry for edges in edge_pairs(tracks) if entry in edges)


# EXITS[tracks][entry]: the edges by which a tram can leave. No track means no sharp turn.
EXITS = [[_exits(tracks, entry) for entry in EDGES] for tracks in TRACK_SETS]
# ENDS[tracks]: a bit for each edge that a track reaches.
ENDS = [sum(1 << edge for edge in EDGES if EXITS[tracks][edge]) for tracks in TRACK_SETS]
