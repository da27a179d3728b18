"""Counts and structure."""

from typing import Any

from mapkit.games.columns.model.loaded import LoadedColumns


def info(loaded: LoadedColumns) -> dict[str, Any]:
    map, players = loaded.map, max(loaded.player_counts)
    return {
        "colors": len(map.colors),
        "stations": len(map.colors) * map.cards_per_color,
        "conductors": map.conductors,
        "deck": map.deck_size,
        "trams": map.tram_count,
        # With a terminal card for each colour and an overview card for each player.
        "cards": map.deck_size + map.tram_count + len(map.colors) + players,
        "stations_by_number": {str(s.number): s.copies * len(map.colors) for s in map.stations},
        "trams_by_kind": {tram.name: tram.copies for tram in map.trams},
    }
