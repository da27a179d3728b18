"""The engraver's trees, peaks, grass and ships, each around its own origin."""

from mapkit.games.routes.art.board.palette import Palette
from mapkit.paper.colors import mix
from mapkit.paper.drawing import Box, Group, Item, Outline, Step, path
from mapkit.paper.engraving import hatching, strokes

_CROWN = path(
    "M-0.9 0.5 C-2.3 0.7 -2.6 -0.9 -1.7 -1.3 C-2.2 -2.5 -1.2 -3.1 -0.7 -2.9 "
    "C-0.4 -4 1 -3.9 1.1 -2.8 C2.1 -2.8 2.3 -1.8 1.8 -1.3 C2.7 -0.6 2 0.8 0.9 0.5 "
    "C0.5 0.9 -0.5 0.9 -0.9 0.5 Z"
)
_SPIRE = path(
    "M0 -4.4 L0.8 -2.5 L0.45 -2.6 L1.3 -0.9 L0.8 -1.05 L1.8 0.8 L0 0.5 L-1.8 0.8 L-0.8 -1.05 "
    "L-1.3 -0.9 L-0.45 -2.6 L-0.8 -2.5 Z"
)
_HULL = path("M-11 -2.6 L-7 -1.9 C-2 -1.2 5 -1.4 10.6 -2.9 C9.8 -1.2 9 0 8.2 0.8 L-9.4 0.8 Z")
# Each mast: where it stands, and its height.
_MASTS = ((-5.8, 13), (0, 16.5), (5.6, 14.5))


def trees(palette: Palette) -> list[list[Item]]:
    """A fir and a beech, shaded on the right, and each with its shadow on the ground."""
    ink = mix(palette.ink, palette.land, 0.25)
    leaf = mix(palette.land, palette.theme.colors.woods, 0.45)
    shadow = strokes([(-0.6 + n, 1.8 + 0.4 * n), (3.4 - 0.5 * n, 1.8 + 0.4 * n)] for n in (0, 1))
    return [
        [
            Outline(shadow, stroke=ink, stroke_width=0.13),
            Outline(path("M0 0 L0 1.8"), stroke=ink, stroke_width=0.35),
            Outline(crown, fill=leaf, stroke=ink, stroke_width=0.17),
            Group([hatching(Box(0.25, -5, 3, 6), 0.42, ink, 0.11, -50)], clip=Outline(crown)),
        ]
        for crown in (_SPIRE, _CROWN)
    ]


def peak(ridge: list[Step], shadow: list[Step], palette: Palette) -> list[Item]:
    ink = mix(palette.ink, palette.theme.colors.fields, 0.6)
    return [
        Outline([*ridge, ("Z", ())], fill=palette.land),
        hatching(Box(-1, -4, 6, 6), 0.5, ink, 0.15, 115, Outline(shadow)),
        Outline(ridge, stroke=ink, stroke_width=0.24, round_ends=True),
    ]


def grass(palette: Palette) -> Group:
    blades = [
        [(x + 0.45 * n, y), (x + 0.75 * n, y - 1.5 + 0.3 * abs(n))]
        for x, y in ((-3, 0), (3, 1.8))
        for n in range(-2, 3)
    ]
    ground = [[(x - 2.4, y + 0.4), (x + 2.4, y + 0.4)] for x, y in ((-3, 0), (3, 1.8))]
    ink = mix(palette.land, palette.theme.colors.fields, 0.75)
    return Group([Outline(strokes([*blades, *ground]), stroke=ink, stroke_width=0.15)])


def swell(palette: Palette) -> Group:
    ripples = "".join(
        f"M{x} {y} C{x + 1} {y - 0.8} {x + 2} {y - 0.8} {x + 3} {y} "
        f"C{x + 4} {y + 0.6} {x + 5} {y + 0.6} {x + 6} {y - 0.1}"
        for x, y in ((-6, 0), (0, -0.1), (-3.5, 1.3), (-2, -1.3))
    )
    return Group([Outline(path(ripples), stroke=palette.shore, stroke_width=0.15)])


def ship(palette: Palette) -> Group:
    """A barque under sail, about 30 wide and 22 high."""
    ink = palette.ink
    stays = [[(-11, -2.6), *((x, -top) for x, top in _MASTS), (15, -4.6), (10, -2.6)]]
    masts = [[(x, -1), (x, -top - 1.6)] for x, top in _MASTS]
    parts: list[Item] = [
        Outline(strokes(stays), stroke=ink, stroke_width=0.12),
        Outline(strokes([*masts, [(9, -2.3), (15, -4.6)]]), stroke=ink, stroke_width=0.3),
    ]
    sails = ["M6.6 -13.4 C10 -11 12.4 -8 14.2 -4.8 C12 -4.8 10.6 -4.4 9.4 -3.6 Z"]
    for x, top in _MASTS:
        for low, high, half in ((0.2, 0.48, 2.7), (0.5, 0.75, 2.2), (0.77, 0.96, 1.6)):
            foot, head, left, right = -top * low, -top * high, x - half, x + half
            sails.append(
                f"M{left + 0.4} {head} L{right - 0.4} {head} C{right + 0.9} {head + 1} "
                f"{right + 0.9} {foot - 1} {right} {foot} C{x + 1} {foot - 0.7} {x - 1} "
                f"{foot - 0.7} {left} {foot} C{left + 0.9} {foot - 1} {left + 0.9} {head + 1} "
                f"{left + 0.4} {head} Z"
            )
        flag = f"M{x} {-top - 1.6} L{x + 2.6} {-top - 1.1} L{x} {-top - 0.5} Z"
        parts.append(Outline(path(flag), fill=palette.accent))
    parts += (Outline(path(s), fill=palette.paper, stroke=ink, stroke_width=0.16) for s in sails)
    stripe = path("M-9.6 -1.3 C-3 -0.3 5 -0.4 9.2 -1.6")
    parts += [Outline(_HULL, fill=ink), Outline(stripe, stroke=palette.gold, stroke_width=0.3)]
    parts += (Group([swell(palette)], at=at) for at in ((-8, 2), (0, 2.6), (8, 2)))
    return Group([Group(parts, at=(-1.5, 7))])
