"""The standard awards have phrases of their own, which a map's `print.words` can override."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Phrases:
    """Keys of the printed words. Each may fill {points}, {scores} and {cities}."""

    # Without a title, the award's own name is printed.
    title: str = ""
    book: tuple[str, ...] = ()
    # Said once for each place in a race, with {nth}.
    place: str = ""
    # Said when it pays nothing, and only breaks a tie.
    unpaid: tuple[str, ...] = ()
    card: str = ""
    # Its name on the scoring card, where that is not its title.
    summary: str = ""
    # Whether all the awards of this source share one paragraph.
    together: bool = False


# By source, in the order in which they are printed.
STANDARD_PHRASES = {
    "problem_tickets": Phrases("rules.problems.title", ("rules.problems", "rules.problems.score")),
    "bonus_lines": Phrases(book=("rules.line",), place="rules.line.award", card="card.line"),
    "stations": Phrases("rules.stations", ("rules.unbuilt",), summary="card.score.unbuilt"),
    "longest_path_bonus": Phrases(
        "rules.longest_path.title",
        ("rules.longest_path", "rules.longest_path.how"),
        unpaid=("rules.longest_path.how",),
        card="card.longest_path",
    ),
    "most_tickets_bonus": Phrases(
        "rules.most_tickets.title", ("rules.most_tickets",), card="card.most_tickets"
    ),
    "grand_tours": Phrases(
        "rules.grand_tours.title",
        ("rules.grand_tours", "rules.grand_tours.score"),
        card="rules.grand_tours",
    ),
    "marked_cities": Phrases(
        "rules.marked_cities.title",
        ("rules.marked_cities", "rules.marked_cities.list"),
        card="card.marked_cities",
        summary="card.score.marked",
    ),
    "districts": Phrases(
        "rules.districts.title",
        ("rules.districts",),
        card="card.district",
        summary="card.score.district",
        together=True,
    ),
}
