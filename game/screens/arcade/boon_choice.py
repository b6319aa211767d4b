"""Between two mazes: one of three boons."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.maze.words import tr, tr_later
from game.play.arcade.boons import Boon
from game.play.arcade.session import Session
from game.screens.dialog import Overlay
from game.screens.inputs import Action, Input, Press
from game.screens.menu import Item, Menu, menu_hints
from game.screens.paused import Paused
from game.screens.screen import Destination, Screen
from game.view import theme, widgets
from game.view.canvas import Canvas

DEAF_SECONDS = 0.25  # The last moves of a maze must not choose.
SPRITES = {
    Boon.THREAD: "spool",
    Boon.TIME: "hourglass",
    Boon.CROWD: "chaser-asleep",
    Boon.BOUNTY: "hat-crown",
    Boon.LIFE: "heart",
    Boon.SLOW: "chaser-w",
    Boon.TIGHT: "peg-wound",
    Boon.GEMS: "gem",
    Boon.BELL: "bell",
    Boon.SHIELD: "thimble",
}


class BoonChoice(Overlay):
    is_still = False

    def __init__(
        self,
        maze: Screen,
        session: Session,
        next_maze: Callable[[], Destination],
        end: Callable[[], Destination],
    ) -> None:
        super().__init__(maze.context, maze)
        self.session, self.offer, self._next_maze = session, session.offer, next_maze
        self.menu = Menu(self.context, [Item(boon.title, partial(self._choose, boon)) for boon in self.offer])
        self.menu.selected = 1
        self._end, self._age = end, 0.0

    @property
    def caption(self) -> tuple[str, ...]:
        return self.beneath.caption[0], tr("Boon")

    def _choose(self, boon: Boon) -> Destination:
        self.context.speaker.play("boon")
        self.session.choose(boon)
        return self._next_maze()

    def handle(self, event: Input) -> Destination:
        if isinstance(event, Press) and event.action is Action.BACK:
            return Paused(self, [Item(tr_later("End the run"), self._end)])
        return self if self._age < DEAF_SECONDS else self.menu.handle(event) or self

    def update(self, seconds: float) -> Destination:
        self._age += seconds
        self.is_still = self._age >= DEAF_SECONDS
        return self

    def draw(self, canvas: Canvas) -> None:
        palette, room = canvas.palette, self.card(canvas, 780, 320)
        canvas.text(tr("Choose a boon"), theme.TITLE, midtop=room.midtop)
        cards = widgets.columns(FRect(room.x, room.y + 56, room.w, room.h - 56), len(self.offer))
        for index, (boon, item, card) in enumerate(zip(self.offer, self.menu.items, cards, strict=True)):
            is_chosen = index == self.menu.selected
            widgets.plate(canvas, card, palette.background, is_chosen, canvas.hovered is item)
            canvas.sprite(SPRITES[boon], 88, center=(card.centerx, card.y + 70))
            canvas.text(
                item.words,
                theme.HEADING + 2,
                palette.thread if is_chosen else None,
                width=card.w - 20,
                center=(card.centerx, card.y + 144),
            )
            canvas.paragraph(
                tr(boon.about),
                card.w - 40,
                colour=palette.dim,
                height=card.h - 178,
                is_centred=True,
                midtop=(card.centerx, card.y + 170),
            )
            if owned := self.session.boons[boon]:
                canvas.text(f"×{owned}", colour=palette.dim, topright=(card.right - 12, card.y + 8))
            canvas.hotspot(card, item)
        widgets.hint_bar(
            canvas, [*menu_hints(self, Action.LEFT, Action.RIGHT), self.hint(tr("menu"), Action.BACK)]
        )
