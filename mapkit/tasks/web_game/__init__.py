"""A game in a browser: one session and one page, for the studio, `host` and a static site."""
