"""The signs that a designer's own rules put on routes and cities, and on the counters' pieces."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any, Literal

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.rules.claim_rules import ClaimText
from mapkit.games.routes.art.rules.terms import Terms
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import City
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.model.where import Where
from mapkit.games.routes.rules.awards import AwardInForce
from mapkit.games.routes.rules.count import counts
from mapkit.games.routes.rules.counters import counters_in_bag
from mapkit.games.routes.rules.on_claim import Effect, effects_by_track
from mapkit.games.routes.rules.where import conditions
from mapkit.paper.colors import channels, ink_on
from mapkit.paper.drawing import Circle, Group, Item, Outline, Point, Rect, path, rings
from mapkit.paper.shaping import clusters
from mapkit.paper.text import centered
from mapkit.paper.theme.model import CardColors

# Each kind has a shape of its own, so that none is told by its ink alone.
Kind = Literal["amount", "tag", "rule", "extra_cards", "extra_trains", "counter", "tokens"]

# The least distance between two inks, each as red, green and blue from 0 to 1.
_APART = 0.2
_COSTS: tuple[Kind, ...] = ("extra_cards", "extra_trains")
_HEXAGON = rings(
    [(1.08 * math.sin(n * math.tau / 6), 1.08 * math.cos(n * math.tau / 6)) for n in range(6)]
)
_SHIELD = path(
    "M-0.92 -0.92 L0.92 -0.92 L0.92 0.2 C0.92 0.7 0.4 0.95 0 1.1 C-0.4 0.95 -0.92 0.7 -0.92 0.2 Z"
)


@dataclass(frozen=True)
class Sign:
    kind: Kind
    # The tag, rule or counter that it stands for.
    name: str
    text: str
    ink: str


class Signs:
    """A sign is on the board if it matters at any player count."""

    def __init__(self, loaded: LoadedRoutes, palette: Palette) -> None:
        self.map, self.palette = loaded.map, palette
        self.terms = Terms(loaded.map, palette.style.words)
        self._all_rules = list(loaded.rules.values())
        self._inks = cycle(own_inks(palette))
        self.has_tokens = any(counters_in_bag(self.map, rules) for rules in self._all_rules)
        self.counters = self._counters()
        self._taken: set[str] = set()
        used = {picks: used_tags(self._all_rules, picks) for picks in ("routes", "cities")}
        self.route_tags = self._tags(used["routes"], (r.tags for r in self.map.routes))
        self.city_tags = self._tags(used["cities"], (c.tags for c in self.map.cities))
        # Each entry of on_claim, as it is with the most players, and its sign on each track.
        self.entries: dict[str, RouteRules] = {n: r for r in self._all_rules for n in r.on_claim}
        effects = {id(r): r for r in self.entries.values()}
        by_rules = {key: effects_by_track(self.map, rules) for key, rules in effects.items()}
        self.entry_signs = {
            name: self._entry(name, rules, by_rules[id(rules)])
            for name, rules in self.entries.items()
        }

    def on_track(self, track: int) -> list[Sign]:
        route = self.map.routes[track]
        signs = [self.amount(str(route.amount))] if route.amount else []
        signs += (own[track] for own in self.entry_signs.values() if track in own)
        signs += (self.route_tags[tag] for tag in route.tags if tag in self.route_tags)
        signs += (self.counters[name] for name in route.offers if name in self.counters)
        return list(dict.fromkeys(signs))

    def on_city(self, city: City) -> list[Sign]:
        signs = [self.city_tags[tag] for tag in dict.fromkeys(city.tags) if tag in self.city_tags]
        return [*signs, self.tokens(city.tokens)] if city.tokens and self.has_tokens else signs

    def of_award(self, in_force: AwardInForce) -> list[Sign]:
        """The signs of the things that it counts."""
        award, where = in_force.award, in_force.award.where or Where()
        tags = {"routes": self.route_tags, "cities": self.city_tags}.get(
            in_force.count.picks or "", {}
        )
        found = [
            tags.get(where.tag or ""),
            *(self.city_tags.get(tag or "") for tag in (where.city_tag, *(award.between or ()))),
            *(self.counters.get(name) for name in award.counters),
        ]
        return [sign for sign in found if sign]

    def amount(self, text: str) -> Sign:
        return Sign("amount", "", text, self.palette.gold)

    def tokens(self, count: int) -> Sign:
        return Sign("tokens", "", str(count), self.palette.paper)

    def _ink(self, name: str) -> str:
        """A name with a colour in it, such as "red-passengers", gets that colour."""
        words = re.split(r"[-_ ]", name.lower())
        named = [word for word in words if word in CardColors.model_fields]
        usual = self.palette.fill(named[0]) if named else next(self._inks)
        return self.palette.style.color(name, usual)

    def _counters(self) -> dict[str, Sign]:
        known = {name: rules for rules in self._all_rules for name in rules.counters}
        labels = {name: self.terms.counter(name, rules).split() for name, rules in known.items()}
        # Such as "shares", which would tell none of them apart.
        uses = Counter(word for words in labels.values() for word in set(words))
        money = [name for name, rules in known.items() if rules.counters[name].start][:1]
        signs: dict[str, Sign] = {}
        for name, words in labels.items():
            telling = [word for word in words if uses[word] <= max(1, len(labels) // 2)]
            text = _letters(telling or words, {sign.text for sign in signs.values()})
            gold = self.palette.style.color(name, self.palette.gold)
            signs[name] = Sign("counter", name, text, gold if name in money else self._ink(name))
        return signs

    def _lettered(self, kind: Kind, name: str, label: str) -> Sign:
        text = _letters(re.split(r"[-_ ]+", label)[:1], self._taken)
        self._taken.add(text)
        return Sign(kind, name, text, self._ink(name))

    def _tags(self, used: Sequence[str], carried: Iterable[Sequence[str]]) -> dict[str, Sign]:
        present = {tag for tags in carried for tag in tags}
        say = self.terms.say
        return {tag: self._lettered("tag", tag, say.own(tag)) for tag in used if tag in present}

    def _entry(self, name: str, rules: RouteRules, effects: list[list[Effect]]) -> dict[int, Sign]:
        """A rule needs no sign where it holds everywhere, or where a number or a tag shows it."""
        own = {
            t: mine
            for t, all in enumerate(effects)
            if (mine := [e for e in all if e.entry == name])
        }
        where, text = rules.on_claim[name].where, ClaimText(self.terms, name, rules)
        numbered = {track for track, route in enumerate(self.map.routes) if route.amount}
        if own.keys() == numbered and text.uses_amount:
            return {track: self.amount(str(self.map.routes[track].amount)) for track in own}
        if len(own) in (0, len(effects)):
            return {}
        costs = {t: [e for e in mine if e.kind in _COSTS] for t, mine in own.items()}
        if where and conditions(where).keys() == {"tag"} and not any(costs.values()):
            return dict.fromkeys(own, self.route_tags[str(where.tag)])
        plain = self._lettered("rule", name, text.title)
        signs = dict.fromkeys(own, plain)
        if any(other.on_claim.get(name) != rules.on_claim[name] for other in self._all_rules):
            return signs  # No one cost would be true at every player count.
        for track, cost in ((track, due[0]) for track, due in costs.items() if due):
            kind = _COSTS[_COSTS.index(cost.kind)]
            signs[track] = Sign(kind, name, f"+{cost.quantity}", plain.ink)
        return signs


def own_inks(palette: Palette) -> list[str]:
    """The theme's inks, less those that look like an earlier one or like the gold of coins."""
    series, inks = palette.theme.series, [palette.gold]
    for ink in (*series.districts, *series.bonus_lines, *series.specials, *series.ticket_decks):
        if all(math.dist(channels(ink), channels(other)) > _APART for other in inks):
            inks.append(ink)
    return inks[1:] or inks


