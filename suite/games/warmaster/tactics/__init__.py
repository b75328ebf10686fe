"""How the computer plays Warmaster Ancients."""
