from itertools import combinations

import pytest

from mapkit.paper.drawing import Box, Group, Text, walk
from mapkit.tasks.printing.exports import with_print
from mapkit.tasks.printing.printables import Printables
from tests.tasks.printing.maps import every_block, loaded, small_map, with_a_line


def decks_of(data, *variants, **settings):
    return {
        deck.key: deck for deck in Printables(with_print(loaded(data, *variants), **settings)).decks
    }


def words_on(card):
    return " ".join(item.text for item in walk(card.front.items) if isinstance(item, Text))


def pins_on(card):
    return [i.at for i in walk(card.front.items) if isinstance(i, Group) and i.css_class == "end"]


def test_a_ticket_shows_both_cities_its_points_and_both_ends_where_they_are():
    card = decks_of(small_map())["tickets"].cards[1]
    *_, alby, dala = pins_on(card)
    assert words_on(card).startswith("Alby Dala 9")
    assert (dala[0] - alby[0]) / (dala[1] - alby[1]) == pytest.approx(200 / 100)


def test_a_problem_ticket_hides_behind_the_same_back_and_shows_its_table():
    tickets = decks_of(every_block())["tickets"]
    assert len({id(tickets.back_of(card)) for card in tickets.cards}) == 1
    assert words_on(tickets.cards[-1]).endswith("1 −4 2+ +3 each")


def test_a_ticket_with_several_destinations_lists_each_with_its_points():
    words = words_on(decks_of(every_block())["tickets"].cards[-2])
    assert "Westland 6" in words and "Beyond 3" in words


def test_each_ticket_deck_has_its_own_key_and_back_whatever_its_name():
    data = small_map()
    for ticket, name in zip(data["tickets"], ["Ж", "Я", "other_tickets"], strict=False):
        ticket["deck"] = name
        data["rules"]["tickets"]["setup"]["deal"][name] = 1
    decks = [deck for key, deck in decks_of(data).items() if key.startswith("tickets")]
    assert [deck.count for deck in decks] == [2, 1, 1, 1]
    assert len({deck.back.background for deck in decks}) == 4


def test_every_block_has_its_card():
    names = {
        key: [card.name for card in deck.cards] for key, deck in decks_of(every_block()).items()
    }
    assert names["tickets-long"] == ["Cedra – Westland (6)"]
    assert names["bonus"][3:] == [
        "Longest path (10)",
        "Most tickets (15)",
        "Grand tours",
        "Marked cities (2)",
        "South (3)",
    ]
    assert names["rules"][2:] == ["Ford", "Ferries", "Stations"]


def test_a_bonus_card_says_when_its_award_can_be_won_only_at_some_player_counts():
    data = with_a_line(by_players={"2": {"awards": {"longest_path": None}}})
    first, second, third, longest = map(words_on, decks_of(data)["bonus"].cards)
    assert "Only" not in first
    assert "Only with 4 players" in second
    assert "Cannot be won" in third
    assert "Only with 3 or 4 players" in longest


def test_second_place_is_open_to_all_when_the_lines_doubles_stay_open():
    second = decks_of(with_a_line(doubles={"open_on_bonus_lines": True}))["bonus"].cards[1]
    assert "second" in words_on(second) and "Only" not in words_on(second)


def text_boxes(items, scale=1.0):
    """Where upright text is on a card. Only the roundel and the pins move theirs."""
    for item in items:
        if isinstance(item, Text):
            height = item.size * item.font.cap_height
            yield Box(*(scale * n for n in (item.left, item.y - height, item.width, height)))
        elif isinstance(item, Group) and not any(item.at):
            yield from text_boxes(item.items, scale * item.scale)


@pytest.mark.parametrize("size", ["mini", "poker", (60, 60), (25, 120)])
@pytest.mark.parametrize("language", ["en", "sv"])
def test_text_stays_on_its_card_and_clear_of_other_text(size, language):
    for deck in decks_of(every_block(), card_size=size, language=language).values():
        for face in (deck.back, *(card.front for card in deck.cards)):
            boxes = list(text_boxes(face.items))
            assert boxes
            assert all(b.x > 1 and b.right < face.width - 1 for b in boxes)
            assert all(b.y > 1 and b.bottom < face.height - 1 for b in boxes)
            assert not any(one.meets(other) for one, other in combinations(boxes, 2))
