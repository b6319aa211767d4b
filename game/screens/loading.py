"""Waiting for slow work without freezing the window."""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING, Generic, TypeVar

from pygame import FRect

from game.maze.words import tr
from game.screens.dialog import Overlay
from game.screens.inputs import Action
from game.screens.screen import Context, Destination, Screen
from game.view import theme, widgets
from game.view.canvas import Canvas

if TYPE_CHECKING:  # It brings in `logging`, which a launch can do without.
    from concurrent.futures import Future

Outcome = TypeVar("Outcome")

UNNOTICED_SECONDS = 0.05


def in_background(work: Callable[[], Outcome]) -> "Future[Outcome]":
    """On a daemon thread, unlike an executor's, so that abandoned work never delays quitting."""
    from concurrent.futures import Future

    future: Future[Outcome] = Future()

    def fulfil() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=fulfil, daemon=True).start()
    return future


def after(
    context: Context,
    beneath: Screen,
    doing: str,
    work: Callable[[], Outcome],
    then: Callable[[Outcome], Destination],
) -> Destination:
    """The screen that follows the work: at once if it is quick, or else after a card that can cancel it."""
    future = in_background(work)
    with suppress(TimeoutError):
        future.exception(UNNOTICED_SECONDS)
    return then(future.result()) if future.done() else Loading(context, beneath, doing, future, then)


class Loading(Overlay, Generic[Outcome]):
    is_still = False

    def __init__(
        self,
        context: Context,
        beneath: Screen,
        doing: str,
        future: "Future[Outcome]",
        then: Callable[[Outcome], Destination],
    ) -> None:
        super().__init__(context, beneath)
        self.doing, self.future, self.then = doing, future, then
        self.age = 0.0

    def update(self, seconds: float) -> Destination:
        self.age += seconds
        return self.then(self.future.result()) if self.future.done() else self

    def draw(self, canvas: Canvas) -> None:
        room = self.card(canvas, 420, 70)
        canvas.text(self.doing, theme.HEADING, width=room.w, midtop=room.midtop)
        track = FRect(room.x, room.bottom - 12, room.w, 12)
        canvas.box(track, canvas.palette.raised)
        swing = abs(self.age % 2 - 1)
        canvas.box(FRect(track.x + (track.w - 110) * swing, track.y, 110, track.h), canvas.palette.thread)
        widgets.hint_bar(canvas, [self.hint(tr("cancel"), Action.BACK)])
