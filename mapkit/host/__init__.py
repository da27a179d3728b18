"""One live game, served to the people who hold its links."""
