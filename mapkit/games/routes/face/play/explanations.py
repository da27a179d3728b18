"""The rulebook's sentences, sorted by the things on the play page that they explain."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import pairwise

from mapkit.documents.json.values import Json
from mapkit.documents.wording import counted, listed
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.signs import Signs
from mapkit.games.routes.art.rules.awards import AwardText
from mapkit.games.routes.art.rules.claim_rules import ClaimText
from mapkit.games.routes.art.rules.rule_text import Rule, RuleText
from mapkit.games.routes.art.style import route_style
from mapkit.games.routes.engine.ids import Ids
from mapkit.games.routes.face.play.titles import Titles, signed
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.rules.awards import AwardInForce
from mapkit.games.routes.rules.on_claim import Effect


def explanations(loaded: LoadedRoutes, players: int) -> Json:
    rules, manual = loaded.rules[players], RuleText(loaded, route_style(loaded).words)
    ids, playing, scoring = Ids(loaded.map, rules, players), manual.playing, manual.scoring
    titles, signs = Titles(ids), Signs(loaded, Palette(loaded)).counters
    topics: dict[str, Rule] = {
        "drawing": playing.drawing_cards,
        "claiming": playing.claiming,
        "doubles": playing.doubles,
        "ferries": playing.ferries,
        "stations": playing.stations,
        "ending": playing.ending,
        "tickets": scoring.tickets,
        "problems": scoring.problems,
        "winning": scoring.winning,
    }

    awards = [AwardText(scoring, award, players) for award in ids.awards]
    problems = [
        manual.say("rules.problems.score", scores=award.scores())
        for award in awards
        if award.in_force.source == "problem_tickets"
    ]

    def explained(title: str, sentences: Iterable[str]) -> Json:
        return {"title": title, "text": " ".join(sentences)}

    return {
        "topics": {topic: " ".join(rule(rules, players)) for topic, rule in topics.items()}
        | {"problem_scores": " ".join(problems)},
        "specials": {
            name: explained(playing.special_title(name, rules), playing.special(name, rules))
            for name in playing.specials
        },
        "counters": {
            name: explained(titles.counter(name), manual.counters.one(name, rules))
            | {"ink": signs[name].ink, "letters": signs[name].text, "instead": counter.instead}
            for name, counter in rules.counters.items()
        },
        "claim_rules": {
            name: explained(titles.rule(name), ClaimText(playing, name, rules).sentences())
            for name in rules.on_claim
        },
        "awards": [
            explained(titles.award(text.in_force), _award_sentences(text))
            | {"tracks": _tracks_of(text.in_force), "cities": text.cities}
            for text in awards
        ],
        "tracks": [
            {
                "points": rules.route_points.get(str(route.length), 0),
                "reveals": cost.reveal > 0,
                "offers": listed(map(titles.counter, route.offers), "or"),
                "effects": list(_effects(effects, titles)),
            }
            for route, cost, effects in zip(ids.map.routes, ids.costs, ids.effects, strict=True)
        ],
    }


def _award_sentences(text: AwardText) -> Iterator[str]:
    yield from text.sentences()
    if text.in_force.source == "districts":  # The rulebook has these in a table.
        cities = listed(map(text.terms.name, text.cities))
        yield f"{cities}: {text.terms.points(text.prizes[0])}."


def _tracks_of(award: AwardInForce) -> list[int]:
    """Those to pick out on the board, for an award that is about some of them."""
    if stops := award.award.via:
        pairs = set(map(frozenset, pairwise(stops)))
        return [track for track, route in enumerate(award.map.routes) if route.pair in pairs]
    return list(award.picked) if award.count.picks == "routes" and award.award.where else []


def _effects(effects: Iterable[Effect], titles: Titles) -> Iterator[Json]:
    """What each rule comes to on one track."""
    for effect in effects:
        count = effect.quantity
        counters = f"{count} × {titles.counter(effect.counter)}" if effect.counter else ""
        text = {
            "extra_cards": f"takes {counted(count, 'more card')}",
            "extra_trains": f"takes {counted(count, 'more train')}",
            "shared": "serves everyone's tickets",
            "pay": f"pay {counters}",
            "pay_twin": f"pay {counters}",
            "gain": f"get {counters}",
            "points": f"{signed(count)} {'point' if abs(count) == 1 else 'points'}",
            "draw": f"draw {counted(count, 'card')}",
        }[effect.kind]
        yield asdict(effect) | {"text": text}
