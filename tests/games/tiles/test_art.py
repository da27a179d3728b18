import re
from collections import Counter
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest

from mapkit.games.tiles import art
from mapkit.games.tiles.art.buildings import PICTURES
from mapkit.games.tiles.art.dice import ordinary_throws
from mapkit.games.tiles.art.printer import TilePrinter
from mapkit.games.tiles.art.rails import tile_face
from mapkit.games.tiles.art.style import INK
from mapkit.games.tiles.engine.tracks import TRACK_NAMES, read_tracks
from mapkit.games.tiles.model.map import Picture
from mapkit.maps.load import load_map
from mapkit.paper.components import BookTable, Bullets, Paragraph
from mapkit.paper.drawing import Line, Text, walk
from mapkit.paper.printed_words import shipped_words
from mapkit.tasks.printing.exports import render, with_print
from tests.games.tiles.generated import valid_town
from tests.games.tiles.support import HAMLET, load


@pytest.fixture(scope="module")
def linie():
    return TilePrinter(load_map("linie-1"))


def texts(drawing):
    return [item.text for item in walk(drawing.items) if isinstance(item, Text)]


def rulebook(loaded):
    words = []
    for section in TilePrinter(loaded).rulebook().sections:
        for block in section.blocks:
            words += [block.text] if isinstance(block, Paragraph) else []
            words += block.items if isinstance(block, Bullets) else []
            words += [" | ".join(row) for row in block.rows] if isinstance(block, BookTable) else []
    return "\n".join(words)


def test_the_kit_has_every_component(linie):
    counts = {deck.key: deck.count for deck in linie.decks()}
    assert counts == {"tiles": 126, "lines": 6, "routes": 12, "signs": 12, "trams": 6}
    assert [sheet.key for sheet in linie.sheets()] == ["dice"]


def test_a_tile_is_as_large_as_a_square_of_the_board():
    printer = TilePrinter(load(print={"tile_size": 42}))
    building = next(f.box for f in printer.board().features if f.content == "A")
    assert printer.decks()[0].cards[0].front.size == pytest.approx((42, 42))
    assert (building.width, building.height) == pytest.approx((42, 42))


@pytest.mark.parametrize("track", TRACK_NAMES)
def test_a_tiles_rails_run_between_the_edges_that_its_track_names(linie, track):
    middles = {"N": (50, 0), "E": (100, 50), "S": (50, 100), "W": (0, 50)}
    face = tile_face(linie.look, read_tracks([track]), trees=False)
    rails = [i.points for i in walk(face.items) if isinstance(i, Line) and i.stroke == INK][:2]
    ends = {
        tuple(round((rails[0][end][axis] + rails[1][end][axis]) / 2) for axis in (0, 1))
        for end in (0, -1)
    }
    assert ends == {middles[edge] for edge in track}


def test_a_route_card_shows_each_lines_stops(linie):
    card = linie.decks()[2].cards[0].front
    assert "".join(texts(card)[2:]) == "1BI2BM3DM4EI5BH6FI"


def test_the_printed_set_serves_the_player_count_that_needs_most():
    rules = {"players": {"min": 1}, "by_players": {"1": {"tiles": {"cross": {"pile": 9}}}}}
    tiles = TilePrinter(load(rules=rules)).decks()[0]
    assert [card.copies for card in tiles.cards if card.name == "Cross"] == [9]


@pytest.mark.parametrize("sides", range(1, 21))
def test_ordinary_dice_give_every_face_the_same_chance(sides):
    throws = ordinary_throws(list(range(1, sides + 1)))
    times = Counter(face for face in throws if face is not None)
    assert len(throws) in (6, 36)
    assert set(times) == set(range(1, sides + 1))
    assert len(set(times.values())) == 1


def test_the_rulebook_follows_the_rules_in_force():
    usual, first = rulebook(load_map("linie-1")), rulebook(load_map("linie-1", ["1995"]))
    for phrase in ("Roll 3 dice", "by one with trees", "Once the pile is empty", "Tool | 1"):
        assert phrase in usual
        assert phrase not in first
    for phrase in ("Roll one die", "two neighbouring tiles together", "stop sign or terminal"):
        assert phrase in first
        assert phrase not in usual
    assert re.search(r"2 or 3 players: .*Long game.*\n4 or 5 players: .*Normal game", first)


def test_english_and_swedish_have_the_same_keys_and_blanks():
    english, swedish = (
        {key: set(re.findall(r"{\w+}", text)) for key, text in words.items()}
        for words in (shipped_words(Path(art.__file__).with_name("words"), c) for c in ("en", "sv"))
    )
    assert english == swedish


def test_every_picture_that_a_map_can_name_is_drawn():
    assert set(PICTURES) == set(get_args(Picture))


def test_a_buildings_name_stays_text_on_the_board():
    town = [HAMLET["buildings"][0] | {"name": '<b>&"'}, HAMLET["buildings"][1]]
    (svg,) = render(load(buildings=town), "board", "board.svg").files.values()
    assert '<b>&"' in "".join(ElementTree.fromstring(svg).itertext())


@pytest.mark.parametrize("seed", range(6))
def test_any_valid_town_can_be_drawn_in_either_language_and_theme(seed):
    language, theme = ("en", "sv")[seed % 2], ("color", "low-ink")[seed // 3]
    loaded = with_print(valid_town(seed), language=language, theme=theme)
    printer = TilePrinter(loaded)
    assert loaded.map.name in texts(printer.board().drawing)
    assert all(len({card.front.size for card in deck.cards}) == 1 for deck in printer.decks())
    assert len(printer.rulebook().sections) == 6
    assert printer.sheets()[0].drawing.height <= printer.style.sheet_size[1]


def test_a_draft_with_no_lines_or_cards_has_a_board(mapkit):
    Path("map.json").write_text(
        '{"game": "tiles", "name": "Draft", "board": {"rows": 2, "columns": 2},'
        ' "buildings": [], "lines": []}',
        encoding="utf-8",
    )
    assert mapkit("export", "board", "map.json", "-o", "board.svg").exit_code == 0
    assert "Draft" in Path("board.svg").read_text(encoding="utf-8")