def used_tags(all_rules: Iterable[RouteRules], picks: str) -> list[str]:
    """The tags of routes, cities or tickets that some rule goes by."""
    tags: list[str | None] = []
    for rules in all_rules:
        wheres: list[tuple[str | None, Where | None]] = [
            *(("routes", entry.where) for entry in rules.on_claim.values()),
            *((counts()[award.count].picks, award.where) for award in rules.scoring.values()),
        ]
        for own, where in wheres:
            tags += [where.tag, where.not_tag] if where and own == picks else []
            tags += [where.city_tag] if where and picks == "cities" else []
        for award in rules.scoring.values() if picks == "cities" else ():
            tags += award.between or []
    return list(dict.fromkeys(filter(None, tags)))


def draw_sign(sign: Sign, at: Point, radius: float, palette: Palette) -> Group:
    kind, edge = sign.kind, {"stroke": palette.ink, "stroke_width": 0.11}
    paint: dict[str, Any] = {"fill": sign.ink, **edge}
    blank: dict[str, Any] = {"fill": palette.paper, **edge}
    shapes: dict[Kind, list[Item]] = {
        "amount": [Outline(_SHIELD, **paint)],
        "tag": [Outline(_HEXAGON, **paint)],
        "rule": [Rect(-0.9, -0.9, 1.8, 1.8, 0.3, **paint)],
        "extra_cards": [
            Group([Rect(-0.75, -1, 1.5, 2, 0.18, **blank)], turn=-16),
            Rect(-0.75, -1, 1.5, 2, 0.18, **paint),
        ],
        "extra_trains": [
            *(Circle(x, 0.72, 0.32, fill=palette.ink) for x in (-0.55, 0.55)),
            Rect(-1, -0.72, 2, 1.36, 0.2, **paint),
        ],
        "counter": [Circle(0, 0, 0.97, **paint)],
        "tokens": [
            Circle(0, 0, 1.02, fill=sign.ink),
            Circle(0, 0, 0.94, stroke=palette.ink, stroke_width=0.16, dash=(0.36, 0.23)),
        ],
    }
    font, width = palette.style.fonts.black, 1.25 if kind == "extra_cards" else 1.45
    text = centered(0, -0.02, sign.text, font, 1.4, ink_on(sign.ink), width=width)
    data = {"kind": kind, "name": sign.name}
    return Group([*shapes[kind], text], at=at, scale=radius, css_class="sign", data=data)


def _letters(words: Sequence[str], taken: set[str]) -> str:
    """Initials, or failing those the shortest start that nothing else has."""
    spelt = [own for word in words if (own := [c for c in clusters(word) if c[0].isalnum()])]
    first, *rest = spelt[0] if spelt else ["?"]
    options = [
        "".join(word[0] for word in spelt[:3]).upper(),
        *(first.upper() + letter for letter in rest),
        *(f"{first.upper()}{number}" for number in range(2, len(taken) + 3)),
    ]
    return next(option for option in options if option and option not in taken)
