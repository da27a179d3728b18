"""Paper sizes, margins, cut marks, the board's bleed and folds, and the kit's further sheets."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mapkit.paper.drawing import Box
from mapkit.paper.text_places import text_places
from mapkit.tasks.printing import print_and_play
from mapkit.tasks.printing.exports import render, with_print
from mapkit.tasks.printing.printables import Printables
from tests.paper.measuring import PIXELS_PER_MM, lines_of, pages_of, pixels_of, size_of, text_of
from tests.tasks.printing.maps import every_block, loaded, save, small_map


def pdf(what, data=None, decks=(), **settings):
    game = with_print(loaded(data or small_map()), **settings)
    return render(game, what, "out.pdf", decks=decks).files[Path("out.pdf")]


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("A2", (420, 594)),
        ("tabloid", (279.4, 431.8)),
        ("legal", (215.9, 355.6)),
        ("450x320", (320, 450)),
    ],
)
def test_any_paper_can_be_named(mapkit, paper, size):
    assert (
        mapkit("export", "feedback", save(small_map()), "-o", "a.pdf", "--paper", paper).exit_code
        == 0
    )
    assert size_of(pages_of(Path("a.pdf"))[0]) == size


@pytest.mark.parametrize(
    "settings", [{"paper": (148, 210), "margin": 12}, {"margin": 25, "backs": "fold"}]
)
def test_nothing_is_printed_in_the_margin(settings):
    pages = pages_of(pdf("print-and-play", **settings))
    blank = settings["margin"] * PIXELS_PER_MM - 1
    for page in pages[:16]:
        ink = (pixels_of(page) < 255).any(axis=2)
        assert ink.sum() == ink[blank:-blank, blank:-blank].sum() > 0


def test_cut_marks_can_be_left_out():
    shown, hidden = (
        pages_of(pdf("cards", decks=["tickets"], cut_marks=on))[0] for on in (True, False)
    )
    outside = [sum(box.x < 15 or box.y < 11 for box in lines_of(p)) for p in (shown, hidden)]
    assert outside[0] > 0 == outside[1]


def test_the_boards_bleed_carries_its_border_on_and_keeps_its_layers(mapkit):
    data = small_map()
    data["print"]["bleed"] = 2
    for name, flags in (
        ("plain.pdf", []),
        ("bled.pdf", ["--bleed", 5]),
        ("bled.svg", ["--bleed", 5]),
    ):
        assert mapkit("export", "board", save(data), "-o", name, *flags).exit_code == 0
    plain, bled = (pages_of(Path(name))[0] for name in ("plain.pdf", "bled.pdf"))
    assert (size_of(plain), size_of(bled)) == ((320, 220), (330, 230))
    assert (pixels_of(bled)[2:-2, 2:21] == pixels_of(plain)[2, 100]).all()
    assert 'inkscape:label="Cities"' in Path("bled.svg").read_text(encoding="utf-8")


def names(board):
    (labels,) = (layer for layer in board.drawing.items if layer.layer == "Labels")
    return dict(text_places([labels]))


def test_names_keep_off_the_folds_unless_they_are_pinned_there():
    data = small_map()
    x, y = names(Printables(loaded(data)).board)["Eke"].middle
    data["print"]["folds"] = [[x], [y]]
    board = Printables(loaded(data)).board
    folds = Box(x, 0, 0, 220), Box(0, y, 320, 0)
    assert not any(box.meets(fold) for box in names(board).values() for fold in folds)
    data["print"]["folds"] = [1, 0]
    data["cities"][4]["label_offset"] = [0, 14]
    rendered = render(loaded(data), "board", "board.svg")
    assert rendered.files[Path("board.svg")].count(b'class="fold"') == 1
    assert any('"Eke" lies on a fold' in note for note in rendered.notes)


def test_the_score_pad_has_a_line_for_each_way_to_score_and_no_other():
    data = every_block()
    data["rules"]["scoring"] = {"wide": {"count": "cities", "each": 1, "label": "Far and wide"}}
    full, plain = text_of(pdf("score-pad", data)), text_of(pdf("score-pad"))
    for line in ("Unbuilt stations", "Bonus lines", "Districts", "Problem tickets", "Far and wide"):
        assert line in full and line not in plain
    assert "Longest path" in plain and "Total" in plain


def test_the_one_pdf_has_every_part_and_coarser_pictures_where_it_must(tmp_path, monkeypatch):
    noise = np.random.default_rng(0).integers(0, 256, (550, 800, 3), np.uint8)
    Image.fromarray(noise).save(tmp_path / "noise.png")
    data = small_map()
    data["print"]["background"] = str(tmp_path / "noise.png")
    monkeypatch.setattr(print_and_play, "MOST_BYTES", 1_000_000)
    content = pdf("print-and-play", data)
    assert len(content) < 1_000_000
    for part in ("Your turn", "sheet index", "Total", "How much fun", "TICKET", "LOCOMOTIVE"):
        assert part in text_of(content)
