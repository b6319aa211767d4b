"""What the player has achieved, kept for each level by its content."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from game.files.saved.ghosts import COMMAND_OF, WORD_OF
from game.files.saved.store import Document, Store, expect
from game.maze.grid import FOUR_WAYS
from game.maze.level import Level
from game.play.campaign.medals import Medal
from game.play.commands import Inputs
from game.play.run import Run

VERSION = 1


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

    def joined(self, other: "Record") -> "Record":
        """The best of both. Medals and bests may come from separate runs."""
        best_ticks = _least(self.best_ticks, other.best_ticks)
        return Record(
            self.finished or other.finished,
            self.medals | other.medals,
            best_ticks,
            _least(self.best_moves, other.best_moves),
            self.ghost if best_ticks == self.best_ticks else other.ghost,
        )


Records = dict[str, Record]


class Progress:
    def __init__(self) -> None:
        self._store = Store("progress", VERSION, _decode, _encode)

    @property
    def notices(self) -> list[str]:
        """Sentences for the player. Whoever shows one removes it."""
        return self._store.notices

    def flush(self) -> None:
        self._store.flush()

    def record(self, key: str) -> Record:
        return self._store.value.get(key, Record())

    def add(self, key: str, run: Run, medals: Iterable[Medal]) -> Record:
        """Save a run that reached the goal, and return the level's record as it now stands."""
        if run.assisted:
            new = Record(finished=True)
        else:
            new = Record(True, frozenset(medals), run.ticks, run.moves, list(run.inputs))
        self._store.change(lambda records: {**records, key: records.get(key, Record()).joined(new)})
        return self.record(key)


def _least(*bests: int | None) -> int | None:
    return min((best for best in bests if best is not None), default=None)


def _encode(records: Records) -> Document:
    return {"levels": {key: _encode_record(record) for key, record in records.items()}}


def _encode_record(record: Record) -> Document:
    return {
        "finished": record.finished,
        "medals": [medal.value for medal in Medal if medal in record.medals],
        "best_ticks": record.best_ticks,
        "best_moves": record.best_moves,
        "ghost": record.ghost and [(tick, WORD_OF[command]) for tick, command in record.ghost],
    }


def _decode(document: Document) -> Records:
    levels = expect(document["levels"], dict) if document else {}
    return {key: _decode_record(saved) for key, saved in levels.items()}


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
    )
