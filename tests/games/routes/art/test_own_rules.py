"""A designer's own rules in print: their words, their cards, their signs and their pieces."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.sign_places import place_signs
from mapkit.games.routes.art.board.signs import Signs
from mapkit.games.routes.art.cards.pieces import denominations
from mapkit.games.routes.art.rules.one_rule import word_rule
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.model.awards import Award
from mapkit.games.routes.model.effects import OnClaim
from mapkit.games.routes.rules.count import counts
from mapkit.games.routes.rules.where import KEYS
from mapkit.paper.drawing import Group, Outline, Text, walk
from mapkit.paper.printed_words import shipped_languages
from mapkit.tasks.printing.exports import with_print
from mapkit.tasks.printing.printables import Printables
from tests.tasks.printing.maps import every_block, loaded, own_rules

GAME = loaded(own_rules())
NEEDS = {"between": ["west", "east"], "via": ["Cedra", "Dala"], "of": "coins"}
PAYOUTS = [{}, {"each": 2}, {"table": [1, 3]}, {"by_rank": [9, 4]}, {"first": [9, 4]}]
WHERES = {
    **{"tag": "metro", "not_tag": "metro", "city_tag": "west", "marked": True, "amount": [2, 5]},
    **{"special": "ford", "color": "red", "ferry": False, "length": [2, 3], "points": [1, 6]},
    "deck": "long",
}


@pytest.fixture(scope="module")
def kit():
    return Printables(GAME)


def worded(section, rule, language="en"):
    model = (Award if section == "scoring" else OnClaim).model_validate(rule)
    rules = GAME.rules[3].model_copy(update={section: {"own": model}})
    return " ".join(word_rule(GAME.map, rules, section, "own", language=language).sentences)


def text_in(*drawings):
    return " ".join(i.text for d in drawings for i in walk(d.items) if isinstance(i, Text))


def cards_of(kit, key):
    return next(deck.cards for deck in kit.decks if deck.key == key)


@pytest.mark.parametrize("language", shipped_languages())
def test_every_count_with_every_payout_reads_in_a_way_of_its_own(language):
    texts = [
        worded("scoring", {"count": kind, **{k: NEEDS[k] for k in count.needs}, **pay}, language)
        for (kind, count), pay in product(counts().items(), PAYOUTS)
        # For a count of 0 or 1, these three all pay whoever gets there.
        if pay in (PAYOUTS[0], PAYOUTS[-1]) or (count.arm != "joined" and kind != "line")
    ]
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize("language", ["en", "sv"])
def test_every_key_of_a_where_changes_the_words(language):
    for kind in ("routes", "cities", "tickets"):
        wheres = [None, *({key: WHERES[key]} for key in KEYS[kind])]
        texts = {worded("scoring", {"count": kind, "where": w}, language) for w in wheres}
        assert len(texts) == len(wheres)


@pytest.mark.parametrize(
    ("award", "sentences"),
    [
        ({"each": -1}, "Lose 1 point for each."),
        ({"each": 2, "at_least": 3}, "Score 2 points for each. You need a count of at least 3"),
        ({"table": [0, 0, 5, 8]}, "are 0 for 1–2, +5 for 3 and +8 for 4 or more."),
        ({"table": [1, 2], "last_is_each": True}, "+1 for 1 and +2 each for 2 or more."),
        ({"table": [1, 2], "at_least": 4}, "are +2 for 4 or more."),
        ({"by_rank": [9, 4]}, "scores 9 points, the second highest 4. Players who tie all get"),
        ({"by_rank": [9], "ties": "earliest"}, "whoever got their first one earliest is ahead."),
        ({"by_rank": [9], "none": -1}, "All who tie score it. A count of 0 scores −1 point."),
        ({"by_rank": [9], "none": -1, "rank_zero": True}, "A count of 0 takes a place too."),
        ({"by_rank": [9], "unless": "loans"}, "holds any Loans at the end takes no place"),
        ({"first": [9, 4], "at_least": 2}, "reach a count of 2 during play scores 9 points, the"),
        ({"each": 1, "within": "best_network"}, "only in your best network"),
        ({"each": 1, "within": "each_network"}, "each of your networks on its own"),
        ({"each": 1, "double_regions": ["Vale"]}, "Vale counts as two if"),
        ({}, "This scores no points."),
    ],
)
def test_an_award_says_what_it_pays(award, sentences):
    assert sentences in worded("scoring", {"count": "regions", **award})


@pytest.mark.parametrize(
    ("entry", "sentences"),
    [
        ({"extra_cards": 1}, "whenever you claim a route. Pay 1 more card, in the same colour."),
        ({"extra_trains": "amount"}, "N is the number on the route. You must also put N trains"),
        ({"points": {"per": "length", "each": -2}}, "Lose 2 points for each space."),
        ({"points": {"per": "amount", "each": 2}, "draw": 1}, "or 0 if it has none. Score 2 × N"),
        ({"gain": {"loans": 1, "coins": "length"}}, "Gain 1 of the Loans. Gain 1 of the Coins for"),
        ({"pay": {"shares": 2}}, "to the bank. If you are short of Shares, you may not claim it."),
        ({"pay": {"coins": 2}, "pay_to": "twin"}, "1 of the Loans instead. The bank then pays"),
        ({"shared": True, "while": "shares"}, "tickets. Once the Shares have run out, this rule"),
        ({"where": {"amount": [5, 99]}, "draw": 2}, "5 or more. That is only Cedra–Dala. Draw 2"),
    ],
)
def test_a_claim_rule_says_what_happens(entry, sentences):
    assert sentences in worded("on_claim", entry)


def test_an_award_that_is_still_being_built_is_worded_as_far_as_it_goes():
    award = {"count": "link", "table": list(range(1, 30)), "first": [2], "unless": "ghost"}
    assert "Everyone who does so scores 1 point." in worded("scoring", award)


def test_the_rulebook_and_the_rules_cards_both_have_every_rule(kit):
    cards = text_in(*(card.front for card in cards_of(kit, "rules")))
    for text in (repr(kit.rulebook), cards):
        for phrase in (
            *("Each player starts with 30 Coins.", "9 Loans, 4 Shares and 5 Red guests"),
            *("Keep your Shares face down", "Red guests in a bag", "the signs of Shares"),
            *("gets 1 extra train card", "starts with 2 points", "at most 1 of the Red guests"),
            *("Pay 2 more cards", "Pay N Coins", "7 points, the second 3", "+9 for 3 or more"),
            *("the highest count for “Savings”", "with “via”", "what failing costs"),
        ):
            assert phrase in text


def test_a_rule_that_differs_by_player_count_names_the_counts():
    data = own_rules()
    data["rules"]["by_players"] = {"2": {"scoring": {"savings": {"by_rank": [8]}}}}
    kit = Printables(loaded(data))
    assert r"\nWith 2 players: The highest count scores 8 points.\n" in repr(kit.rulebook)
    savings = [text_in(c.front) for c in cards_of(kit, "bonus") if c.name.startswith("Savings")]
    assert [("with 2 players" in text, "+12" in text) for text in savings] == [
        *((True, False), (False, True))
    ]


def test_rankings_that_differ_only_in_their_points_share_a_paragraph():
    data = own_rules()
    data["rules"]["scoring"] = {
        name: {"count": "counter", "of": name, "by_rank": [points, 2]}
        for name, points in (("coins", 9), ("shares", 8), ("red-guests", 7))
    }
    data["rules"]["tie_breaks"] = []
    book = repr(Printables(loaded(data)).rulebook)
    assert r"\nCoins: 9, 2.\nShares: 8, 2.\nRed guests: 7, 2.\n" in book
    assert book.count("Players who tie all get") == 1


def test_each_own_award_has_a_bonus_card_and_a_race_one_for_each_place(kit):
    assert [card.name for card in cards_of(kit, "bonus")][1:] == [
        *("Coast to coast (7)", "Coast to coast (3)", "Savings", "Lands", "Express (2)", "Ring (5)")
    ]


def test_the_phrases_of_the_standard_awards_can_still_be_replaced():
    words = {"rules.line.award": "No. {nth}: {points}", "card.district": "Join up!"}
    kit = Printables(with_print(loaded(every_block()), words=words))
    assert "No. first: 10 points" in repr(kit.rulebook)
    assert "Join up!" in text_in(cards_of(kit, "bonus")[-1].front)


def test_a_ticket_shows_its_stops_its_penalty_and_the_tags_that_rules_go_by(kit):
    special, plain, *_ = (text_in(card.front) for card in cards_of(kit, "tickets"))
    assert "via Eke If failed: −11 Mark: “express”" in special
    assert "via" not in plain and "failed" not in plain


def test_the_board_has_a_sign_for_all_that_the_rules_go_by_and_the_legend_explains_each(kit):
    layers = {layer.layer: layer for layer in kit.board.drawing.items if isinstance(layer, Group)}
    signs = [(sign.data["kind"], text_in(sign)) for sign in layers["Signs"].items]
    assert sorted(signs) == [
        *(("amount", "17"), ("amount", "4"), ("counter", "S"), ("extra_cards", "+2")),
        *(("tag", "E"), ("tag", "M"), ("tag", "W"), ("tokens", "3")),
    ]
    legend = next(item for item in layers["Title and legend"].items if item.css_class == "legend")
    explained = {item.data["kind"] for item in walk(legend.items) if item.css_class == "sign"}
    assert explained == {kind for kind, _ in signs}
    assert all(name in text_in(legend) for name in ("Toll", "Snow", "“west”", "Moor", "Ring"))
    assert layers["Award lines"].items


def test_each_city_lies_in_the_tint_of_its_own_region_alone(kit):
    regions = [item for item in walk(kit.board.drawing.items) if item.css_class == "region"]
    shapes = {}
    for region in regions:
        tint = next(item for item in region.items if isinstance(item, Outline))
        shapes[region.data["name"]] = shapely.Polygon([at for _, at in tint.steps if at])
    for city in GAME.map.cities:
        at = shapely.Point(city.x, city.y)
        assert [name for name, shape in shapes.items() if shape.contains(at)] == [city.region]


def test_each_track_of_a_double_route_has_its_own_sign_on_its_own_side():
    routes = GAME.map.routes
    twin = routes[2].model_copy(update={"amount": 9})
    game = replace(GAME, map=GAME.map.model_copy(update={"routes": [*routes, twin]}))
    layout = lay_out(game.map)
    for placed in place_signs(Signs(game, Palette(game)), layout, []):
        if placed.sign.kind == "amount":
            gaps = [min(s.distance_to(placed.at) for s in track.spaces) for track in layout.tracks]
            assert str(game.map.routes[gaps.index(min(gaps))].amount) == placed.sign.text
            assert 0 < min(gaps) < placed.radius


def test_the_kit_has_every_stock_whole_and_coins_for_all(kit):
    tokens = {card.name: card.copies for card in cards_of(kit, "tokens")}
    assert (tokens["Loans (1)"], tokens["Red guests"], tokens["Shared"]) == (9, 5, 1)
    # Three players' coins, and the tolls that the bank may pay for a borrower.
    assert sum(value * tokens[f"Coins ({value})"] for value in (1, 5, 10)) >= 3 * 30 + 4 + 17
    assert [(card.name, card.copies) for card in cards_of(kit, "shares")] == [("Shares", 4)]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.integers(0, 2500), min_size=1, max_size=8))
def test_the_pieces_make_any_holdings_and_a_stock_to_the_coin(holdings):
    total, players = sum(holdings), len(holdings)
    stock = denominations(total, players, exactly=True)
    assert sum(value * count for value, count in stock.items()) == total
    pieces, used = denominations(total, players, exactly=False), Counter()
    for held in holdings:
        for value in sorted(pieces, reverse=True):
            used[value] += held // value
            held %= value
    assert all(used[value] <= count for value, count in pieces.items())
