"""A file that cannot be played, and why."""

from pygame import FRect

from game.maze.faults import InputError
from game.screens.dialog import Overlay
from game.screens.inputs import Action, Input
from game.screens.menu import Item, Menu
from game.screens.screen import Context, Screen
from game.view import fault_list, theme, widgets
from game.view.canvas import Canvas

WIDTH = 720
TOP = 58


class Problem(Overlay):
    def __init__(self, context: Context, beneath: Screen, error: InputError) -> None:
        super().__init__(context, beneath)
        self.error = error
        self.menu = Menu(context, [Item("Back", lambda: beneath)])

    def enter(self) -> None:
        self.context.speaker.play("wrong")

    def handle(self, event: Input) -> Screen:
        return self.menu.handle(event) or super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        needed = sum(
            fault_list.fault_height(canvas, self.error, fault, WIDTH) for fault in self.error.faults[:12]
        )
        foot = theme.BUTTON_HEIGHT + 8
        room = self.card(canvas, WIDTH, TOP + needed + foot)
        icon = canvas.sprite("warning", 38, topleft=room.topleft)
        canvas.text(
            "This maze cannot be played yet", theme.TITLE, midleft=(icon.right + theme.GAP, icon.centery)
        )
        fault_list.draw_faults(canvas, FRect(room.x, room.y + TOP, room.w, room.h - TOP - foot), self.error)
        self.menu.draw_row(
            canvas, FRect(0, 0, 180, theme.BUTTON_HEIGHT).move_to(bottomright=room.bottomright)
        )
        widgets.hint_bar(canvas, [self.hint("back", Action.BACK)])
