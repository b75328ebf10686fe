"""Play by file: briefings from the referee, and replies from the players."""
