"""Whether the cards suffice to deal, to fill the rows and to build columns."""

from collections.abc import Iterator

from mapkit.documents import limits
from mapkit.documents.findings.finding import Check, Fault, JsonPath
from mapkit.games.columns.model.map import ColumnMap
from mapkit.games.columns.model.rules import ColumnRules

DECK_TOO_LARGE = Check("deck-too-large", "error", "The deck is past the limit.", stops_drafts=True)
DEAL_TOO_LARGE = Check("deal-too-large", "error", "Money and hands take more than the deck holds.")
UNREACHABLE_ENDING = Check(
    "unreachable-ending", "error", "The cards can never reach the game's last scoring."
)
TIGHT_DECK = Check("tight-deck", "warning", "The rows can swallow the deck with none of them full.")
HAND_TOO_SMALL = Check("hand-too-small", "error", "No card is left after the turn's passenger.")
UNREACHABLE_TOUR = Check(
    "unreachable-extra-tour", "warning", "No column can grow long enough for an extra tour."
)

_ROW: JsonPath = ("passengers", "row")


def check_size(map: ColumnMap) -> Iterator[Fault]:
    if map.deck_size > limits.CARDS:
        yield DECK_TOO_LARGE.at(
            ("stations",),
            f"the deck has {map.deck_size:,} cards, past the limit of {limits.CARDS:,}; "
            "use fewer colours, copies or conductors",
        )


def check_rules(rules: ColumnRules, players: int) -> Iterator[Fault]:
    if rules.hand == 1:
        yield HAND_TOO_SMALL.in_rules(
            ("hand",),
            "a hand of 1 is spent on the passenger, so nobody can ever open a column or score; "
            "make it 2 or more",
        )


def check_extra_tour(map: ColumnMap, rules: ColumnRules, players: int) -> Iterator[Fault]:
    longest = len(map.numbers) + map.conductors
    if rules.extra_tour is not None and rules.extra_tour > longest:
        yield UNREACHABLE_TOUR.in_rules(
            ("extra_tour",),
            f"an extra tour takes {rules.extra_tour} cards, but a column of every number and "
            f'every conductor has {longest}; lower "extra_tour", or set it to null',
            players=players,
        )


def shortage(map: ColumnMap, rules: ColumnRules, players: int) -> Fault | None:
    """The first way in which the deck is too small. The later ones would follow from it."""
    deck, row = map.deck_size, rules.passengers.row
    money = rules.money_by_seat(players)
    hands = players * rules.hand
    if sum(money) + hands > deck:
        return DEAL_TOO_LARGE.in_rules(
            ("starting_money",),
            f"set-up deals {sum(money) + hands} cards ({sum(money)} as money and {players} hands "
            f"of {rules.hand}), but the deck has {deck}; deal less, or add cards",
            also=[("hand",), ("players",)],
            players=players,
        )
    # Halving never takes a last money card, and spending it leaves a card in a column for good.
    free = deck - sum(cards > 0 for cards in money)
    fitting = min(map.cards_per_color + map.conductors, free)
    if fitting < row:
        return UNREACHABLE_ENDING.in_rules(
            _ROW,
            f"the game cannot reach its last scoring: a row scores at {row} passengers, but at "
            f"most {fitting} cards can ever lie in one; shorten the row, or add cards",
            players=players,
        )
    waiting = len(map.colors) * (row - 1)
    if free <= waiting:
        return TIGHT_DECK.in_rules(
            _ROW,
            f"{waiting} passengers can wait with no row full, and only {free} cards are in play, "
            "so a game may stop before its last scoring; shorten the row, or add cards",
            players=players,
        )
    return None
