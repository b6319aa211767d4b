"""argparse in the user's language, with help that fits the terminal when characters are two columns wide."""

import argparse
from typing import Any, NoReturn

from game.cli.terminal import printable, width_of
from game.maze.line_breaks import wrapped
from game.maze.words import tr, tr_later

# argparse looks these up itself, and fills their slots with the % operator.
ARGPARSE_PHRASES = (
    tr_later("usage: "),
    tr_later("%(heading)s:"),
    tr_later("positional arguments"),
    tr_later("options"),
    tr_later("show this help message and exit"),
    tr_later("%(prog)s: error: %(message)s\n"),
    tr_later("argument %(argument_name)s: %(message)s"),
    tr_later("unrecognized arguments: %s"),
    tr_later("the following arguments are required: %s"),
    tr_later("expected one argument"),
    tr_later("invalid %(type)s value: %(value)r"),
    tr_later("invalid choice: %(value)r (choose from %(choices)s)"),
    tr_later("not allowed with argument %s"),
    tr_later("ambiguous option: %(option)s could match %(matches)s"),
    tr_later("ignored explicit argument %r"),
)


class Parser(argparse.ArgumentParser):
    def __init__(self, *args: Any, **options: Any) -> None:
        # Its own gettext would want a second catalogue, and would choose the language by other rules.
        vars(argparse)["_"] = tr
        options["formatter_class"] = _Formatter
        super().__init__(*args, **options)

    def read(self, words: list[str]) -> argparse.Namespace:
        """Options may come among the files. To allow that, argparse would cut seven letters off the usage."""
        if not any(word.startswith("-") for word in words):  # Laying out the usage would slow the launch.
            return self.parse_args(words)
        self.usage = self.format_usage().partition(tr("usage: "))[2]
        return self.parse_intermixed_args(words)

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


class _Formatter(argparse.HelpFormatter):
    def _split_lines(self, text: str, width: int) -> list[str]:
        return super()._split_lines(text, width) if text.isascii() else wrapped(text, width, width_of)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        """Text of several lines is already laid out."""
        lines = text.splitlines() if "\n" in text else self._split_lines(text, width - len(indent))
        return "\n".join(indent + line for line in lines)

    def _format_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None) -> str:
        """argparse indents by the prefix's length, so it is given a blank one of the same width."""
        prefix = tr("usage: ") if prefix is None else prefix
        blank = " " * width_of(prefix)
        return super()._format_usage(usage, actions, groups, blank).replace(blank, prefix, 1)
