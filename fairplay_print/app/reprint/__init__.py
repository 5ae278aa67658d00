"""The box that a user owns, the editions that it may be, and printing what differs from it."""
