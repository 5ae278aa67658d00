"""The rulebook: its outline, its figures, and their flow onto pages."""
