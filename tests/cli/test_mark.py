import csv
import io
import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.cli import main
from game.cli.mark import usual_jobs
from game.maze import words
from tests.mazes import ROOT
from tests.zips import zipped

MAZES = {"bend": "####\n#S.#\n##.#\n##G#\n####\n", "shut": "#####\n#S#G#\n#####\n"}
RIGHT = "push 1 1\npush 1 2\npush 2 2\npush 3 2\n"
PYTHON = f"{shlex.quote(sys.executable)} -S {{student}} {{maze}}"
# It stops at 400 MB, so that it could do no harm if the limit failed.
GROWS = "import time; kept = [b'x' * 2**20 + bytes(n) for n in range(400)]; time.sleep(60)"
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals and process groups")


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


@pytest.fixture
def mark(tmp_path, monkeypatch, capsys):
    def run(files, *options, mazes="mazes"):
        write({f"class/{name}": text for name, text in files.items()})
        return main(["mark", mazes, "class", *options]), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    write({f"mazes/{name}.txt": text for name, text in MAZES.items()})
    return run


def cells(result):
    assert result[0] == 0
    return {(each["student"], each["maze"]): each for each in json.loads(result[1])}


CLASS = {
    "s1/bend.txt": MAZES["bend"],
    "s1/BEND.out": RIGHT,
    "s1/shut.txt.out": "push 1 1\npop 1 1\n",
    "s2/bend.log": "push 1 1\npush 0 1\n",
    "s2/shut.log": "hello\n",
    "s10/shut": "no path\n",
    ".git/bend.txt": "",
    "notes.txt": "",
}


def test_the_table_has_students_by_mazes_and_then_each_reason(mark):
    assert mark(CLASS)[:2] == (
        0,
        """\
student  bend     shut        score
s1       right    right       2/2
s2       wrong    unreadable  0/2
s10      missing  right       1/2

s2   bend  line 2: 0,1 is a wall, so it cannot be pushed.
s2   shut  unreadable: there are no steps in this trace, and no answer; \
print `push ROW COL` or `pop ROW COL` for each step, the cells of the path, or `no path`
s10  bend  missing: There is no file named bend, with any extension.

Only the answer was checked, and not the search, for: s10 (1 maze)
""",
    )


def test_json_and_csv_hold_the_same_and_are_never_translated(mark, monkeypatch):
    class Shouting:
        def gettext(self, message):
            return f"!{message}"

        def ngettext(self, one, many, number):
            return f"!{many}"

    outputs = []
    for form in ("json", "csv"):
        monkeypatch.setattr(words, "_catalogue", Shouting())
        outputs.append(mark(CLASS, "--format", form)[1])
    grades = json.loads(outputs[0])
    assert grades[2] == {
        "student": "s2",
        "maze": "bend",
        "verdict": "wrong",
        "convention": "the stack as the path",
        "line": 2,
        "reason": "0,1 is a wall, so it cannot be pushed.",
    }
    as_text = [{name: str(value or "") for name, value in each.items()} for each in grades]
    assert list(csv.DictReader(io.StringIO(outputs[1]))) == as_text


def test_requirements_and_reading_options_hold_for_every_student(mark):
    files = {"a/bend.txt": RIGHT}
    assert cells(mark(files, "--format", "json", "--search", "queue", mazes="mazes/bend.txt"))
    files = {"a/bend.txt": "enqueue 1 1\ndequeue 1 1\nenqueue 1 2\n"}
    options = "--format", "json", "--goal", "1,2"
    assert cells(mark(files, *options, mazes="mazes/bend.txt"))["a", "bend"]["verdict"] == "right"
    assert cells(mark(files, *options, "--search", "stack", mazes="mazes/bend.txt"))["a", "bend"]["line"] == 1


