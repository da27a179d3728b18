"""The rules of track-laying games, each written once."""
