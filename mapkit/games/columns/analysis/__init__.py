"""What bot games show about a column game."""
