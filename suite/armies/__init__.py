"""Army lists, rosters and their limits."""
