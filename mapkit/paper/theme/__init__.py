"""Themes: the inks, fonts and manners of drawing that dress a game, as data."""
