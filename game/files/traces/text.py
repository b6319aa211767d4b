"""A solver's output as the referee asks for it. A passage is read only when something in it is wanted."""

from collections.abc import Iterator
from functools import lru_cache, partial

import numpy as np

from game.files.allocator import give_back_freed_memory
from game.files.traces.abridging import ENDS, FEWEST_PASSAGES, abridge
from game.files.traces.answer_words import (
    Token,
    calls_shortest,
    claim_in,
    has_denial,
    is_path_heading,
    is_shortened,
    is_whole_path,
    length_in,
    pieces_of,
    tokens_in,
)
from game.files.traces.cell_lists import cell_lists
from game.files.traces.directions import moves_in
from game.files.traces.grids import MARGIN, WIDEST_CELL, find_drawing
from game.files.traces.loose_cells import loose_cells
from game.files.traces.own_words import GuessedWording, guesses
from game.files.traces.passages import Passages
from game.files.traces.scanning import Finds, KeptFinds, scan
from game.files.traces.step_words import SURE_VERBS, lines_of, steps_in
from game.files.traces.wordings import ChosenWording, VerbChoice, Vocabulary, choices
from game.maze.level import Level
from game.maze.referee.printout import (
    NO_NUMBER,
    Abridged,
    CellList,
    Claim,
    Drawing,
    Label,
    LastWords,
    Length,
    Moves,
)

REMEMBERED_PASSAGES = 4
PASSAGES_TO_A_TRIM = 16
FEW_STEPS = 2
MOST_GUESSED_PASSAGES = 4  # About 480 KB.
MOST_CLAIMS_READ = 8  # From the end of a passage.
LINES_AROUND_GRIDS = 200


