"""A rule in words, for showing while a designer builds it."""

from mapkit.games.routes.art.rules.one_rule import WordedRule, word_rule

__all__ = ["WordedRule", "word_rule"]
