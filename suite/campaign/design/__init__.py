"""Making a campaign: its edits, its checks and its file. A design is the Tables that it would be played with."""
