"""Two decks compared."""
