"""How the computer plays DBA."""
