import json
from itertools import pairwise

import pytest
import shapely
from click.testing import CliRunner
from PIL import Image

import mapkit
from mapkit.cli import main
from mapkit.documents import shipped
from mapkit.games.routes.art.board.diagram_scenery import straightened
from mapkit.games.routes.layout.terrain.earth import NO_LINES, Terrain
from mapkit.maps.load import load_map
from mapkit.maps.validation.validate import findings_of_file
from mapkit.paper.drawing import Text, walk
from mapkit.paper.pdf import to_pdf
from mapkit.paper.png import to_images
from mapkit.paper.rulebook.pages import rulebook_pages
from mapkit.tasks.printing.exports import render, with_print
from mapkit.tasks.printing.printables import Printables, fingerprint
from tests.tasks.printing.maps import every_block, small_map

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def saved(tmp_path):
    for name, color in (("red", RED), ("blue", BLUE)):
        Image.new("RGB", (1400, 1000), color).save(tmp_path / f"{name}.png")
    Image.new("RGB", (200, 150)).save(tmp_path / "small.png")

    def save(data, **settings):
        data["print"] = data["print"] | settings
        (tmp_path / "map.json").write_text(json.dumps(data))
        return load_map(tmp_path / "map.json", draft=True)

    return save


def tagged(drawing, css_class):
    return [item for item in walk(drawing.items) if item.css_class == css_class]


def texts(drawing):
    return [item for item in walk(drawing.items) if isinstance(item, Text)]


def inks(drawing):
    """Which of the two test pictures show."""
    (image,) = to_images([drawing], 20)
    return {color for _, color in image.getcolors(10**6)} & {RED, BLUE}


def decks(loaded):
    return {deck.key: deck for deck in Printables(loaded).decks}


@pytest.mark.parametrize(("theme", "family"), [("atlas", "Old Standard"), ("metro", "Cabin")])
def test_a_theme_dresses_everything_and_keeps_the_symbols_and_the_game(theme, family, saved):
    data = every_block()
    data["routes"][0]["color"] = "red"
    plain, dressed = Printables(saved(data)), Printables(saved(data, theme=theme))
    pages = rulebook_pages(dressed.rulebook, None, dressed.imprint)
    fronts = [card.front for deck in dressed.decks for card in deck.cards]
    drawings = [dressed.board.drawing, *pages, *fronts, *(d.back for d in dressed.decks if d.back)]
    assert all(family in text.font.family for drawing in drawings for text in texts(drawing))
    for css_class in ("space", "city", "symbol", "score", "locomotive"):
        before, after = (tagged(p.board.drawing, css_class) for p in (plain, dressed))
        assert [item.data for item in before] == [item.data for item in after]
    assert len(tagged(dressed.decks[-1].cards[0].front, "symbol")) == 2
    assert dressed.imprint.fingerprint == plain.imprint.fingerprint
    assert to_pdf([dressed.board.drawing]) == to_pdf([Printables(dressed.loaded).board.drawing])


@pytest.mark.parametrize("example", ["linie-1", "trambahn"])
@pytest.mark.parametrize("theme", ["atlas", "metro"])
def test_the_tram_games_print_in_a_theme(example, theme):
    printables = Printables(with_print(load_map(shipped.examples()[example]), theme=theme))
    pages = rulebook_pages(printables.rulebook, None, printables.imprint)
    assert not any("Source" in text.font.family for page in pages for text in texts(page))


def test_a_diagrams_shore_runs_at_multiples_of_45_degrees_and_keeps_its_towns_ashore():
    land = shapely.Polygon([(3, 5), (290, 41), (250, 170), (130, 230), (20, 140)])
    towns = [(288, 42), (131, 228), (60, 13)]
    shore = straightened(Terrain(land, NO_LINES, NO_LINES), towns).land
    assert shore.contains(shapely.MultiPoint(towns))
    sides = [complex(*b) - complex(*a) for a, b in pairwise(shore.exterior.coords)]
    assert all(
        (side / abs(side)) ** 8 == pytest.approx(1, abs=0.01) for side in sides if abs(side) > 3
    )


def test_a_ticket_shows_its_own_picture_or_else_its_cities(saved):
    data = small_map()
    data["cities"][0]["image"], data["cities"][2]["image"] = "red.png", "blue.png"
    data["tickets"][2] |= {"image": "blue.png", "text": {"en": "Mind the gap.", "sv": "Se upp."}}
    cards = decks(saved(data))["tickets"].cards
    assert [inks(card.front) for card in cards] == [{RED, BLUE}, {RED}, {BLUE}, set(), {BLUE}]
    assert "Mind the gap." in [text.text for text in texts(cards[2].front)]
    assert all(len(tagged(card.front, "end")) == 4 for card in cards)
    assert fingerprint(saved(data)) == fingerprint(saved(small_map()))


def test_problems_and_choices_take_a_picture_and_a_text_too(saved):
    data = every_block()
    for ticket in data["tickets"]:
        ticket |= {"image": "red.png", "text": "Hello"}
    for card in decks(saved(data))["tickets"].cards[-2:]:
        assert inks(card.front) == {RED} and "Hello" in [text.text for text in texts(card.front)]


def test_backs_train_cards_and_the_title_take_pictures(saved):
    own = {"train_cards": {"red": "blue.png"}, "title_image": "red.png"}
    loaded = saved(small_map(), card_backs={"trains": "red.png", "tickts": "red.png"}, **own)
    trains = decks(loaded)["trains"]
    assert [inks(card.front) for card in trains.cards] == [{BLUE}, set(), set()]
    assert len(tagged(trains.cards[0].front, "symbol")) == 2
    assert (inks(trains.back), inks(decks(loaded)["tickets"].back)) == ({RED}, set())
    assert tagged(trains.back, "picture")[0].x <= -3.2
    assert inks(Printables(loaded).board.drawing) == {RED}
    assert any('did you mean "tickets"' in note for note in render(loaded, "cards", "c.pdf").notes)