@on_posix
def test_names_and_output_stay_text(mark):
    names = ["=1+1", " @x", "a;=2", "-rf", "b\x1b[2J\nc", "$(touch made) {maze}"]
    files = {f"{name}.py": "import sys; sys.exit('=3\\x1b[31m')" for name in names}
    for form in ("table", "csv", "json"):
        status, out, _ = mark(files, "--run", PYTHON, "--format", form, mazes="mazes/bend.txt")
        assert (status, "\x1b" in out, out.count("status 1")) == (0, False, len(names))
        for delimiter in ",;" * (form == "csv"):
            rows = csv.reader(io.StringIO(out), delimiter=delimiter)
            assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))]
    assert not Path("made").exists()


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def wait_for(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("waited in vain")


NOTES_ITS_ID = "import os, time\nopen('pid.tmp', 'w').write(str(os.getpid())); os.rename('pid.tmp', 'pid')\n"


@on_posix
def test_a_program_that_misbehaves_costs_one_cell(mark):
    good = f"import sys\nif 'S.' not in sys.stdin.read(): sys.exit(print('No path') or 1)\nprint({RIGHT!r})\n"
    child = (
        f"import subprocess; subprocess.Popen([sys.executable, '-c', {NOTES_ITS_ID + 'time.sleep(60)'!r}])"
    )
    habits = {
        "good": ("", ""),
        "loops": ("while True: pass", "time limit of 2 s"),
        "raises": ("[].pop()", "IndexError: pop from empty list"),
        "overflows": (
            "sys.exit('StackOverflowError' + '\\n\\tat Main.f(Main.java:1)' * 1024)",
            "StackOverflowError",
        ),
        "dies": ("import os; os.kill(os.getpid(), 9)", "SIGKILL"),
        "floods": ("while True: print('push 1 1' * 999)", "limit of 1 MB"),
        "grows": (GROWS, "limit of 100 MB of memory"),
        "recurses": ("sys.setrecursionlimit(10**7)\ndef f(x): f(x + b'')\nf(b'')", "100 MB of memory"),
        "has a child that grows": (
            f"import subprocess; subprocess.run([sys.executable, '-S', '-c', {GROWS!r}])",
            "limit of 100 MB of memory",
        ),
        "moans": ("while True: print('oh' * 999, file=sys.stderr)", "limit of 1 MB"),
        "forks": (f"{child}\nimport os\nwhile not os.path.exists('pid'): pass", "left another process"),
    }
    files = {f"{name}.py": good + code for name, (code, _) in habits.items()}
    options = "--run", PYTHON, "--timeout", "2", "--max-output", "1", "--jobs", "3", "--format", "json"
    grades = cells(mark(files, *options, "--max-memory", "100"))
    for name, (_, why) in habits.items():
        assert grades[name, "shut"]["verdict"] == "right"
        assert grades[name, "bend"]["verdict"] == ("failed" if why else "right")
        assert why in grades[name, "bend"]["reason"]
    wait_for(lambda: not is_running(Path("pid").read_text()))


@on_posix
def test_memory_that_is_reserved_and_not_used_does_not_count(mark):
    program = f"import mmap, time; kept = mmap.mmap(-1, 1 << 30); time.sleep(0.3); print({RIGHT!r})"
    options = "--run", PYTHON, "--max-memory", "100", "--format", "json"
    assert cells(mark({"a.py": program}, *options, mazes="mazes/bend.txt"))["a", "bend"]["verdict"] == "right"


@pytest.mark.parametrize(("megabytes", "jobs"), [(64_000, 16), (8200, 4), (1000, 1)])
def test_the_runs_together_get_half_of_the_machines_memory(monkeypatch, megabytes, jobs):
    monkeypatch.setattr("os.cpu_count", lambda: 16)
    monkeypatch.setattr("game.cli.mark.machine_megabytes", lambda: megabytes)
    assert usual_jobs(1024) == jobs


@on_posix
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_run_stops_the_programs(mark, number):
    write({"class/a.py": NOTES_ITS_ID + "time.sleep(60)"})
    code = f"import signal, sys; sys.path.insert(0, {str(ROOT)!r}); from game.cli import main\n"
    code += "signal.signal(signal.SIGINT, signal.default_int_handler); sys.exit(main())"
    with subprocess.Popen(
        [sys.executable, "-c", code, "mark", "mazes/bend.txt", "class", "--run", PYTHON]
    ) as run:
        wait_for(Path("pid").exists)
        run.send_signal(number)
    assert (run.returncode, is_running(Path("pid").read_text())) == (130, False)


def test_a_program_may_be_a_folder_and_one_that_cannot_start_fails(mark):
    files = {"a.b/main.py": (ROOT / "docs" / "solver.py").read_text(), "c.py": "", "c.c": ""}
    grades = cells(mark(files, "--run", PYTHON.replace("{student}", "{student}/main.py"), "--format", "json"))
    assert {student: each["verdict"] for (student, _), each in grades.items()} == {
        "a.b": "right",
        "c.c": "failed",
        "c.py": "failed",
    }
    assert (
        "could not be started"
        in cells(mark({}, "--run", "{student}", "--format", "json"))["c.c", "bend"]["reason"]
    )


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ((), "nobody's work"),
        (("--run", "no-such-program {student}"), "no program no-such-program"),
        (("--run", "'{student}"), "never closed"),
        (("--run", ""), "must name the program"),
        (("--run", "{student}", "--timeout", "nan"), "above 0"),
        (("--run", "{student}", "--jobs", "0"), "from 1 to"),
        (("--run", "{student}", "--max-output", "65"), "from 1 to 64"),
        (("--run", "{student}", "--max-memory", "0"), "at least 16"),
        (("--timeout", "3"), "add --run"),
        (("--max-memory", "99"), "add --run"),
        (("--order", "EEEE"), "not an order"),
        (("--start", "0,0"), "wall"),
    ],
)
def test_bad_usage_is_refused_before_anything_is_marked(mark, options, why):
    status, out, err = mark({"a.py": ""}, *options)
    assert (status, out, why in err) == (2, "", True)


