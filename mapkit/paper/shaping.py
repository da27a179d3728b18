"""Turns a line into glyphs: each letter's face, the order of reading, and HarfBuzz's shapes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any

import uharfbuzz as hb

from mapkit.paper.faces import Face

# Scripts that run from the right, or whose letters join, stack or change places.
_SHAPED = re.compile(
    "[\u0590-\u109f\u1100-\u11ff\u1700-\u18af\u1900-\u1c7f\ua800-\uabff\ufb1d-\ufdff"
    "\ufe70-\ufefc\U00010800-\U00011fff\U0001e800-\U0001efff]"
)
LEFT_TO_RIGHT, RIGHT_TO_LEFT = "\u200e", "\u200f"
# They steer joining and direction, and need no glyph.
STEERING = frozenset(("\u200c", "\u200d", LEFT_TO_RIGHT, RIGHT_TO_LEFT))
# Other scripts are set a letter at a time, in whatever face.
_PLAIN = dict.fromkeys(("kern", "liga", "clig", "calt"), False)
_OPENING = {")": "(", "]": "[", "}": "{"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


@dataclass(frozen=True)
class Glyph:
    """Lengths are thousandths of the em, from the left end of the baseline, with y upward."""

    face: Face
    number: int
    x: float
    y: float
    # The letters that a search finds it by, from left to right.
    letters: str


@dataclass(frozen=True)
class Shaped:
    glyphs: Sequence[Glyph]
    width: float


def needs_shaping(text: str) -> bool:
    return not text.isascii() and _SHAPED.search(text) is not None


def is_right_to_left(text: str) -> bool:
    """By its first letter that has a direction."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def clusters(text: str) -> list[str]:
    """Each letter with the marks and joiners that belong to it."""
    found: list[str] = []
    for letter in text:
        if found and (letter in STEERING or unicodedata.category(letter)[0] == "M"):
            found[-1] += letter
        else:
            found.append(letter)
    return found


@lru_cache(maxsize=20_000)
def shaped(text: str, faces: tuple[Face, ...]) -> Shaped:
    glyphs: list[Glyph] = []
    x = 0.0
    for start, end, face, level in _runs(text, faces):
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(letter) for letter in text], start, end - start)
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = "und"  # Not the computer's own, so that every build is the same.
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(face.shaper, buffer, {} if needs_shaping(text[start:end]) else _PLAIN)
        starts = [info.cluster for info in buffer.glyph_infos]
        shares = _shared_out(text[:end], starts, backward=bool(level % 2))
        places = buffer.glyph_positions or ()
        for info, place, letters in zip(buffer.glyph_infos, places, shares, strict=True):
            glyphs.append(Glyph(face, info.codepoint, x + place.x_offset, place.y_offset, letters))
            x += place.x_advance
    return Shaped(glyphs, x)


def _shared_out(text: str, starts: Sequence[int], backward: bool) -> Iterator[str]:
    """Each glyph gets a letter of its cluster, and the cluster's last glyph gets the rest."""
    ends = dict(pairwise([*sorted(set(starts)), len(text)]))
    for start, cluster in groupby(starts):
        letters = "".join(letter for letter in text[start : ends[start]] if letter not in STEERING)
        letters, last = letters[::-1] if backward else letters, len(list(cluster)) - 1
        yield from (letters[place : place + 1] for place in range(last))
        yield letters[last:]


def _runs(text: str, faces: Sequence[Face]) -> Iterator[tuple[int, int, Face, int]]:
    """Stretches of one face, script and direction, from left to right."""
    from fontTools.unicodedata import script

    chosen: list[tuple[Face, str]] = []
    current = ""
    for cluster in clusters(text):
        needed = set(cluster) - STEERING
        whole = next((face for face in faces if face.letters >= needed), None)
        current = own if (own := script(cluster[0])) not in ("Zyyy", "Zinh") else current
        for letter in cluster:
            face = whole or next((face for face in faces if letter in face.letters), faces[0])
            chosen.append((face, current))
    for (face, _, level), run in groupby(_ordered(text), lambda at: (*chosen[at[0]], at[1])):
        places = [place for place, _ in run]
        yield min(places), max(places) + 1, face, level


def _ordered(text: str) -> list[tuple[int, int]]:
    """Each letter's place in the text and its bidirectional level, from left to right."""
    if not needs_shaping(text):
        return [(place, 0) for place in range(len(text))]
    from bidi import algorithm

    level = int(is_right_to_left(text))
    state = algorithm.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    # The algorithm would drop a joiner, which must keep its place, as a mark does.
    algorithm.get_embedding_levels(re.sub("[\u200c\u200d]", "\u0300", text), state)
    for place, letter in enumerate(state["chars"]):
        letter["place"] = place
        letter["type"] = letter["type"] or "L"
    algorithm.explicit_embed_and_overrides(state, False)
    algorithm.resolve_weak_types(state, False)
    _pair_brackets(state["chars"], state["base_dir"])
    algorithm.resolve_neutral_types(state, False)
    algorithm.resolve_implicit_levels(state, False)
    algorithm.reorder_resolved_levels(state, False)
    return [(letter["place"], letter["level"]) for letter in state["chars"]]


def _pair_brackets(letters: list[dict[str, Any]], base: str) -> None:
    """Rule N0 of Unicode's algorithm, which the library lacks: a pair takes one direction."""
    opened: list[int] = []
    pairs = []
    for place, letter in enumerate(letters):
        if letter["ch"] in _OPENING.values():
            opened.append(place)
        elif opened and letters[opened[-1]]["ch"] == _OPENING.get(letter["ch"]):
            pairs.append((opened.pop(), place))
    for start, end in sorted(pairs):
        kinds = [_STRONG.get(letter["type"]) for letter in letters[:end]]
        if inside := set(filter(None, kinds[start:])):
            before = next(filter(None, reversed(kinds[:start])), base)
            letters[start]["type"] = letters[end]["type"] = base if base in inside else before
