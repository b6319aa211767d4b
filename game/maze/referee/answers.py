"""Marking output that has an answer but no steps: a path, a grid with the path drawn in, or "no path"."""

from array import array
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import compress, count, product

import numpy as np

from game.maze.grid import spell_order
from game.maze.moves import States
from game.maze.referee.conclusions import conclusions, is_recorded
from game.maze.referee.conventions import Answer, Convention
from game.maze.referee.drawings import DrawnPath, MarkedGround, are_grids, markings
from game.maze.referee.exits import Exits
from game.maze.referee.interrupted import interrupted_path
from game.maze.referee.many_paths import MANY_PATHS, PathCounter, may_be_whole
from game.maze.referee.numbering import NUMBERINGS, USUAL, Numbering, slices
from game.maze.referee.own_searches import own_path
from game.maze.referee.packed_paths import PackedPath
from game.maze.referee.paths import FEWEST_MOVES, CheckedPath, PathChecker, cells_along
from game.maze.referee.printout import (
    CellList,
    CellLists,
    Claim,
    Drawing,
    Label,
    Moves,
    Numbers,
    Printout,
)
from game.maze.referee.recordings import Column, WalkRecording
from game.maze.referee.verdict import ANYTHING, SEARCH_NAMES, Mistake, Requirements, Verdict
from game.maze.tiles import ICE, WALL
from game.maze.words import tr, trn

REMEMBERED_LISTS = 4
MOST_SEARCHED_ON_A_GUESS = 1 << 22  # States.


def judge_answer(
    exits: Exits, printout: Printout, required: Requirements, after: int = 0, is_shown: bool = True
) -> Verdict | None:
    """None if there is no answer either. Lists and claims count only after that line."""
    marker, (claim, _, lists) = AnswerMarker(exits, required), printout.words_after(after)
    if claim and not claim.has_path:
        later = marker.listed(lists.only(lists.first_lines > claim.line))
        return later if later and not later.mistake else marker.no_path(claim)
    listed = marker.listed(lists)
    if listed and not listed.mistake:
        return listed
    last = listed and last_right_path(exits, lists)
    if last and (is_recorded(last) or not marker.listed(lists, only_whole=True)):
        return marker.listed(last)
    if drawing := printout.drawing(exits.level):
        lists = lists.only((lists.lengths > 2) & ~are_grids(lists, drawing, exits.level))
        listed = marker.listed(lists) or marker.drawn(drawing, is_shown)
    if not listed or listed.mistake:
        moved = marker.moved(printout.moves())
        listed = moved if moved and not (listed and moved.mistake) else listed
    return listed or (marker.bare_claim(claim) if claim else None)


def judge_past_words(
    exits: Exits, printout: Printout, required: Requirements, known: Verdict | None
) -> Verdict | None:
    """For an answer that seemed wrong or absent, because words interrupt its path."""
    # What passed for a wrong drawing may be a table of the cells.
    blamed = known.mistake if known and known.convention.method is not Answer.GRID else None
    path = interrupted_path(exits, printout.loose_cells(), blamed.line if blamed else None)
    marker = AnswerMarker(exits, required)
    if not path or marker.listed(printout.words_after(0).lists, only_whole=True):
        return None
    return marker.held_to_requirements(path)


def last_right_path(exits: Exits, lists: CellLists) -> CellLists | None:
    marker = AnswerMarker(exits, ANYTHING)
    return next(
        (each for each in conclusions(lists) if (verdict := marker.listed(each)) and not verdict.mistake),
        None,
    )


