"""Drafts for tests, and a driver that knows its way round the editor."""

import argparse

import numpy as np

from game.cli import edit
from game.play.editor.draft import Details, Draft
from tests.driver import Driver


def sketch(picture, **details):
    return Draft(np.array([list(row.encode()) for row in picture.split()], np.uint8), Details(**details))


class Editing(Driver):
    def places(self, cells):
        return [self.screen.painter.view.camera.point(cell) for cell in cells]

    def paint(self, *cells, button=1):
        self.drag(*self.places(cells), button=button)

    @property
    def lines(self):
        return self.screen.draft.lines()

    def shows(self, *picture):
        return self.lines == " ".join(picture).split()

    def crash(self):
        """What the system does for a game that dies: it frees the lock, and nothing else."""
        self.screen.saver.autosaver.settle()
        self.screen.saver.autosaver.release()


def editing(*words):
    """The window as `backtrack edit WORDS…` opens it."""
    parser = argparse.ArgumentParser()
    edit.configure(parser)
    return Editing(edit.first_screen(parser.parse_args(map(str, words))))
