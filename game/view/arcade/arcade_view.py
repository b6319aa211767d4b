"""The arcade's lives, clock, score and combo, and the fuss that it makes about them."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from game.maze.words import tr, trn
from game.play.arcade.score import TOP_COMBO
from game.play.arcade.session import FULL_CLOCK, LIVES, LOW_CLOCK, News, Session, Topic
from game.play.run import TICKS_PER_SECOND
from game.view import shapes, theme, widgets
from game.view.canvas import Canvas
from game.view.lasso.lasso_view import middle_of
from game.view.maze.camera import Camera, Position
from game.view.sound import Speaker
from game.view.text import Face
from game.view.theme import Colour

POPUP_SECONDS = 1.1
DETAIL_SIZE = 20  # Of a popup's second line.
FIGURES_WIDTH = 570
BANNER_SECONDS = 1.3
THUMP_SECONDS = 0.25
ROLL = 9.0  # How fast the score shown catches up with the score.
ALARM_WIDTH = 30
ALARM_LEVELS = 6


@dataclass
class Shout:
    words: str
    detail: str
    colour: str  # A field of the palette.
    at: float
    cell: Position | None = None
    size: float = 22


class ArcadeView:
    def __init__(self, session: Session, speaker: Speaker) -> None:
        self.session, self.speaker = session, speaker
        self._now = 0.0
        self._points = 0.0
        self._popups: list[Shout] = []
        self._banner: Shout | None = None
        self._last = dict.fromkeys(Topic, -math.inf)
        self._added = 0  # The ticks that the latest maze brought.

    def react(self, news: News, place: Position) -> None:
        """`place` is where its cell is drawn."""
        now, session, score = self._now, self.session, self.session.score
        self._last[news.topic] = now
        lives = trn("{n} life left", "{n} lives left", session.lives) if session.lives else tr("Game over")
        match news.topic:
            case Topic.CATCH:
                self._popups = [Shout(f"{news.points:,}", "", "text", now, place, 24)]
            case Topic.LOOP if news.points and (snap := session.lasso.snap) and snap.caught:
                caught = trn("{n:,} caught", "{n:,} caught", len(snap.caught))
                self._popups = [
                    Shout(f"+{news.points:,}", caught, _heat(score.combo), now, middle_of(snap), 38)
                ]
            case Topic.MINOTAUR if session.lasso.minotaur:
                self._popups.append(Shout(f"+{news.points:,}", "", "thread", now, place, 38))
            case Topic.MINOTAUR:
                self._banner = Shout(
                    tr("The Minotaur is beaten!"),
                    trn("{n:,} point and a life", "{n:,} points and a life", news.points),
                    "goal",
                    now,
                )
            case Topic.PAID if news.points:
                self._popups.append(Shout(f"−{-news.points:,}", "", "dead_end", now, place))
            case Topic.CLEARED if session.is_lesson:
                self._banner = Shout(
                    tr("That is the lasso!"),
                    tr("From now on you have a time limit, and three lives."),
                    "goal",
                    now,
                )
            case Topic.CLEARED:
                detail = f"+{news.points:,}" if news.points else tr("No points: the robot showed the way")
                self._banner = Shout(
                    tr("Maze {number} cleared", number=session.maze.number), detail, "goal", now
                )
            case Topic.NEW_MAZE:
                self._popups, self._banner, self._added = [], None, news.ticks
            case Topic.CAUGHT:
                self._banner, self._added = (
                    Shout(tr("Caught!"), tr("Try again") if session.is_lesson else lives, "danger", now),
                    0,
                )
            case Topic.TIME_UP:
                self.speaker.play("caught")
                self._banner = Shout(tr("Time's up!"), lives, "danger", now)
            case Topic.LOW_CLOCK:
                self.speaker.play("tick", 0.6 * (1 - session.clock / LOW_CLOCK))

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._points += (self.session.score.points - self._points) * (1 - math.exp(-ROLL * seconds))
        self._popups = [popup for popup in self._popups if self._now - popup.at < POPUP_SECONDS]
        if self._banner and self._now - self._banner.at > BANNER_SECONDS:
            self._banner = None

    def _thump(self, canvas: Canvas, *topics: Topic, seconds: float = THUMP_SECONDS) -> float:
        """1 when one of those has just happened, falling to 0."""
        age = self._now - max(self._last[topic] for topic in topics)
        return 0 if canvas.calm else max(0, 1 - age / seconds)

    def draw(self, canvas: Canvas, camera: Camera, player: tuple[float, float]) -> None:
        right = canvas.rect.w - theme.MARGIN
        self._draw_alarm(canvas)
        if not self.session.is_lesson:
            self._draw_lives(canvas, right - 440)
            self._draw_clock(canvas, right - 350)
        self._draw_score(canvas, right - 190)
        self._draw_combo(canvas, right - 36)
        for popup in self._popups:
            self._draw_popup(canvas, camera, popup)
        if self._banner:
            self._draw_banner(canvas, self._banner, camera.point(player)[1])

    def _draw_lives(self, canvas: Canvas, right: float) -> None:
        breaking = self._thump(canvas, Topic.CAUGHT, Topic.TIME_UP, seconds=0.8)
        shown = max(LIVES, self.session.lives)
        for life in range(shown):
            place = (right - min(30, 120 / shown) * (shown - 1 - life), 36)
            canvas.sprite("heart", 28, 255 if life < self.session.lives else 45, center=place)
            if life == self.session.lives and breaking:
                step = math.ceil(8 * breaking)
                canvas.sprite("heart", 76 - 6 * step, 31 * step, center=place)

    def _draw_clock(self, canvas: Canvas, x: float) -> None:
        session, palette = self.session, canvas.palette
        is_low, seconds = session.clock <= LOW_CLOCK, session.clock / TICKS_PER_SECOND
        colour = palette.dead_end if is_low else palette.thread if seconds <= 20 else palette.goal
        bar = FRect(0, 0, canvas.rect.w, 6)
        canvas.fill(bar, palette.raised)
        canvas.fill(FRect(0, 0, bar.w * session.clock / FULL_CLOCK, bar.h), colour)
        size = 38 + 3 * round(3 * self._thump(canvas, Topic.LOW_CLOCK))
        shown = f"{seconds:.1f}" if is_low else str(math.ceil(seconds))
        canvas.text(shown, size, colour, Face.BLACK, center=(x, 29))
        is_news = session.ready_ticks and self._added and session.maze.number > 1
        added = round(self._added / TICKS_PER_SECOND)
        name = trn("+{n} second", "+{n} seconds", added) if is_news else tr("seconds")
        canvas.text(name, theme.SMALL - 1, palette.goal if is_news else palette.dim, center=(x, 57))

    def _draw_score(self, canvas: Canvas, x: float) -> None:
        points = self.session.score.points
        shown = points if canvas.calm else round(self._points)
        colour = "text" if shown == points else "thread" if shown < points else "dead_end"
        size = 30 + 2 * round(2 * self._thump(canvas, Topic.GEM, Topic.CATCH, Topic.CLEARED))
        canvas.text(f"{shown:,}", size, getattr(canvas.palette, colour), Face.BLACK, center=(x, 30))
        canvas.text(tr("score"), theme.SMALL - 1, canvas.palette.dim, center=(x, 57))

    def _draw_combo(self, canvas: Canvas, x: float) -> None:
        score = self.session.score
        colour = getattr(canvas.palette, _heat(score.combo))
        if score.combo > 2 and canvas.palette.glow:
            canvas.place(shapes.glow(canvas.pixels(84), colour, 0.08 * score.combo), center=(x, 30))
        size = 30 + 4 * round(3 * self._thump(canvas, Topic.LOOP))
        canvas.text(f"×{score.combo}", size, colour, Face.BLACK, center=(x, 30))
        canvas.text(tr("combo"), theme.SMALL - 1, canvas.palette.dim, center=(x, 57))

    def _draw_alarm(self, canvas: Canvas) -> None:
        """The window's edges beat with the last seconds, and flare when a life is lost."""
        beat = self._thump(canvas, Topic.LOW_CLOCK, seconds=0.9) * (self.session.clock <= LOW_CLOCK)
        level = round(
            ALARM_LEVELS * max(0.8 * beat, self._thump(canvas, Topic.CAUGHT, Topic.TIME_UP, seconds=1))
        )
        if level:
            width, height = canvas.surface.get_size()
            edge = _edge(canvas.pixels(ALARM_WIDTH), height, canvas.palette.danger, level)
            canvas.surface.blit(edge[0], (0, 0))
            canvas.surface.blit(edge[1], (width - edge[1].width, 0))

    def _draw_popup(self, canvas: Canvas, camera: Camera, popup: Shout) -> None:
        assert popup.cell
        age = (self._now - popup.at) / POPUP_SECONDS
        x, y = camera.point(popup.cell)
        y = max(y - 26 - (0 if canvas.calm else 26 * math.sqrt(age)), theme.HEADER_HEIGHT + 12)
        lines = (
            (popup.words, popup.size, getattr(canvas.palette, popup.colour), y),
            (popup.detail, DETAIL_SIZE, canvas.palette.goal, y + (popup.size + DETAIL_SIZE) / 2),
        )
        for words, size, colour, middle in lines[: 1 + bool(popup.detail)]:
            for right, down in ((-2, -2), (2, -2), (-2, 2), (2, 2)):  # An outline, to read against walls.
                canvas.text(
                    words, size, canvas.palette.background, Face.BLACK, center=(x + right, middle + down)
                )
            canvas.text(words, size, colour, Face.BLACK, center=(x, middle))

    def _draw_banner(self, canvas: Canvas, banner: Shout, avoid: float) -> None:
        """In the half of the window that the player is not in."""
        colour, body = getattr(canvas.palette, banner.colour), widgets.body(canvas)
        widths = (
            canvas.text_width(banner.words, theme.HUGE, Face.BLACK),
            canvas.text_width(banner.detail, theme.HEADING),
        )
        card = FRect(0, 0, max(360, *widths) + 60, 108)
        card.center = (body.centerx, body.y + body.h * (0.28 if avoid > body.centery else 0.68))
        canvas.box(card, canvas.palette.panel, 18, colour)
        canvas.text(banner.words, theme.HUGE, colour, Face.BLACK, center=(card.centerx, card.y + 38))
        canvas.text(banner.detail, theme.HEADING, center=(card.centerx, card.y + 81))


def _heat(combo: int) -> str:
    return "text" if combo == 1 else "robot" if combo < 4 else "thread" if combo < TOP_COMBO else "gem"


@lru_cache(maxsize=ALARM_LEVELS)
def _edge(width: int, height: int, colour: Colour, level: int) -> tuple[pygame.Surface, pygame.Surface]:
    fade = np.linspace(1, 0, width) ** 2 * level / ALARM_LEVELS
    left = shapes.tinted(colour, np.broadcast_to(fade, (height, width)))
    return left, pygame.transform.flip(left, True, False)
