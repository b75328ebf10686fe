"""The campaign workspace."""
