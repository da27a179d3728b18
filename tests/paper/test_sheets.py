from dataclasses import replace
from itertools import combinations

import pytest

from mapkit.documents.errors import MapkitError
from mapkit.paper.components import Sheet
from mapkit.paper.drawing import Drawing
from mapkit.paper.pdf import to_pdf
from mapkit.paper.settings import CARD_SIZES
from mapkit.paper.sheets import card_pages
from tests.paper.measuring import (
    box_of,
    deck,
    imprint,
    ink,
    lines_of,
    pages_of,
    pixels_of,
    size_of,
    text_of,
)

A_PIXEL = 0.55


def printed(decks, sheets=(), **settings):
    return pages_of(to_pdf(card_pages(decks, sheets, imprint(**settings))))


@pytest.mark.parametrize(
    ("paper", "paper_size", "card", "count"),
    [
        ("a4", (210, 297), "mini", 16),
        ("a4", (210, 297), "poker", 9),
        ("letter", (215.9, 279.4), "poker", 9),
        ("letter", (215.9, 279.4), "bridge", 9),
    ],
)
def test_cards_are_true_to_size_apart_and_inside_the_margins(paper, paper_size, card, count):
    (page,) = printed([deck(count, CARD_SIZES[card])], paper=paper)
    pixels = pixels_of(page)
    boxes = [box_of(pixels, ink(number, "front")) for number in range(count)]
    assert size_of(page) == paper_size
    for box in boxes:
        assert (box.width, box.height) == pytest.approx(CARD_SIZES[card], abs=A_PIXEL)
        assert min(box.x, box.y, paper_size[0] - box.right, paper_size[1] - box.bottom) >= 5.7
    assert not any(one.inset(0.2).meets(other.inset(0.2)) for one, other in combinations(boxes, 2))


def test_cut_marks_point_at_the_cut_lines_from_outside_the_bleed():
    (page,) = printed([deck(1)], bleed=3)
    with_bleed = box_of(pixels_of(page), ink(0, "front"))
    marks = [box for box in lines_of(page) if not box.meets(with_bleed.inset(-0.4))]
    xs = sorted({round(mark.middle[0], 2) for mark in marks if mark.height > mark.width})
    ys = sorted({round(mark.middle[1], 2) for mark in marks if mark.width > mark.height})
    assert len(marks) == 8
    assert (xs[1] - xs[0], ys[1] - ys[0]) == pytest.approx((44, 68), abs=0.02)
    assert (with_bleed.x, with_bleed.bottom) == pytest.approx((xs[0] - 3, ys[1] + 3), abs=A_PIXEL)


def mirrored(point, paper, upright):
    return (paper[0] - point[0], point[1]) if upright else (point[0], paper[1] - point[1])


# Mini cards lie upright on A4, while more of the wide ones fit when they are turned.
@pytest.mark.parametrize(("size", "count"), [((44, 68), 5), ((130, 60), 5)])
@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_each_back_lies_behind_its_own_front_and_the_same_way_up(backs, size, count):
    front, back = printed([deck(count, size)], backs=backs)
    fronts, reverse = pixels_of(front), pixels_of(back)
    for number in range(count):
        for part in ("", " top"):
            here = box_of(fronts, ink(number, f"front{part}")).middle
            there = box_of(reverse, ink(number, f"back{part}")).middle
            expected = mirrored(here, (210, 297), upright=backs == "long-edge")
            assert there == pytest.approx(expected, abs=A_PIXEL)


@pytest.mark.parametrize(("size", "upright"), [((44, 68), True), ((38, 130), False)])
def test_folding_a_sheet_brings_each_back_behind_its_front(size, upright):
    (page,) = printed([deck(5, size)], backs="fold")
    pixels = pixels_of(page)
    for number in range(5):
        for part in ("", " top"):
            here = box_of(pixels, ink(number, f"front{part}")).middle
            there = box_of(pixels, ink(number, f"back{part}")).middle
            assert there == pytest.approx(mirrored(here, (210, 297), upright), abs=A_PIXEL)


def test_the_offset_moves_the_backs_and_not_the_fronts():
    def places(**settings):
        front, back = printed([deck(1)], backs="long-edge", **settings)
        sides = ((front, "front"), (back, "back"))
        return [n for page, side in sides for n in box_of(pixels_of(page), ink(0, side)).middle]

    moves = [new - old for old, new in zip(places(), places(back_offset=(2, -1.5)), strict=True)]
    assert moves == pytest.approx([0, 0, 2, -1.5], abs=0.3)


def test_a_loose_sheet_has_a_blank_reverse_when_printing_two_sided():
    pad = Sheet("pad", "Score pad", Drawing(100, 100, []), None)
    pages = printed([deck(1)], [pad, pad], backs="long-edge")
    assert ["Score pad" in text_of([page]) for page in pages] == [0, 0, 1, 0, 1, 0]


def test_every_copy_is_printed_and_every_sheet_carries_the_fingerprint():
    one = deck(1)
    pages = printed([replace(one, cards=[replace(one.cards[0], copies=33)])])
    assert [text_of([page]) for page in pages] == [
        f"Test Map · abc123 · sheet {number} of 3 · print at 100%" for number in (1, 2, 3)
    ]


def test_a_card_that_is_too_large_for_the_paper_is_refused():
    with pytest.raises(MapkitError, match=r"220 by 280 mm does not fit on A4.*--paper"):
        printed([deck(1, (220, 280))])
