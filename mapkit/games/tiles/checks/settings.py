"""Settings that contradict each other: tiles, hands and dice."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.names import suggestion
from mapkit.games.tiles.model.rules import TileRules

UNKNOWN_TILE = Check(
    "unknown-tile", "error", "A starting hand names no kind of tile.", True, ("rules/tiles",)
)
UNFILLABLE_HAND = Check("unfillable-hand", "error", "The tiles cannot fill every player's hand.")
REPEATED_TRACK = Check("repeated-track", "warning", "A tile lists one track twice.", reads=())
DICE_NEVER_MOVE = Check(
    "dice-never-move", "error", "No face of the dice moves a tram forward.", reads=()
)


def check_rules(rules: TileRules, players: int) -> Iterator[Fault]:
    yield from _check_hands(rules, players)
    for name, tile in rules.tiles.items():
        edges = [set(track) for track in tile.tracks]
        for index, track in enumerate(edges):
            if track in edges[:index]:
                message = f"{name} has this track already, as tracks run both ways; remove it here"
                yield REPEATED_TRACK.in_rules(("tiles", name, "tracks", index), message)
    if all(face in ("signal", "tool") for face in rules.dice.faces):
        message = 'no face moves a tram forward, so nobody can win; add a number or "H"'
        yield DICE_NEVER_MOVE.in_rules(("dice", "faces"), message)


def _check_hands(rules: TileRules, players: int) -> Iterator[Fault]:
    for name, count in rules.hand.start.items():
        path = ("hand", "start", name)
        if name not in rules.tiles:
            hint = suggestion(name, rules.tiles) or "; add it, or take it out of the hand"
            message = f'no tile is named "{name}", which the starting hand has{hint}'
            yield UNKNOWN_TILE.in_rules(path, message, also=[("tiles", name)])
        elif count * players > (there_are := rules.tiles[name].start):
            message = (
                f"each player starts with {count} of the {there_are} starting tiles of the kind "
                f'{name}, which is too few; raise its "start" to {count * rules.players.max}, '
                "or deal fewer"
            )
            also = [("tiles", name, "start"), ("players", "max")]
            yield UNFILLABLE_HAND.in_rules(path, message, also=also)
    lacking = rules.hand.size - sum(rules.hand.start.values())
    if lacking * players > (pile := sum(tile.pile for tile in rules.tiles.values())):
        message = (
            f"each hand of {rules.hand.size} needs {lacking} from a pile of {pile}, which is too "
            "few; add tiles to the pile, or make the hand smaller"
        )
        also = [("hand", "start"), ("tiles",), ("players", "max")]
        yield UNFILLABLE_HAND.in_rules(("hand", "size"), message, also=also)
