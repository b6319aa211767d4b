"""The thread: a stack, a path or a search tree laid through the maze."""

from functools import partial

import numpy as np
import pygame
from numpy.typing import NDArray

from game.maze.board import Board, Cells
from game.maze.grid import FOUR_WAYS, OFFSETS
from game.maze.moves import State, States
from game.maze.tiles import Keys, Mask
from game.view import shapes
from game.view.canvas import Canvas
from game.view.maze import dots, pipes
from game.view.maze.camera import Camera, Patch, Position
from game.view.theme import Colour

WEIGHT = 0.15  # In cells.
SOLID_WEIGHT = 0.3  # Thick enough to look like the wall that it is.
DOT = 0.12
STRIPE = 3  # Moves.
MOST_DISTANT_DOTS = 20_000
LANE = 0.25  # Each key moves the thread over by this much, so that it shows beside itself on old ground.
STEPS = np.array(OFFSETS, np.int32)


def draw_path(
    canvas: Canvas, camera: Camera, board: Board, path: States, colour: Colour | None = None, lane: float = 0
) -> None:
    """With no colour the thread is golden, and takes another colour and lane with each key that is found."""
    patch = camera.patch
    if camera.is_detailed:
        near = board.in_rows(path, patch.top, patch.bottom)
        moves = np.flatnonzero(near[:-1] | near[1:])
        draw_links(
            canvas, camera, board, path[moves], path[moves + 1], colour, WEIGHT * (0.6 if lane else 1), lane
        )
        return
    dots.draw_masks(
        canvas.surface, camera, *distant_path(board, path, colour or canvas.palette.thread, patch)
    )


