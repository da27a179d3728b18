"""What bot games show about a town."""
