"""Playing the draft."""

from game.maze.level import Level
from game.screens.menu import Item
from game.screens.playing import Playing
from game.screens.screen import Screen
from game.screens.stage import Stage


class Trying(Playing):
    """Every way out leads through the editor, which knows whether there is work to save."""

    takes_files = False

    def __init__(self, editor: Screen, level: Level) -> None:
        super().__init__(editor.context, Stage(level, home=editor, edit=lambda _: editor, is_draft=True))

    def close(self) -> Screen:
        return self.home.close()

    def robot_alone(self) -> Screen:
        """The robot alone, and then straight back to the editor."""
        self.run.assisted = True
        return self.watch(back=self.home)

    def pause_items(self) -> list[Item]:
        return [*super().pause_items()[:-1], Item("Back to the editor", lambda: self.home)]
