import json
import re
from collections import Counter
from pathlib import Path

import pytest

from mapkit.documents.errors import InvalidFile
from mapkit.games.columns import art
from mapkit.maps.load import load_source
from mapkit.paper.components import Bullets, Figure, Paragraph
from mapkit.paper.drawing import Box, Text, walk
from mapkit.tasks.printing.exports import with_print
from tests.games.columns.support import load, random_data, source_of

WORDS = Path(art.__file__).with_name("words")


def printer(loaded):
    return loaded.family.printer(loaded)


def texts(drawing):
    return [item.text for item in walk(drawing.items) if isinstance(item, Text)]


def fronts(loaded):
    return {card.name: card.front for deck in printer(loaded).decks() for card in deck.cards}


def rulebook_text(loaded):
    lines = []
    for section in printer(loaded).rulebook().sections:
        for block in section.blocks:
            if isinstance(block, Paragraph):
                lines += [block.lead, block.text]
            elif isinstance(block, Bullets):
                lines += block.items
            else:
                lines += [block.caption] if isinstance(block, Figure) else map(str, block.rows)
    return " ".join(lines)


def test_the_kit_has_142_cards_and_a_score_pad():
    kit = printer(load())
    counts = {deck.key: deck.count for deck in kit.decks()}
    assert counts == {"stations": 120, "trams": 16, "terminals": 4, "overviews": 2}
    (pad,) = kit.sheets()
    assert {str(scoring) for scoring in range(1, 11)} <= set(texts(pad.drawing))


def test_the_printed_deck_is_the_one_that_the_engine_deals_and_has_one_back():
    loaded = load()
    game, deck = loaded.game(2), printer(loaded).decks()[0]
    printed = {card.name: card.copies for card in deck.cards}
    assert printed == Counter(game.card_names[card] for card in game.deck)
    assert all(deck.back_of(card) is deck.back for card in deck.cards)
    assert {"1,000", "MARKS"} <= set(texts(deck.back))


@pytest.mark.parametrize(("rules", "stars"), [({}, 2), ({"points": {"9": 3}}, 3)])
def test_a_station_shows_a_star_for_each_point_in_the_rules(rules, stars):
    card = fronts(load(rules=rules))["red 9"]
    assert sum(item.css_class == "star" for item in walk(card.items)) == stars
    assert {"9", "Leopoldstraße"} <= set(texts(card))


def test_a_tram_shows_its_multiplier_and_its_price():
    assert {"×3", "Steam tram", "10", "10,000 marks"} <= set(texts(fronts(load())["steam"]))


def test_every_word_is_in_english_and_swedish_with_the_same_blanks():
    def blanks(path):
        words = json.loads(path.read_bytes())
        return {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in words.items()}

    for part in ("cards", "rules"):
        assert blanks(WORDS / f"{part}.en.json") == blanks(WORDS / f"{part}.sv.json")
    swedish = fronts(with_print(load(), language="sv"))
    assert "Ångspårvagn" in texts(swedish["steam"])


def test_the_rulebook_works_an_example_with_the_games_own_cards():
    assert "(1 + 1 + 1 + 2) × 3 = 15" in rulebook_text(load())


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"hand": 7}, "secret hand of 7"),
        ({"starting_money": [3, 1]}, "3 cards to player 1 and 1 card to player 2"),
        ({"passengers": {"most": 3}}, "at most 3 cards"),
        ({"passengers": {"row": 5}}, "When a row reaches 5"),
        ({"passengers": {"empty_hand": "end_game"}}, "If your hand is empty, the game ends"),
        ({"conductors": {"open_column": True}}, "may open a column"),
        ({"conductors": {"join_closed": False}}, "cannot join a closed"),
        ({"extra_tour": 6}, "reaches 6 cards"),
        ({"supply": 4}, "refill the supply to 4"),
        ({"reshuffle": {"when": "card_needed"}}, "needs a card and it has none"),
        ({"reshuffle": {"nothing_left": "end_game"}}, "fill your hand, the game ends"),
        ({"ending": {"scorings": 7}}, "when 7 full rows"),
        ({"ending": {"out_of_cards": "final_scoring"}}, "scores once more"),
        ({"tie_breaks": ["most_money"]}, "most money wins"),
        ({"players": {"max": 3}, "by_players": {"2": {"hand": 5}}}, "secret hand of 5"),
    ],
)
def test_the_rulebook_follows_every_setting(rules, words):
    assert words in rulebook_text(load(rules=rules))
    assert words not in rulebook_text(load())


def test_any_game_prints_with_a_place_on_the_mat_for_each_row_and_pile():
    sizes = ["mini", "poker", (60, 60), (20, 100)]
    for seed in range(16):
        try:
            loaded = with_print(
                load_source(source_of(random_data(seed))), card_size=sizes[seed % 4]
            )
        except InvalidFile:
            continue
        kit, rules = printer(loaded), loaded.rules[loaded.player_counts[0]]
        assert {card.front.size for deck in kit.decks() for card in deck.cards} == {
            kit.style.card_size
        }
        assert kit.sheets()[0].drawing.size == kit.style.sheet_size
        mat = kit.board()
        boxes = [feature.box for feature in mat.features]
        assert len(boxes) == 1 + len(loaded.map.colors) + 3 + rules.supply
        assert not any(box.meets(other) for at, box in enumerate(boxes) for other in boxes[:at])
        whole = Box.around(
            corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom))
        )
        assert 0 < whole.x < whole.right < mat.drawing.width
        assert 0 < whole.y < whole.bottom < mat.drawing.height
