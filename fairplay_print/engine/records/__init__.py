"""Whole games as data: recording, checking, reading and telling them."""
