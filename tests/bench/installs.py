"""The default install and the one with `fast`, side by side in one environment."""

import math
from contextlib import contextmanager
from importlib.util import find_spec
from threading import Event
from unittest.mock import patch

from game.maze import compiled


def has(package):
    return find_spec(package) is not None


INSTALLS = ("default", "fast") if has("numba") else ("default",)


@contextmanager
def using(install):
    """With `fast`, the compiled code is already loaded. The commands' figures include loading it."""
    if install == "fast":
        compiled.warm_up()
        yield
    else:
        with patch.multiple(compiled, _loaded={}, _warm=Event(), _numba=lambda: None, WORTH_LOADING=math.inf):
            yield


def program(install, code):
    """Python's arguments to run the code in that install."""
    return ["-c", "import sys\n" + ("" if install == "fast" else "sys.modules['numba'] = None\n") + code]


def backtrack(install, *words):
    return [*program(install, "from game.cli import main; sys.exit(main())"), *words]
