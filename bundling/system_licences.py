"""The licences that the building system keeps for Python and for its own libraries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")


def of_python() -> list[Path]:
    """Its manual, or Debian's notice, adds those of the code that it incorporates, such as expat."""
    home = Path(sys.base_prefix)
    own = (home if sys.platform == "win32" else Path(sysconfig.get_path("stdlib"))).glob("LICENSE*")
    manuals = (
        home / folder / "license.html" for folder in ("Doc/html", "Resources/English.lproj/Documentation")
    )
    debians = _debian_notice(f"libpython{sysconfig.get_python_version()}-stdlib")
    return [*own, *filter(Path.is_file, manuals), *debians]


def of_library(library: Path) -> list[Path]:
    if "Cellar" in library.parts:  # Homebrew keeps them beside a library's `lib` folder.
        return [path for name in ("COPY*", "LICEN*") for path in library.parents[1].glob(name)]
    if shutil.which("dpkg-query"):
        # The package may know the file under /lib, which is a link to /usr/lib.
        found = _output("dpkg-query", "--search", str(library), str(library).removeprefix("/usr"))
        return _debian_notice(found.partition(":")[0])
    if shutil.which("rpm"):
        listed = _output("rpm", "--query", "--licensefiles", "--file", str(library))
        return [path for path in map(Path, listed.splitlines()) if path.is_file()]
    return []


def _debian_notice(package: str) -> list[Path]:
    """With the texts that it only cites."""
    notice = Path("/usr/share/doc", package, "copyright")
    if not notice.is_file():
        return []
    cited = map(Path, COMMON_LICENCE.findall(notice.read_text("utf-8", "replace")))
    return [notice, *filter(Path.is_file, cited)]


def _output(*words: str) -> str:
    return subprocess.run(words, capture_output=True, text=True).stdout
