"""Sentences that the rulebook and the dice sheet share."""

from collections.abc import Callable, Mapping

from mapkit.games.tiles.art.style import Look
from mapkit.games.tiles.model.rules import Face, TileRules
from mapkit.paper.printed_words import Reading, readings


def by_players(
    look: Look, rules: Mapping[int, TileRules], read: Callable[[TileRules], Reading]
) -> list[tuple[str, Reading, TileRules]]:
    """Each different reading of the rules, with the player counts it is for: "" if for all."""
    counts = readings(rules, read)
    return [
        (look.say.players(players) if len(counts) > 1 else "", reading, rules[players[0]])
        for reading, players in counts.items()
    ]


def tile_name(look: Look, rules: TileRules, name: str) -> str:
    return look.say.own(rules.tiles[name].label or name)


def rolling(look: Look, rules: TileRules) -> str:
    return look.say("tiles.dice.rolling", count=rules.dice.count)


def face_name(look: Look, face: Face) -> str:
    return str(face) if isinstance(face, int) else look.say(f"tiles.face.{face}")


def face_effect(look: Look, rules: TileRules, face: Face) -> str:
    if isinstance(face, int):
        return look.say("tiles.effect.move", count=face)
    if face == "H" and rules.trip.halts_at_terminals:
        return look.say("tiles.effect.H.terminals")
    return look.say(f"tiles.effect.{face}")
