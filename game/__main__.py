"""`python -m game` is the `backtrack` command."""

import sys

from game.cli import main

sys.exit(main())
