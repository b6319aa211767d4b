"""The keyboard, the mouse and gamepads, turned into the inputs that screens understand."""
