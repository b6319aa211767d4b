"""The walkthrough's whole picture: the maze, the panels beside it, and the timeline below."""

import math
from copy import copy
from functools import cache, partial
from weakref import ref

from pygame import FRect

from game.maze.grid import spell_order
from game.maze.history.walks import AllPathsHistory
from game.maze.moves import State
from game.maze.words import in_turn, tr
from game.play.lesson.code import Part
from game.play.lesson.lesson import Lesson
from game.play.lesson.narration import Remark
from game.play.lesson.playhead import WALKING_SPEED
from game.view import theme, widgets
from game.view.backlog import SHORT, Job
from game.view.canvas import Canvas
from game.view.lesson import code_panel, lesson_panels, path_strip, second_stack, timeline
from game.view.lesson.search_mazes import SearchMazes
from game.view.lesson.stack_panel import StackPanel
from game.view.lesson.tones import colour_of, part_colour
from game.view.lesson.turns import DECK, SIDEBAR
from game.view.theme import GAP, Colour

DECK_HEIGHT = 124  # The sentence and the timeline.
SHORTEST_STACK_PANEL = 210  # The counts give way rather than leave it less.
PROJECTED_GAP = 8
PROJECTED_TABLE_WIDTH = 308
WIDEST_PROJECTED_CODE = 0.68  # Of the window.


