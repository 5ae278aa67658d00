"""What a game has that the standard one has not, to print for others and to add to theirs."""
