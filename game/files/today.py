"""Which day it is."""

from datetime import UTC, date, datetime


def today() -> date:
    """In UTC, so that everybody has the same daily puzzle and daily run at the same moment."""
    return datetime.now(UTC).date()
