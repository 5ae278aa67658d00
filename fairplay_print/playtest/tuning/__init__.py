"""Counts that give a wanted playing time."""
