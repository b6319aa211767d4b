"""CPU time, which other programs on the machine disturb far less than they do the clock."""

import gc
import json
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

from tests.mazes import ROOT

SHORTEST, LONG_ENOUGH = 0.02, 0.5  # In seconds.

# A child's peak memory starts from its parent's, so a small parent stands between it and us.
WATCHER = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
wall, used = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([1000 * (used.ru_utime + used.ru_stime), 1000 * wall, peak / 1e6]))
sys.exit(status)
"""


class Usage(NamedTuple):
    cpu_ms: float
    wall_ms: float
    peak_mb: float


def cpu_ms(job, runs=1):
    """The median of that many runs. A brief job is repeated within a run, and a long one gets fewer."""
    times, spent = [], 0
    gc.collect()
    while len(times) < runs and spent < LONG_ENOUGH:
        began, calls = time.process_time(), 0
        while (elapsed := time.process_time() - began) < SHORTEST or not calls:
            job()
            calls += 1
        times.append(1000 * elapsed / calls)
        spent += elapsed
    return median(times)


def process(arguments, runs=1):
    """Run Python with these arguments, from launch to exit."""
    usages = []
    for _ in range(runs):
        command = [sys.executable, "-S", "-c", WATCHER, sys.executable, *map(str, arguments)]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{arguments} failed:\n{done.stderr}")
        usages.append(json.loads(done.stdout))
    return Usage(*map(median, zip(*usages, strict=True)))
