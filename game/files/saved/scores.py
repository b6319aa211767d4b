"""The arcade's top ten, and the tables of the daily runs."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from game.files.saved.store import Document, Store, expect
from game.maze.words import tr_later

VERSION = 2  # Version 1 was made under other rules. Its tables are kept apart.
PLACES = 10
DAYS_KEPT = 31
INITIALS = 3


@dataclass(frozen=True)
class HighScore:
    initials: str
    points: int
    maze: int  # The one that the run ended in.
    seed: int
    day: date


Table = tuple[HighScore, ...]


def place_in(table: Table, points: int) -> int | None:
    """From 0, or None for a score that is not good enough. Of equal scores the earlier stays ahead."""
    place = sum(entry.points >= points for entry in table)
    return place if points > 0 and place < PLACES else None


def with_entry(table: Table, entry: HighScore) -> Table:
    place = place_in(table, entry.points)
    return table if place is None else (*table[:place], entry, *table[place:])[:PLACES]


@dataclass(frozen=True)
class Tables:
    top: Table = ()
    daily: dict[date, Table] = field(default_factory=dict)
    initials: str = ""  # The last that were entered.
    has_learnt: bool = False  # The lasso's lesson has been finished.
    old_top: Table = ()
    old_daily: dict[date, Table] = field(default_factory=dict)


class Scores:
    def __init__(self) -> None:
        self._store = Store(tr_later("scores"), VERSION, _decode, _encode)

    @property
    def notices(self) -> list[str]:
        """Sentences for the player. Whoever shows one removes it."""
        return self._store.notices

    @property
    def initials(self) -> str:
        return self._store.value.initials

    def table(self, day: date | None = None) -> Table:
        """That day's daily run, or else the top ten."""
        return self._store.value.top if day is None else self._store.value.daily.get(day, ())

    @property
    def old_table(self) -> Table:
        """The best of all that were made before the lasso."""
        tables = self._store.value
        every = dict.fromkeys(
            entry for table in (tables.old_top, *tables.old_daily.values()) for entry in table
        )
        return tuple(sorted(every, key=lambda entry: -entry.points)[:PLACES])

    @property
    def has_learnt(self) -> bool:
        return self._store.value.has_learnt

    def finish_lesson(self) -> None:
        self._store.change(lambda tables: replace(tables, has_learnt=True))

    def add(self, entry: HighScore, is_daily: bool = False) -> None:
        """A daily run counts for the top ten too."""

        def added(tables: Tables) -> Tables:
            daily = dict(tables.daily)
            if is_daily:
                daily[entry.day] = with_entry(daily.get(entry.day, ()), entry)
            kept = {day: daily[day] for day in sorted(daily)[-DAYS_KEPT:]}
            return replace(tables, top=with_entry(tables.top, entry), daily=kept, initials=entry.initials)

        self._store.change(added)


def _encode(tables: Tables) -> Document:
    return {
        "top": _encode_table(tables.top),
        "daily": _encode_days(tables.daily),
        "initials": tables.initials,
        "has_learnt": tables.has_learnt,
        "old_top": _encode_table(tables.old_top),
        "old_daily": _encode_days(tables.old_daily),
    }


def _encode_days(daily: dict[date, Table]) -> Document:
    return {day.isoformat(): _encode_table(table) for day, table in daily.items()}


def _encode_table(table: Table) -> list[Document]:
    return [{**vars(entry), "day": entry.day.isoformat()} for entry in table]


def _decode(document: Document) -> Tables:
    if not document:
        return Tables()
    if document["version"] == 1:
        moved = {"old_top": document["top"], "old_daily": document["daily"]}
        document = document | moved | {"top": [], "daily": {}, "has_learnt": False}
    return Tables(
        _decode_table(document["top"]),
        _decode_days(document["daily"]),
        expect(document["initials"], str)[:INITIALS],
        expect(document["has_learnt"], bool),
        _decode_table(document["old_top"]),
        _decode_days(document["old_daily"]),
    )


def _decode_days(saved: Any) -> dict[date, Table]:
    return {date.fromisoformat(day): _decode_table(table) for day, table in expect(saved, dict).items()}


def _decode_table(saved: Any) -> Table:
    entries = [
        HighScore(
            expect(entry["initials"], str)[:INITIALS],
            expect(entry["points"], int),
            expect(entry["maze"], int),
            expect(entry["seed"], int),
            date.fromisoformat(entry["day"]),
        )
        for entry in expect(saved, list)
    ]
    return tuple(sorted(entries, key=lambda entry: -entry.points)[:PLACES])
