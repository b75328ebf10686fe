"""Terrain layouts and their checks."""
