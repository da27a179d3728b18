"""The rulebook, written from the rules in force."""

from collections.abc import Mapping

from mapkit.games.columns.art.deck_cards import station_card
from mapkit.games.columns.art.style import Look
from mapkit.games.columns.art.table_cards import tram_card
from mapkit.games.columns.model.rules import ColumnRules
from mapkit.paper.components import Block, BookTable, Bullets, Figure, Paragraph, Section
from mapkit.paper.drawing import Box, Drawing, Group, Item, rect

_EXAMPLE_CARDS = 4
_EXAMPLE_CARD_WIDTH = 26.0


def sections(look: Look, by_players: Mapping[int, ColumnRules]) -> list[Section]:
    """The rules for the most players, and then whatever reads otherwise with fewer."""
    say, most = look.say, max(by_players)
    play = _play(look, by_players[most], most)
    known = _blocks(play)
    changes: list[Block] = []
    for players, rules in by_players.items():
        # Seats that nobody takes are no change of rules, so the set-up keeps all of them.
        if differing := [
            block for block in _blocks(_play(look, rules, most)) if block not in known
        ]:
            changes += [Paragraph("", say("players", count=players)), *differing]
    return [
        Section(say("columns.rules.aim"), [Paragraph(say("columns.rules.aim.text"))]),
        *play,
        *([Section(say("columns.rules.fewer"), changes)] if changes else []),
    ]


def _blocks(sections: list[Section]) -> list[Block]:
    return [
        block for section in sections for block in section.blocks if not isinstance(block, Figure)
    ]


def _play(look: Look, rules: ColumnRules, players: int) -> list[Section]:
    say = look.say
    return [
        Section(say("columns.rules.components"), _components(look, rules)),
        Section(say("columns.rules.setup"), _setup(look, rules, players), ("first_player",)),
        Section(say("columns.rules.turn"), _turn(look, rules)),
        Section(say("columns.rules.scoring"), _scoring(look, rules)),
        Section(say("columns.rules.reshuffle"), _reshuffle(look, rules)),
        Section(say("columns.rules.end"), _end(look, rules)),
    ]


def _components(look: Look, rules: ColumnRules) -> list[Block]:
    say, map = look.say, look.map
    colors = say.join(look.color_name(color) for color in map.colors)
    parts = [
        say("columns.rules.stations", count=len(map.colors) * map.cards_per_color, colors=colors)
    ]
    if map.conductors:
        parts.append(say("columns.rules.conductors", count=map.conductors))
    parts.append(say("columns.rules.trams", count=map.tram_count))
    parts.append(say("columns.rules.extras"))
    # Numbers with the same copies and points share a line.
    alike: dict[tuple[int, int], list[int]] = {}
    for station in sorted(map.stations, key=lambda station: station.number):
        alike.setdefault((station.copies, rules.points_of(station.number)), []).append(
            station.number
        )
    numbers = [
        [", ".join(f"{n}" for n in ns), str(copies), str(points)]
        for (copies, points), ns in alike.items()
    ]
    trams = [
        [look.tram_name(tram), str(tram.copies), f"×{tram.multiplier}", str(tram.price)]
        for tram in map.trams
    ]
    return [
        Bullets(parts),
        BookTable(
            [say(f"columns.table.{key}") for key in ("number", "each_color", "points")], numbers
        ),
        BookTable(
            [say(f"columns.table.{key}") for key in ("tram", "copies", "multiplier", "price")],
            trams,
        ),
    ]


def _setup(look: Look, rules: ColumnRules, players: int) -> list[Block]:
    say = look.say
    order = say.join(say.in_a_sentence(look.tram_name(tram)) for tram in look.map.trams)
    money = [
        say("columns.rules.setup.seat", seat=seat, count=cards)
        for seat, cards in enumerate(rules.money_by_seat(players), 1)
    ]
    steps = [
        say("columns.rules.setup.rows"),
        say("columns.rules.setup.trams", order=order, count=rules.supply),
        say("columns.rules.setup.money", amounts=say.join(money)),
        say("columns.rules.setup.hands", count=rules.hand),
    ]
    return [Bullets(steps, numbered=True)]


