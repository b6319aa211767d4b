"""Not drawing again what has not changed."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from cachetools import LRUCache

Made = TypeVar("Made")


class Cache(LRUCache[Hashable, Made]):
    def made(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """The key must hold everything on which the result depends."""
        try:
            return self[key]
        except KeyError:
            pass
        self[key] = made = make()
        return made
