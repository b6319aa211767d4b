"""Text for people. Write each as a whole sentence with named slots, so that it can be translated."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Protocol


class Catalogue(Hashable, Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, number: int, /) -> str: ...


_catalogue: Catalogue | None = None  # None is English.


def use_catalogue(catalogue: Catalogue | None) -> None:
    global _catalogue
    _catalogue = catalogue


def catalogue_in_use() -> Hashable:
    """For the key of anything that is kept with words in it."""
    return _catalogue


@contextmanager
def in_english() -> Iterator[None]:
    """For what programs read. It holds for every thread."""
    before = _catalogue
    use_catalogue(None)
    try:
        yield
    finally:
        use_catalogue(before)


def tr(message: str, /, **slots: object) -> str:
    """The message in today's language, with its slots filled as `str.format` fills them."""
    words = _catalogue.gettext(message) if _catalogue and message else message
    return words.format(**slots) if slots else words


def trn(one: str, many: str, n: int, /, **slots: object) -> str:
    """The same for a message about a number, which fills the slot `{n}`."""
    words = _catalogue.ngettext(one, many, n) if _catalogue else one if n == 1 else many
    return words.format(n=n, **slots)


def tr_later(message: str) -> str:
    """Marks a constant for translation. Whoever shows it calls `tr`, because the language can change."""
    return message


def listed(items: Iterable[object]) -> str:
    return tr(", ").join(map(str, items))


def all_of(items: Iterable[object]) -> str:
    return tr(" and ").join(map(str, items))


def any_of(items: Iterable[object]) -> str:
    return tr(" or ").join(map(str, items))


def in_turn(*sentences: str) -> str:
    """Whole sentences, one after another. Some languages put no space between them."""
    said = [each[0].upper() + each[1:] for each in sentences if each]
    return reduce(lambda first, then: tr("{first} {then}", first=first, then=then), said) if said else ""


def sized(rows: int, cols: int) -> str:
    return tr("{cols:,} wide, {rows:,} high", cols=cols, rows=rows)
