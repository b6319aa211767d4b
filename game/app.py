"""The one loop: events, update, draw."""

import gc
from collections import deque
from collections.abc import Callable
from time import perf_counter

import pygame

from game.files.folders import tidy_user_folder
from game.maze.faults import InputError
from game.maze.words import tr
from game.screens.destinations import ToFile, ToPastedMaze
from game.screens.help import Help
from game.screens.inputs import Action, Dropped, Input, Key, Pasted, Press
from game.screens.preloading import Preloader
from game.screens.router import route
from game.screens.screen import Closed, Context, Destination
from game.view import theme, widgets
from game.view.backlog import FIRST_DRAWING_SECONDS, LONG, SHORT, Backlog, Job, rehearse
from game.view.canvas import Canvas
from game.view.fade import Fade
from game.window import Window

FRAMES_PER_SECOND = 60
HURRIED_RATE = 250  # Frames a second, while a new screen is rehearsed: waiting would only put it off.
WORKING_SECONDS = 0.012  # Into each frame's sixtieth of a second, a long search may begin another slice.
MOST_HELD_FRAMES = 4  # After that a new screen is shown, ready or not.
LONGEST_FRAME = 0.1  # Seconds. After a longer stall the game carries on from where it was.
LONGEST_SLEEP = 250  # Milliseconds; Ctrl+C is noticed only between sleeps.

FirstScreen = Callable[[Context], Destination]


