"""Scenarios on hexes, for any game: the document, its file, and the changes that an editor makes."""
