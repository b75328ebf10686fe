"""The user's library: one SQLite file, its migrations and its backups."""
