"""A path that is given as its moves: `RRDD`, `E E S S`, `right, down` or `right x2`."""

import re
from collections.abc import Iterator

from game.files.traces.answer_words import is_path_label
from game.files.traces.chinese import with_english_words
from game.maze.grid import Direction
from game.maze.referee.printout import Moves

LONGEST_COUNTED = 20_000  # Characters. Written out, counted moves may take many times the room.

_SPELLINGS = {
    Direction.E: "e r east right → 东 東 右",
    Direction.S: "s d south down ↓ 南 下",
    Direction.W: "w l west left ← 西 左",
    Direction.N: "n u north up ↑ 北 上",
}
_WAYS = {word: way for way, words in _SPELLINGS.items() for word in words.split()}
_SIGNS = "".join(word for word in _WAYS if not word.isascii())
_ARROWS = frozenset("→↓←↑")
_WORD = re.compile(rf"""[{_SIGNS}]|[^\s,;、。>⇒⟶➔➜*`()[\]'"{_SIGNS}-]+""")
_NUMBERING_OR_STOP = re.compile(r"^\s*\d+[.)]|(?<=[a-z]{2})[.!]\s*$")
_COUNTED = re.compile(
    rf"([a-z]+|[{_SIGNS}]) ?(?:[x×] ?(\d\d?)\b|走?(\d\d?) ?(?:steps?|cells?|[格步]))", re.IGNORECASE
)
_JOINED = re.compile("[UDLR]+|[NSEW]+|[udlr]+")
_FILLERS = ("go", "move", "then", "向")


def moves_in(text: str, after: int) -> Iterator[Moves]:
    """A line may have a label, and then only moves. Each word of joined letters is a path of its own."""
    spelt: Moves = []
    text = "\n".join(text.split("\n")[after:])
    text = _COUNTED.sub(_repeated, text) if len(text) <= LONGEST_COUNTED else text
    for number, line in enumerate(text.split("\n"), after + 1):
        label, _, rest = line.replace("=>", ">").rpartition(":" if ":" in line else "=")
        words = _words(rest)
        may_be_moves = _may_name_moves(with_english_words(label.lower()))
        if may_be_moves and all(word.lower() in _WAYS for word in words):
            spelt += [(number, _WAYS[word.lower()]) for word in words]
            continue
        if spelt:
            yield spelt
        spelt = []
        if may_be_moves and all(map(_JOINED.fullmatch, words)):
            yield from ([(number, _WAYS[letter]) for letter in word.lower()] for word in words)
    if spelt:
        yield spelt


def _words(text: str) -> list[str]:
    """An arrow is a move only among arrows. Between words it joins them."""
    words = [word for word in _WORD.findall(_NUMBERING_OR_STOP.sub("", text)) if word.lower() not in _FILLERS]
    return [word for word in words if word not in _ARROWS] or words


def _repeated(counted: re.Match[str]) -> str:
    way, times = counted[1], int(counted[2] or counted[3])
    return f" {way} " * times if way.lower() in _WAYS else counted[0]


def _may_name_moves(label: str) -> bool:
    return is_path_label(label) or bool(re.search(r"move|dir|step|^[\s\d]*$", label))
