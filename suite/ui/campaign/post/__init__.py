"""Play by file in the window."""
