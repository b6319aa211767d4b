"""Arrays with room for the worst case, which cost nothing until they are written to."""

import mmap
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Number = TypeVar("Number", bound=np.generic)


def sparse_zeros(count: int, kind: type[Number]) -> NDArray[Number]:
    """numpy asks for huge pages, and a search that wanders over a large maze would stall on clearing each."""
    return np.frombuffer(mmap.mmap(-1, np.dtype(kind).itemsize * count, access=mmap.ACCESS_COPY), kind)
