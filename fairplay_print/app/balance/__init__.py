"""What a change does to the game, and counts for a playing time."""
