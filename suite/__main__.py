"""`python -m suite` is the `castrum` command."""

from suite.main import main

main()
