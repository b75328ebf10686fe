"""Sets Castrum up and starts it from a checkout, with nothing but Python's standard library."""
