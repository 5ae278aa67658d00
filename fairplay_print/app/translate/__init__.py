"""The translator's files, and how far a translation has come."""
