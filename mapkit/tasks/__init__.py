"""What a command does, for a map of any family."""
