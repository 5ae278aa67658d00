"""A project's files as a frozen, typed model."""
