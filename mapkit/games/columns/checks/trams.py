"""Whether anyone can save up for each tram."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.games.columns.model.map import ColumnMap
from mapkit.games.columns.model.rules import ColumnRules

UNAFFORDABLE_TRAM = Check(
    "unaffordable-tram",
    "error",
    "Nobody can hold a tram's price (a warning where only the halving of money stands in the way).",
)


def check_prices(map: ColumnMap, rules: ColumnRules, players: int) -> Iterator[Fault]:
    most = most_money(map, rules, players)
    savings = _most_savings(map, rules, players)
    for index, tram in enumerate(map.trams):
        at, costs = ("trams", index, "price"), f'"{tram.name}" costs {tram.price} money cards'
        if tram.price > most:
            yield UNAFFORDABLE_TRAM.at(
                at, f"{costs}, but no player can ever pay more than {most}; lower the price"
            )
        elif tram.price > savings:
            yield UNAFFORDABLE_TRAM.at(
                at,
                f"{costs}, but each reshuffle halves a player's money, so one who saves "
                f"everything stays at about {savings}; lower the price",
                "warning",
            )


def most_money(map: ColumnMap, rules: ColumnRules, players: int) -> int:
    """A price above this cannot be paid, even with the other players' help."""
    row, start = rules.passengers.row, max(rules.money_by_seat(players))
    # Every turn with cards adds a passenger, and the rows hold only so many before the end.
    passengers = (rules.ending.scorings - 1) * row + len(map.colors) * (row - 1)
    # The other players sit a turn out only when the cards have run out, and all money with them.
    turns = -(-passengers // players)
    by_time = max(start, 1) + max(turns, 1) * (rules.hand - 1) - 1
    # The others hold their hands, and the buyer has played a passenger and opened a column.
    by_cards = max(map.deck_size - (players - 1) * rules.hand - 2, rules.hand - 1)
    return min(by_time, by_cards)


def _most_savings(map: ColumnMap, rules: ColumnRules, players: int) -> int:
    """Where a miser's money peaks, if the others draw one card a turn and keep none."""
    money, loose = rules.money_by_seat(players), map.deck_size - players * rules.hand
    share = (rules.hand - 1) / (rules.hand - 1 + players)
    first_pile = max(money) + share * (loose - sum(money))
    # The peak at which the half that is lost equals the miser's share of the new pile.
    later_piles = 2 * share * loose / (1 + share)
    return round(max(first_pile, later_piles)) + rules.hand
