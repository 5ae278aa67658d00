"""Changing a project's files."""
