"""The rules of the game, its bots and its records."""