class LessonView:
    def __init__(self, lesson: Lesson, heading: str, world: int = 0) -> None:
        self.lesson, self.heading = lesson, heading
        self.searches = SearchMazes(lesson, world)
        self.mazes = self.searches.mazes
        self.stack_panel = StackPanel()
        self.question = ""  # Of a stop in the Lessons pack.
        self._prepared: object = None  # The step whose words are in the caches.

    def draw(self, canvas: Canvas) -> None:
        lesson, body = self.lesson, widgets.body(canvas)
        history, playhead, turns = lesson.histories[0], lesson.playhead, self.searches.turns
        self._begin_frame(canvas)
        remark = cache(lesson.remark)
        side = FRect(body.right - theme.SIDEBAR_WIDTH, GAP + 4, theme.SIDEBAR_WIDTH, body.bottom - GAP - 4)
        deck = FRect(body.x, body.bottom - DECK_HEIGHT, side.x - GAP - body.x, DECK_HEIGHT)
        stage = FRect(body.x, body.y, body.w if lesson.is_side_by_side else deck.w, deck.y - GAP - body.y)
        if self.question:
            asked = lesson_panels.draw_question(canvas, stage, self.question)
            stage.y, stage.h = asked.bottom + 6, stage.bottom - asked.bottom - 6
        if lesson.is_side_by_side:
            self.stack_panel.rect = FRect()
            self.searches.draw_side_by_side(canvas, stage)
            table = FRect(side.x, deck.y, side.w, deck.h)
            turns.draw(
                canvas, table, SIDEBAR, lambda: lesson_panels.draw_table(canvas, table, lesson.tallies())
            )
        else:
            if isinstance(history, AllPathsHistory):
                strip, step = _take(stage, path_strip.HEIGHT), playhead.moment(history).step
                turns.draw(canvas, strip, DECK, partial(path_strip.draw_paths, canvas, strip, history, step))
            pointed = self.searches.draw(canvas, stage)
            turns.draw(
                canvas, side, SIDEBAR, lambda: self._draw_sidebar(canvas, side.copy(), pointed, remark())
            )
            self._prepare_next_step(canvas, side, deck)
        turns.draw(canvas, deck, DECK, lambda: self._draw_deck(canvas, deck, remark()))
        badge, colour = self._badge(canvas)
        widgets.header(canvas, self.heading, stage.right, badge, colour, self._note())

    def _note(self) -> str:
        study = self.lesson.study
        if not (study.verdict and self.lesson.shows_robot_alone):
            return tr("order {order}", order=spell_order(study.order))
        from game.play.lesson.trace_methods import note_on  # H answers sooner without it.

        return note_on(study.verdict)

    def _begin_frame(self, canvas: Canvas) -> None:
        """From End to the ending the searches need the time more than the picture does."""
        playhead = self.lesson.playhead
        is_hurried = not self.lesson.study.is_settled if playhead.at_end else playhead.is_rushing
        self.searches.turns.begin_frame(canvas, is_hurried, may_linger=playhead.at_end)

    def _prepare_next_step(self, canvas: Canvas, side: FRect, deck: FRect) -> None:
        """Each step brings a new sentence, rows and counts, so they are first drawn unseen."""
        lesson, playhead = self.lesson, self.lesson.playhead
        step = playhead.moment(lesson.histories[0]).step + 1
        wanted = (ref(lesson.lead.history), step)  # A search that is left must be free to go.

        def prepare() -> Job[None]:
            ahead, unseen = copy(self), canvas.unseen()
            ahead.lesson, ahead.stack_panel = lesson.at(step - 0.25), StackPanel()
            ahead._draw_sidebar(unseen, side.copy(), None, remark := ahead.lesson.remark())
            ahead._draw_deck(unseen, deck, remark)
            self._prepared = wanted
            yield SHORT

        is_walking = playhead.playing and playhead.speed < WALKING_SPEED and step <= playhead.last
        if canvas.backlog and is_walking and wanted != self._prepared:
            canvas.backlog.add(wanted, prepare(), is_missed=False)

    def draw_projected(self, canvas: Canvas, advice: str) -> None:
        """No header, timeline or hints. `advice` follows the sentence, or a stop's question in its place."""
        lesson, pane, gap = self.lesson, self.lesson.lead, PROJECTED_GAP
        self._begin_frame(canvas)
        remark, stage = lesson.remark(), canvas.rect.inflate(-2 * gap, -2 * gap)
        side = FRect()
        if not lesson.is_side_by_side:
            width = max(code_panel.width_for(canvas, pane.method.code()), 300)
            side = FRect(0, 0, min(width, WIDEST_PROJECTED_CODE * stage.w), stage.h).move_to(
                topright=stage.topright
            )
            stage.w -= side.w + gap
        words = in_turn(self.question if advice and self.question else remark.sentence, advice)
        tallies = lesson.tallies() if lesson.is_side_by_side else []
        beside = PROJECTED_TABLE_WIDTH + gap if tallies else 0
        width = stage.w - beside - 2 * gap - theme.PADDING
        # Room for a long sentence, so that the maze keeps its size from step to step.
        usual = 20 * math.ceil(800 / width)
        height = max(usual, canvas.paragraph_height(words, width, theme.SMALL) + 1) + gap
        deck = _take(stage, max(height, lesson_panels.table_height(tallies)), gap)
        deck.w -= beside
        canvas.box(deck, canvas.palette.panel)
        lesson_panels.draw_sentence(canvas, deck.inflate(-2 * gap, -gap), words, self._colour(canvas, remark))
        if lesson.is_side_by_side:
            self.stack_panel.rect = FRect()
            self.searches.draw_side_by_side(canvas, stage)
            lesson_panels.draw_table(canvas, FRect(deck.right + gap, deck.y, beside - gap, deck.h), tallies)
            return
        moment = lesson.playhead.moment(pane.history)
        if isinstance(pane.history, AllPathsHistory):
            path_strip.draw_paths(canvas, _take(stage, path_strip.HEIGHT, gap), pane.history, moment.step)
        pointed = self.searches.draw(canvas, stage)
        code = _take(side, code_panel.height_for(pane.method), gap)
        code_panel.draw_code(canvas, code, pane, remark.part)
        self.searches.turns.draw(
            canvas, side, SIDEBAR, partial(self.stack_panel.draw, canvas, side, pane, moment, pointed)
        )

    def _badge(self, canvas: Canvas) -> tuple[str, Colour]:
        lesson, method = self.lesson, self.lesson.methods[0]
        if lesson.is_side_by_side:
            words = tr("{one} against {other}", one=tr(method.title), other=tr(lesson.methods[1].title))
            return words.upper(), canvas.palette.robot
        if not lesson.shows_robot_alone:
            return tr(method.badge), colour_of(canvas.palette, method.tone)
        return tr("PREDICT") if lesson.quiz else tr(method.badge), canvas.palette.robot

    def _colour(self, canvas: Canvas, remark: Remark) -> Colour:
        lesson = self.lesson
        is_wrong = (lesson.quiz and lesson.quiz.correction) or (lesson.playhead.at_end and lesson.mistake)
        return part_colour(canvas.palette, lesson.panes[0], Part.NO_PATH if is_wrong else remark.part)

    def _draw_sidebar(self, canvas: Canvas, side: FRect, pointed: State | None, remark: Remark) -> None:
        lesson, pane = self.lesson, self.lesson.lead
        history = pane.history
        moment = lesson.playhead.moment(history)
        is_over = lesson.playhead.at_end and lesson.study.is_settled and pane == lesson.panes[0]
        compares = is_over and not (
            lesson.quiz or lesson.mistake or lesson.study.is_hopeless or history.search.gave_up
        )
        tallies = lesson.tallies() if compares else []
        code_height = code_panel.height_for(pane.method, lesson.tabs)
        if lesson.quiz:
            lesson_panels.draw_score(canvas, _take(side, lesson_panels.COUNTS_HEIGHT), lesson.quiz)
        elif side.h - code_height - lesson_panels.COUNTS_HEIGHT - 2 * GAP >= SHORTEST_STACK_PANEL:
            lesson_panels.draw_counts(canvas, _take(side, lesson_panels.COUNTS_HEIGHT), pane, moment.step)
        if lesson.study.verdict and (poured := second_stack.walk_being_poured(history, moment.step)):
            code_panel.draw_last_line(canvas, _take(side, code_panel.LAST_LINE_HEIGHT), pane, Part.REVERSE)
            second_stack.draw_second_stack(canvas, _take(side, side.h / 2), pane, poured, moment)
        elif tallies:
            lesson_panels.draw_table(canvas, _take(side, lesson_panels.table_height(tallies)), tallies)
            code_panel.draw_last_line(canvas, _take(side, code_panel.LAST_LINE_HEIGHT), pane, remark.part)
        else:
            code_panel.draw_code(canvas, _take(side, code_height), pane, remark.part, lesson.tabs)
        self.stack_panel.draw(canvas, side, pane, moment, pointed)

    def _draw_deck(self, canvas: Canvas, deck: FRect, remark: Remark) -> None:
        lesson, playhead = self.lesson, self.lesson.playhead
        canvas.box(deck, canvas.palette.panel)
        room = deck.inflate(-2 * theme.PADDING, 0)
        sentence = FRect(room.x, deck.y + 5, room.w, 50)
        lesson_panels.draw_sentence(canvas, sentence, remark.sentence, self._colour(canvas, remark))
        for words, colour, down in zip(lesson.status(), (None, canvas.palette.dim), (80, 101), strict=True):
            canvas.text(words, theme.SMALL, colour, width=148, midleft=(room.x, deck.y + down))
        bars = FRect(room.x + 154, deck.y + 62, room.w - 154, DECK_HEIGHT - 62 - GAP)
        timeline.draw_timeline(
            canvas, bars, lesson.panes, playhead.position, playhead.last, bool(lesson.quiz)
        )


def _take(room: FRect, height: float, gap: float = GAP) -> FRect:
    """Cut a strip from the foot of the room."""
    room.h -= height + gap
    return FRect(room.x, room.bottom + gap, room.w, height)
