"""Following somebody else's depth-first search step by step, as far as it keeps to the rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations

from game.maze.board import Board
from game.maze.grid import FOUR_WAYS, Cell, Direction, Order
from game.maze.moves import NOWHERE, Blocked, MoveEvent, State
from game.maze.referee.calls import Call, after_start, exits
from game.maze.tiles import WALL

Ways = tuple[Direction, ...]


@dataclass(frozen=True)
class Mistake:
    line: int
    message: str
    cell: Cell | None


class Replay:
    """With `clears_marks`, a popped state may be pushed again, though not twice from one frame."""

    def __init__(self, board: Board, calls: Iterable[Call], first: Call, clears_marks: bool) -> None:
        self.board = board
        self.clears_marks = clears_marks
        self.trace = [board.start]  # As `depth_first` writes it.
        self.lines = [first.line]
        self.path = [board.start] if board.is_goal(board.start) else []
        self._prints_start = first.pushes(board.level.start)
        self._stack = [board.start]
        self._tried: list[tuple[State, ...]] = [()]  # What each frame has pushed.
        self._marks = {board.start: first.line}  # The line on which each state was marked.
        self._choices: set[tuple[Ways, Ways]] = set()  # The ways that were open, and those taken.
        self.mistake = self._follow(after_start(board, calls))

    def order(self) -> Order:
        """An order of directions that explains every choice; the level's if it does, or if none does."""
        for order in (self.board.level.order, *permutations(FOUR_WAYS)):
            if all(min(ways, key=order.index) in taken for ways, taken in self._choices):
                return order
        return self.board.level.order

    def _follow(self, calls: Iterable[Call]) -> Mistake | None:
        for call in calls:
            cell = call.cell
            if mistake := self._push(call.line, cell) if cell and call.pushes(cell) else self._pop(call):
                return mistake
        return self._end()

    def _untried(self) -> dict[Direction, State]:
        ends = exits(self.board, self._stack[-1]).items()
        return {way: end for way, end in ends if end not in self._marks and end not in self._tried[-1]}

    def _push(self, line: int, cell: Cell) -> Mistake | None:
        untried = self._untried() if self._stack and not self.path else {}
        taken = tuple(way for way, end in untried.items() if self.board.cell(end) == cell)
        if not taken:
            return Mistake(line, self._why_not_push(cell), cell if self.board.level.holds(cell) else None)
        state = untried[taken[0]]
        self._choices.add((tuple(untried), taken))
        self._marks[state] = line
        self._tried[-1] += (state,)
        self._tried.append(())
        self._stack.append(state)
        self._record(line, state)
        if self.board.is_goal(state):
            self.path = self._stack.copy()
        return None

    def _pop(self, call: Call) -> Mistake | None:
        if not self._stack:
            return Mistake(call.line, "The stack is already empty, so there is nothing to pop.", None)
        top = self.board.cell(self._stack[-1])
        if not call.pops(top):
            return Mistake(call.line, f"{call.cell} cannot be popped: {top} is on top of the stack.", top)
        if self.path:  # A recursive search unwinds after the goal. That is no part of the search.
            self._stack.pop()
            return None
        if untried := self._untried():
            way, end = next(iter(untried.items()))
            return Mistake(call.line, self._why_not_pop(top, way, end), self.board.cell(end))
        self._back_up(call.line)
        return None

    def _back_up(self, line: int) -> None:
        state = self._stack.pop()
        self._tried.pop()
        if self.clears_marks:
            del self._marks[state]
        self._record(line, -self._stack[-1] if self._stack else NOWHERE)

    def _record(self, line: int, entry: int) -> None:
        self.trace.append(entry)
        self.lines.append(line)

    def _end(self) -> Mistake | None:
        if self.path or not self._stack:
            return None
        untried = self._untried()
        if not self._prints_start and len(self._stack) == 1 and not untried:
            self._back_up(self.lines[-1])  # It prints neither the start's push nor its pop.
            return None
        top = self.board.cell(self._stack[-1])
        goals = [self.board.cell(end) for end in untried.values() if self.board.is_goal(end)]
        advice = f"Push the goal, {goals[0]}, too" if goals else "Go on until a goal is on top or it is empty"
        return Mistake(
            self.lines[-1], f"The trace stops early, with {top} on top of the stack. {advice}.", top
        )

    def _why_not_pop(self, top: Cell, way: Direction, end: State) -> str:
        ahead = self.board.cell(end)
        why = f"{top} is popped too soon: the way {way.word}, to {ahead}, is still untried."
        if any(state in self._marks for state in self.board.states_at(ahead)) and self.board.keys(end):
            return f"{why} A cell counts as new when it is reached with other keys."
        return why

    def _why_not_push(self, cell: Cell) -> str:
        level = self.board.level
        if self.path:
            goal = self.board.cell(self.path[-1])
            return f"{cell} is pushed after the goal, {goal}, was reached. The search should stop there."
        if not self._stack:
            return f"{cell} is pushed after the stack emptied. An empty stack ends the search."
        if len(self.trace) == 1 and not self._prints_start:
            return f"The search begins at {cell}, but the start is {level.start}."
        if not self.board.level.holds(cell):
            return f"{cell} is outside the maze, which runs from 0,0 to {level.rows - 1},{level.cols - 1}."
        if level.tile(cell) == WALL:
            return f"{cell} is a wall, so it cannot be pushed."
        top = self._stack[-1]
        for state in (top, *exits(self.board, top).values()):
            if self.board.cell(state) == cell:
                when = f", on line {self._marks[state]}" if state in self._marks else " from here"
                return f"{cell} was already visited{when}. Pushing it again could go on for ever."
        return _why_out_of_reach(self.board, top, cell)


def _why_out_of_reach(board: Board, top: State, cell: Cell) -> str:
    here = board.cell(top)
    way = next((way for way in board.level.ways if here.step(way) == cell), None)
    if way is None:
        return f"{cell} is not adjacent to {here}, the top of the stack: no one move leads there."
    answer = board.move(top, way)
    if isinstance(answer, Blocked):
        return answer.reason.sentence.format(cell=cell)
    cause = "is ice" if MoveEvent.SLID in answer.events else "is a portal"
    return (
        f"{cell} {cause}, so the move {way.word} ends at {board.cell(answer.state)}. Push where a move ends."
    )
