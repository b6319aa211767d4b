"""What the list of levels shows: the map, a line about the chosen level, and the cards."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.files import campaign
from game.files.campaign import World
from game.files.saved.progress import Progress
from game.files.worlds import CHAPTERS
from game.maze.words import tr, trn
from game.play.campaign.medals import Medal
from game.screens.inputs import Action
from game.view import theme, widgets
from game.view.campaign import world_map
from game.view.campaign.level_cards import Card, draw_cards
from game.view.campaign.world_map import Stop
from game.view.canvas import Canvas

BAR_HEIGHT, PACK_BAR_HEIGHT = 48, 46
TALLEST_CARD = 290


class LevelChoice(NamedTuple):
    """The worlds on offer, and which level of which one is selected."""

    worlds: list[World]
    place: int
    level: int
    progress: Progress
    is_open: Callable[[World, int], bool]

    @property
    def world(self) -> World:
        return self.worlds[self.place]

    @property
    def has_map(self) -> bool:
        return len(self.worlds) > 1


def draw_levels(
    canvas: Canvas, choice: LevelChoice, cards: list[Card], rows: int, open_folder: Action | None
) -> None:
    body = widgets.body(canvas)
    if choice.has_map:
        cards_top = body.bottom - min(TALLEST_CARD, body.h * 0.45)
        bar = FRect(body.x, cards_top - BAR_HEIGHT, body.w, BAR_HEIGHT)
        medals = _draw_map(canvas, FRect(body.x, body.y, body.w, bar.y - body.y), choice)
        widgets.header(canvas, tr("Levels"), body.right, note=medals)
    else:
        bar = FRect(body.x, body.y - theme.GAP, body.w, PACK_BAR_HEIGHT)
        widgets.header(canvas, choice.world.title, body.right)
    _draw_bar(canvas, bar, choice, open_folder)
    room = FRect(body.x, bar.bottom, body.w, body.bottom - bar.bottom)
    draw_cards(canvas, room, rows, cards, choice.world.number, choice.level)


def _draw_map(canvas: Canvas, rect: FRect, choice: LevelChoice) -> str:
    """Returns the count of medals."""
    record = choice.progress.record
    stops = [
        Stop(
            world,
            not world.entries or choice.is_open(world, 0),
            [record(each.key) for each in world.entries if world.number],
        )
        for world in choice.worlds
    ]
    world_map.draw_map(canvas, rect, stops, choice.place)
    records = [each for stop in stops for each in stop.records]
    won = sum(len(each.medals) for each in records)
    return trn("{won} of {n} medal", "{won} of {n} medals", len(Medal) * len(records), won=won)


def _draw_bar(canvas: Canvas, rect: FRect, choice: LevelChoice, open_folder: Action | None) -> None:
    world, right, left = choice.world, rect.right, rect.x
    if open_folder:
        button = FRect(0, 0, 150, 34).move_to(midright=rect.midright)
        widgets.button(canvas, button, tr("Open the folder"), open_folder)
        right = button.x - theme.PADDING
    if choice.has_map:
        name = (
            tr("World {number}: {name}", number=world.number, name=world.title)
            if world.number
            else world.title
        )
        left = canvas.text(name, theme.HEADING, midleft=rect.midleft).right + theme.PADDING
    place = (left, rect.centery + 1)
    canvas.paragraph(
        _remark(choice), right - left, colour=canvas.palette.dim, height=rect.h - 8, midleft=place
    )


def _remark(choice: LevelChoice) -> str:
    world = choice.world
    if not world.entries:
        return ""
    if world.is_lessons:
        return tr("Each stop opens with a question. Step through the search to answer it.")
    if not world.number:
        name, count = world.entries[choice.level].path.name, len(world.entries)
        return tr("{number:,} of {count:,}  ·  {name}", number=choice.level + 1, count=count, name=name)
    if not choice.is_open(world, 0):
        chapter = CHAPTERS[world.number]
        if chapter.medals:
            return trn(
                "Win {n} medal to open it. You have {medals}.",
                "Win {n} medals to open it. You have {medals}.",
                chapter.medals,
                medals=campaign.medal_count(choice.worlds, choice.progress),
            )
        return trn(
            "Finish {n} level of world {number} to open it.",
            "Finish {n} levels of world {number} to open it.",
            campaign.FINISHED_TO_OPEN_NEXT_WORLD,
            number=chapter.after,
        )
    reading = world.entries[choice.level].reading
    if not choice.is_open(world, choice.level):
        return tr("Finish an earlier level first.")
    return reading.level.shown(reading.level.hint) if reading else ""
