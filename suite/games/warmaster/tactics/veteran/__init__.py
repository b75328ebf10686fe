"""How a veteran commands: by the odds of each order and each fight, with no trial games."""
