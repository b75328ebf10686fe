"""Builds the packages that users install, and tries them out. See docs/installing.md."""
