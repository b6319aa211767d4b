"""The searches of one maze from one place, worked out a slice at a time, and how they compare."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from game.maze.board import Board
from game.maze.grid import Order
from game.maze.history.base import Traced
from game.maze.history.walks import StackHistory
from game.maze.moves import State, States
from game.maze.search.base import Search
from game.maze.search.frontiers import FrontierSearch
from game.maze.search.kinds import begin_search, diagonal_search, unpruned_search
from game.maze.words import tr
from game.play.lesson.jobs import Job, PathCheck, Unbegun
from game.play.lesson.methods import A_STAR, QUEUE, Method, Pane, Tone, methods_for

if TYPE_CHECKING:  # All that is about a student's trace is imported only when there is one.
    from game.maze.referee import Verdict

LARGEST_FULLY_COMPARED = 4_200_000  # Cells. Past this, the ending runs no search just for its table.
MOST_UNPRUNED_STEPS = 100_000


@dataclass(frozen=True)
class Tally:
    """A row of the comparison. None is not known yet, or does not apply."""

    name: str
    tone: Tone
    visited: int | None
    memory: int | None
    moves: int | None


class Study:
    """With a verdict, the robot's search is the one that somebody's program printed."""

    def __init__(
        self,
        board: Board,
        start: State,
        order: Order,
        verdict: "Verdict | None" = None,
        is_compiled: bool = False,
    ) -> None:
        self._is_compiled = is_compiled
        self.board, self.start, self.order, self.verdict = board, start, order, verdict
        self.methods = methods_for(board.level)
        self._searches: dict[Method, Search] = {}
        self._panes: dict[Method, Pane] = {}
        self._seen: set[Method] = set()  # Each has had a pane, and so gets a row in the ending's table.
        if verdict:
            from game.play.lesson.trace_methods import method_for

            own = method_for(verdict)
            # Side by side shows the first two, so a student's queue is set against our stack.
            self.methods = [own, *self.methods[own.tone is not Tone.QUEUE :]]
            self._open(own, verdict.recording)
        self.robot = self._pane(self.methods[0])
        self._measure = A_STAR if board.level.is_puzzle else QUEUE  # What finds the shortest path.
        self._from_start = PathCheck(partial(begin_search, "stack", board, board.start, order))
        self._with_diagonals = PathCheck(partial(diagonal_search, board.level))

    @property
    def stack(self) -> StackHistory:
        """The robot's, unless a trace of another kind has taken its place."""
        assert isinstance(self.robot.history, StackHistory)
        return self.robot.history

    def _search(self, method: Method) -> Search:
        """The ending needs only this, which costs half the memory of a pane."""
        if method not in self._searches:
            self._searches[method] = begin_search(
                method.name, self.board, self.start, self.order, self._is_compiled
            )
        return self._searches[method]

    def watch(self, methods: Sequence[Method]) -> list[Pane]:
        """Any other search that is unfinished gives its memory back, unless every ending needs it."""
        kept = {*methods, self.robot.method, self._measure}
        for method in [each for each in self._panes if not (each in kept or self._searches[each].done)]:
            del self._panes[method], self._searches[method]
        return list(map(self._pane, methods))

    def _pane(self, method: Method) -> Pane:
        return self._panes.get(method) or self._open(method, self._search(method))

    def _open(self, method: Method, search: object) -> Pane:
        pane = self._panes[method] = Pane(method, method.history(search))
        pane.history.advance(0)
        self._seen.add(method)
        return pane

    def _job(self, method: Method) -> Job:
        return self._searches.get(method) or Unbegun(partial(self._search, method))

    @property
    def _has_reached_start(self) -> bool:
        """Then a search from the level's start could find nothing that the robot's has not."""
        history = self.robot.history
        return history.board is self.board and bool(history.put_at[self.board.start])

    @cached_property
    def unpruned(self) -> Search:
        return unpruned_search(self.board, self.start, self.order, MOST_UNPRUNED_STEPS)

    def _needed_to_conclude(self) -> Iterator[Job]:
        """Each is asked for only when those before it are done."""
        yield self.robot.history
        if not self.is_hopeless:
            yield self._job(self._measure)
        elif self.start != self.board.start:
            if not self._has_reached_start:
                yield self._from_start
        elif self.board.level.tiles.size <= LARGEST_FULLY_COMPARED:
            yield self._with_diagonals

    def _needed_to_compare(self) -> Iterator[Job]:
        yield from self._needed_to_conclude()
        if not self.is_hopeless:
            yield from map(self._job, self._compared)
            if self.is_pruned:
                yield self.unpruned

    @property
    def is_pruned(self) -> bool:
        return self.board.level.thread is not None and not self.verdict

    @property
    def _compared(self) -> list[Method]:
        level = self.board.level
        is_cheap = not level.is_puzzle and level.tiles.size <= LARGEST_FULLY_COMPARED
        others = [each for each in self.methods[1:] if each.finding]
        return [each for each in others if is_cheap or each is self._measure or each in self._seen]

    def work(self, watched: Sequence[Pane], budget: int, and_ending: bool) -> bool:
        """Search on: first whatever is being watched, then what the ending needs. Says if there was any."""
        jobs = self.next_jobs(watched, and_ending)
        for job in jobs:
            job.advance(budget // len(jobs))
        return bool(jobs)

    def next_jobs(self, watched: Sequence[Pane], and_ending: bool) -> list[Job]:
        jobs: list[Job] = [pane.history for pane in watched if not pane.history.done]
        if jobs or not and_ending:
            return jobs
        return list(islice((job for job in self._needed_to_compare() if not job.done), 1))

    @property
    def steps(self) -> int:
        """Of all its searches together."""
        return sum(search.steps for search in self._searches.values())

    @property
    def is_hopeless(self) -> bool:
        """The stack has emptied, which leaves the other searches nothing to find."""
        search = self.robot.history.search
        return self.robot.history.done and not (
            search.solved or search.gave_up or (self.verdict and self.verdict.mistake)
        )

    @property
    def is_settled(self) -> bool:
        """The ending's sentence and the shortest path are known."""
        return all(job.done for job in self._needed_to_conclude())

    @property
    def is_compared(self) -> bool:
        """So is every row of its table."""
        return all(job.done for job in self._needed_to_compare())

    @property
    def is_trapped(self) -> bool:
        """There is no path from here, though there is one from the level's start."""
        return self._from_start.solved

    @property
    def needs_diagonals(self) -> bool:
        """There is no path in four directions, but there is in eight."""
        return self._with_diagonals.solved

    @cached_property
    def shortest(self) -> States:
        """Ask only once the study is settled."""
        return np.empty(0, np.int32) if self.is_hopeless else self._adopted(self._search(self._measure))

    def path(self, pane: Pane) -> States:
        """On the study's own board."""
        return self._adopted(pane.history.search)

    def _adopted(self, search: Traced) -> States:
        return self.board.adopt(self.start, search.board, search.path())

    def tally(self, pane: Pane, step: int) -> Tally:
        method, history = pane
        is_solved = history.done and step == history.steps and history.search.solved
        moves = len(history.search.path()) - 1 if is_solved else None
        if self.verdict and self.verdict.convention.is_answer and pane is self.robot:
            return Tally(tr(method.title), method.tone, None, None, moves)
        return Tally(
            tr(method.title), method.tone, history.counts(step)[0], history.sizes.peak_by(step), moves
        )

    def final_tallies(self) -> list[Tally]:
        """Ask only once the study is settled."""
        tallies = [self.tally(self.robot, self.robot.history.steps)]
        if self.is_hopeless:
            return tallies
        if self.is_pruned:
            visited = self.unpruned.puts if self.unpruned.solved else None
            tallies.append(
                Tally(tr("No pruning"), Tone.RETREAT, visited, None, tallies[0].moves if visited else None)
            )
        for method in self._compared:
            search = self._searches.get(method)
            if isinstance(search, FrontierSearch) and search.done and search.solved:
                tallies.append(
                    Tally(tr(method.title), method.tone, search.puts, search.longest, len(search.path()) - 1)
                )
            else:
                tallies.append(Tally(tr(method.title), method.tone, None, None, None))
        every = self._panes.get(self.methods[-1])
        if every and every.history.done:
            tallies.append(self.tally(every, every.history.steps))
        return tallies
