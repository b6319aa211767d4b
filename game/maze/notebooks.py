"""How a level or a result gets its picture in a notebook, without this folder knowing how to draw."""

from functools import singledispatch


@singledispatch
def notebook_picture(thing: object) -> str | None:
    """An SVG. The API registers one for each type; with None, a notebook shows the `repr`."""
    return None