class App:
    def __init__(self, first: FirstScreen) -> None:
        self.window = Window()
        self.context = Context()
        self.canvas = Canvas(self.window.surface)
        self.time = 0.0
        self._fade = Fade()
        self._backlog = Backlog()
        self._frames_to_hold = 0
        self._is_surface_shown = False  # A rehearsal draws over the picture that was shown.
        self._notice, self._notice_seconds = "", 0.0
        self._preloader = Preloader()
        self._awaited: Destination | None = None  # Asked for before the preloader was ready for it.
        self._events: deque[pygame.Event] = deque()  # Those that follow it are for the screen that it opens.
        self._fit_window()
        self.screen = route(self.context, first(self.context))
        self.screen.enter()

    @property
    def is_holding(self) -> bool:
        """The last screen's picture stays in the window while the new screen is awaited or rehearsed."""
        return self._frames_to_hold > 0 or self._awaited is not None

    @property
    def is_incomplete(self) -> bool:
        """The picture lacks something that is being painted between frames."""
        return self._backlog.is_incomplete

    def run(self) -> None:
        clock = pygame.Clock()
        self.frame(0)
        self.window.native.flip()
        clock.tick()
        began = perf_counter()
        gc.freeze()  # Looking through every imported module for garbage would cost a frame now and then.
        gc.enable()
        self.context.speaker.preload()
        self.context.controls.gamepads.start()
        self._preloader.begin(self.canvas)
        self.work(until=began + WORKING_SECONDS)
        while not isinstance(self.screen, Closed):
            events = []
            self.context.speaker.set_tune(self.screen.tune)
            if self._is_idle:
                events.append(self._sleep(clock))
            seconds = clock.tick(HURRIED_RATE if self._frames_to_hold else FRAMES_PER_SECOND) / 1000
            began = perf_counter()
            gc.disable()  # Until the picture is out. A collection that falls due then takes from the wait.
            self.frame(seconds, events + pygame.event.get())
            if not self.is_holding:
                self.window.native.flip()
            gc.enable()
            self.context.speaker.update(min(seconds, LONGEST_FRAME))
            self.work(until=began + WORKING_SECONDS)

    def work(self, until: float = 0) -> None:
        """Spend the wait for the next frame on painting, then on preloading, and then on long jobs.

        The last two get one slice however late it is, unless the picture is waiting for the painting.
        """
        preloading = self._preloader.backlog
        is_urgent = self.is_incomplete and not self._backlog.is_done
        if self._backlog.is_done:
            preloading.work()
        self.paint(until)
        is_ready_to_show = is_urgent and self._frames_to_hold and self._backlog.is_done
        if is_ready_to_show or (is_urgent and perf_counter() > until):
            return
        has_more = not self._awaited and self.screen.work()
        _work_through(preloading, until)
        while has_more and perf_counter() < until:
            has_more = self.screen.work()

    def paint(self, until: float) -> None:
        backlog = self._backlog
        if backlog.is_overdue:  # A slow flip may leave no wait at all.
            until = max(until, perf_counter() + max(LONG, backlog.next_slice))
        _work_through(backlog, until)
        backlog.is_overdue = True

    def _sleep(self, clock: pygame.Clock) -> pygame.Event:
        """Returns the event that ended it. Time asleep is not time in the game, but the music fades on."""
        speaker = self.context.speaker
        while True:
            is_busy = self._preloader.backlog.work() or speaker.is_fading
            event = pygame.event.wait(1000 // FRAMES_PER_SECOND if is_busy else LONGEST_SLEEP)
            speaker.update(clock.tick() / 1000)
            if event.type != pygame.NOEVENT and not self.context.controls.gamepads.is_tremor(event):
                return event
            if self.screen.has_news():
                return event

    @property
    def _waiting_notices(self) -> list[str]:
        return self.context.notices or self.context.progress.notices or self.context.settings.notices

    @property
    def _is_idle(self) -> bool:
        is_changing = self.is_incomplete or self._awaited or not self._fade.is_over
        busy = is_changing or self._notice or self._waiting_notices or self.context.controls.is_holding
        return self.screen.is_still and not (busy or self.screen.has_news())

    def frame(self, seconds: float, events: list[pygame.Event] | None = None) -> None:
        seconds = min(seconds, LONGEST_FRAME)
        self.time += seconds
        self._fade.update(seconds)
        self._frames_to_hold = 0 if self._backlog.is_done else max(0, self._frames_to_hold - 1)
        self._events += pygame.event.get() if events is None else events
        if awaited := self._awaited:
            self._awaited = None
            self._show(awaited)
        while self._events and not self._awaited:
            self._take(self._events.popleft())
        if self._awaited:
            return
        self.context.controls.end_frame()
        for repeat in self.context.controls.repeats(seconds):
            self._handle(repeat)
        self._show(self.screen.keep_up(seconds) or self.screen.update(seconds))
        self._fit_window()
        if not self.is_holding:
            self._draw(seconds)
        self.window.set_title(" — ".join(("Backtrack", *self.screen.caption)))
        self.window.set_typing(self.screen.is_typing, self.canvas.caret)

    def _take(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self._show(self.screen.close())
        self.context.controls.is_typing = self.screen.is_typing
        self.context.controls.takes_diagonals = self.screen.takes_diagonals
        for translated in self.context.controls.translate(event, self.canvas, self.window.density):
            if not isinstance(translated, Key):
                self._handle(translated)
            elif following := self.screen.shortcut(translated):
                self._show(following)
                break

    def _handle(self, event: Input) -> None:
        context, screen, settings = self.context, self.screen, self.context.settings.value
        match event:
            case Press(Action.MUTE) if not screen.is_typing:
                context.change_settings(muted=not settings.muted)
                self._notice, self._notice_seconds = tr("Sound on") if settings.muted else tr("Sound off"), 1
            case Press(Action.FULL_SCREEN):
                context.change_settings(full_screen=not settings.full_screen)
            case Press(Action.HELP) if not isinstance(screen, Help):
                self._show(Help(context, screen))
            case Dropped(path) if screen.takes_files:
                self._show(ToFile(path, screen))
            case Pasted(text) if screen.takes_files:
                self._show(ToPastedMaze(text, screen))
            case _:
                self._show(screen.handle(event))

    def _show(self, destination: Destination) -> None:
        if not self._preloader.is_ready_for(destination):
            self._awaited = destination
            return
        screen = route(self.context, destination)
        if screen is self.screen or isinstance(self.screen, Closed):
            return
        self.context.controls.let_go()
        self.canvas.hotspots.clear()
        self._notice, self._notice_seconds = "", 0
        self._backlog = Backlog()
        self._backlog.add(screen, self._rehearse())
        self._frames_to_hold = MOST_HELD_FRAMES
        self.screen = screen
        screen.enter()

    def _rehearse(self) -> Job[None]:
        """A screen's first picture costs several frames' worth, so it is drawn unseen to fill the caches."""
        if self._is_surface_shown and not self.context.settings.value.reduced_motion:
            self._fade.begin(self.window.surface)
        self._is_surface_shown = False
        yield FIRST_DRAWING_SECONDS
        yield from rehearse(self._draw_screen)

    def _draw(self, seconds: float) -> None:
        self._backlog = Backlog(self._backlog)
        self._draw_screen(self._backlog if self.time else None)  # The very first picture is whole.
        self._fade.draw(self.canvas.surface)
        self._draw_notice(seconds)
        self.window.finish_frame()
        self._is_surface_shown = True

    def _draw_screen(self, backlog: Backlog | None) -> None:
        hovered = self.canvas.tag_at(self.context.controls.mouse)
        settings = self.context.settings.value
        palette = theme.DAY if settings.light_theme else theme.NIGHT
        self.canvas = canvas = Canvas(self.window.surface, palette, self.time, settings.reduced_motion)
        canvas.hovered, canvas.backlog = hovered, backlog
        canvas.fill(canvas.rect, palette.background)
        self.screen.draw(canvas)

    def _draw_notice(self, seconds: float) -> None:
        waiting = self._waiting_notices
        self._notice_seconds -= seconds
        if self._notice_seconds <= (theme.NOTICE_SECONDS if waiting else 0):
            self._notice = waiting.pop(0) if waiting else ""
            # In bytes, because a Chinese character takes about as long to read as three letters.
            reading = len(self._notice.encode(errors="replace")) / theme.LETTERS_A_SECOND
            self._notice_seconds = theme.NOTICE_SECONDS + reading if self._notice else 0
        if self._notice:
            widgets.toast(self.canvas, self._notice)

    def _fit_window(self) -> None:
        try:
            self.window.set_full_screen(self.context.settings.value.full_screen)
        except pygame.error as error:  # A saved setting must never keep the game from opening.
            self.context.notices.append(tr("Full screen could not be switched: {why}.", why=error))


def _work_through(backlog: Backlog, until: float) -> None:
    while not backlog.is_done and perf_counter() + backlog.next_slice < until + 2 * SHORT:
        backlog.work()


def play(first: FirstScreen) -> None:
    """Open the window on a screen, and return when it is closed."""
    app = None
    gc.disable()  # Until the loop is running.
    try:
        app = App(first)
        del first  # It holds the whole text of any file that was named.
        app.run()
    except InputError:
        raise
    except Exception as error:
        from game.files.crash_report import report_crash

        facts = {"pygame-ce": pygame.version.ver, "Screen": type(app.screen).__name__ if app else "none yet"}
        raise InputError(report_crash(error, facts)) from error
    finally:
        gc.enable()
        if app:
            app.context.progress.flush()
            app.context.settings.flush()
        pygame.quit()
        tidy_user_folder()
