"""Faults of a deck that show in play."""
