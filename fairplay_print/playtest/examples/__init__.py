"""The moves and the whole game that the rulebook shows."""
