"""Remakes the manual's pictures of boards and cards: python scripts/draw_pictures.py"""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

import mapkit

IMAGES = Path(__file__).parent.parent / "docs" / "images"
BOARDS = ("rydsgard", "oresund-runt")
BOARD_PIXELS = 1600
GAP, CORNER = 14, 16
# For each picture, the example and its rows of cards, as patterns of their files' names.
CARDS = {
    "cards": (
        "rydsgard",
        ["tickets-030* *-problem-* bonus-001* trains-*-red* *-locomotive* tickets.back*"],
    ),
    "trambahn-cards": (
        "trambahn",
        [
            "*-blue-1.* *-red-4.* *-green-7.* *-yellow-10.* *-conductor* stations.back*",
            "*-horse* *-steam* *-electric* *-blue-terminal* *-red-terminal* overviews-*",
        ],
    ),
}


def save(picture, name):
    picture.quantize(256, dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


def board(example, scratch):
    (file,) = mapkit.export(example, "board", scratch / f"{example}.png")
    picture = Image.open(file).convert("RGB")
    picture.thumbnail((BOARD_PIXELS, BOARD_PIXELS), Image.Resampling.LANCZOS)
    return picture


def spread(example, rows, scratch):
    folder = scratch / example
    mapkit.export(example, "cards", folder, dpi=140)
    cards = [[Image.open(min(folder.glob(pattern))) for pattern in row.split()] for row in rows]
    width, height = cards[0][0].size
    outline = Image.new("L", (width, height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    size = len(cards[0]) * (width + GAP) - GAP, len(cards) * (height + GAP) - GAP
    picture = Image.new("RGB", size, "white")
    for down, row in enumerate(cards):
        for across, card in enumerate(row):
            picture.paste(card, (across * (width + GAP), down * (height + GAP)), outline)
    return picture


def main():
    with TemporaryDirectory() as scratch:
        for example in BOARDS:
            save(board(example, Path(scratch)), example)
        for name, (example, rows) in CARDS.items():
            save(spread(example, rows, Path(scratch)), name)


if __name__ == "__main__":
    main()
