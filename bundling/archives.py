"""Licence files from the archives of packages. They are only read: nothing in them is installed or run."""

import logging
import zipfile
from importlib.metadata import version
from pathlib import Path

from unearth import PackageFinder, TargetPython

from bundling.libraries import Archive, LicenceText


class Archives:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._folders: dict[Archive, Path | None] = {}

    def read(self, text: LicenceText) -> bytes | None:
        """None if it cannot be had, as with no network."""
        if text.archive not in self._folders:
            self._folders[text.archive] = self._unpacked(text.archive)
        folder = self._folders[text.archive]
        if not (folder and (file := next(folder.glob(text.path), None))):
            return None
        # A C header opens with its licence.
        return b"".join(file.read_bytes().partition(b"*/")[:2]) if file.suffix == ".h" else file.read_bytes()

    def _unpacked(self, archive: Archive) -> Path | None:
        wanted = f"{archive.package}=={archive.version or version(archive.package)}"
        if archive.wheel:
            finder = PackageFinder(
                target_python=TargetPython(platforms=[archive.wheel]), only_binary=[":all:"]
            )
        else:
            finder = PackageFinder(no_binary=[":all:"])
        folder = self._scratch / wanted.replace("==", "-")
        folder.mkdir(parents=True, exist_ok=True)
        try:
            download = finder.download_and_unpack(finder.find_matches(wanted)[0].link, folder)
        except Exception as error:
            logging.error("%s, which holds licences, could not be fetched: %r", wanted, error)
            return None
        if archive.wheel:
            with zipfile.ZipFile(download) as wheel:
                wheel.extractall(folder)
        return folder
