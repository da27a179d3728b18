"""Exports, and the kit that holds them all."""
