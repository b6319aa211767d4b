"""Drives the real loop with the events that SDL sends for a gamepad."""

import pygame

BUTTONS = {
    "a": pygame.CONTROLLER_BUTTON_A,
    "b": pygame.CONTROLLER_BUTTON_B,
    "x": pygame.CONTROLLER_BUTTON_X,
    "y": pygame.CONTROLLER_BUTTON_Y,
    "select": pygame.CONTROLLER_BUTTON_BACK,
    "start": pygame.CONTROLLER_BUTTON_START,
    "lb": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "rb": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "l3": pygame.CONTROLLER_BUTTON_LEFTSTICK,
    "r3": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
}
AXES = {
    "lt": (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1),
    "rt": (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1),
    "rs-right": (pygame.CONTROLLER_AXIS_RIGHTX, 1),
    "rs-down": (pygame.CONTROLLER_AXIS_RIGHTY, 1),
    "rs-left": (pygame.CONTROLLER_AXIS_RIGHTX, -1),
    "rs-up": (pygame.CONTROLLER_AXIS_RIGHTY, -1),
}
D_PAD = {"E": "right", "S": "down", "W": "left", "N": "up"}


def axis_event(axis, share, number=0):
    return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=number, axis=axis, value=int(share * 32767))


def pad_event(name, is_down, number=0):
    if name in AXES:
        axis, sign = AXES[name]
        return axis_event(axis, sign * is_down, number)
    kind = pygame.CONTROLLERBUTTONDOWN if is_down else pygame.CONTROLLERBUTTONUP
    return pygame.Event(kind, instance_id=number, button=BUTTONS[name])


class Pad:
    """A chord is a name from BUTTONS or AXES, or several, as in "rt+right"."""

    def __init__(self, driver, number=0):
        self.driver, self.number = driver, number

    def down(self, chord):
        self.driver.send(*(pad_event(name, True, self.number) for name in chord.split("+")))

    def up(self, chord):
        self.driver.send(*(pad_event(name, False, self.number) for name in chord.split("+")))

    def press(self, *chords):
        for chord in chords:
            self.down(chord)
            self.up(chord)

    def hold(self, chord, seconds):
        self.down(chord)
        self.driver.wait(seconds)
        self.up(chord)

    def walk(self, ways):
        """Tap the d-pad for each of E, S, W and N, and let the move finish."""
        for way in ways:
            self.press(D_PAD[way])
            self.driver.wait(0.2, frame=0.1)

    def stick(self, x, y):
        """Lean the left stick: each from -1 to 1, with right and down positive."""
        self.driver.send(
            axis_event(pygame.CONTROLLER_AXIS_LEFTX, x, self.number),
            axis_event(pygame.CONTROLLER_AXIS_LEFTY, y, self.number),
        )

    def pull_out(self):
        self.driver.send(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=self.number))