def _turn(look: Look, rules: ColumnRules) -> list[Block]:
    say, conductors = look.say, rules.conductors
    passengers = [say("columns.rules.passengers", count=rules.passengers.most)]
    stations = [say("columns.rules.columns", highest=look.map.numbers[-1])]
    if look.map.conductors:
        passengers.append(say("columns.rules.passengers.conductor"))
        stations.append(say("columns.rules.conductor.joins"))
        stations.append(
            say(f"columns.rules.conductor.{'opens' if conductors.open_column else 'never_opens'}")
        )
        stations.append(
            say(f"columns.rules.conductor.{'closed' if conductors.join_closed else 'never_closed'}")
        )
    passengers.append(say("columns.rules.passengers.full", count=rules.passengers.row))
    passengers.append(say(f"columns.rules.empty_hand.{rules.passengers.empty_hand}"))
    steps = {
        "passengers": " ".join(passengers),
        "stations": " ".join(stations),
        "income": say("columns.rules.income"),
        "trams": say("columns.rules.buying"),
        "clean_up": say("columns.rules.clean_up", hand=rules.hand, supply=rules.supply),
    }
    return [
        Paragraph(say("columns.rules.turn.text")),
        *(
            Paragraph(text, f"{number}. {say(f'columns.step.{step}')}")
            for number, (step, text) in enumerate(steps.items(), 1)
        ),
    ]


def _scoring(look: Look, rules: ColumnRules) -> list[Block]:
    say = look.say
    blocks: list[Block] = [Paragraph(say("columns.rules.scoring.text")), _example(look, rules)]
    if rules.extra_tour:
        text = say("columns.rules.tour", count=rules.extra_tour)
        blocks.append(Paragraph(text, say("columns.pad.tour")))
    return blocks


def _example(look: Look, rules: ColumnRules) -> Figure:
    """A column of this game's own cards, with its score worked out."""
    map, say = look.map, look.say
    color, tram = map.colors[0], map.trams[len(map.trams) // 2]
    by_number = sorted(map.stations, key=lambda station: station.number)
    stations = by_number[:: max(1, len(by_number) // _EXAMPLE_CARDS)][:_EXAMPLE_CARDS]
    points = [rules.points_of(station.number) for station in stations]
    cards = [tram_card(look, tram)]
    cards += [station_card(look, color, s, p) for s, p in zip(stations, points, strict=True)]
    scale = _EXAMPLE_CARD_WIDTH / cards[0].width
    edge = Box(0, 0, *cards[0].size)
    outline = rect(edge, 2.5, stroke=look.faint, stroke_width=0.4)
    items: list[Item] = []
    for index, card in enumerate(cards):
        face = Group([card.placed(edge.middle)], clip=rect(edge, 2.5))
        items.append(
            Group([face, outline], at=(1 + index * (_EXAMPLE_CARD_WIDTH + 2), 1), scale=scale)
        )
    drawing = Drawing(len(cards) * (_EXAMPLE_CARD_WIDTH + 2), edge.height * scale + 2, items)
    caption = say(
        "columns.rules.example",
        points=" + ".join(f"{each}" for each in points),
        multiplier=tram.multiplier,
        total=sum(points) * tram.multiplier,
    )
    return Figure(drawing, caption)


def _reshuffle(look: Look, rules: ColumnRules) -> list[Block]:
    keys = (rules.reshuffle.when, "text", rules.reshuffle.nothing_left)
    return [Paragraph(" ".join(look.say(f"columns.rules.reshuffle.{key}") for key in keys))]


def _end(look: Look, rules: ColumnRules) -> list[Block]:
    say = look.say
    ending = [
        say("columns.rules.end.text", count=rules.ending.scorings),
        say("columns.rules.end.stuck"),
    ]
    if rules.ending.out_of_cards == "final_scoring":
        ending.append(say("columns.rules.end.final_scoring"))
    winning = [say("columns.rules.winner")]
    winning += [say(f"columns.rules.tie.{tie_break}") for tie_break in rules.tie_breaks]
    winning.append(say("columns.rules.tie.shared"))
    return [Paragraph(" ".join(ending)), Paragraph(" ".join(winning))]
