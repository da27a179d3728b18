"""The rules of scoring, at one player count."""

from collections.abc import Hashable, Iterator, Sequence

from mapkit.games.routes.art.rules.awards import AwardText
from mapkit.games.routes.art.rules.player_counts import own_line
from mapkit.games.routes.art.rules.standard_awards import STANDARD_PHRASES
from mapkit.games.routes.art.rules.terms import Terms, plain
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.awards import STANDARD_TIE_BREAKS, awards_in_force
from mapkit.paper.printed_words import Wording

# So many rankings of counters that differ only in their points are worded as one.
_FEWEST_MAJORITIES = 3


class Scoring(Terms):
    """Each rule yields its sentences, and none where the map makes no use of it."""

    def __init__(self, map: RouteMap, say: Wording) -> None:
        super().__init__(map, say)
        self._awards: dict[tuple[int, int], list[AwardText]] = {}

    def awards(self, rules: RouteRules, players: int) -> list[AwardText]:
        """In the order in which they are printed."""
        key = id(rules), players
        if key not in self._awards:
            awards = [AwardText(self, a, players) for a in awards_in_force(self.map, rules)]
            self._awards[key] = sorted(awards, key=printed_order)
        return self._awards[key]

    def topics(self, rules: RouteRules, players: int) -> dict[Hashable, list[AwardText]]:
        """The awards that each paragraph words, under a key that holds at any player count."""
        awards = self.awards(rules, players)
        likes = [_majority(award) for award in awards]
        topics: dict[Hashable, list[AwardText]] = {}
        for award, like in zip(awards, likes, strict=True):
            key: Hashable = award.in_force.path
            if like and likes.count(like) >= _FEWEST_MAJORITIES:
                key = like
            elif award.phrases and award.phrases.together:
                key = award.in_force.source
            topics.setdefault(key, []).append(award)
        return topics

    def topic_title(self, awards: Sequence[AwardText]) -> str:
        is_majorities = awards[1:] and awards[0].in_force.is_own
        return self.say("award.majorities.title") if is_majorities else awards[0].title

    def topic(
        self, key: Hashable, rules: RouteRules, players: int, naming: bool = True
    ) -> Iterator[str]:
        awards = self.topics(rules, players).get(key, [])
        if awards[1:] and awards[0].in_force.is_own:
            yield from self._majorities(awards)
        elif awards and awards[0].in_force.source == "problem_tickets":
            yield from self.problems(rules, players)
        elif awards:
            yield from awards[0].sentences(naming=naming)

    def _majorities(self, awards: Sequence[AwardText]) -> Iterator[str]:
        yield self.say("award.majorities")
        for award in awards:
            name, counter = award.name, self.counters(award.award.counters, award.rules)
            if counter.casefold() not in name.casefold():
                name = counter if name.casefold() in counter.casefold() else f"{name} ({counter})"
            yield own_line(
                self.say("own.sentence", name=name, text=", ".join(map(plain, award.prizes)) + ".")
            )
        yield from max(awards, key=lambda award: len(award.prizes)).fine_print()

    def summaries(self, rules: RouteRules, players: int) -> Iterator[str]:
        """A line for each award, with its points."""
        say = self.say
        for awards in self.topics(rules, players).values():
            phrases = awards[0].phrases
            if phrases and phrases.together:
                worth = sorted({award.prizes[0] for award in awards})
                yield f"{say(phrases.summary)}: {say.join(map(plain, worth), 'or')}"
                continue
            for award in awards:
                if award.is_printed and any(award.prizes):
                    name = say(phrases.summary) if phrases and phrases.summary else award.name
                    yield f"{name}: {award.summary()}"

    def tickets(self, rules: RouteRules, players: int) -> Iterator[str]:
        map, say = self.map, self.say
        if any(ticket.goals for ticket in map.tickets):
            yield say("rules.ticket")
        if any(len(ticket.goals) > 1 for ticket in map.tickets):
            yield say("rules.ticket.several")
        yield from self.ticket_terms(rules, players)
        if map.countries:
            yield say("rules.ticket.countries")
        if ends := [city.printed_name for city in map.cities if city.dead_end]:
            yield say("rules.ticket.dead_ends", cities=say.join(ends, "or"))

    def ticket_terms(self, rules: RouteRules, players: int) -> Iterator[str]:
        if any(ticket.via for ticket in self.map.tickets):
            yield self.say("ticket.via")
        if any(ticket.loss != ticket.lowest_points for ticket in self.map.tickets):
            yield self.say("ticket.penalty")

    def problem_award(self, rules: RouteRules, players: int) -> AwardText | None:
        awards = (award for award in self.awards(rules, players) if award.is_printed)
        return next((a for a in awards if a.in_force.path == ("problem_tickets",)), None)

    def problems(self, rules: RouteRules, players: int) -> Iterator[str]:
        if rules.problem_tickets and (award := self.problem_award(rules, players)):
            yield from award.sentences()
            counted = "completed" if rules.problem_tickets.count_as_completed else "not_completed"
            yield self.say(f"rules.problems.{counted}")

    def winning(self, rules: RouteRules, players: int) -> Iterator[str]:
        breaks = [*self.tie_breaks(rules, players)]
        yield from (self.say("rules.win"), *breaks)
        yield self.say("rules.tie.still_shared" if breaks else "rules.tie.shared")

    def tie_breaks(self, rules: RouteRules, players: int) -> Iterator[str]:
        say = self.say
        idle = {
            "fewest_stations": not rules.station_count,
            "longest_path_bonus": not rules.awards.longest_path,
        }
        own = {a.in_force.name: a for a in self.awards(rules, players) if a.in_force.is_own}
        breaks = []
        for measure in rules.tie_breaks:
            if measure in STANDARD_TIE_BREAKS:
                breaks += [] if idle.get(measure) else [say(f"rules.tie.{measure}")]
            elif award := own.get(measure):
                key = "award.goal.tie" if award.is_goal else "award.tie"
                breaks.append(say(key, name=self.quoted(award.name)))
        if breaks:
            yield say("rules.tie", breaks=say("rules.tie.then").join(breaks))


def printed_order(award: AwardText) -> int:
    """The standard awards come before the designer's own."""
    sources = list(STANDARD_PHRASES)
    return sources.index(award.in_force.source) if award.phrases else len(sources)


def _majority(award: AwardText) -> str | None:
    """What a ranking of one counter has in common with others of its kind."""
    if award.in_force.count.arm != "counters" or not award.award.by_rank:
        return None
    return award.award.model_dump_json(exclude={"label", "of", "by_rank"})
