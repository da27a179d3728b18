"""The cards, score pad, play mat and rulebook of a column game."""
