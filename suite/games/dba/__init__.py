"""De Bellis Antiquitatis 2.2."""
