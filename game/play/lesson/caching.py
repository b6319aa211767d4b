"""A cache that does not keep a search's history alive, as `lru_cache` would."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from game.maze.history.walks import StackHistory

MOST_KEPT = 200

H = TypeVar("H", bound=StackHistory)
Key = TypeVarTuple("Key")
T = TypeVar("T")


def cached_per_history(read: Callable[[H, *Key], T]) -> Callable[[H, *Key], T]:
    """Every frame asks about the same few steps. The answers go when their history does."""
    caches: WeakKeyDictionary[H, dict[object, T]] = WeakKeyDictionary()

    def cached(history: H, /, *key: *Key) -> T:
        cache = caches.get(history)
        if cache is None or len(cache) > MOST_KEPT:
            cache = caches[history] = {}
        if key not in cache:
            cache[key] = read(history, *key)
        return cache[key]

    return cached
