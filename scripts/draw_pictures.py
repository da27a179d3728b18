"""Remakes the manual's pictures of boards and cards: python scripts/draw_pictures.py"""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

import mapkit
from mapkit.cli import main as command

IMAGES = Path(__file__).parent.parent / "docs" / "images"
BOARDS = ("rydsgard", "oresund-runt")
# The towns files beside the manual that are drafted, and the ruleset of each.
DRAFTS = {"italy": "europe", "sicily": "classic"}
BOARD_PIXELS, THEME_PIXELS = 1600, 1300
THEMES = ("atlas", "metro", "low-ink")
THEME_CARDS = ["tickets-030* *-problem-* bonus-001* trains-*-green* *-locomotive* tickets.back*"]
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


def board(example, scratch, theme="color"):
    (file,) = mapkit.export(
        example, "board", scratch / f"{Path(example).name}-{theme}.png", theme=theme
    )
    picture = Image.open(file).convert("RGB")
    picture.thumbnail((BOARD_PIXELS, BOARD_PIXELS), Image.Resampling.LANCZOS)
    return picture


def draft(name, scratch):
    options = ["--towns", str(IMAGES.parent / f"{name}.csv"), "--ruleset", DRAFTS[name]]
    command(["new", str(scratch / name), *options], standalone_mode=False)
    return board(scratch / name, scratch)


def spread(example, rows, scratch, theme="color"):
    folder = scratch / f"{example}-{theme}"
    mapkit.export(example, "cards", folder, dpi=140, theme=theme)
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


def showcase(theme, scratch):
    """Both boards side by side, over a row of cards."""
    cards = spread("rydsgard", THEME_CARDS, scratch, theme)
    boards = [board(example, scratch, theme) for example in BOARDS]
    height = int((cards.width - GAP) / sum(each.width / each.height for each in boards))
    picture, left = Image.new("RGB", (cards.width, height + GAP + cards.height), "white"), 0
    for each in boards:
        each.thumbnail((cards.width, height), Image.Resampling.LANCZOS)
        picture.paste(each, (left, 0))
        left += each.width + GAP
    picture.paste(cards, (0, height + GAP))
    picture.thumbnail((THEME_PIXELS, THEME_PIXELS), Image.Resampling.LANCZOS)
    return picture


def main():
    with TemporaryDirectory() as scratch:
        for example in BOARDS:
            save(board(example, Path(scratch)), example)
        for name in DRAFTS:
            save(draft(name, Path(scratch)), name)
        for name, (example, rows) in CARDS.items():
            save(spread(example, rows, Path(scratch)), name)
        for theme in THEMES:
            picture = showcase(theme, Path(scratch))
            picture.save(IMAGES / f"theme-{theme}.jpg", quality=72, optimize=True)


if __name__ == "__main__":
    main()