def test_a_picture_for_a_card_that_does_not_exist_is_warned_of(saved):
    loaded = saved(small_map(), train_cards={"redd": "red.png", "locomotive": "red.png"})
    (finding,) = (finding for finding in loaded.findings if finding.code == "unused-picture")
    assert finding.message.endswith('did you mean "red"?')


def test_one_back_for_all_decks_still_names_each(saved):
    for deck in decks(saved(small_map(), card_backs="blue.png")).values():
        assert inks(deck.back) == {BLUE}
        assert [text.text for text in texts(deck.back)] == [deck.title.upper()]


def test_a_tickets_small_map_has_the_boards_background(saved):
    card = decks(saved(small_map(), background="blue.png"))["tickets"].cards[0]
    assert inks(card.front) == {BLUE}


def test_a_coarse_picture_is_warned_of_by_the_size_at_which_it_prints(saved):
    data = small_map()
    data["tickets"][1]["image"] = "small.png"
    pictures = [{"image": "small.png", "x": 99, "y": 99, "width": width} for width in (40, 60)]
    loaded = saved(data, pictures=pictures, card_backs="red.png")
    found = [f.pointer for f in findings_of_file(loaded.source.path) if f.code == "coarse-picture"]
    assert sorted(found) == ["/print/pictures/1/image", "/tickets/1/image"]
    notes = render(with_print(loaded, card_size=(150, 200)), "cards", "c.pdf").notes
    assert sum("blurred" in note for note in notes) == 2


def test_a_capital_has_a_larger_name_and_a_line_in_the_legend(saved):
    data = small_map()
    data["cities"][0]["capital"] = True
    board = Printables(saved(data)).board.drawing
    sizes = {text.text: text.size for text in texts(board)}
    assert sizes["Alby"] > sizes["Dala"] and "Capital" in sizes


def test_a_labels_second_line_stands_under_the_first_on_the_board_and_the_tickets(saved):
    data = small_map()
    data["cities"][0]["label"] = "Альбю\nAlby"
    printables = Printables(saved(data))
    for drawing in (printables.board.drawing, printables.decks[0].cards[0].front):
        first, second = (text for text in texts(drawing) if text.text in ("Альбю", "Alby"))
        assert second.y > first.y and second.size < first.size


def test_a_routes_name_lies_along_it_once_and_one_without_room_is_reported(saved):
    data = small_map()
    data["routes"][2]["name"] = "Coast Line"
    data["routes"].append(data["routes"][2])
    board = Printables(saved(data)).board
    (name,) = tagged(board.drawing, "route-name")
    assert abs(name.turn) == pytest.approx(90, abs=5) and 8 < abs(name.at[0] - 260) < 16
    assert not any("name" in warning for warning in board.warnings)
    data["routes"][1]["name"] = "The long way round " * 10
    assert any("no clear place" in warning for warning in Printables(saved(data)).board.warnings)


def test_placed_things_stand_where_they_are_put_and_the_panels_make_way(saved):
    labels = [{"text": "Great\nMoor", "x": 210, "y": 110}, {"text": "Lost", "x": 110, "y": 60}]
    picture = {"image": "red.png", "x": 70, "y": 150, "width": 70, "height": 70}
    board = Printables(saved(small_map(), labels=labels, pictures=[picture])).board
    assert [group.at for group in tagged(board.drawing, "placed-label")] == [(210, 110), (110, 60)]
    (warning,) = (warning for warning in board.warnings if "label" in warning)
    assert '"Lost"' in warning
    room = shapely.box(35, 115, 105, 185)
    panels = [f.box for f in board.features if f.content[0] in ("title", "legend", "points-table")]
    assert panels and not any(room.intersects(shapely.Polygon(box.corners)) for box in panels)


def test_an_older_draft_can_be_compared_when_its_pictures_are_gone(saved):
    data = small_map()
    data["tickets"][0]["image"] = "gone.png"
    old = saved(data, card_backs={"trains": "gone.png"})
    assert not render(saved(small_map()), "cards", "c.pdf", since=old).files


def test_pictures_and_names_survive_tables(saved, tmp_path):
    data = small_map()
    data["cities"][0] |= {"image": "red.png", "capital": True, "label": "Альбю\nAlby"}
    data["routes"][0]["name"] = "Coast Line"
    data["tickets"][0] |= {"image": "blue.png", "text": "Hello, you"}
    (tmp_path / "mine.json").write_text('{"extends": "atlas"}')
    placed = {
        "pictures": [{"image": "red.png", "x": 9, "y": 9}],
        "card_backs": {"trains": "red.png"},
    }
    loaded = saved(data, theme="mine.json", **placed)
    mapkit.export(loaded.source.path, "tables", tmp_path / "out" / "tables.xlsx")
    target = tmp_path / "far" / "away" / "map.json"
    result = CliRunner().invoke(
        main, ["import", str(tmp_path / "out" / "tables.xlsx"), "-o", str(target)]
    )
    assert result.exit_code == 0, result.output
    again = json.loads(target.read_text())
    assert {key: json.loads(json.dumps(again[key]).replace("../../", "")) for key in data} == data
    assert again["print"]["theme"] == "../../mine.json"
    assert again["cities"][0]["image"] == "../../red.png"
