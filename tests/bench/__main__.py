"""Time Backtrack beside its peers, on fresh mazes, and set each figure against its target."""

import argparse
import json
import os
import pkgutil
import platform
import random
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from numpy._core.multiarray import _set_madvise_hugepage

from tests.bench import groups, installs, peers
from tests.bench.plan import Plan
from tests.bench.plot import plot

GROUPS = [module.name for module in pkgutil.iter_modules(groups.__path__)]

IN_A_WINDOW = ("editor", "places", "teaching", "window")


def main():
    args = _arguments()
    about = (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, seed {args.seed}"
    )
    print(about)
    print("Times are CPU time, and medians. A ratio to a peer is how many times as fast Backtrack is.")
    if absent := [name for name in ("numba", *peers.NAMES) if not installs.has(name)]:
        print(f"Left out, as not installed: {', '.join(absent)}. Try: pip install -e '.[bench]'")
    figures = []
    with TemporaryDirectory() as folder:
        os.environ["BACKTRACK_HOME"] = str(Path(folder, "home"))
        # An installed game has its bytecode compiled, whatever this shell says.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for name in args.groups or GROUPS:
            _set_madvise_hugepage(name not in IN_A_WINDOW)  # As the command has it when numpy is loaded.
            group = import_module(f"{groups.__name__}.{name}")
            print(f"\n{name}: {group.__doc__.splitlines()[0]}")
            for figure in group.measure(Plan(args.quick, random.Random(f"{args.seed} {name}"), Path(folder))):
                print(figure, flush=True)
                figures.append((name, figure))
    _sum_up([figure for _, figure in figures if figure.has_target])
    if args.plot:
        plot([figure for _, figure in figures], args.plot)
    if args.json:
        rows = [{"group": name, **asdict(figure), "met": figure.met} for name, figure in figures]
        args.json.write_text(json.dumps({"about": about, "figures": rows}, indent=1), "utf-8")


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument(
        "groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)} (default: all)"
    )
    parser.add_argument("--quick", action="store_true", help="fewer runs, and no huge mazes")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="to repeat a run's mazes")
    parser.add_argument("--json", metavar="FILE", type=Path, help="also write the figures to this file")
    parser.add_argument("--plot", metavar="FILE", type=Path, help="also plot the solve group in this picture")
    args = parser.parse_args()
    if unknown := set(args.groups) - set(GROUPS):
        parser.error(f"there is no group {min(unknown)!r}; choose from {', '.join(GROUPS)}")
    return args


def _sum_up(figures):
    missed = [figure for figure in figures if not figure.met]
    print(f"\n{len(figures) - len(missed)} of {len(figures)} targets met")
    for figure in missed:
        print(figure)


if __name__ == "__main__":
    main()
