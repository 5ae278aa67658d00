"""Playing many seeded games, on one core or on several."""
