"""Players of column games that see only their own view."""
