"""The default install and the one with `fast`, side by side in one environment."""

from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from itertools import product
from unittest.mock import patch

from game import parse, solve
from game.maze import compiled
from game.maze.generators import GENERATORS, generate
from game.maze.search.kinds import SEARCHES


def has(package):
    return find_spec(package) is not None


INSTALLS = ("default", "fast") if has("numba") else ("default",)


@contextmanager
def using(install):
    """With `fast`, the compiled code is already loaded. The commands' figures include loading it."""
    with patch.object(compiled, "is_worthwhile", lambda work: install == "fast"):
        if install == "fast":
            _load_machine_code()
        yield


@cache
def _load_machine_code():
    for algorithm in GENERATORS:
        generate(9, 9, algorithm, 1, 0.5)
    for row, search in product(("S.G", "S~.G"), SEARCHES):
        solve(parse(f"title: Small\n{row}"), search)


def program(install, code):
    """Python's arguments to run the code in that install."""
    return ["-c", "import sys\n" + ("" if install == "fast" else "sys.modules['numba'] = None\n") + code]


def backtrack(install, *words):
    return [*program(install, "from game.cli import main; sys.exit(main())"), *words]
