"""Run by `.ci/run` with an installed copy of the game: it plays the first bundled level to the end."""

import os
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")

import pygame

import game
from game.app import App
from game.cli import main
from game.screens.title import Title

with tempfile.TemporaryDirectory() as home:
    os.environ["BACKTRACK_HOME"] = home
    assert "site-packages" in game.__file__, game.__file__
    assert (Path(game.__file__).parent / "py.typed").exists()
    assert main(["homework", f"{home}/homework"]) == 0
    app = App(Title)
    for key, state in (
        (pygame.K_RETURN, "Playing"),
        (pygame.K_h, "Walkthrough"),
        (pygame.K_RETURN, "Cleared"),
    ):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0))
        for _ in range(600):
            app.frame(0.1)
            if app.window.native.title.endswith(state):
                break
        assert app.window.native.title.endswith(state), app.window.native.title
    print(app.window.native.title)
