import cmath
import io
import json
import math
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from mapkit.paper.components import Board, Piece, Space
from mapkit.paper.drawing import Drawing, Group, Rect
from mapkit.paper.tabletop.objects import Assets
from mapkit.paper.tabletop.saved_object import saved_object
from tests.paper.measuring import deck, imprint, ink

SMALL = (11, 17)
BACK = Drawing(*SMALL, [], "#000080")


def table(decks, board, players=2):
    assets = Assets(lambda name, content: name)
    text = saved_object(decks, board, b"rules", players, imprint(), assets)
    return json.loads(text)["ObjectStates"], assets.files


def saved(*decks, board=None):
    (*objects, book), files = table(decks, board and Board(board, []))
    assert files[book["CustomPDF"]["PDFUrl"]] == b"rules"
    return objects, {n: Image.open(io.BytesIO(files[n])) for n in files if n.endswith(".png")}


def test_each_card_id_points_at_its_own_picture_on_a_sheet_of_at_most_10_by_7():
    (pile,), images = saved(deck(72, SMALL, back=BACK))
    assert [(s["NumWidth"], s["NumHeight"]) for s in pile["CustomDeck"].values()] == [
        (10, 7),
        (2, 2),
    ]
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
    for number, card_id in enumerate(pile["DeckIDs"]):
        sheet = pile["CustomDeck"][str(card_id // 100)]
        image = images[sheet["FaceURL"]]
        row, column = divmod(card_id % 100, sheet["NumWidth"])
        x = (column + 0.5) * image.width / sheet["NumWidth"]
        y = (row + 0.8) * image.height / sheet["NumHeight"]
        assert "#" + bytes(image.getpixel((int(x), int(y)))).hex() == ink(number, "front")
        assert images[sheet["BackURL"]].getpixel((5, 5)) == (0, 0, 128)


def test_copies_share_a_picture_a_lone_card_is_no_deck_and_the_board_is_locked():
    one = deck(1, SMALL, back=BACK)
    three = replace(one, key="three", cards=[replace(one.cards[0], copies=3)])
    (board, lone, pile), images = saved(one, three, board=Drawing(60, 40, []))
    assert board["Locked"] and board["CustomImage"]["ImageURL"] in images
    assert (lone["Name"], lone["CardID"]) == ("Card", 100)
    assert pile["DeckIDs"] == [200, 200, 200]


def test_a_supply_lies_face_up_in_a_pile_of_its_own():
    tokens = deck(3, SMALL, back=BACK)
    cards = [*tokens.cards[:2], replace(tokens.cards[2], copies=4, own_pile=True)]
    piles, _ = saved(replace(tokens, cards=cards))
    assert [(len(p["DeckIDs"]), p["Transform"]["rotZ"]) for p in piles] == [(2, 180), (4, 0)]


@pytest.mark.parametrize("size", [(120, 80), (80, 120)])
def test_a_snap_point_lies_on_its_space_and_along_it(size):
    space = Group([Rect(-13, -2, 26, 4, fill="#ff0000")], at=(20, 30), turn=30)
    (tile, _), files = table([], Board(Drawing(*size, [space]), [], spaces=[Space((20, 30), 30)]))
    (snap,), place = tile["AttachedSnapPoints"], tile["Transform"]
    # Seen from above, x is east and z is north, and a turn about y runs clockwise.
    local = complex(snap["Position"]["x"], snap["Position"]["z"])
    on_table = local * cmath.rect(place["scaleX"] * 25.4, -math.radians(place["rotY"]))
    assert on_table == pytest.approx(complex(20 - size[0] / 2, size[1] / 2 - 30), abs=0.05)
    assert (place["rotY"] + snap["Rotation"]["y"]) % 180 == 30
    picture = Image.open(io.BytesIO(files["board.png"]))
    for step in (-0.28, 0, 0.28):
        at = local + cmath.rect(step, -math.radians(snap["Rotation"]["y"]))
        pixel = picture.width / 2 - at.real * picture.height / 2, (1 + at.imag) * picture.height / 2
        assert picture.getpixel(pixel) == (255, 0, 0)


def test_each_player_has_pieces_of_one_colour_whose_models_are_closed_and_of_true_size():
    pieces = [Piece("Train", 45, "wagon", (25.4, 6.35)), Piece("Station", 3, "house", (9, 9))]
    pieces.append(Piece("Marker", 1, "disc", (12, 12)))
    (_, *objects, _), files = table([], Board(Drawing(60, 40, []), [], pieces=pieces), players=8)
    assert [len(each.get("ContainedObjects", [])) for each in objects] == [45, 3, 0] * 8
    assert len({tuple(each["ColorDiffuse"].values()) for each in objects}) == 8
    assert len({(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in objects}) == 24
    for piece in pieces:
        lines = [line.split() for line in files[f"{piece.shape}.obj"].decode().splitlines()]
        corners = np.array([line[1:] for line in lines if line[0] == "v"], float)
        assert np.ptp(corners, axis=0)[::2] * 25.4 == pytest.approx(piece.size, abs=0.01)
        faces = [[int(c.split("/")[0]) - 1 for c in line[1:]] for line in lines if line[0] == "f"]
        edges = [(face[n - 1], face[n]) for face in faces for n in range(3)]
        assert sorted(edges) == sorted(edge[::-1] for edge in edges)
        assert sum(np.linalg.det(corners[face]) for face in faces) > 0


# From the publisher's "Save File Format", less the last line, which it does not describe.
_NUMBER = (int, float)
_FORMAT = {
    **dict.fromkeys(["Name", "Nickname", "ImageURL", "ImageSecondaryURL"], str),
    **dict.fromkeys(["FaceURL", "BackURL", "MeshURL", "ColliderURL"], str),
    **dict.fromkeys(["Locked", "Snap", "Stackable", "Stretch", "Convex"], bool),
    **dict.fromkeys(["BackIsHidden", "UniqueBack"], bool),
    **dict.fromkeys(["CardID", "NumWidth", "NumHeight", "Type"], int),
    **dict.fromkeys(["Thickness", *"xyzrgb"], _NUMBER),
    **{part + axis: _NUMBER for part in ("pos", "rot", "scale") for axis in "XYZ"},
    **dict.fromkeys(["DeckIDs", "ContainedObjects", "AttachedSnapPoints"], list),
    **dict.fromkeys(["Transform", "ColorDiffuse", "Position", "Rotation"], dict),
    **dict.fromkeys(["CustomDeck", "CustomMesh", "CustomImage", "CustomTile"], dict),
    **{"CustomPDF": dict, "PDFUrl": str, "PDFPage": int},
}


def test_every_key_is_one_of_the_games_and_of_its_type():
    def checked(state):
        for key, value in state.items():
            assert isinstance(value, dict if key.isdigit() else _FORMAT[key]), key
        return state

    pieces = [Piece("Train", 2, "wagon", (25, 7))]
    board = Board(Drawing(60, 40, []), [], spaces=[Space((9, 9), 0)], pieces=pieces)
    objects, _ = table([deck(2, SMALL, back=BACK)], board)
    names = {each["Name"] for each in json.loads(json.dumps(objects), object_hook=checked)}
    assert names == {"Custom_Tile", "DeckCustom", "Bag", "Custom_PDF"}
