"""A cache that does not keep a search's history alive, as `lru_cache` would."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from game.maze.history.base import History

MOST_KEPT = 200

H = TypeVar("H", bound=History)
Key = TypeVarTuple("Key")
T = TypeVar("T")


def cached_per_history(read: Callable[[H, *Key], T], most: int = MOST_KEPT) -> Callable[[H, *Key], T]:
    """Every frame asks about the same few steps. The answers go when their history does."""
    caches: WeakKeyDictionary[H, dict[object, T]] = WeakKeyDictionary()

    def cached(history: H, /, *key: *Key) -> T:
        cache = caches.get(history)
        if cache is None:
            cache = caches[history] = {}
        # A dict keeps its order, so the first is the one that was asked for longest ago.
        cache[key] = answer = cache.pop(key) if key in cache else read(history, *key)
        if len(cache) > most:
            del cache[next(iter(cache))]
        return answer

    return cached
