"""A town's counts and structure."""

from typing import Any

from mapkit.games.tiles.model.loaded import LoadedTiles


def info(loaded: LoadedTiles) -> dict[str, Any]:
    town, rules = loaded.map, loaded.rules[max(loaded.rules)]
    tiles = rules.tiles.values()
    return {
        "rows": town.board.rows,
        "columns": town.board.columns,
        "buildings": len(town.buildings),
        "lines": len(town.lines),
        "route_cards": len(town.route_cards),
        "decks": {deck: len(cards) for deck, cards in town.decks().items()},
        "tiles": sum(tile.pile + tile.start for tile in tiles),
        "starting_tiles": sum(tile.start for tile in tiles),
        "tiles_with_trees": sum(tile.pile + tile.start for tile in tiles if tile.trees),
        "tile_kinds": {name: tile.pile + tile.start for name, tile in rules.tiles.items()},
    }
