"""Which of a gamepad's buttons do what. SDL gives every make of pad the layout of an Xbox one."""

from collections import defaultdict
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from game.maze.words import tr
from game.screens.inputs import WAYS, Action

if TYPE_CHECKING:  # It is first needed after the first frame.
    from pygame._sdl2.controller import Controller

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "→",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "↓",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "←",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "↑",
}

# A stick or a trigger acts as buttons, one at a time: each is an axis and the sign of its travel.
LEVERS = (
    {
        "LS→": (pygame.CONTROLLER_AXIS_LEFTX, 1),
        "LS↓": (pygame.CONTROLLER_AXIS_LEFTY, 1),
        "LS←": (pygame.CONTROLLER_AXIS_LEFTX, -1),
        "LS↑": (pygame.CONTROLLER_AXIS_LEFTY, -1),
    },
    {
        "RS→": (pygame.CONTROLLER_AXIS_RIGHTX, 1),
        "RS↓": (pygame.CONTROLLER_AXIS_RIGHTY, 1),
        "RS←": (pygame.CONTROLLER_AXIS_RIGHTX, -1),
        "RS↑": (pygame.CONTROLLER_AXIS_RIGHTY, -1),
    },
    {"LT": (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)},
    {"RT": (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)},
)

FULL_TRAVEL = 32767
ENGAGE, DISENGAGE = 0.5, 0.3  # Shares of the travel. The gap keeps a trembling thumb from tapping.
TURN = 1.25  # How much further a stick must lean a new way, so that a diagonal does not flicker.

SHIFT = "RT"
SHORTCUTS = {"s": f"{SHIFT}+A"}  # What stands for Ctrl and that letter.

# The first of each is the one that hints show.
BINDINGS: dict[Action, tuple[str, ...]] = {
    Action.RIGHT: ("→", "LS→"),
    Action.DOWN: ("↓", "LS↓"),
    Action.LEFT: ("←", "LS←"),
    Action.UP: ("↑", "LS↑"),
    Action.CONFIRM: ("A",),
    Action.BACK: ("B", "Start"),
    Action.PAUSE: ("X",),
    Action.WALKTHROUGH: ("Y",),
    Action.UNDO: ("LB",),
    Action.SWITCH: ("RB",),
    Action.NUDGE: ("LT",),
    Action.RESTART: ("Select",),
    Action.ORDER: ("L3",),
    Action.PREDICT: ("R3",),
    Action.ZOOM_IN: ("RS↑",),
    Action.ZOOM_OUT: ("RS↓",),
    Action.FIRST: ("RS←",),
    Action.LAST: ("RS→",),
    Action.OPTIONS: (f"{SHIFT}+RB",),
    Action.DEAD_END: (f"{SHIFT}+X",),
}
ACTIONS = {button: action for action, buttons in BINDINGS.items() for button in buttons}


def label(*actions: Action) -> str:
    if set(actions) == set(WAYS):
        return tr("D-pad")
    return " ".join(BINDINGS[action][0] for action in actions if action in BINDINGS)


class Pad:
    """What is held on one gamepad."""

    def __init__(self) -> None:
        self.held: frozenset[str] = frozenset()
        self._travel: defaultdict[int, float] = defaultdict(float)

    def follow(self, event: Event, takes_diagonals: bool = False) -> None:
        if event.type == pygame.CONTROLLERAXISMOTION:
            self._travel[event.axis] = event.value / FULL_TRAVEL
            for lever in LEVERS:
                self.held = self.held.difference(lever) | self._leaning(
                    lever, takes_diagonals and lever is LEVERS[0]
                )
        elif button := BUTTONS.get(event.button):
            is_down = event.type == pygame.CONTROLLERBUTTONDOWN
            self.held = self.held | {button} if is_down else self.held - {button}

    def _leaning(self, lever: dict[str, tuple[int, int]], takes_diagonals: bool) -> set[str]:
        lean = {way: self._travel[axis] * sign for way, (axis, sign) in lever.items()}
        pulls = {
            way: far * TURN if way in self.held else far
            for way, far in lean.items()
            if far >= (DISENGAGE if way in self.held else ENGAGE)
        }
        return {max(pulls, key=pulls.__getitem__)} if pulls and not takes_diagonals else set(pulls)


class Gamepads:
    """Every pad that is plugged in, by the number that its events carry."""

    def __init__(self) -> None:
        self.pads: defaultdict[int, Pad] = defaultdict(Pad)
        self._devices: list[Controller] = []  # A pad sends events only while it is open.

    def start(self) -> None:
        """Pads that are already there are then announced as if just plugged in."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # The keyboard still works on a system with no support for pads.
            controller.init()

    def open_all(self) -> None:
        """SDL announces a pad by its place in a list, and loses that if another leaves in the same frame."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # One was pulled out just now, and its event will lead here again.
            places = filter(controller.is_controller, range(controller.get_count()))
            self._devices = [controller.Controller(place) for place in places]

    def pull_out(self, number: int) -> frozenset[str]:
        """Returns what it held."""
        self.open_all()
        return self.pads.pop(number, Pad()).held

    def is_tremor(self, event: Event) -> bool:
        """A stick at rest keeps reporting, and SDL says all of it twice. That is no reason to draw."""
        if event.type == pygame.CONTROLLERAXISMOTION:
            return abs(event.value) < DISENGAGE * FULL_TRAVEL and not self.pads[event.instance_id].held
        return event.type == pygame.JOYAXISMOTION
