"""Choosing among the yarns and hats that medals have unlocked."""

from typing import NamedTuple

from pygame import FRect

from game.maze.words import tr, trn
from game.play.campaign.wardrobe import HATS, YARNS, Garment, Outfit
from game.screens.dialog import Overlay
from game.screens.inputs import Action, Gesture, Input, Pointer, Press
from game.screens.screen import Destination, Screen
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.maze import player

RACKS = (YARNS, HATS)
RACK_HEIGHT = 150


class GarmentTag(NamedTuple):
    rack: int
    place: int


class Wardrobe(Overlay):
    def __init__(self, beneath: Screen, medals: int) -> None:
        super().__init__(beneath.context, beneath)
        self.medals = medals
        self.rack = 0

    def _worn(self, rack: int) -> int:
        return [each.name for each in RACKS[rack]].index(self.context.outfit[rack])

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.CONFIRM | Action.OPTIONS):
                return self.beneath
            case Press(Action.UP | Action.DOWN):
                self.rack = 1 - self.rack
                self.context.speaker.play("menu-move")
            case Press(Action.LEFT | Action.RIGHT as action):
                self._wear(self._worn(self.rack) + (1 if action is Action.RIGHT else -1))
            case Pointer(Gesture.DOWN, GarmentTag(rack, place), button=1):
                self.rack = rack
                self._wear(place)
        return super().handle(event)

    def _wear(self, place: int) -> None:
        rack = RACKS[self.rack]
        is_allowed = 0 <= place < len(rack) and rack[place].medals <= self.medals
        self.context.speaker.play("menu-select" if is_allowed else "locked")
        if is_allowed:
            self.context.change_settings(**{Outfit._fields[self.rack]: rack[place].name})

    def draw(self, canvas: Canvas) -> None:
        room = self.card(canvas, 800, 56 + 2 * RACK_HEIGHT + theme.GAP)
        canvas.text(tr("Yarns and hats"), theme.TITLE, topleft=room.topleft)
        owned = trn("You have {n:,} medal.", "You have {n:,} medals.", self.medals)
        canvas.text(owned, colour=canvas.palette.dim, midright=(room.right, room.y + 20))
        for index, rack in enumerate(RACKS):
            row = FRect(room.x, room.y + 56 + index * (RACK_HEIGHT + theme.GAP), room.w, RACK_HEIGHT)
            for place, (garment, rect) in enumerate(
                zip(rack, widgets.columns(row, len(rack), 8), strict=True)
            ):
                self._draw_garment(canvas, rect, garment, GarmentTag(index, place))
        change = self.hint(tr("change"), Action.LEFT, Action.RIGHT)
        widgets.hint_bar(
            canvas,
            [
                self.hint(tr("yarn or hat"), Action.UP, Action.DOWN),
                change,
                self.hint(tr("back"), Action.BACK),
            ],
        )

    def _draw_garment(self, canvas: Canvas, rect: FRect, garment: Garment, tag: GarmentTag) -> None:
        palette, is_worn, is_open = (
            canvas.palette,
            self._worn(tag.rack) == tag.place,
            garment.medals <= self.medals,
        )
        widgets.plate(
            canvas,
            rect,
            palette.background,
            is_worn and tag.rack == self.rack,
            is_worn or canvas.hovered == tag,
        )
        outfit = self.context.outfit._replace(**{Outfit._fields[tag.rack]: garment.name})
        image = player.ball("happy" if is_worn else "s", canvas.pixels(62), outfit).copy()
        image.set_alpha(255 if is_open else 70)
        canvas.place(image, center=(rect.centerx, rect.y + 66))
        if not is_open:
            canvas.sprite("lock", 26, center=(rect.centerx + 24, rect.y + 88))
        words = tr(garment.title) if is_open else trn("{n:,} medal", "{n:,} medals", garment.medals)
        canvas.text(
            words,
            colour=None if is_open else palette.dim,
            width=rect.w - 8,
            center=(rect.centerx, rect.bottom - 22),
        )
        canvas.hotspot(rect, tag)