class TraceText:
    def __init__(self, data: bytes) -> None:
        self._passages = Passages(data)
        self._seen = Vocabulary([], set(), 2)
        self._mentions = 0
        self._kept: list[KeptFinds] = []  # The steps of the passages so far, for the readings to come.
        self._ending: dict[int, KeptFinds] = {}
        self._last_words: dict[int, LastWords] = {}  # Readings that agree all ask for the same.
        self._scan_steps = lru_cache(REMEMBERED_PASSAGES)(partial(_scan_steps, self._passages))
        self._tokens = lru_cache(REMEMBERED_PASSAGES)(partial(_scan_tokens, self._passages))

    def _steps(self, index: int) -> Finds:
        # Growing records leave holes where a huge maze was loaded.
        if index and index % PASSAGES_TO_A_TRIM == 0:
            give_back_freed_memory()
        if index < len(self._kept):
            return self._kept[index].finds()
        finds = self._scan_steps(index)
        if index == len(self._kept):
            self._kept.append(KeptFinds(finds, self._passages.first_lines[index]))
            kinds, with_cell, most_numbers = self._seen
            present, firsts = np.unique(finds.kinds, return_index=True)
            kinds += [kind for kind in present[firsts.argsort()].tolist() if kind not in kinds]
            with_cell.update(np.unique(finds.kinds[finds.numbers[:, 0] != NO_NUMBER]).tolist())
            self._seen = Vocabulary(kinds, with_cell, max(most_numbers, finds.numbers.shape[1]))
            self._mentions += len(finds.kinds)
        return finds

    def wordings(self) -> Iterator[ChosenWording]:
        tried: list[VerbChoice] = []
        while True:
            seen = self._seen
            effects = {each.effect_on(seen) for each in tried}
            if choice := next((each for each in choices(seen) if each.effect_on(seen) not in effects), None):
                tried.append(choice)
                yield ChosenWording(choice, self._steps, len(self._passages))
            elif len(self._kept) < len(self._passages) and (not tried or self.has_few_steps()):
                self._steps(len(self._kept))
            else:
                return

    def guessed_wordings(self, needs_takes: bool) -> Iterator[GuessedWording]:
        if text := self._text_if_short():
            found = guesses(text, map(self._steps, range(len(self._passages))))
            yield from (each for each in found if each.has_takes or not needs_takes)

    def moves(self, after: int = 0) -> list[Moves]:
        return list(moves_in(self._text_if_short(), after))

    def loose_cells(self) -> Iterator[CellList]:
        return loose_cells(self._text_if_short())

    def _text_if_short(self) -> str:
        passages = range(len(self._passages))
        return "".join(map(self._passages.text, passages)) if len(passages) <= MOST_GUESSED_PASSAGES else ""

    def abridged(self) -> Abridged | None:
        ends = [index % len(self._passages) for index in ENDS]
        if len(self._passages) < FEWEST_PASSAGES or any(len(self._scan_steps(at).kinds) for at in ends):
            return None
        tokens = list(map(self._tokens, ends))
        if any(claim and not claim.has_path for claim in map(self._last_claim, tokens)):
            return None
        return abridge(self._passages, tokens)

    def has_few_steps(self) -> bool:
        return self._mentions <= FEW_STEPS and SURE_VERBS.isdisjoint(self._seen.verbs(self._seen.with_cell))

    def reports_path(self, first: int, last: int) -> bool:
        passages = range(self._passages.holding(first), self._passages.holding(last) + 1)
        return any(self._reports_path(index, first, last) for index in passages)

    def reports_path_after(self, line: int) -> bool:
        near, last = self._passages.holding(line), len(self._passages) - 1
        return any(self._reports_path(index, line, 1 << 30) for index in {near, min(near + 1, last), last})

    def _reports_path(self, index: int, first: int, last: int) -> bool:
        finds = _between(self._tokens(index), first, last)
        if claim := self._last_claim(finds):
            return claim.has_path
        lists = cell_lists([finds])
        return not np.isin(lists.first_lines[lists.lengths > 1], self._steps(index).lines).all()

    def words_after(self, line: int) -> LastWords:
        if line not in self._last_words:
            self._last_words.clear()
            self._last_words[line] = self._scan_last_words(line)
        return self._last_words[line]

    def _scan_last_words(self, line: int) -> LastWords:
        claims: list[Claim | None] = []
        lengths: list[Length] = []

        def passages() -> Iterator[Finds]:
            for index in range(self._passages.holding(line) if line else 0, len(self._passages)):
                finds = _between(self._kept_tokens(index) if line else self._tokens(index), line + 1, 1 << 30)
                claims.append(self._last_claim(finds))
                lengths.extend(self._lengths(finds))
                yield finds

        lists = cell_lists(passages())
        last_lengths = {each.label: each for each in sorted(lengths)}
        if sum(each.label is Label.NONE for each in lengths) > 1:  # It is a running count, and may run down.
            del last_lengths[Label.NONE]
        return LastWords(next(filter(None, reversed(claims)), None), sorted(last_lengths.values()), lists)

    def _kept_tokens(self, index: int) -> Finds:
        """Readings that end on different lines each ask for what follows."""
        if index not in self._ending:
            self._ending[index] = KeptFinds(self._tokens(index), self._passages.first_lines[index])
        return self._ending[index].finds()

    def _last_claim(self, finds: Finds) -> Claim | None:
        for line in _last_lines_with_claims(finds):
            if (has_path := claim_in(self._passages.line(line))) is not None:
                # In a table, the answer may be on the line below.
                return Claim(line, has_path, not (has_path and any(map(has_denial, self._around(line)[1:]))))
        return None

    def _lengths(self, finds: Finds) -> Iterator[Length]:
        for line in _last_lines_with_claims(finds):
            if said := length_in(self._passages.line(line)):
                yield Length(line, *said)

    def gives_whole_path(self, line: int) -> bool:
        return is_whole_path(*self._around(line))

    def calls_shortest(self, line: int) -> bool:
        return calls_shortest(*self._around(line - 1))

    def leaves_out_cells(self, line: int) -> bool:
        return is_shortened(*self._around(line))

    def _around(self, line: int) -> list[str]:
        """With the lines before and after it, which are empty if there are none."""
        last = self._passages.last_line
        return [self._passages.line(each) if 0 < each <= last else "" for each in (line - 1, line, line + 1)]

    def drawing(self, level: Level, after: int = 0) -> Drawing | None:
        passages = self._passages
        if passages.last_line - after < min(level.rows, level.cols):
            return None
        side = max(level.rows, level.cols) + MARGIN
        wanted = 2 * side + LINES_AROUND_GRIDS
        first_line = max(passages.last_line + 1 - wanted, after + 1)
        drawing = find_drawing(partial(passages.lines, first_line, side * WIDEST_CELL), first_line, level)
        give_back_freed_memory()
        if not (drawing and after):
            return drawing
        top = drawing.lines.start
        has_steps = np.isin(self._steps(passages.holding(top)).lines, drawing.lines).any()
        heading = self._around(top - (drawing.has_border or drawing.lines.step > 1))[0]
        return drawing._replace(
            is_picture=drawing.is_picture and not has_steps, is_called_path=is_path_heading(heading)
        )


def _scan_steps(passages: Passages, index: int) -> Finds:
    return scan(passages.text(index), passages.first_lines[index], lines_of, steps_in)


def _scan_tokens(passages: Passages, index: int) -> Finds:
    return scan(passages.text(index), passages.first_lines[index], pieces_of, tokens_in)


def _last_lines_with_claims(finds: Finds) -> list[int]:
    lines: list[int] = finds.lines[finds.kinds == Token.CLAIM][: -MOST_CLAIMS_READ - 1 : -1].tolist()
    return lines


def _between(finds: Finds, first: int, last: int) -> Finds:
    part = slice(*finds.lines.searchsorted((first, last + 1)))
    return Finds(finds.kinds[part], finds.lines[part], finds.numbers[part])
