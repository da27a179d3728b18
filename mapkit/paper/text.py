"""Sets text so that it fits: it wraps, then shrinks, and is never cut."""

import re
from dataclasses import dataclass
from typing import Literal

from mapkit.paper.drawing import BLACK, OTHER_END, Anchor, Box, Group, Text
from mapkit.paper.fonts import Font, printable
from mapkit.paper.shaping import (
    LEFT_TO_RIGHT,
    RIGHT_TO_LEFT,
    clusters,
    is_right_to_left,
    needs_shaping,
)

LEADING = 1.2
_SHRINK = 0.95
# A word is broken only when it would have to shrink below this share of the size asked for.
_SMALLEST_WHOLE_WORD = 0.45
_WORDS = re.compile(r"[^ /-]*[ /-]+|[^ /-]+")
# French puts a space before these, at which a line must not break.
_SPACED_OFF = re.compile(r"[:;?!»%][.,)]* *")
# Chinese and Japanese break between any two letters, but keep punctuation with its word.
_UNSPACED = "\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
_CLOSING = " ,.:;!?)/、。，．・：；！？）」』】〉》ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ-"
_NO_BREAK = f"(?<![(（「『【〈《])(?![{_CLOSING}])"
_BREAKS = re.compile(f"(?:(?<=[{_UNSPACED}])|(?=[{_UNSPACED}])){_NO_BREAK}")


@dataclass(frozen=True)
class Fitted:
    lines: list[str]
    size: float


def wrap(text: str, font: Font, size: float, width: float) -> list[str]:
    """Lines no wider than `width`, broken at spaces and hyphens, or else inside a word."""
    font = font.face_for(text)
    lines: list[str] = []
    for paragraph in text.splitlines() or [""]:
        line, used, own = "", 0.0, []
        for piece in _pieces(printable(paragraph).strip()):
            fits_alone = font.width(piece.rstrip(), size) <= width
            for part in [piece] if fits_alone else clusters(piece):
                if line and part.strip() and used + font.width(part.rstrip(), size) > width:
                    own.append(line.rstrip())
                    line, used = "", 0.0
                line, used = line + part, used + font.width(part, size)
        lines += (_directed(line, paragraph) for line in [*own, line.rstrip()])
    return lines


def _pieces(text: str) -> list[str]:
    words: list[str] = []
    for word in _WORDS.findall(text):
        if words and (_SPACED_OFF.fullmatch(word) or words[-1].endswith("« ")):
            words[-1] += word
        else:
            words.append(word)
    return words if text.isascii() else [p for word in words for p in _BREAKS.split(word) if p]


def _directed(line: str, paragraph: str) -> str:
    """A line that starts with a foreign word still reads in its paragraph's direction."""
    if not needs_shaping(line) or is_right_to_left(line) == is_right_to_left(paragraph):
        return line
    return (RIGHT_TO_LEFT if is_right_to_left(paragraph) else LEFT_TO_RIGHT) + line


def fit(text: str, font: Font, size: float, width: float, height: float) -> Fitted:
    """The largest size, up to `size`, at which the wrapped text fits."""
    width, height = max(width, 0.1), max(height, 0.1)
    pieces = _pieces(printable(text))
    widest = max((font.width(piece.rstrip(), size) for piece in pieces), default=0)
    if widest > width:
        size *= max(0.999 * width / widest, _SMALLEST_WHOLE_WORD)
    while True:
        lines = wrap(text, font, size, width)
        narrow = all(font.width(line, size) <= width for line in lines)
        if narrow and _height(len(lines), size) <= height:
            return Fitted(lines, size)
        size *= _SHRINK


def text_box(
    box: Box,
    text: str,
    font: Font,
    size: float,
    fill: str = BLACK,
    *,
    anchor: Anchor = "middle",
    align: Literal["top", "middle", "bottom"] = "middle",
) -> Group:
    """Text that stays inside `box`, at `size` or as near to it as fits."""
    font = font.face_for(text)
    fitted = fit(text, font, size, box.width, box.height)
    if len(fitted.lines) > 1 and is_right_to_left(text):
        anchor = OTHER_END[anchor]
    x = {"start": box.x, "middle": box.middle[0], "end": box.right}[anchor]
    spare = box.height - _height(len(fitted.lines), fitted.size)
    top = box.y + spare * {"top": 0, "middle": 0.5, "bottom": 1}[align]
    first = top + fitted.size * (1 + font.cap_height) / 2
    return Group(
        [
            Text(x, first + row * LEADING * fitted.size, line, font, fitted.size, fill, anchor)
            for row, line in enumerate(fitted.lines)
            if line
        ]
    )


def centered(
    x: float,
    y: float,
    text: str,
    font: Font,
    size: float,
    fill: str = BLACK,
    *,
    width: float | None = None,
    anchor: Anchor = "middle",
) -> Text:
    """One line whose capitals are centred on `y`, shrunk if it is wider than `width`."""
    if width is not None and font.width(text, size) > width:
        size *= max(width, 0.1) / font.width(text, size)
    return Text(x, y + size * font.cap_height / 2, text, font, size, fill, anchor)


def _height(lines: int, size: float) -> float:
    return size * (1 + (lines - 1) * LEADING)
