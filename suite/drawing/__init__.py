"""Painters shared by screen and print."""
