"""Any award in words, at one player count: what is counted, what it pays, and the fine print.

A kind of count needs one phrase: `count.KIND`, or `goal.KIND` if it is only ever 0 or 1.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from mapkit.games.routes.art.rules import where
from mapkit.games.routes.art.rules.standard_awards import STANDARD_PHRASES
from mapkit.games.routes.art.rules.terms import Terms, plain, signed
from mapkit.games.routes.model.map import BonusLine
from mapkit.games.routes.model.names import WIDE_DASH, way_name
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.rules.awards import AwardInForce

Steps = tuple[tuple[str, str], ...]

_MOST_IN_A_SUMMARY = 5
_MOST_STEPS_ON_A_CARD = 15


@dataclass(frozen=True)
class Prize:
    """What one bonus card says. It shows either `points` or a scale of `steps`."""

    text: str
    points: int | None = None
    steps: Steps = ()


class AwardText:
    def __init__(self, terms: Terms, in_force: AwardInForce, players: int) -> None:
        self.terms, self.say, self.players = terms, terms.say, players
        self.in_force, self.rules = in_force, in_force.rules
        # An award that is still being built may have several payouts; the first is worded.
        award = in_force.award.model_copy(update=dict.fromkeys(in_force.award.payouts[1:]))
        self.award = award
        self.phrases = None if in_force.is_own else STANDARD_PHRASES[in_force.source]
        self.is_goal = f"goal.{self.award.count}" in self.say
        each = [] if award.each is None else [award.each]
        self.prizes: list[int] = award.table or award.by_rank or award.first or each
        if in_force.is_own and not award.table:
            self.prizes = self.prizes[: self.rules.players.max]

    @property
    def name(self) -> str:
        """Its own name, which its card bears."""
        if self.phrases is None:
            return self.terms.title(self.in_force.name, self.award.label)
        return self.say(self.phrases.title) if self.in_force.in_rules else self.in_force.name

    @property
    def title(self) -> str:
        """The heading of its paragraph."""
        return self.say(self.phrases.title) if self.phrases and self.phrases.title else self.name

    @property
    def cities(self) -> list[str]:
        """The cities that it singles out, in order if it is a line."""
        map, in_force, tags = self.terms.map, self.in_force, set(self.award.between or ())
        if self.award.via:
            return self.award.via
        if in_force.count.picks == "cities" and (self.award.where or not in_force.in_rules):
            return [map.cities[city].name for city in in_force.picked]
        return [city.name for city in map.cities if tags.intersection(city.tags)]

    @property
    def is_printed(self) -> bool:
        """A standard award is left out where it can pay nothing."""
        if self.phrases is None or not self.in_force.in_rules:
            return True
        if self.in_force.source == "problem_tickets" and not self.rules.problem_tickets:
            return False
        can_count = self.award.where is None or bool(self.in_force.picked)
        return can_count and bool(self.award.table or any(self.prizes))

    def sentences(self, *, naming: bool = True) -> Iterator[str]:
        """Without `naming`, no sentence lists the places that the board marks."""
        if self.phrases is None:
            yield from (*self.counting(naming=naming), *self.paying(), *self.fine_print())
        elif self.is_printed:
            yield from map(self._standard, self.phrases.book)
            for place in range(1, self.places + 1) if self.phrases.place else ():
                yield self._standard(self.phrases.place, place)
        elif self.award.count in self.rules.tie_breaks:
            yield from map(self.say, self.phrases.unpaid)

    def _standard(self, key: str, place: int = 1) -> str:
        terms, names = self.terms, [self.terms.name(city) for city in self.cities]
        return self.say(
            key,
            nth=terms.nth(place),
            points=terms.points(self.prizes[place - 1]),
            scores=self.scores() if self.award.table else "",
            cities=way_name(*names, dash=WIDE_DASH) if self.award.via else self.say.join(names),
        )

    @property
    def places(self) -> int:
        """How many of a race's prizes can be won."""
        most = self.rules.players.max
        if via := self.award.via:
            line = BonusLine.model_construct(name="", via=via, awards=[])
            most = Pairs(self.terms.map).most_finishers(line, self.rules, self.players)
        return min(len(self.prizes), most)

    def counting(self, *, naming: bool) -> Iterator[str]:
        terms, say, award, picks = self.terms, self.say, self.award, self.in_force.count.picks
        tests = where.tests(terms, picks, award.where, self.rules) if picks else ""
        names = [terms.name(city) for city in self.cities]
        cities = say("where.all_cities_that", tests=tests) if tests else say("where.all_cities")
        yield say(
            f"{'goal' if self.is_goal else 'count'}.{award.count}",
            between=say.join(say("where.a_city", tag=terms.tag(t)) for t in award.between or ()),
            cities=say.join(names) if naming and 0 < len(names) <= where.MOST_NAMED else cities,
            counters=terms.counters(award.counters, self.rules),
            via=way_name(*names, dash=WIDE_DASH),
        )
        if picks and tests and not (self.is_goal and picks == "cities"):
            yield say(f"where.{picks}", tests=tests)
            yield from where.listed(terms, picks, self.in_force.picked) if naming else ()
        for tag in award.between or () if naming else ():
            tagged = [city.printed_name for city in terms.map.cities if tag in city.tags]
            if 0 < len(tagged) <= where.MOST_NAMED:
                yield say("where.with_tag", tag=terms.tag(tag), names=say.join(tagged))
        if award.within != "all":
            # Only `each` and `table` can pay network by network.
            is_each = award.within == "each_network" and bool(award.table or award.each)
            yield say("award.each_network" if is_each else "award.best_network")
        if regions := award.double_regions:
            yield say("award.double", count=len(regions), regions=say.join(map(say.own, regions)))

    @property
    def _is_race(self) -> bool:
        """For a goal, the earliest to get one is the first to reach it."""
        is_ordered = self.award.by_rank is not None and self.award.ties == "earliest"
        return self.award.first is not None or (self.is_goal and is_ordered)

    def paying(self) -> Iterator[str]:
        terms, say, award = self.terms, self.say, self.award
        if not self.prizes:
            is_tie_break = self.in_force.name in self.rules.tie_breaks
            yield from (
                () if award.none else [say(f"award.{'tie_break' if is_tie_break else 'unpaid'}")]
            )
        elif self._is_race:
            key = "award.goal.race" if self.is_goal else "award.race"
            yield self._by_place(key, "award.finisher", self.prizes)
        elif self.is_goal:
            yield say("award.goal", points=terms.points(self.prizes[0]))
        elif award.by_rank:
            yield self._by_place("award.ranks", "award.rank", self.prizes)
        elif award.table:
            yield say("award.table", scores=self.scores())
        else:
            key = "award.each_lost" if self.prizes[0] < 0 else "award.each"
            yield say(key, points=terms.points(abs(self.prizes[0])))

    def _by_place(self, key: str, later_key: str, prizes: Sequence[int]) -> str:
        terms, say = self.terms, self.say
        later = [
            say(later_key, nth=terms.nth(place), points=plain(points))
            for place, points in enumerate(prizes[1:], 2)
        ]
        blanks = {"count": self.award.at_least, "points": terms.points(prizes[0])}
        return say(f"{key}.later", later=say.join(later), **blanks) if later else say(key, **blanks)

    def fine_print(self) -> Iterator[str]:
        terms, say, award = self.terms, self.say, self.award
        ranks_zero = bool(award.by_rank and award.rank_zero)
        if award.first and not self.is_goal:
            yield from [say("award.race.shown")] if self.in_force.is_secret else ()
            # What lies in front of a player can be spent, and a failed ticket completed.
            if self.in_force.count.picks is None or self.in_force.count.arm == "failed":
                yield say("award.race.kept")
        elif award.at_least > 1 and self.prizes:
            yield say("award.at_least", count=award.at_least)
        if award.by_rank and not self.is_goal:
            ties = ".earliest" if award.ties == "earliest" else ".skipped" * (len(self.prizes) > 1)
            yield say(f"award.ties{ties}")
        if ranks_zero and self.is_goal:
            yield say("award.goal.ranked", points=say.join(map(plain, self.prizes)))
        elif ranks_zero:
            yield say("award.rank_zero")
        elif award.none:
            key = "award.goal.none" if self.is_goal else "award.none"
            yield say(key, points=terms.points(award.none))
        elif award.by_rank and award.at_least == 1 and not self.is_goal:
            yield say("award.nothing")
        if award.unless and self.in_force.pays:
            key = "award.unless.place" if award.by_rank or award.first else "award.unless"
            yield say(key, counter=terms.counter(award.unless, self.rules))

    def _runs(self) -> list[tuple[str, str]]:
        """A table's counts with their points. An own award joins the counts that score alike."""
        award, last = self.award, len(self.prizes)
        least = award.at_least
        rows = [
            (n, signed(self.prizes[min(n, last) - 1])) for n in range(least, max(last, least) + 1)
        ]
        if award.last_is_each:
            rows[-1] = (rows[-1][0], self.say("rules.each", points=rows[-1][1]))
        runs = [list(run) for _, run in groupby(rows, lambda r: r if self.phrases else r[1])]
        spans = [f"{run[0][0]}–{run[-1][0]}" if run[1:] else str(run[0][0]) for run in runs]
        return list(zip([*spans[:-1], str(runs[-1][0][0])], (r[0][1] for r in runs), strict=True))

    def scores(self) -> str:
        *runs, (most, points) = self._runs()
        steps = [self.say("rules.step", count=count, points=score) for count, score in runs]
        return self.say.join([*steps, self.say("rules.last_step", count=most, points=points)])

    def steps(self) -> Steps:
        """A table as a scale; its last entry holds for more too."""
        *runs, (most, points) = self._runs()
        return (*runs, (f"{most}+", points))

    def summary(self) -> str:
        """Its points in a few signs, such as "+7, +3"."""
        if not self.prizes:
            return ""
        if self.is_goal and not self._is_race:
            return signed(self.prizes[0])
        if self.award.each is not None and self.phrases is None:
            return self.say("rules.each", points=signed(self.award.each))
        scores = [p for _, p in self.steps()] if self.award.table else [*map(signed, self.prizes)]
        if self.phrases is None and len(scores) > _MOST_IN_A_SUMMARY:
            return f"{scores[0]} … {scores[-1]}"
        return ", ".join(scores)

    def cards(self) -> Iterator[tuple[Prize, bool]]:
        """Each of its bonus cards, and whether it can be won at this player count."""
        if not self.is_printed or (self.phrases and not self.phrases.card):
            return
        if self._is_race:
            key = "award.card.goal" if self.is_goal else "award.card.race"
            for place, points in enumerate(self.prizes, 1):
                can_be_won = place <= min(self.places, self.players)
                yield Prize(self._card_text(key, place), points), can_be_won
        elif steps := self._scale():
            key = "award.card.table" if self.award.table else "award.card.ranks"
            yield Prize(self._card_text(key), steps=steps), True
        else:
            is_one = len(self.prizes) == 1 or (self.is_goal and self.prizes)
            yield Prize(self._card_text(), self.prizes[0] if is_one else None), True

    def _scale(self) -> Steps:
        if self.award.table and not self.is_goal:
            steps = self.steps()
            return steps if self.phrases or len(steps) <= _MOST_STEPS_ON_A_CARD else ()
        if len(self.prizes) < 2 or self.is_goal:
            return ()
        places = enumerate(self.prizes, 1)
        return tuple((self.say("award.card.place", count=n), signed(p)) for n, p in places)

    def _card_text(self, key: str = "", place: int = 1) -> str:
        """`key` words the payout where the card's foot shows the points."""
        if self.phrases:
            return self._standard(self.phrases.card, place)
        blanks = {"nth": self.terms.nth(place), "count": self.award.at_least}
        paying = [self.say(key, **blanks)] if key else self.paying()
        return " ".join([*self.counting(naming=False), *paying, *self.fine_print()])
