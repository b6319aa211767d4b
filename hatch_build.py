"""Compiles the translations for the wheel, so that an installed copy never has to."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from game.files.catalogues import compiled

        for source in Path(self.root, "assets", "languages").glob("*.po"):
            compiled(source)
        build_data["artifacts"].append("assets/languages/*.mo")