def draw_striped_path(
    canvas: Canvas, camera: Camera, board: Board, path: States, colours: list[Colour]
) -> None:
    near = board.in_rows(path, camera.patch.top, camera.patch.bottom)
    moves = np.flatnonzero(near[:-1] | near[1:])
    for index, colour in enumerate(colours):
        stripe = moves[moves // STRIPE % len(colours) == index]
        draw_links(canvas, camera, board, path[stripe], path[stripe + 1], colour)


def draw_dotted_path(
    canvas: Canvas, camera: Camera, board: Board, path: States, colours: list[Colour]
) -> None:
    """Footprints, which nobody would take for a wall: a dot in each cell, and one between each two."""
    near = board.in_rows(path, camera.patch.top, camera.patch.bottom)
    moves = np.flatnonzero(near[:-1] | near[1:])
    cells, ways = _single_steps(board, path[moves], path[moves + 1])
    halves = np.unique(np.concatenate([2 * cells, 2 * cells + STEPS[ways]]), axis=0)
    discs = [shapes.disc(max(2, round(DOT * camera.cell)), colour) for colour in colours]
    for row, col in halves.tolist():
        disc = discs[(row + col) % len(discs)]
        canvas.surface.blit(disc, disc.get_rect(center=camera.pixel((row / 2, col / 2))))


def draw_cells(canvas: Canvas, camera: Camera, cells: Cells, colour: Colour, weight: float = WEIGHT) -> None:
    """A thread through cells that each lie beside the one before."""
    if camera.is_detailed:
        ways = (np.diff(cells, axis=0)[:, np.newaxis] == OFFSETS).all(axis=2).argmax(axis=1)
        draw_steps(canvas, camera, cells[:-1], ways.astype(np.uint8), colour, weight)
    else:
        sample = cells[:: max(camera.patch.stride, len(cells) // MOST_DISTANT_DOTS)]
        dots.draw_masks(canvas.surface, camera, *distant_cells(sample, colour, camera.patch))


def distant_path(board: Board, path: States, colour: Colour, patch: Patch) -> list[dots.Layer]:
    return distant_cells(
        board.cells(path[:: max(patch.stride, len(path) // MOST_DISTANT_DOTS)]), colour, patch
    )


def distant_cells(cells: Cells, colour: Colour, patch: Patch) -> list[dots.Layer]:
    mask = np.zeros(patch.shape, bool)
    mask[patch.places(cells[patch.holds(cells)])] = True
    return [(mask, colour)]


def draw_links(
    canvas: Canvas,
    camera: Camera,
    board: Board,
    origins: States,
    ends: States,
    colour: Colour | None = None,
    weight: float = WEIGHT,
    lane: float = 0,
) -> None:
    """Draw the move from each origin to its end."""
    weight = SOLID_WEIGHT if board.level.thread and weight == WEIGHT else weight
    for keys, picked in _by_keys(board, origins):
        cells, ways = _single_steps(board, origins[picked], ends[picked])
        shift = _shift(camera, 0 if colour else keys, lane)
        draw_steps(canvas, camera, cells, ways, colour or _colour(canvas, keys), weight, shift)


def _by_keys(board: Board, origins: States) -> list[tuple[Keys, Mask | slice]]:
    """Each set of keys that is held, and which moves are made with it."""
    if not len(origins):
        return []
    if board.key_sets == 1 or board.level.is_puzzle:  # There the keys show on the player.
        return [(0, slice(None))]
    layers = board.keys_along(origins)
    return [(keys, layers == keys) for keys in np.bincount(layers).nonzero()[0].tolist()]


def _single_steps(board: Board, origins: States, ends: States) -> tuple[Cells, NDArray[np.uint8]]:
    """The cell that each step leaves, and its direction."""
    ways, routes = board.ways_between(origins, ends)
    cells = board.cells(origins)
    if not routes:
        return cells, ways
    more = [(*cell, route.way) for route in routes.values() for cell in route.cells[1:-1]]
    steps = np.array(more, np.int32).reshape(-1, 3)
    return np.concatenate([cells, steps[:, :2]]), np.concatenate([ways, steps[:, 2].astype(np.uint8)])


def draw_steps(
    canvas: Canvas,
    camera: Camera,
    cells: Cells,
    ways: NDArray[np.uint8],
    colour: Colour,
    weight: float = WEIGHT,
    shift: int = 0,
) -> None:
    """Draw one step from each cell."""
    size, patch = int(camera.cell), camera.patch
    glow = canvas.palette.glow if weight >= WEIGHT else 0
    if (is_diagonal := ways >= len(FOUR_WAYS)).any():
        _draw_diagonals(canvas, camera, cells[is_diagonal], ways[is_diagonal], colour, weight, shift)
        cells, ways = cells[~is_diagonal], ways[~is_diagonal]
    corner = (camera.origin[0] + patch.left * size + shift, camera.origin[1] + patch.top * size + shift)
    tile = partial(pipes.thread_tile, size, colour, weight, glow)
    pipes.lay_tiles(canvas.surface, _links(patch, cells, ways), tile, size, corner)


def _draw_diagonals(
    canvas: Canvas,
    camera: Camera,
    cells: Cells,
    ways: NDArray[np.uint8],
    colour: Colour,
    weight: float,
    shift: int,
) -> None:
    """Each is a picture of two cells by two."""
    size = int(camera.cell)
    for way in set(ways.tolist()):
        down, right = OFFSETS[way]
        path = "M.25 .25L.75 .75" if down == right else "M.25 .75L.75 .25"
        image = shapes.strokes(2 * size, path, colour, pipes.thread_width(size, weight) / (2 * size))
        corners = (cells[ways == way] + np.minimum((down, right), 0))[:, ::-1] * size + camera.origin + shift
        canvas.surface.fblits([(image, corner) for corner in corners.tolist()])


def draw_tip(
    canvas: Canvas,
    camera: Camera,
    anchor: Position,
    tip: Position,
    colour: Colour,
    weight: float = WEIGHT,
    shift: int = 0,
) -> None:
    """The end of the thread, paid out from a cell as far as whoever holds it."""
    down, right = abs(anchor[0] - tip[0]), abs(anchor[1] - tip[1])
    if not camera.is_detailed:
        return
    width = pipes.thread_width(int(camera.cell), weight)
    ends = [
        pygame.FRect(0, 0, width, width).move_to(center=camera.pixel(end)).move(shift, shift)
        for end in (anchor, tip)
    ]
    if not (down and right):
        pygame.draw.rect(
            canvas.surface,
            colour,
            pygame.Rect(ends[0].union(ends[1])),
            border_radius=width // 2,
        )
    elif abs(down - right) < 0.3:
        pygame.draw.line(canvas.surface, colour, ends[0].center, ends[1].center, round(1.4 * width))


def draw_tip_from(
    canvas: Canvas, camera: Camera, board: Board, origin: State, tip: Position, colour: Colour | None = None
) -> None:
    keys, weight = (0, SOLID_WEIGHT) if board.level.thread else (board.keys(origin), WEIGHT)
    keys *= not (colour or board.level.keys)
    draw_tip(
        canvas,
        camera,
        board.cell(origin),
        tip,
        colour or _colour(canvas, keys),
        weight,
        _shift(camera, keys, 0),
    )


def _colour(canvas: Canvas, keys: Keys) -> Colour:
    return canvas.palette.keys[keys.bit_length() - 1] if keys else canvas.palette.thread


def _shift(camera: Camera, keys: Keys, lane: float) -> int:
    return round(((0, 1, -1, 2)[keys.bit_count()] + lane) * LANE * camera.cell)


def _links(patch: Patch, cells: Cells, ways: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """For each cell of the patch, a bit for each direction in which the thread leaves it."""
    height, width = patch.shape
    # Whatever lies outside the patch lands on a ring round it.
    places = np.concatenate([cells, cells + STEPS[ways]]) - (patch.top - 1, patch.left - 1)
    rows, cols = np.minimum(np.maximum(places, 0), (height + 1, width + 1)).T
    directions = np.zeros((len(FOUR_WAYS), height + 2, width + 2), np.uint8)
    both = np.concatenate([ways, ways ^ 2])  # At its other end, a step points the opposite way.
    directions[both, rows, cols] = np.uint8(1) << both
    links: NDArray[np.uint8] = np.bitwise_or.reduce(directions)[1:-1, 1:-1]
    return links
