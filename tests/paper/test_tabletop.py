import io
import json
from dataclasses import replace

from PIL import Image

from mapkit.paper.drawing import Drawing
from mapkit.paper.tabletop import tabletop_files
from tests.paper.measuring import deck, imprint, ink

SMALL = (11, 17)
BACK = Drawing(*SMALL, [], "#000080")


def saved(*decks, board=None):
    text, pictures = tabletop_files(decks, board, imprint(), "https://example.org/")
    images = {
        f"https://example.org/{name}": Image.open(io.BytesIO(pictures[name])) for name in pictures
    }
    return json.loads(text)["ObjectStates"], images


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
