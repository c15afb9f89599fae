#!/usr/bin/env python
"""The same commands as `commish`, from a checkout."""

from league.cli.main import main

if __name__ == "__main__":
    main()
