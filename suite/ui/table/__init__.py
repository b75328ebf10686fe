"""The battle table. It serves any TableGame, and holds no rules."""
