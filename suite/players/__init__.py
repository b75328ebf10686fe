"""Computer players. They know no particular game, and are given only a View."""
