"""How the veteran spends his PIPs: by the odds, with no trial games."""
