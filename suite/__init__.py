"""Castrum: armies, terrain and campaigns for historical tabletop wargames."""
