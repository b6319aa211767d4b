"""What the player has achieved, kept for each level by its content."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import count
from typing import Any, NamedTuple

from game.files.saved.ghosts import COMMAND_OF, WORD_OF
from game.files.saved.store import Document, Store, expect
from game.maze.grid import FOUR_WAYS
from game.maze.level import Level
from game.maze.words import tr_later
from game.play.campaign.medals import Medal
from game.play.commands import Inputs
from game.play.run import Run

VERSION = 2  # Version 1 had no races or daily puzzles.


def level_key(level: Level) -> str:
    """A hash of what affects play. A level keeps its records when renamed or moved, but not when edited."""
    shape = f"{level.rows} {level.cols} {level.start.row} {level.start.col} {level.dark} {level.par}\n"
    if level.is_puzzle or level.lasso or level.ways != FOUR_WAYS:  # Any other level keeps its old key.
        shape += f"{level.thread} {level.keys} {level.lasso} {len(level.ways)}\n"
    return hashlib.sha256(shape.encode() + level.tiles.tobytes()).hexdigest()[:32]


@dataclass(frozen=True)
class Record:
    finished: bool = False
    medals: frozenset[Medal] = frozenset()
    best_ticks: int | None = None
    best_moves: int | None = None
    ghost: Inputs | None = None  # Of the run that set `best_ticks`.
    # The ticks of the quickest win, by the robot's speed.
    races: dict[str, int] = field(default_factory=dict)

    def joined(self, other: "Record") -> "Record":
        """The best of both. Medals and bests may come from separate runs."""
        best_ticks = _least(self.best_ticks, other.best_ticks)
        return Record(
            self.finished or other.finished,
            self.medals | other.medals,
            best_ticks,
            _least(self.best_moves, other.best_moves),
            self.ghost if best_ticks == self.best_ticks else other.ghost,
            other.races
            | {speed: min(ticks, other.races.get(speed, ticks)) for speed, ticks in self.races.items()},
        )


class Achievements(NamedTuple):
    levels: dict[str, Record]
    days: frozenset[date]  # Those whose daily puzzle was solved with no help.


class Progress:
    def __init__(self) -> None:
        self._store = Store(tr_later("progress"), VERSION, _decode, _encode)

    @property
    def notices(self) -> list[str]:
        """Sentences for the player. Whoever shows one removes it."""
        return self._store.notices

    def flush(self) -> None:
        self._store.flush()

    def record(self, key: str) -> Record:
        return self._store.value.levels.get(key, Record())

    def add(self, key: str, run: Run, medals: Iterable[Medal]) -> Record:
        """Save a run that reached the goal, and return the level's record as it now stands."""
        if run.assisted:
            new = Record(finished=True)
        else:
            new = Record(True, frozenset(medals), run.ticks, run.moves, list(run.inputs))
        return self._join(key, new)

    def add_finish(self, key: str) -> None:
        """For a lesson whose question has been answered."""
        self._join(key, Record(finished=True))

    def add_race(self, key: str, speed: str, ticks: int) -> Record:
        return self._join(key, Record(races={speed: ticks}))

    def _join(self, key: str, new: Record) -> Record:
        self._store.change(
            lambda saved: saved._replace(
                levels=saved.levels | {key: saved.levels.get(key, Record()).joined(new)}
            )
        )
        return self.record(key)

    def add_day(self, day: date) -> None:
        self._store.change(lambda saved: saved._replace(days=saved.days | {day}))

    def has_solved(self, day: date) -> bool:
        return day in self._store.value.days

    def streak(self, today: date) -> int:
        """Days in a row. Today's puzzle breaks nothing until the day is over."""
        last = today - timedelta(not self.has_solved(today))
        return next(days for days in count() if not self.has_solved(last - timedelta(days)))


def _least(*bests: int | None) -> int | None:
    return min((best for best in bests if best is not None), default=None)


def _encode(saved: Achievements) -> Document:
    levels = {key: _encode_record(record) for key, record in saved.levels.items()}
    return {"levels": levels, "days": sorted(map(str, saved.days))}


def _encode_record(record: Record) -> Document:
    return {
        "finished": record.finished,
        "medals": [medal.value for medal in Medal if medal in record.medals],
        "best_ticks": record.best_ticks,
        "best_moves": record.best_moves,
        "ghost": record.ghost and [(tick, WORD_OF[command]) for tick, command in record.ghost],
        "races": record.races,
    }


def _decode(document: Document) -> Achievements:
    levels = expect(document["levels"], dict) if document else {}
    days = frozenset(map(date.fromisoformat, expect(document.get("days", []), list)))
    return Achievements({key: _decode_record(saved) for key, saved in levels.items()}, days)


def _decode_record(saved: Any) -> Record:
    ticks, moves, ghost = saved["best_ticks"], saved["best_moves"], saved["ghost"]
    return Record(
        expect(saved["finished"], bool),
        frozenset(map(Medal, expect(saved["medals"], list))),
        None if ticks is None else expect(ticks, int),
        None if moves is None else expect(moves, int),
        None
        if ghost is None
        else [(expect(tick, int), COMMAND_OF[expect(word, str)]) for tick, word in ghost],
        {speed: expect(ticks, int) for speed, ticks in expect(saved.get("races", {}), dict).items()},
    )
