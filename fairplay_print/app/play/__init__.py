"""Letting bots play."""
