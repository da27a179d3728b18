"""The printed board, tiles, cards and rulebook of a town."""
