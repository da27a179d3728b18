"""The rulebook of a route map."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from mapkit.games.routes.art.rules.rule_text import Rule, RuleText
from mapkit.games.routes.model.rules import RouteRules
from mapkit.paper.components import (
    Block,
    BookTable,
    Bullets,
    Deck,
    Figure,
    Paragraph,
    Rulebook,
    Section,
)
from mapkit.paper.drawing import Box, Drawing, rect

_LENGTHS_IN_A_ROW = 10
_SAMPLE_WIDTH, _SAMPLE_GAP, _SAMPLES = 27.0, 2.5, 3


def route_rulebook(manual: RuleText, decks: Sequence[Deck], credits: Sequence[str]) -> Rulebook:
    say, low, high = manual.say, min(manual.rules), max(manual.rules)
    players = say("kit.players", low=low, high=high) if low < high else say("players", count=low)
    ending = Paragraph(manual.text(manual.playing.ending))
    winning = Paragraph(manual.text(manual.scoring.winning))
    sections = [
        Section(say("rules.aim.title"), [Paragraph(say("rules.aim"))]),
        Section(say("rules.parts.title"), _parts(manual, decks), topics=["borrow"]),
        Section(say("rules.setup.title"), _set_up(manual), topics=["first_player"]),
        Section(say("rules.turn.title"), _turn(manual)),
        Section(say("rules.routes.title"), _kinds_of_route(manual)),
        Section(say("own.title"), _own_rules(manual)),
        Section(say("rules.end.title"), [ending]),
        Section(say("rules.scoring.title"), _scoring(manual)),
        Section(say("rules.win.title"), [winning]),
    ]
    return Rulebook(say("rules.subtitle", players=players), sections, credits)


def _parts(manual: RuleText, decks: Sequence[Deck]) -> list[Block]:
    say, all_rules = manual.say, manual.rules.values()
    trains = max(rules.trains for rules in all_rules)
    stations = max(rules.station_count for rules in all_rules)
    parts = [
        say("rules.parts.board", cities=len(manual.map.cities), routes=len(manual.map.routes)),
        *(f"{deck.title}: {deck.count}" for deck in decks),
        say("rules.parts.trains", count=trains),
        *([say("rules.parts.stations", count=stations)] if stations else []),
    ]
    return [Bullets(parts), *_samples(decks)]


def _samples(decks: Sequence[Deck]) -> list[Figure]:
    """A card from each of the first decks, and a train card, side by side."""
    chosen = [*decks[:-1][: _SAMPLES - 1], *decks[-1:]]
    if not chosen:
        return []
    fronts = [deck.cards[0].front for deck in chosen]
    scale = _SAMPLE_WIDTH / fronts[0].width
    height, step = scale * fronts[0].height, _SAMPLE_WIDTH + _SAMPLE_GAP
    boxes = [Box(index * step, 0, _SAMPLE_WIDTH, height) for index in range(len(fronts))]
    cards = [front.placed(box.middle, scale) for front, box in zip(fronts, boxes, strict=True)]
    edges = [rect(box, stroke="#999999", stroke_width=0.15) for box in boxes]
    return [Figure(Drawing(boxes[-1].right, height, [*cards, *edges]))]


def _set_up(manual: RuleText) -> list[Block]:
    say, playing = manual.say, manual.playing
    steps = [
        say("rules.setup.pieces"),
        " ".join(
            filter(None, [manual.text(partial(_deck, manual)), manual.text(playing.set_up_cards)])
        ),
        manual.text(playing.set_up_tickets),
        manual.text(manual.counters.set_up, own=True),
        manual.text(manual.counters.bag),
    ]
    if not any("first_player" in rules.rulebook for rules in manual.rules.values()):
        steps.append(say("rules.setup.first"))
    steps.append(manual.text(manual.counters.seats, own=True))
    return [Bullets([step for step in steps if step], numbered=True), manual.pieces()]


def _deck(manual: RuleText, rules: RouteRules, players: int) -> Iterator[str]:
    say, colors = manual.say, {color: n for color, n in rules.cards.colors.items() if n}
    parts = [f"{count} × {say.color(color)}" for color, count in colors.items()]
    if len(colors) > 1 and len(set(colors.values())) == 1 and colors == manual.card_counts()[0]:
        parts = [say("rules.deck.even", count=max(colors.values()), colors=len(colors))]
    if rules.cards.locomotives:
        parts.append(say("rules.deck.locomotives", count=rules.cards.locomotives))
    yield say("rules.deck", cards=say.join(parts))


def _turn(manual: RuleText) -> list[Block]:
    say, playing = manual.say, manual.playing
    first: list[tuple[str, Rule]] = [
        (say("rules.draw.title"), playing.drawing_cards),
        (say("rules.claim.title"), playing.claiming),
    ]
    rest: list[tuple[str, Rule]] = [
        (say("rules.more_tickets.title"), playing.drawing_tickets),
        (say("rules.station.title"), playing.stations),
    ]
    return [
        Paragraph(say("rules.turn")),
        *manual.paragraphs(first),
        *_narrowed(manual.route_points()),
        *manual.paragraphs(rest),
    ]


def _narrowed(table: BookTable) -> Iterator[BookTable]:
    for start in range(1, len(table.header), _LENGTHS_IN_A_ROW):
        rows = [table.header, *table.rows]
        header, *scores = [[row[0], *row[start : start + _LENGTHS_IN_A_ROW]] for row in rows]
        yield BookTable(header, scores)


def _kinds_of_route(manual: RuleText) -> list[Block]:
    say, playing = manual.say, manual.playing
    kinds: list[tuple[str, Rule]] = [
        (say("rules.doubles.title"), playing.doubles),
        (say("rules.ferry.title"), playing.ferries),
    ]
    specials = [Paragraph(" ".join(rule), title) for title, rule in manual.specials()]
    return [*manual.paragraphs(kinds), *specials]


def _scoring(manual: RuleText) -> list[Block]:
    say, scoring, map = manual.say, manual.scoring, manual.map
    blocks: list[Block] = [*manual.paragraphs([(say("deck.regular"), scoring.tickets)])]
    if map.countries:
        ends = [[c.name, ", ".join(scoring.name(end) for end in c.ends)] for c in map.countries]
        blocks.append(BookTable([say("rules.country"), say("rules.country.ends")], ends))
    blocks += manual.paragraphs(manual.awards(own=False))
    if map.districts and any(rules.awards.districts for rules in manual.rules.values()):
        header = [say("rules.district"), say("rules.cities"), say("rules.points")]
        rows = [
            [
                district.name,
                ", ".join(scoring.name(c) for c in district.cities),
                str(district.points),
            ]
            for district in map.districts
        ]
        blocks.append(BookTable(header, rows))
    return [*blocks, *manual.paragraphs(manual.awards(own=True), own=True), *_regions(manual)]


def _regions(manual: RuleText) -> Iterator[BookTable]:
    say, regions = manual.say, defaultdict(list)
    for city in manual.map.cities:
        if city.region:
            regions[say.own(city.region)].append(city.printed_name)
    if regions:
        rows = [[region, ", ".join(cities)] for region, cities in regions.items()]
        yield BookTable([say("award.region"), say("rules.cities")], rows)


def _own_rules(manual: RuleText) -> list[Block]:
    say = manual.say
    holding = manual.paragraphs([(say("counter.title"), manual.counters.supplies)], own=True)
    several = any(len(rules.on_claim) > 1 for rules in manual.rules.values())
    adding = [Paragraph(say("own.add_up"))] if several else []
    return [*holding, *manual.paragraphs(manual.claims(), own=True), *adding]
