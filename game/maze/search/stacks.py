"""A stack of whole numbers: one that is quick in plain Python, and one that compiled code can use."""

from array import array
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    _Array = array[int]
else:
    _Array = array


class ArrayStack(_Array):
    push = _Array.append


class FixedStack(NamedTuple):
    items: NDArray[np.int32]
    depth: NDArray[np.int64]  # One number.

    def push(self, number: int) -> None:
        self.items[self.depth[0]] = number
        self.depth[0] += 1

    def pop(self) -> int:
        self.depth[0] -= 1
        return self.items[self.depth[0]]  # type: ignore[no-any-return]


Stack = ArrayStack | FixedStack


def new_stack(numbers: list[int], capacity: int, is_compiled: bool) -> Stack:
    if not is_compiled:
        return ArrayStack("i", numbers)
    items = np.empty(capacity + len(numbers), np.int32)
    items[: len(numbers)] = numbers
    return FixedStack(items, np.array([len(numbers)], np.int64))


def contents(stack: Stack) -> NDArray[np.int32]:
    """From the bottom. Nothing may be pushed while it is in use."""
    return stack.items[: stack.depth[0]] if isinstance(stack, FixedStack) else np.frombuffer(stack, np.int32)
