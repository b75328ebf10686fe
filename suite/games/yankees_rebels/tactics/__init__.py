"""How the computer plays Yankees & Rebels."""
