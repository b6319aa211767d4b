"""The goal is reached: a celebration, then the time, the moves and the medals."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.maze.words import tr, tr_later, trn
from game.play.campaign.daily import share_line
from game.play.campaign.medals import Medal, Par, medals
from game.play.campaign.wardrobe import unlocked_between
from game.play.run import TICKS_PER_SECOND
from game.screens import pace
from game.screens.dialog import INSET, Overlay, draw_card
from game.screens.inputs import Action, Input, Press
from game.screens.menu import Item, Menu, go_back, menu_hints
from game.screens.runner import Runner, maze_area
from game.screens.screen import Destination, Screen
from game.screens.stage import Stage
from game.view import theme, widgets
from game.view.campaign import medal_row
from game.view.canvas import Canvas

CELEBRATION_SECONDS = 0.75
MEDAL_SECONDS = 0.22  # Each one's entrance.
SLIDE_SECONDS = 0.4
HEIGHT, WIDTH_BESIDE, VERDICT_HEIGHT = 392, 430, 42


class Cleared(Overlay):
    def __init__(
        self,
        playing: Screen,
        stage: Stage,
        runner: Runner,
        par: Par,
        restart: Callable[[], Destination],
        watch: Callable[[Screen], Destination],
    ) -> None:
        super().__init__(context := playing.context, playing)
        self.stage, self.runner, self.run, self.par = stage, runner, runner.run, par
        self._restart, self._watch = restart, watch
        self.before = context.progress.record(self.stage.key)
        self.age = 0.0
        self._medals_before = stage.medal_count() if stage.medal_count else 0
        were_open = {world.title for world in stage.open_worlds()}
        self._save()
        self._celebration = stage.celebration() if stage.celebration and not self.before.finished else None
        self._new_world = next((world for world in stage.open_worlds() if world.title not in were_open), None)
        self.menu = Menu(
            context,
            [
                *self._leading_items(),
                Item(tr_later("Play again"), restart),
                Item(tr_later("Leave"), self._leave),
            ],
        )

    def _leading_items(self) -> list[Item]:
        if self._celebration:
            return [Item(tr_later("Go on"), self._leave)]
        if self.stage.day and not self.run.assisted:
            return [Item(tr_later("Copy my result"), self._share)]
        onward = [Item(tr_later("Next level"), self.stage.onward)] if self.stage.onward else []
        new = [Item(tr_later("New world"), self._new_world.enter)] if self._new_world else []
        return new + onward if self.stage.world == 1 else onward + new  # A newcomer is led to the thread.

    def _leave(self) -> Destination:
        return self._celebration or self.stage.home

    def _share(self) -> Destination:
        assert self.stage.day
        line = share_line(
            self.stage.day, self.run, self.par.moves, self.context.progress.streak(self.stage.day)
        )
        try:
            pygame.scrap.put_text(line)
        except pygame.error:
            self.context.notices.append(tr("The clipboard refused it. Your result is: {line}", line=line))
        else:
            self.context.notices.append(tr("Copied: {line}", line=line))
        return self

    def _save(self) -> None:
        self.medals = medals(self.run, self.par.of(self.run))
        if not self.stage.is_draft:
            self.context.progress.add(self.stage.key, self.run, self.medals)
        if self.stage.day and not self.run.assisted:
            self.context.progress.add_day(self.stage.day)
        count = self.stage.medal_count() if self.stage.medal_count else 0
        self._unlocked = unlocked_between(self._medals_before, count)

    @property
    def caption(self) -> tuple[str, ...]:
        return self.stage.name, tr("Cleared")

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.BACK):
                return go_back(self.context, self._leave())
            case Press(Action.RESTART):
                return self._restart()
            case Press(Action.EDIT) if self.stage.edit:
                return self.stage.edit(self.stage.home)
            case Press(Action.WALKTHROUGH):
                return self._watch(self)
            case Press(action) if self.age < CELEBRATION_SECONDS and action is not Action.CONFIRM:
                return self  # The last steps of a run should not steer a menu that cannot be seen.
        return self.menu.handle(event) or self

    def work(self) -> bool:
        if not self.par.done:
            self.par.advance(pace.SLICE)
            if self.par.done:
                self._save()
        return not self.par.done

    def update(self, seconds: float) -> Destination:
        self.runner.view.update(seconds)
        hidden = [medal for medal in self.medals if self._entrance(medal) <= 0]
        self.age += seconds
        if self.age >= CELEBRATION_SECONDS:
            self.runner.view.sparks.clear()
        if any(self._entrance(medal) > 0 for medal in hidden):
            self.context.speaker.play("medal")
        self.is_still = self.par.done and self._entrance(Medal.PAR) > 2
        return self

    def _entrance(self, medal: Medal) -> float:
        return (self.age - CELEBRATION_SECONDS) / MEDAL_SECONDS - list(Medal).index(medal)

    def draw(self, canvas: Canvas) -> None:
        if self.age < CELEBRATION_SECONDS:
            self.beneath.draw(canvas)
            return
        is_beside = self.stage.level.is_puzzle
        palette, room = (
            canvas.palette,
            self._beside_maze(canvas) if is_beside else self.card(canvas, 540, HEIGHT),
        )
        canvas.text(tr("Cleared!"), theme.HUGE, palette.goal, center=(room.centerx, room.y + 18))
        under_title = (room.centerx, room.y + 62)
        widgets.label(canvas, self._verdict(), room.w, VERDICT_HEIGHT, colour=palette.dim, center=under_title)
        medal_row.draw_awards(canvas, FRect(room.x, room.y + 88, room.w, 130), list(map(self._award, Medal)))
        strip = FRect(room.x, room.y + 236, room.w, 84)
        canvas.box(strip, palette.background)
        best = self.context.progress.record(self.stage.key).best_ticks
        par = self.par.of(self.run)
        figures = [
            (widgets.clock_text(self.run.seconds), tr("time"), palette.text),
            (
                "–" if best is None else widgets.clock_text(best / TICKS_PER_SECOND),
                tr("best time"),
                palette.text,
            ),
            (f"{self.run.moves:,}", tr("moves"), palette.thread),
            (
                "?" if self.par.gave_up else "…" if par is None else f"{par:,}",
                tr("par") if par == self.par.moves else tr("par with gems"),
                palette.text,
            ),
        ]
        widgets.figures(canvas, strip, figures, 28)
        self.menu.draw_row(
            canvas, FRect(room.x, room.bottom - theme.BUTTON_HEIGHT, room.w, theme.BUTTON_HEIGHT)
        )
        hints = [
            *menu_hints(self, Action.LEFT, Action.RIGHT),
            self.hint(tr("compare with the robot"), Action.WALKTHROUGH),
            self.hint(tr("play again"), Action.RESTART),
            self.hint(tr("leave"), Action.BACK),
        ]
        widgets.hint_bar(canvas, hints)

    def _beside_maze(self, canvas: Canvas) -> FRect:
        """A puzzle's thread is its answer, so the maze slides aside, undimmed. Returns the card's room."""
        area = maze_area(canvas)
        card = FRect(0, 0, WIDTH_BESIDE + 2 * theme.PADDING, HEIGHT + 2 * INSET)
        card.midright = (area.right - theme.GAP, area.centery)
        part = FRect(area.topleft, (card.x - area.x, area.h))
        to_go = 0 if canvas.calm else max(0, 1 - (self.age - CELEBRATION_SECONDS) / SLIDE_SECONDS) ** 3
        self.runner.draw_finished(canvas, area, part.move(to_go * (area.w - part.w) / 2, 0))
        widgets.header(canvas, self.stage.heading, area.right)
        card.x += to_go * (canvas.rect.w - card.x)
        return draw_card(canvas, card).inflate(2 * (INSET - theme.PADDING), 0)

    def _verdict(self) -> str:
        if self.run.assisted:
            return tr("You finished with help. Play on your own for medals and times.")
        if self._new_world:
            return tr("A new world is open: {name}!", name=self._new_world.title)
        if self._unlocked:
            return tr(
                "You have something new to wear: {name}. Press {key} on the map.",
                name=tr(self._unlocked[-1].title),
                key=self.context.controls.label(Action.OPTIONS),
            )
        if self.stage.day:
            return trn(
                "Your streak is {n:,} day.",
                "Your streak is {n:,} days.",
                self.context.progress.streak(self.stage.day),
            )
        best = self.before.best_ticks
        if best is not None and self.run.ticks < best:
            return tr(
                "A new best time, by {seconds:.2f} seconds!",
                seconds=(best - self.run.ticks) / TICKS_PER_SECOND,
            )
        return self.stage.heading

    def _award(self, medal: Medal) -> medal_row.Award:
        is_earned, was_held = medal in self.medals, medal in self.before.medals
        return medal_row.Award(
            medal, is_earned, was_held, self._entrance(medal), self._shortfall(medal), self.run.gems.total > 0
        )

    def _shortfall(self, medal: Medal) -> str:
        if medal is Medal.GEMS and self.run.gems:
            return trn("{n:,} gem missed", "{n:,} gems missed", len(self.run.gems))
        par = self.par.of(self.run)
        if medal is Medal.PAR and self.par.done and par is not None and self.run.moves > par:
            has_no_gem_par = self.run.gems.total and not self.run.gems and self.par.with_gems is None
            if has_no_gem_par:
                return tr("skip gems to win it")
            return trn("{n:,} move too many", "{n:,} moves too many", self.run.moves - par)
        if self.par.gave_up and not self.run.assisted:
            return tr("par is unknown")
        return tr("play without help") if self.run.assisted else tr("counting…")
