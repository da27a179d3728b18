"""The table as text, and what the other players see of an action."""

from collections.abc import Iterator

from mapkit.games.columns.engine import actions
from mapkit.games.columns.engine.pieces import NONE, Column
from mapkit.games.columns.engine.tables import Tables
from mapkit.games.columns.engine.view import ColumnView

_COMMANDS = {
    actions.PASSENGER: ("p CARD", "play a passenger (for a conductor, add the colour)"),
    actions.STATION: ("s CARD [COLUMN|new]", "play a station"),
    actions.INCOME: ("i CARD", "take a card as income"),
    actions.BUY: ("b TRAM [COLUMN]", "buy a tram"),
    actions.END: ("e", "end the turn"),
}


def position(view: ColumnView, names: list[str]) -> str:
    game = view.game
    lines = [
        f"Scorings: {len(view.scorings)} of {game.rules.ending.scorings}.  "
        f"Draw pile: {view.draw_pile}.  Discards: {view.discards}.",
        *_rows(view, names),
        _supply(view),
    ]
    others = [player for player in range(game.players) if player != view.player]
    for player in (*others, view.player):
        lines += _player(view, player, names[player])
    hand = ", ".join(game.card_names[card] for card in view.hand) or "empty"
    return "\n".join([*lines, f"Your hand: {hand}", *_commands(view)])


def announcement(view: ColumnView, action: int) -> str:
    game, columns = view.game, view.columns[view.player]
    step, piece, place = actions.parts_of(action)
    if step == actions.PASSENGER:
        return _passenger(view, piece, place)
    if step == actions.STATION and place == actions.NEW_COLUMN:
        return f"opens column {len(columns) + 1} with {game.card_names[piece]}"
    if step == actions.STATION:
        column = game.extended(columns[place - 1], piece)
        touring = len(column.cards) == game.rules.extra_tour
        tour = f": an extra tour scores {game.worth(column)}" if touring else ""
        return f"adds {game.card_names[piece]} to column {place}{tour}"
    if step == actions.INCOME:
        return "takes a card as income"
    if step == actions.BUY:
        tram, price = game.tram_names[piece], game.prices[piece]
        return f"buys the {tram} tram for column {place}, paying {price}"
    return _clean_up(view)


def _passenger(view: ColumnView, card: int, color: int) -> str:
    game = view.game
    waiting, row = len(view.rows[color]) + 1, game.rules.passengers.row
    text = (
        f"plays {game.card_names[card]} as {game.color_names[color]} passenger {waiting} of {row}"
    )
    if waiting < row:
        return text
    points = [view.income_by_color(player)[color] for player in range(game.players)]
    own = points.pop(view.player)
    against = " against " + " and ".join(map(str, points)) if points else ""
    return f"{text}: scoring {len(view.scorings) + 1} pays {own}{against}"


def _clean_up(view: ColumnView) -> str:
    rules, text = view.game.rules, "ends the turn"
    lost = [at for at, column in enumerate(view.columns[view.player], 1) if column.tram == NONE]
    if lost:
        text += "; with no tram, " + " and ".join(f"column {at}" for at in lost) + " turns to money"
    wanted = rules.hand - len(view.hand) + (rules.reshuffle.when == "last_card_taken")
    if len(view.hand) < rules.hand and wanted > view.draw_pile:
        text += "; the draw pile runs out, and everyone discards half their money"
    return text


def _rows(view: ColumnView, names: list[str]) -> Iterator[str]:
    game = view.game
    length, width = game.rules.passengers.row, max(map(len, game.color_names))
    incomes = [view.income_by_color(player) for player in range(game.players)]
    title = "A full row pays"
    seats_width = max(length + 2, len(title) - width - 4)
    yield title.ljust(width + 4 + seats_width) + "".join(f"   {name}" for name in names)
    for color, row in enumerate(view.rows):
        seats = f"[{'#' * len(row):.<{length}}]"
        pays = "".join(
            f"{own[color]:>{len(name) + 3}}" for name, own in zip(names, incomes, strict=True)
        )
        yield f"  {game.color_names[color]:<{width}}  {seats:<{seats_width}}{pays}"


def _supply(view: ColumnView) -> str:
    game = view.game
    offers = [
        f"{view.supply.count(tram)} {game.tram_names[tram]} "
        f"(x{game.multipliers[tram]}, price {game.prices[tram]})"
        for tram in dict.fromkeys(view.supply)
    ]
    return f"Trams on sale: {', '.join(offers) or 'none'}.  Still to come: {len(view.tram_stack)}."


def _player(view: ColumnView, player: int, name: str) -> Iterator[str]:
    yield (
        f"{name}: score {view.scores[player]}, money {view.money[player]}, "
        f"hand {view.hand_sizes[player]}"
    )
    for place, column in enumerate(view.columns[player], 1):
        yield f"  {place}. {_column(view.game, column)}"


def _column(game: Tables, column: Column) -> str:
    color = "" if column.color == NONE else game.color_names[column.color]
    width = max(map(len, game.color_names))
    cards = " ".join(str(game.number_of[card] or "C") for card in column.cards)
    if column.tram == NONE:
        return f"{color:<{width}}  {cards:<22}  no tram yet"
    sum_ = f"{column.points} x {game.multipliers[column.tram]} = {game.worth(column)}"
    return f"{color:<{width}}  {cards:<22}  {game.tram_names[column.tram]}, {sum_}"


def _commands(view: ColumnView) -> Iterator[str]:
    steps = sorted({actions.parts_of(action)[0] for action in view.legal_actions()})
    stations = [card for card in view.hand if card != view.game.conductor]
    if steps and steps[0] < actions.BUY and stations:
        yield f'Type a CARD as "{view.game.card_names[stations[0]]}"; any word can be cut short.'
    for step in steps:
        command, meaning = _COMMANDS[step]
        yield f"  {command:<20}  {meaning}"
