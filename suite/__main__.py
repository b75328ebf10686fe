"""`python -m suite` is the `castrum` command."""

from suite.main import main

if __name__ == "__main__":  # the processes that share out games import this file too
    main()
