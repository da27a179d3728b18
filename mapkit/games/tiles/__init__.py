"""Track-laying games: build a tram line through secret stops, then race along it."""
