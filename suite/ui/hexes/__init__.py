"""The hex editor: maps and scenarios for every game that is played on hexes."""
