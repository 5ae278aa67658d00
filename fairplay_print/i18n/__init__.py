"""Locale files as messages."""
