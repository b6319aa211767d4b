"""A search that keeps a frontier, drawn in its maze: the tree of what it has reached, and what is waiting."""

from functools import lru_cache

import numpy as np
import pygame

from game.maze.grid import FOUR_WAYS
from game.maze.history.base import History
from game.maze.history.frontiers import AStarHistory
from game.maze.moves import NOWHERE, States
from game.maze.tiles import ICE
from game.view import shapes, text
from game.view.canvas import Canvas
from game.view.maze import thread
from game.view.maze.camera import Patch
from game.view.maze.maze_view import MazeView
from game.view.text import Face
from game.view.theme import Colour, mix

LONGEST_SLIDE = 40  # Cells outside the view.
SMALLEST_LABELLED_CELL = 22  # Points.
LABEL_SHARE = 0.4  # Of a cell.


def reached(maze: MazeView, history: History, step: int, with_finished: bool) -> tuple[States, States]:
    """The states in and around the view, with the parent of each."""
    region = patch = maze.camera.patch
    if ICE in maze.level.kinds:
        region = maze.slide_region.made(patch, lambda: _with_slides(maze, patch))
    selection, waiting, finished = history.snapshot(step, region.slices)
    states = selection.states(waiting | finished if with_finished else waiting)
    parents = history.parents(states, step)
    has_parent = parents != NOWHERE
    return parents[has_parent], states[has_parent]


def _with_slides(maze: MazeView, patch: Patch) -> Patch:
    """A slide may cross the view with both of its ends outside, as far out as the ice runs."""
    tiles, (top, left, bottom, right, _) = maze.level.tiles, patch
    outwards = (
        tiles[top::-1, left:right],
        tiles[bottom - 1 :, left:right],
        tiles[top:bottom, left::-1].T,
        tiles[top:bottom, right - 1 :].T,
    )
    margin = LONGEST_SLIDE
    if maze.level.ways == FOUR_WAYS:
        ice = [np.logical_and.accumulate(side[:LONGEST_SLIDE] == ICE) for side in outwards]
        margin = max(int(side.any(axis=1).sum()) for side in ice)
    return Patch(max(0, top - margin), max(0, left - margin), bottom + margin, right + margin)


def draw_frontier(canvas: Canvas, maze: MazeView, history: History, step: int, colour: Colour) -> None:
    palette, is_labelled = canvas.palette, _is_labelled(canvas, maze, history)
    parents, states = reached(maze, history, step, with_finished=True)
    faded = mix(palette.background, colour, 0.45 if is_labelled else 0.8)
    thread.draw_links(canvas, maze.camera, history.board, parents, states, faded, weight=0.11)
    if not is_labelled:
        selection, waiting, _ = history.snapshot(step, maze.camera.patch.slices)
        marker = shapes.disc(maze.pixels(0.5), colour, palette.text, max(1, maze.camera.cell * 0.07))
        maze.stamp(canvas, selection.cells(waiting), marker)


def _is_labelled(canvas: Canvas, maze: MazeView, history: History) -> bool:
    smallest = max(SMALLEST_LABELLED_CELL, canvas.smallest_text / LABEL_SHARE)
    return isinstance(history, AStarHistory) and maze.camera.cell >= smallest * canvas.scale


def draw_costs(canvas: Canvas, maze: MazeView, history: History, step: int, colour: Colour) -> None:
    """Each cell's cost over its estimate, where a search has them and there is room."""
    if not (isinstance(history, AStarHistory) and _is_labelled(canvas, maze, history)):
        return
    palette, snapshot = canvas.palette, history.snapshot(step, maze.camera.patch.slices)
    closed = mix(palette.background, colour, 0.14), mix(palette.dim, palette.text, 0.4)
    _draw_labels(canvas, maze, history, step, snapshot.selection.states(snapshot.finished), *closed)
    _draw_labels(
        canvas, maze, history, step, snapshot.selection.states(snapshot.waiting), colour, palette.background
    )
    if history.done and step == history.steps:
        path = history.search.path()
        path = path[maze.camera.patch.holds(history.board.cells(path))]
        _draw_labels(canvas, maze, history, step, path, palette.goal, palette.background)


def _draw_labels(
    canvas: Canvas,
    maze: MazeView,
    history: AStarHistory,
    step: int,
    states: States,
    fill: Colour,
    ink: Colour,
) -> None:
    size = int(maze.camera.cell)
    corners = history.board.cells(states)[:, ::-1] * size + maze.camera.origin
    estimates = map(history.search.estimator.estimate, states.tolist())
    pairs = zip(history.totals(states, step).tolist(), estimates, strict=True)
    labels = (_label(total - estimate, estimate, size, fill, ink) for total, estimate in pairs)
    canvas.surface.fblits(zip(labels, corners.tolist(), strict=True))


@lru_cache(maxsize=1024)
def _label(cost: int, estimate: int, size: int, fill: Colour, ink: Colour) -> pygame.Surface:
    image, side = pygame.Surface((size, size), pygame.SRCALPHA), round(0.44 * size) * 2
    image.blit(shapes.rounded(side, side, side / 5, fill), ((size - side) // 2,) * 2)
    for words, height in ((f"{cost}", 0.31), (f"+{estimate}", 0.67)):
        line = text.line(words, Face.SANS, round(size * min(LABEL_SHARE, 1.5 / len(words))), ink)
        image.blit(line, line.get_rect(center=(size / 2, size * height)))
    return image
