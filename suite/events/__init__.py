"""A tournament: its rules, its players' armies, and every table of every round."""
