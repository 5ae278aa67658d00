"""YAML templates as pictures."""
