"""Who made the game, and the libraries and fonts that it is built on."""

from typing import NamedTuple

from pygame import FRect

from game.maze.words import tr
from game.screens.dialog import Overlay
from game.screens.inputs import Action, Input, Press
from game.screens.menu import go_back
from game.screens.screen import Context, Destination
from game.version import __version__
from game.view import theme, widgets
from game.view.canvas import Canvas

WIDTH, COLUMNS, PITCH = 840, 3, 28
TITLE_HEIGHT, HEADING_HEIGHT = 48, 34


class Credit(NamedTuple):
    name: str
    licence: str
    package: str = ""  # As pyproject.toml names it, if it does.


LIBRARIES = (
    Credit("Python", "PSF-2.0"),
    Credit("pygame-ce", "LGPL-2.1-or-later", "pygame-ce"),
    Credit("NumPy", "BSD-3-Clause", "numpy"),
    Credit("Pillow", "MIT-CMU", "pillow"),
    Credit("Babel", "BSD-3-Clause", "babel"),
    Credit("cachetools", "MIT", "cachetools"),
    Credit("chardet", "0BSD", "chardet"),
    Credit("filelock", "MIT", "filelock"),
    Credit("platformdirs", "MIT", "platformdirs"),
    Credit("psutil", "BSD-3-Clause", "psutil"),
    Credit("tqdm", "MPL-2.0, MIT", "tqdm"),
)
# Those that Python and the wheels of pygame-ce, NumPy and Pillow bring, on one system or another.
NATIVE_LIBRARIES = (
    *("SDL", "SDL_image", "SDL_mixer", "SDL_ttf", "Brotli", "bzip2", "FLAC", "FluidSynth", "FreeType"),
    *("HarfBuzz", "lcms2", "libffi", "libgfortran", "libjpeg", "liblzma", "libpng", "libquadmath"),
    *("libsndfile", "libtiff", "libwebp", "libxmp", "mpg123", "Ogg", "OpenBLAS", "OpenJPEG", "Opus"),
    *("opusfile", "PortMidi", "Vorbis", "WavPack", "Xau", "XCB", "zlib", "zstd"),
)
FONTS = (
    Credit("Source Sans Pro", "OFL-1.1", "font-source-sans-pro"),
    Credit("JetBrains Mono", "OFL-1.1", "fontpkg-jetbrains-mono"),
)


class Credits(Overlay):
    """It takes the place of the settings card, which is taller and would show round it."""

    def __init__(self, context: Context, settings: Overlay) -> None:
        super().__init__(context, settings.beneath)
        self._settings = settings

    def handle(self, event: Input) -> Destination:
        if isinstance(event, Press) and event.action in (Action.BACK, Action.CONFIRM) and not event.repeat:
            return go_back(self.context, self._settings)
        return self

    def draw(self, canvas: Canvas) -> None:
        makers = tr(
            "The levels, art, music and translation were made by language models. "
            "Two of the mazes in Lessons are classic textbook grids."
        )
        licences = tr(
            "The libraries bring these others: {names}. "
            "A copy that runs without Python is started by PyInstaller, and lists every licence in {file}.",
            names=", ".join(NATIVE_LIBRARIES),
            file="licences/README.txt",
        )
        above = canvas.paragraph_height(makers, WIDTH) + theme.PADDING
        lists = _height(LIBRARIES) + _height(FONTS)
        below = canvas.paragraph_height(licences, WIDTH, theme.SMALL)
        room = self.card(canvas, WIDTH, TITLE_HEIGHT + above + lists + below)

        title = canvas.text(tr("Credits"), theme.TITLE, topleft=room.topleft)
        canvas.text(
            f"Backtrack {__version__}", colour=canvas.palette.dim, midright=(room.right, title.centery)
        )
        y = room.y + TITLE_HEIGHT
        canvas.paragraph(makers, WIDTH, topleft=(room.x, y))
        y += above
        for heading, credits in ((tr("Libraries"), LIBRARIES), (tr("Fonts"), FONTS)):
            _draw_list(canvas, FRect(room.x, y, room.w, _height(credits)), heading, credits)
            y += _height(credits)
        canvas.paragraph(licences, WIDTH, theme.SMALL, canvas.palette.dim, topleft=(room.x, y))
        widgets.hint_bar(canvas, [self.hint(tr("back"), Action.BACK)])


def _height(credits: tuple[Credit, ...]) -> float:
    return HEADING_HEIGHT + -(-len(credits) // COLUMNS) * PITCH + theme.PADDING


def _draw_list(canvas: Canvas, room: FRect, heading: str, credits: tuple[Credit, ...]) -> None:
    canvas.text(heading, theme.HEADING, canvas.palette.thread, topleft=room.topleft)
    columns = widgets.columns(room, COLUMNS)
    for index, credit in enumerate(credits):
        row, column = divmod(index, COLUMNS)
        y = room.y + HEADING_HEIGHT + (row + 0.5) * PITCH
        name = canvas.text(credit.name, midleft=(columns[column].x, y))
        canvas.text(credit.licence, theme.SMALL, canvas.palette.dim, midleft=(name.right + theme.GAP, y + 1))