def test_the_mazes_must_read_and_have_different_names(mark):
    assert mark(CLASS, mazes="gone")[0] == main(["mark", "mazes", "gone"]) == 2
    write({"mazes/bend.csv": "0,0"})
    assert "two mazes here are named bend" in mark(CLASS)[2]


def test_the_mazes_may_be_a_zip(mark):
    Path("week.zip").write_bytes(zipped({f"week/{name}.txt": text for name, text in MAZES.items()}))
    assert mark(CLASS, mazes="week.zip")[:2] == mark(CLASS)[:2]


@pytest.mark.parametrize(("mazes", "count"), [("week.zip", 2), ("week.zip/bend.txt", 1)])
def test_a_program_can_open_a_maze_from_a_zip(mark, mazes, count):
    Path("week.zip").write_bytes(zipped({f"{name}.txt": text for name, text in MAZES.items()}))
    check = "import sys; assert open(sys.argv[1]).read() == sys.stdin.read()\n"
    files = {"a.py": check + (ROOT / "docs" / "solver.py").read_text()}
    grades = cells(mark(files, "--run", PYTHON, "--format", "json", mazes=mazes))
    assert [each["verdict"] for each in grades.values()] == ["right"] * count


def test_a_program_that_never_ends_is_told_its_first_wrong_step(mark):
    files = {
        "circles.py": "while True: print('push 1 1\\npush 1 2')",
        "hangs.py": "import time; print('push 1 1\\npush 1 2', flush=True); time.sleep(60)",
    }
    options = "--run", PYTHON, "--timeout", "3", "--max-output", "1", "--format", "json"
    circles, hangs = cells(mark(files, *options, mazes="mazes/bend.txt")).values()
    assert circles["verdict"] == hangs["verdict"] == "failed"
    assert "It went wrong on line 3: 1,1 was already visited, on line 1." in circles["reason"]
    assert hangs["reason"] == "It was still running at the time limit of 3 s."


def test_what_is_wrong_on_every_maze_is_said_once(mark):
    files = {"a/main.py": "", "b/bend.txt": "push 9 9", "b/shut.txt": "push 9 9"}
    assert mark(files)[1].splitlines()[4:] == [
        "a  all  missing: No file is named after a maze. If this is a program, add --run.",
        "b  all  line 1: The search begins at 9,9, but the start is 1,1.",
    ]


def test_the_table_says_when_a_reason_names_cells_as_x_y(mark):
    out = mark({"s1/bend.txt": "push 1 1\npush 2 1\npush 2 2\npush 3 2\n"})[1]
    assert "The cells are read as x,y." in out


def test_it_says_how_it_read_each_maze_that_is_not_a_level(mark):
    write({"mazes/digits.txt": "0 0 1\n1 0 1\n1 0 0\n", "mazes/room.txt": "S.\n.G\n"})
    status, _, told = mark({"s1/bend.txt": RIGHT})
    assert status == 0
    assert [line.partition(": ")[0] for line in told.splitlines()] == [str(Path("mazes/digits.txt"))]
    assert "'1' is wall" in told
