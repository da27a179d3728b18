"""Rulesets that inherit from each other."""
