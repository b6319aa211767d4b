"""The program's icon: the robot, as the game draws it."""

from pathlib import Path

import pygame
from PIL import Image

from game.files.folders import ASSETS

SIZE = (256, 256)  # The largest that an .ico file holds. Pillow adds the smaller ones.


def write(path: Path) -> Path:
    """In the format that the name ends in."""
    sprite = pygame.image.load_sized_svg(ASSETS / "sprites" / "robot-s.svg", SIZE)
    Image.frombytes("RGBA", SIZE, pygame.image.tobytes(sprite, "RGBA")).save(path)
    return path
