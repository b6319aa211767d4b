# `pyinstaller backtrack.spec` builds dist/Backtrack/, which runs with no Python. See docs/installing.md.
# PyInstaller runs this file with SPECPATH, workpath, Analysis, PYZ, EXE and COLLECT defined.

import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)  # Bundle this checkout, whichever copy of the game is installed.

from bundling import contents, icon, licences
from bundling.archives import Archives

root = Path(SPECPATH)

analysis = Analysis(
    [root / "game" / "__main__.py"],
    pathex=[root],
    hiddenimports=contents.modules(),
    datas=contents.data_files(),
    excludes=contents.unwanted_modules(),
    runtime_hooks=[str(root / "bundling" / "runtime_hook.py")],
)
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_wanted(entry[0])]

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="backtrack",
    # The commands need a console. After a double click on Windows, it is hidden.
    **(
        {"icon": str(icon.write(Path(workpath, "backtrack.ico"))), "hide_console": "hide-early"}
        if sys.platform == "win32"
        else {}
    ),
)
folder = Path(COLLECT(program, files, name="Backtrack").name)

# COLLECT would bury these in _internal.
icon.write(folder / "Backtrack.png")
shutil.copy(root / "bundling" / "README.txt", folder)
archives = Archives(Path(workpath, "archives"))
if missing := licences.write(folder / "licences", [*analysis.pure, *files], archives.read):
    sys.exit(
        f"{folder} runs, but it lacks the licences of {', '.join(missing)}. "
        "Do not hand it on until it has them: see Licences in docs/installing.md."
    )