class AnswerMarker:
    def __init__(self, exits: Exits, required: Requirements) -> None:
        self._exits, self._level, self._required = exits, exits.level, required
        self._paths: dict[str, PackedPath] = {}

    @cached_property
    def _fewest_moves(self) -> int:
        """-1 if there is no path."""
        return len(own_path(self._exits, "queue", None)) - 1

    def _own(self, search: str) -> PackedPath:
        """The path of the game's own search, in the order that is required."""
        if search not in self._paths:
            self._paths[search] = own_path(self._exits, search, self._required.order or self._level.order)
        return self._paths[search]

    @property
    def _searches(self) -> Sequence[str]:
        return [self._required.search] if self._required.search else SEARCH_NAMES

    def _verdict(
        self,
        convention: Convention,
        states: Column | States,
        lines: Numbers,
        mistake: Mistake | None,
        paths: int = 1,
    ) -> Verdict:
        is_solved = paths > 0 and not mistake
        recording = WalkRecording(self._exits.board, states, lines, states if is_solved else ())
        return Verdict(convention, recording, mistake, paths * is_solved)

    def _without_path(self, answer: Answer, line: int, why_wrong: str) -> Verdict:
        start, mistake = (
            array("i", [self._exits.board.start]),
            Mistake(line, why_wrong) if why_wrong else None,
        )
        return self._verdict(Convention(answer), start, np.array([line], np.int32), mistake, 0)

    def no_path(self, claim: Claim) -> Verdict:
        why = trn(
            "The answer is that there is no path, but there is one of {n} move.",
            "The answer is that there is no path, but there is one of {n} moves.",
            self._fewest_moves,
        )
        return self._without_path(Answer.NO_PATH, claim.line, why if self._fewest_moves >= 0 else "")

    def bare_claim(self, claim: Claim) -> Verdict | None:
        """To say that there is a path without showing it is no answer, but it can be false."""
        if not claim.is_sure or self._fewest_moves >= 0:
            return None
        return self._without_path(
            Answer.PATH, claim.line, tr("The answer is that there is a path, but there is none.")
        )

    def found_by(self, search: Verdict) -> Verdict:
        """The answer of a right search, as if that were all that it had printed."""
        path, line = search.recording.path(), int(search.recording.lines[0])
        if not search.recording.solved:
            return self._without_path(Answer.NO_PATH, line, "")
        why = self._why_not_as_required(path)
        convention, lines = (
            Convention(Answer.PATH, search.convention.numbering),
            np.full(len(path), line, np.int32),
        )
        return self._verdict(convention, path, lines, Mistake(line, why) if why else None)

    def listed(self, lists: CellLists, only_whole: bool = False) -> Verdict | None:
        """Lists that are not called a path count only if none is. Every whole path must be legal."""
        if not lists:
            return None
        checker = PathChecker(self._exits)
        named = lists.only((lists.labels != Label.NONE) & (lists.lengths > 2))
        lists = named or lists
        fairest = lru_cache(REMEMBERED_LISTS)(lambda index: self._fairest(checker, lists[index], []))
        is_whole = may_be_whole(self._exits, lists)
        for index in compress(count(), is_whole.data):
            checked, ends = fairest(index)
            if not checked.mistake:
                is_whole[: index + 1] = False
                return self._with_later_lists(checker, checked, lists.only(is_whole))
            if ends == 2 and len(lists[index].lines) > 2:
                return self._listed_verdict(checked, 0)
        wrong: CheckedPath | None = None
        for index, length in enumerate(() if only_whole else lists.lengths.data):
            # A list gets no farther than its length. A whole path that fails a requirement counts one more.
            if length > 1 and not (wrong and wrong.progress >= length + (length == 2)):
                checked, ends = fairest(index)
                if checked.progress or named or (ends and length > 2):
                    wrong = wrong if wrong and wrong.progress >= checked.progress else checked
        return self._listed_verdict(wrong, 0) if wrong else None

    def held_to_requirements(self, right: CheckedPath) -> Verdict:
        why = self._why_not_as_required(right.states)
        return self._listed_verdict(
            right._replace(mistake=Mistake(int(right.lines.min()), why)) if why else right, 1
        )

    def moved(self, paths: list[Moves]) -> Verdict | None:
        """Every path must be right."""
        checker, first = PathChecker(self._exits), None
        for moves in paths:
            checked = checker.check(cells_along(self._exits, moves), USUAL)
            if checked.mistake and len(moves) < FEWEST_MOVES:
                continue
            if not (checked.mistake or first) and (why := self._why_not_as_required(checked.states)):
                checked = checked._replace(mistake=Mistake(moves[0][0], why))
            if checked.mistake:
                return self._listed_verdict(checked, 0)
            first = first._replace(paths=first.paths + 1) if first else checked
        return self._listed_verdict(first, first.paths) if first else None

    def _with_later_lists(self, checker: PathChecker, right: CheckedPath, lists: CellLists) -> Verdict:
        paths = right.paths
        if len(lists) >= MANY_PATHS:
            are_paths = PathCounter(self._exits, right.numbering).are_paths(lists)
            paths, lists = paths + int(np.count_nonzero(are_paths)), lists.only(~are_paths)
        for cells in lists:
            checked, ends = self._fairest(checker, cells, [right.numbering])
            if not checked.mistake:
                paths += checked.paths
            elif ends == 2 and len(cells.lines) > 2:
                return self._listed_verdict(checked, 0)
        return self._listed_verdict(right, paths)

    def _fairest(
        self, checker: PathChecker, listed: CellList, likeliest: list[Numbering]
    ) -> tuple[CheckedPath, int]:
        """The best reading of a list, and how many of its ends are in their places."""
        wrong = []
        for cells, numbering in product(listed.readings(), dict.fromkeys((*likeliest, *NUMBERINGS))):
            checked = checker.check(cells, numbering)
            if not checked.mistake:
                if likeliest or not (why := self._why_not_as_required(checked.states)):
                    return checked, 2
                checked = checked._replace(
                    mistake=Mistake(int(checked.lines.min()), why), progress=checked.progress + 1
                )
            wrong.append((checked, checker.right_ends(cells, numbering)))
        return max(wrong, key=lambda each: (each[1], each[0].progress))

    def _listed_verdict(self, checked: CheckedPath, paths: int) -> Verdict:
        answer = Answer.REVERSED_PATH if checked.is_reversed else Answer.PATH
        convention = Convention(answer, checked.numbering)
        return self._verdict(convention, checked.states, checked.lines, checked.mistake, paths)

    def _why_not_as_required(self, states: Column | States) -> str:
        if self._required.search == "queue" and len(states) - 1 > self._fewest_moves:
            return self._not_shortest()
        paths = map(self._own, self._searches)
        if self._required.order and not any(
            len(own) == len(states) and np.array_equal(states, own.whole()) for own in paths
        ):
            return self._not_in_order()
        return ""

    def _not_shortest(self) -> str:
        return trn(
            "A queue is required, and would find a shorter path, of {n} move.",
            "A queue is required, and would find a shorter path, of {n} moves.",
            self._fewest_moves,
        )

    def _not_in_order(self) -> str:
        order = spell_order(self._required.order or ())
        return tr(
            "This is not the path that is found by trying directions in the order {order}.", order=order
        )

    def drawn(self, drawing: Drawing, is_shown: bool) -> Verdict | None:
        wrong = []
        for marked in markings(drawing):
            path = self._drawn_path(MarkedGround(self._exits, marked))
            if not path.why_wrong:
                return self._drawn_verdict(drawing, path, is_shown)
            wrong.append(path)
        is_on_floor = all(path.cell and self._level.tile(path.cell) != WALL for path in wrong)
        if not drawing.likeliest or (drawing.is_frame and is_on_floor):
            return None  # It is only the maze, or a picture of the search.
        return self._drawn_verdict(drawing, max(wrong, key=lambda path: len(path.states)), is_shown)

    def _drawn_path(self, ground: MarkedGround) -> DrawnPath:
        board = self._exits.board
        # Threading a path through a field of marks is hard, and most solvers draw just what ours would.
        is_cheap = board.size <= MOST_SEARCHED_ON_A_GUESS or self._required.search == "queue"
        may_be_ours = not ground.is_broken() and (self._required.order or (is_cheap and ground.is_tangled()))
        for search in self._searches if may_be_ours else ():
            if len(own := self._own(search)) and ground.is_drawn(own):
                return DrawnPath(own)
        path = ground.path()
        if path.why_wrong:
            return path
        if self._required.order:
            return path._replace(why_wrong=self._not_in_order())
        may_return = board.key_sets > 1 or ICE in self._level.kinds
        moves = path.fewest_moves if may_return else path.moves
        if self._required.search == "queue" and moves > self._fewest_moves:
            return path._replace(why_wrong=self._not_shortest())
        return path

    def _drawn_verdict(self, drawing: Drawing, path: DrawnPath, is_shown: bool) -> Verdict:
        states = path.states.whole() if is_shown else next(path.states.parts())
        lines = np.empty(len(states), np.min_scalar_type(-drawing.lines.stop))  # There may be millions.
        for part in slices(len(states)):
            lines[part] = drawing.lines_of(self._exits.board.cells(states[part]))
        line = int(drawing.lines_of(np.array([path.cell]))[0]) if path.cell else drawing.lines.start
        mistake = Mistake(line, path.why_wrong, path.cell) if path.why_wrong else None
        numbering = USUAL._replace(origin=int(drawing.has_border), column_first=drawing.is_transposed)
        verdict = self._verdict(Convention(Answer.GRID, numbering), states, lines, mistake)
        verdict.recording.moves, verdict.recording.span = path.moves, drawing.lines
        return verdict
