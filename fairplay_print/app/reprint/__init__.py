"""Editions, and printing what differs between them."""
