"""The player: a ball of yarn in its outfit, with whatever it carries."""

import io
import math
from functools import lru_cache

import pygame

from game.files.folders import ASSETS
from game.maze.grid import Cell
from game.play.campaign.wardrobe import Outfit
from game.play.run import Run
from game.view import shapes
from game.view.canvas import Canvas
from game.view.maze.camera import Position
from game.view.maze.maze_view import IS_THING, SMALLEST_ACTOR, MazeView
from game.view.theme import Colour, Palette, mix, rgb

# Each replaces the sprite's own four, from light to dark. The second is the thread's.
GOLD = ("#ffe27a", "#ffc440", "#ff8f24", "#d9700f")
SHADES = {
    "gold": GOLD,
    "sky": ("#c9e8ff", "#7ec2ff", "#3d8dff", "#2565c9"),
    "mint": ("#dcffc9", "#9af58f", "#3fc46a", "#228f4b"),
    "lilac": ("#f0dcff", "#d3aeff", "#a06bf5", "#7745c4"),
    "snow": ("#ffffff", "#f2f5ff", "#b9c3ee", "#8590c4"),
    "rainbow": ("#fff3a0", "#ffc440", "#62c8ff", "#b36bf5"),
}
RAINBOW = tuple(map(rgb, ("#ffa65c", "#ffe066", "#8df08a", "#6ee0ff", "#8fa6ff", "#d9a0ff")))
KEY_SIZE, KEY_PITCH = 0.8, 0.42  # In cells.
MOST_KEYS = 8


def thread_colours(outfit: Outfit, palette: Palette) -> list[Colour]:
    """None for the usual gold. On a light ground they are darkened."""
    colours = (
        RAINBOW
        if outfit.yarn == "rainbow"
        else ()
        if outfit.yarn == "gold"
        else [rgb(SHADES[outfit.yarn][1])]
    )
    return [each if palette.glow else mix(each, palette.text, 0.5) for each in colours]


@lru_cache(maxsize=128)
def ball(mood: str, size: int, outfit: Outfit) -> pygame.Surface:
    """The image is twice as tall as the ball, to leave room for a hat, and has the ball in its middle."""
    drawing = (ASSETS / "sprites" / f"player-{mood}.svg").read_text("utf-8")
    for old, new in zip(GOLD, SHADES[outfit.yarn], strict=True):
        drawing = drawing.replace(old, new)
    image = pygame.Surface((size, 2 * size if outfit.hat else size), pygame.SRCALPHA)
    top = (image.height - size) // 2
    image.blit(pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), (size, size)), (0, top))
    if outfit.hat:
        hat = shapes.sprite(f"hat-{outfit.hat}", round(0.8 * size))
        image.blit(hat, hat.get_rect(midbottom=(size / 2, top + 0.34 * size)))
    return image


def draw_ball(
    canvas: Canvas, maze: MazeView, position: Position, mood: str, outfit: Outfit, size: float
) -> None:
    size *= (0.8 if maze.in_cells else 1) * max(1, SMALLEST_ACTOR * canvas.scale / maze.camera.cell)
    glow = next(iter(thread_colours(outfit, canvas.palette)), canvas.palette.thread)
    maze.draw_glow(canvas, position, glow, round(2.2 * size * 4) / 4)
    maze.draw_under_numbers(canvas, ball(mood, maze.pixels(size), outfit), position)


def keys_would_hide_something(run: Run) -> bool:
    row, col = run.board.cell(run.state)
    height = math.ceil(KEY_PITCH * min(len(run.board.carried(run.state)), MOST_KEYS))
    above = (Cell(each, col) for each in range(max(0, row - height), row))
    return any(IS_THING[run.level.tile(cell)] and not run.board.is_used(run.state, cell) for cell in above)


def draw_key_stack(
    canvas: Canvas, maze: MazeView, position: Position, keys: tuple[int, ...], sway: float, aside: float = 0
) -> None:
    """They lie flat on the head, newest on top. `sway` is how far the top one leans, in cells.

    As `aside` goes to 1 they shrink, and move to the line between two columns, where they hide nothing.
    """
    size = round(KEY_SIZE * (1 - 0.25 * aside), 2)
    keys = keys[-MOST_KEYS:]
    for level, key in enumerate(keys, 1):
        lean = (
            (sway + 0.04 * math.sin(5 * canvas.time + level)) * level / max(len(keys), 2) * (not canvas.calm)
        )
        place = (
            position[0] - 0.2 + 0.15 * aside - KEY_PITCH * size / KEY_SIZE * level,
            position[1] + lean - 0.55 * aside,
        )
        if level == len(keys):
            maze.draw_glow(canvas, place, canvas.palette.text, 1.25 - round(aside) / 2)
        maze.draw_sprite(canvas, f"key-{chr(key)}", place, size, turn=270 + 4 * round(12 * lean))
