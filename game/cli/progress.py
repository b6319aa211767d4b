"""A progress bar for long work, on a terminal only."""

import sys
from collections.abc import Iterable

QUIET_SECONDS = 0.5  # Work that is over sooner shows no bar.
LAYOUT = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"


def show_progress(doing: str, work: Iterable[float]) -> None:
    """Do the work, which pauses now and then to say what share of it is done."""
    if not sys.stderr.isatty():
        for _ in work:
            pass
        return
    from tqdm import tqdm

    with tqdm(desc=doing, total=1.0, bar_format=LAYOUT, delay=QUIET_SECONDS, leave=False) as bar:
        for share in work:
            bar.update(share - bar.n)
