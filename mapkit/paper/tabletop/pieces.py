"""The players' pieces, as small models that the game tints in each one's colour."""

from collections.abc import Sequence
from math import cos, sin, tau

import numpy as np

from mapkit.paper.colors import channels
from mapkit.paper.components import Piece
from mapkit.paper.png import MM_PER_INCH
from mapkit.paper.printed_words import Wording
from mapkit.paper.tabletop.objects import Assets, Json, bag, transform

Corner = tuple[float, float, float]

_PLAYER_COLORS = (
    "#d3322a",
    "#2a6fd3",
    "#2f9e44",
    "#f2cf1d",
    "#303030",
    "#9039c4",
    "#f08a24",
    "#f0f0f0",
)
# Each as it looks from its end: across, from -1 to 1, and up, in half widths.
_PROFILES: dict[str, list[tuple[float, float]]] = {
    "wagon": [(-1, 0), (1, 0), (1, 1.7), (0.6, 2.1), (0, 2.2), (-0.6, 2.1), (-1, 1.7)],
    "house": [(-1, 0), (1, 0), (1, 1.6), (0, 2.6), (-1, 1.6)],
}
_DISC_SIDES = 20


def piece_objects(
    pieces: Sequence[Piece], players: int, assets: Assets, say: Wording
) -> list[Json]:
    """Player by player. Several pieces of a kind come in a bag."""
    meshes = [assets.add(f"{piece.shape}.obj", _model(piece)) for piece in pieces]
    objects = []
    for number, color in enumerate(_PLAYER_COLORS[:players], 1):
        for piece, mesh in zip(pieces, meshes, strict=True):
            name = say("piece.of_player", piece=piece.name, number=number)
            one = {
                "Name": "Custom_Model",
                "Nickname": name,
                "Transform": transform(),
                "ColorDiffuse": {
                    k: round(v, 3) for k, v in zip("rgb", channels(color), strict=True)
                },
                # Only what is long enough to be a train is drawn to the spaces.
                "Snap": piece.shape == "wagon",
                "CustomMesh": {"MeshURL": mesh, "ColliderURL": mesh, "Convex": True},
            }
            objects.append(bag(name, [one] * piece.count) if piece.count > 1 else one)
    return objects


def _model(piece: Piece) -> bytes:
    """A Wavefront OBJ file in inches, with its length along x and y upward."""
    half, radius = (side / 2 / MM_PER_INCH for side in piece.size)
    if piece.shape == "disc":
        angles = [tau * side / _DISC_SIDES for side in range(_DISC_SIDES)]
        ends = [[(radius * cos(a), y, radius * sin(a)) for a in angles] for y in (0, radius)]
    else:
        profile = _PROFILES[piece.shape]
        ends = [[(x, up * radius, z * radius) for z, up in profile] for x in (-half, half)]
    return _prism(*ends)


def _prism(near: Sequence[Corner], far: Sequence[Corner]) -> bytes:
    corners, count = np.array([*near, *far]), len(near)
    faces = [list(range(count)), list(range(count, 2 * count))]
    faces += [[n, (n + 1) % count, count + (n + 1) % count, count + n] for n in range(count)]
    lines = [f"v {x:.4f} {y:.4f} {z:.4f}" for x, y, z in corners] + ["vt 0.5 0.5"]
    for number, face in enumerate(faces, 1):
        first, second, third = corners[face[:3]]
        normal = np.cross(second - first, third - first)
        # A face shows only from the side on which its corners run counter-clockwise.
        way = 1 if normal @ (first - corners.mean(axis=0)) > 0 else -1
        lines.append("vn {:.4f} {:.4f} {:.4f}".format(*(way * normal / np.linalg.norm(normal))))
        for n in range(1, len(face) - 1):
            triangle = [face[0], face[n], face[n + 1]][::way]
            lines.append("f " + " ".join(f"{corner + 1}/1/{number}" for corner in triangle))
    return "".join(f"{line}\n" for line in lines).encode()
