"""One picture a card, under the name of its deck and its own."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from mapkit.documents.names import plain
from mapkit.paper.components import Card, Deck
from mapkit.paper.drawing import WHITE, Drawing
from mapkit.paper.png import png_file, to_images

_LONGEST_SLUG = 48


def slug(name: str) -> str:
    """A name as part of a file name that is safe on any system."""
    return re.sub("[^a-z0-9]+", "-", plain(name))[:_LONGEST_SLUG].strip("-")


def front_names(deck: Deck) -> Iterator[tuple[Card, list[str]]]:
    """Each card, with a file name for each of its copies."""
    numbers = count(1)
    for card in deck.cards:
        stems = (f"{deck.key}-{next(numbers):03}-{slug(card.name)}" for _ in range(card.copies))
        yield card, [f"{stem.rstrip('-')}.png" for stem in stems]


def back_name(stem: str) -> str:
    return f"{stem}.back.png"


def card_pictures(
    decks: Sequence[Deck], framed: Callable[[Drawing], Drawing], dpi: float
) -> dict[str, bytes]:
    """PNG files by name: every copy of every card, and each deck's back."""
    faces: dict[str, Drawing] = {}
    for deck in decks:
        for card, names in front_names(deck):
            faces |= dict.fromkeys(names, card.front)
            if card.back is not None:
                faces |= {back_name(name.removesuffix(".png")): card.back for name in names}
        if deck.back is not None:
            faces[back_name(deck.key)] = deck.back
    different = {id(face): face for face in faces.values()}
    images = to_images([framed(face) for face in different.values()], dpi)
    files = {key: png_file(image, dpi) for key, image in zip(different, images, strict=True)}
    return {name: files[id(face)] for name, face in faces.items()}


def with_bleed(face: Drawing, bleed: float) -> Drawing:
    width, height = face.width + 2 * bleed, face.height + 2 * bleed
    placed = face.placed((width / 2, height / 2), bleed=bleed)
    return Drawing(width, height, [placed], face.background or WHITE)
