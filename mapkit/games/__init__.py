"""The families of games, and the work that commands do on any of them."""
