"""Terrain as a wargame map shows it. The painter's unit is the centimetre, and north is up (see `coats.spot`)."""
