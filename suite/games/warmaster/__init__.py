"""Warmaster Ancients."""
