"""The rules of column games, each written once."""
