"""Why a step cannot be taken, with cells numbered as the trace numbers them."""

from game.maze.board import Board
from game.maze.grid import Cell
from game.maze.moves import Blocked, MoveEvent, State
from game.maze.referee.numbering import Numbering
from game.maze.tiles import WALL
from game.maze.words import tr


def why_not_ground(board: Board, numbering: Numbering, cell: Cell, if_wall: str) -> str:
    """Empty if the cell can be stood on."""
    level, shown = board.level, numbering.printed
    if not level.holds(cell):
        return tr(
            "{cell} is outside the maze, which runs from {first} to {last}.",
            cell=shown(cell),
            first=shown(Cell(0, 0)),
            last=shown(Cell(level.rows - 1, level.cols - 1)),
        )
    return tr(if_wall, cell=shown(cell)) if level.tile(cell) == WALL else ""


def why_out_of_reach(board: Board, numbering: Numbering, state: State, cell: Cell, if_far: str) -> str:
    here, shown = board.cell(state), numbering.printed
    way = next((way for way in board.level.ways if here.step(way) == cell), None)
    if way is None:
        return tr(if_far, cell=shown(cell), here=shown(here))
    answer = board.move(state, way)
    if isinstance(answer, Blocked):
        return tr(answer.reason.sentence, cell=shown(cell))
    slots = {"cell": shown(cell), "way": tr(way.word), "end": shown(board.cell(answer.state))}
    if MoveEvent.SLID in answer.events:
        return tr("{cell} is ice, so the move {way} ends at {end}. Print where a move ends.", **slots)
    return tr("{cell} is a portal, so the move {way} ends at {end}. Print where a move ends.", **slots)
