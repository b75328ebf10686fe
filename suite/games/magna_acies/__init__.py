"""Magna Acies!: grand-tactical battles of the ancient world, on DBx bases."""
