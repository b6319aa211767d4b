"""What `mark` prints. Students chose much of it, so none may act on a terminal or a spreadsheet."""

import csv
import io
import json
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from game.cli.terminal import aligned, printable
from game.files.marking.grading import MISSING, RIGHT, StudentGrade
from game.maze.words import in_turn, listed, tr, trn

FIELDS = ("student", "maze", "verdict", "convention", "line", "reason")
FORMULA_OPENERS = tuple("=+-@＝＋－＠")


def as_table(grades: Sequence[StudentGrade]) -> str:
    by_student = [list(row) for _, row in groupby(grades, lambda grade: grade.student)]
    rows = [[tr("student"), *(grade.maze for grade in by_student[0]), tr("score")]]
    for row in by_student:
        score = sum(grade.verdict == RIGHT for grade in row)
        rows.append([row[0].student, *(tr(grade.verdict) for grade in row), f"{score}/{len(row)}"])
    lines = aligned(rows)
    if failures := [line for row in by_student for line in _failures(row)]:
        lines += ["", *aligned(failures)]
    if answers := Counter(grade.student for grade in grades if grade.is_answer):
        names = (trn("{name} ({n} maze)", "{name} ({n} mazes)", n, name=name) for name, n in answers.items())
        note = tr("Only the answer was checked, and not the search, for: {names}", names=listed(names))
        lines += ["", printable(note)]
    return "\n".join(lines) + "\n"


def _failures(row: Sequence[StudentGrade]) -> list[list[str]]:
    """One student's. What went wrong in the same way on every maze is said once."""
    lines = [[each.student, each.maze, _why(each)] for each in row if each.verdict != RIGHT]
    if len(row) == 1 or len(lines) < len(row):
        return lines
    if all(each.verdict == MISSING for each in row):
        why = tr("No file is named after a maze. If this is a program, add --run.")
        return [[row[0].student, tr("all"), _why(row[0]._replace(reason=why))]]
    reasons = {why for _, _, why in lines}
    return [[row[0].student, tr("all"), *reasons]] if len(reasons) == 1 else lines


def _why(grade: StudentGrade) -> str:
    reason = in_turn(grade.reason, tr("The cells are read as x,y.")) if grade.is_swapped else grade.reason
    slots = {"verdict": tr(grade.verdict), "line": grade.line, "reason": reason}
    return tr("line {line}: {reason}", **slots) if grade.line else tr("{verdict}: {reason}", **slots)


def as_csv(grades: Sequence[StudentGrade]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(FIELDS)
    writer.writerows([_inert(value) for value in _fields(grade).values()] for grade in grades)
    return text.getvalue()


def _inert(value: object) -> str:
    """Some spreadsheets split at semicolons too, so a formula may not begin after one either."""
    parts = printable("" if value is None else str(value)).split(";")
    return ";".join("'" * part.lstrip(' "').startswith(FORMULA_OPENERS) + part for part in parts)


def as_json(grades: Sequence[StudentGrade]) -> str:
    return "[\n" + ",\n".join(json.dumps(_fields(grade)) for grade in grades) + "\n]\n"


def _fields(grade: StudentGrade) -> dict[str, object]:
    return {name: getattr(grade, name) for name in FIELDS}


GRADE_FORMATS = {"table": as_table, "csv": as_csv, "json": as_json}
