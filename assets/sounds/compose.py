"""Synthesises every sound in this folder: `python assets/sounds/compose.py [PIECE…]`.

The music needs the extra `dev`, for its encoder. Naming pieces makes only those, and the effects.
"""

import sys
from pathlib import Path

from composer.effects import effects
from composer.mixing import render
from composer.ogg_file import write_ogg
from composer.pieces import PIECES
from composer.wav_file import write_wav


def compose(folder: Path, pieces: list[str]) -> None:
    for name, (peak, samples) in effects().items():
        write_wav(folder / f"{name}.wav", samples, peak)
    for name in pieces:
        layers = render(PIECES[name]())
        for number, layer in enumerate(layers, 1):
            write_ogg(folder / "music" / (f"{name}-{number}.ogg" if layers[1:] else f"{name}.ogg"), layer)


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PIECES):
        sys.exit(f"The pieces are: {', '.join(PIECES)}.")
    compose(Path(__file__).parent, sys.argv[1:] or list(PIECES))
