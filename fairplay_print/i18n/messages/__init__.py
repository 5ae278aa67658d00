"""Locale files as the messages that are printed."""
