"""The Events workspace."""
