"""From what somebody asked for to the bytes of a picture. The command and the API share it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from numbers import Integral
from pathlib import Path
from typing import NamedTuple

from game.files import worksheet
from game.files.trace import judge_trace, trace_name
from game.maze.faults import InputError
from game.maze.grid import parse_order
from game.maze.history.base import History
from game.maze.level import CELLS, Level
from game.maze.referee import Verdict
from game.maze.result import prepared, refuse_if_given_up, solve_shortest
from game.maze.search.base import Search
from game.maze.search.kinds import check_search_name
from game.maze.words import tr
from game.play.handout.figure import Figure, Solution
from game.play.handout.legibility import Legibility
from game.play.handout.step_table import StepTable
from game.play.handout.still import Still, pane_of, run_to
from game.play.lesson.methods import Pane
from game.play.lesson.trace_methods import method_for

WALLS = "walls"
STYLES = (WALLS, CELLS)
PLAIN_LOOK = "neon"
STEPS_AHEAD = 5000  # Past the step that is drawn: enough to tell how many a small maze has in all.

Progress = Callable[[str, Iterable[float]], None]  # Does some work, and may show how far it has got.


@dataclass(frozen=True)
class PictureOptions:
    """Those of `backtrack render`. Making it refuses any that are wrong whatever the maze."""

    name: str  # Of the file.
    solution: bool = False
    style: str | None = None
    search: str | None = None
    order: str | None = None
    step: int | None = None
    trace: str | None = None
    light: bool = False
    table: bool = False

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            advice = tr("the name does not say what kind of picture to make; end it in .png, .svg or .gif")
            raise InputError(advice, source=self.name)
        if self.search is not None:
            check_search_name(self.search)
        if self.style not in (None, *STYLES):
            raise InputError(tr("there is no {style!r} style; choose walls or cells", style=self.style))
        if not (self.step is None or (isinstance(self.step, Integral) and self.step > 0)):
            raise InputError(
                tr("--step takes a whole number from 1, which is the step that puts the start in")
            )
        if self.trace is not None and (self.search, self.order) != (None, None):
            raise InputError(tr("a trace has its own search and order; leave out --search and --order"))
        if self.table and self.kind == ".gif":
            raise InputError(tr("a table is for paper; write an .svg or a .png, or leave out --table"))

    @property
    def kind(self) -> str:
        return Path(self.name).suffix.lower()

    @property
    def has_search(self) -> bool:
        return self.table or any(
            each is not None for each in (self.search, self.order, self.step, self.trace)
        )


class Picture(NamedTuple):
    data: bytes
    lacks_path: bool  # It was to show a path, and there is none.
    verdict: Verdict | None  # On the trace that it shows.


def draw_picture(level: Level, options: PictureOptions, progress: Progress) -> Picture:
    if options.order is not None:
        level = replace(level, order=parse_order(options.order, level.ways))
    if options.style == CELLS or (options.style is None and options.table):
        level = replace(level, look=CELLS)
    elif options.style == WALLS and level.prefers_cells:
        level = replace(level, look=PLAIN_LOOK)
    return KINDS[options.kind](level, options, progress)


def _svg(level: Level, options: PictureOptions, _: Progress) -> Picture:
    figure = _figure(level, options, worksheet.LIMITS)
    return _picture(worksheet.worksheet_svg(figure).encode(), figure)


def _png(level: Level, options: PictureOptions, _: Progress) -> Picture:
    from game.view.pictures import offscreen, palette_for, poster  # Here, so that an SVG needs no pygame.

    figure = _figure(level, options, poster.LIMITS)
    with offscreen():
        return _picture(poster.poster_png(figure, palette_for(options.light)), figure)


def _gif(level: Level, options: PictureOptions, progress: Progress) -> Picture:
    from game.view.pictures import film, offscreen, palette_for

    film.LIMITS.check(level, options.style == CELLS, False, True)
    verdict = _verdict(level, options)
    with offscreen():
        walkthrough = film.Film(level, palette_for(options.light), options.search, verdict)
        history = walkthrough.history
        if options.step is not None:
            run_to(history, options.step + STEPS_AHEAD)
        if options.step is None or options.step >= history.steps:
            progress(tr("Searching"), walkthrough.search())
        step = _checked_step(history, options.step)
        progress(tr("Drawing"), walkthrough.shoot(step))
    return Picture(walkthrough.data, _ends_at(history, step) and not history.search.solved, verdict)


def _picture(data: bytes, figure: Figure) -> Picture:
    still = figure.table.still if figure.table else figure.still
    lacks_path = figure.solution is not None and not figure.solution.is_found
    return Picture(data, lacks_path, still.verdict if still else None)


def _figure(level: Level, options: PictureOptions, limits: Legibility) -> Figure:
    limits.check(level, options.style == CELLS, options.table, options.has_search)
    if not options.has_search:
        result = solve_shortest(level) if options.solution else None
        return Figure(level, Solution(result.search.board, result.states) if result else None)
    still = _still(level, options)
    table = StepTable(still, is_key=options.solution) if options.table else None
    if table and not table.is_key:
        return Figure(level, table=table)
    history, is_wrong = still.history, bool(still.verdict and still.verdict.mistake)
    if is_wrong or not (_ends_at(history, still.step) or (options.solution and not table)):
        return Figure(level, None, still, table)
    run_to(history, None)
    _checked_step(history, None)
    return Figure(level, Solution(history.board, history.search.path()), still, table)


def _still(level: Level, options: PictureOptions) -> Still:
    if verdict := _verdict(level, options):
        method = method_for(verdict)
        pane = Pane(method, method.history(verdict.recording))
    else:
        name = options.search or "stack"
        pane = pane_of(name, prepared(level, name, None))
    history, step = pane.history, options.step
    if options.table and step is None:
        run_to(history, STEPS_AHEAD)  # No table holds so many, so there is no need to know the rest.
        step = None if history.done else history.steps
    run_to(history, step and step + STEPS_AHEAD)
    return Still(pane, _checked_step(history, step), verdict)


def _verdict(level: Level, options: PictureOptions) -> Verdict | None:
    if options.trace is None:
        return None
    verdict = judge_trace(level, options.trace)
    if options.table and verdict.convention.is_answer:
        advice = tr("this trace gives an answer but no steps; leave out --table")
        raise InputError(advice, source=trace_name(options.trace))
    return verdict


def _ends_at(history: History, step: int) -> bool:
    return history.done and step == history.steps and not history.search.gave_up


def _checked_step(history: History, step: int | None) -> int:
    """With None, the last. The search must have been run that far."""
    if step is None and isinstance(history.search, Search):
        refuse_if_given_up(history.search)
    if step is not None and step > history.steps:
        raise InputError(
            tr("this search ends at step {last:,}; give a --step from 1 to {last}", last=history.steps)
        )
    return history.steps if step is None else int(step)


KINDS: dict[str, Callable[[Level, PictureOptions, Progress], Picture]] = {
    ".png": _png,
    ".svg": _svg,
    ".gif": _gif,
}
