"""Pure functions from the JSON that one release stored to that of the next."""
