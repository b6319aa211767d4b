"""The editor's questions: a level's details, its size, and which maze to generate."""

from collections.abc import Callable
from dataclasses import replace

from game.files.header import LOOKS
from game.maze.generators import GENERATORS, MIN_SIDE, generate
from game.maze.grid import EIGHT_WAYS, FOUR_WAYS, orders_like, spell_order
from game.maze.level import MAX_SIDE, SHORTEST_LASSO
from game.maze.words import tr, tr_later
from game.play.editor.draft import UNTITLED, Draft
from game.screens.editor.fields import Choice, Number, Words
from game.screens.editor.form import Form
from game.screens.loading import after
from game.screens.menu import Item
from game.screens.screen import Destination, Screen

Apply = Callable[[Draft], Destination]

LONGEST_HINT = 200
LARGEST_NUMBER = 999_999_999  # That a header may hold.
LOOPS = {
    tr_later("None: one way between any two cells"): 0,
    tr_later("A few"): 0.15,
    tr_later("Many"): 0.5,
    tr_later("No dead ends at all"): 1,
}


LOOK_TITLES = {
    "hedge": tr_later("Hedge"),
    "castle": tr_later("Castle"),
    "glacier": tr_later("Glacier"),
    "space": tr_later("Outer space"),
    "circuit": tr_later("Circuit"),
    "cave": tr_later("Cave"),
    "wool": tr_later("Wool"),
    "aurora": tr_later("Aurora"),
    "clockwork": tr_later("Clockwork"),
    "paper": tr_later("Paper"),
    "marble": tr_later("Marble"),
    "neon": tr_later("Neon"),
    "cells": tr_later("Square cells"),
}


def ask_title(editor: Screen, draft: Draft, apply: Apply) -> Form:
    title = Words(tr("Title"), "", tr("You will find it on the map, in My Levels."), blank=tr("Untitled"))

    def accept() -> Destination:
        return apply(replace(draft, details=replace(draft.details, title=title.text.strip() or UNTITLED)))

    return Form(editor.context, editor, tr("Name your level"), [title], Item(tr_later("Save"), accept))


def ask_details(editor: Screen, draft: Draft, apply: Apply) -> Form:
    old = draft.details
    title = Words(tr("Title"), old.title, blank=tr("Untitled"))
    author = Words(tr("Author"), old.author)
    hint = Words(tr("Hint"), old.hint, tr("Shown under the maze while it is played."), LONGEST_HINT)
    orders = orders_like(old.order)
    spelled = [
        " → ".join(tr(way.word) for way in order) if len(order) == len(FOUR_WAYS) else spell_order(order)
        for order in orders
    ]
    order = Choice(
        tr("Order"), spelled, orders.index(old.order), tr("The order in which the robot tries directions.")
    )
    dark = Number(
        tr("Darkness"), old.dark, 1, LARGEST_NUMBER, tr("How far the player can see, in cells."), tr("Off")
    )
    about_par = tr("Set it only where dodging patrols or chasers costs extra moves.")
    par = Number(tr("Par"), old.par, 1, LARGEST_NUMBER, about_par, tr("The fewest moves"))

    def accept() -> Destination:
        words = title.text.strip(), author.text.strip(), hint.text.strip()
        details = replace(
            old,
            title=words[0],
            author=words[1],
            hint=words[2],
            order=orders[order.index],
            dark=dark.value or None,
            par=par.value or None,
        )
        return apply(replace(draft, details=details))

    return Form(
        editor.context,
        editor,
        tr("Details"),
        [title, author, hint, order, dark, par],
        Item(tr_later("Apply"), accept),
    )


def ask_rules(editor: Screen, draft: Draft, apply: Apply) -> Form:
    old = draft.details
    thread = Choice(
        tr("Thread"),
        [tr("Loose"), tr("Solid")],
        old.thread is not None,
        tr("A solid thread cannot be crossed. Pegs need one."),
    )
    length = old.thread if isinstance(old.thread, int) else None
    spool = Number(
        tr("Spool"),
        length,
        1,
        LARGEST_NUMBER,
        tr("The length of the thread, in cells. A limit makes it solid."),
        tr("No limit"),
    )
    keys = Choice(
        tr("Keys"),
        [tr("Kept"), tr("Stacked")],
        old.keys is not None,
        tr("With stacked keys, only the newest opens a door, and it is used up."),
    )
    lasso = Number(
        tr("Lasso"),
        old.lasso,
        SHORTEST_LASSO,
        LARGEST_NUMBER,
        tr("The length of the lasso, which catches chasers in a loop."),
        tr("Off"),
    )
    had_eight = len(old.order) == len(EIGHT_WAYS)
    moves = Choice(
        tr("Moves"),
        [tr("Four directions"), tr("Eight directions")],
        had_eight,
        tr("With eight directions, a level can have only walls, floor and gems."),
    )
    looks = [None, *LOOKS]
    look = Choice(
        tr("Look"),
        [tr(LOOK_TITLES.get(each, each)) if each else tr("The usual look") for each in looks],
        looks.index(old.look),
        tr("How the walls and the floor are drawn."),
    )

    def accept() -> Destination:
        details = replace(
            old,
            thread=spool.value or ("solid" if thread.index else None),
            keys="stack" if keys.index else None,
            lasso=lasso.value or None,
            order=old.order if moves.index == had_eight else (FOUR_WAYS, EIGHT_WAYS)[moves.index],
            look=looks[look.index],
        )
        return apply(replace(draft, details=details))

    return Form(
        editor.context,
        editor,
        tr("Rules"),
        [thread, spool, keys, lasso, moves, look],
        Item(tr_later("Apply"), accept),
    )


def ask_size(editor: Screen, draft: Draft, apply: Apply) -> Form:
    width, height = _sides(draft, 1, tr("It grows or shrinks at the right and the bottom."))
    accept = Item(tr_later("Resize"), lambda: apply(draft.resized(height.value, width.value)))
    return Form(editor.context, editor, tr("Resize"), [width, height], accept)


class Generating:
    """Remembers the style, so that G and Enter give another maze like the last."""

    def __init__(self) -> None:
        self._style = self._loops = 0

    def ask(self, editor: Screen, draft: Draft, apply: Apply) -> Form:
        context = editor.context
        styles = [f"{tr(each.label)} · {tr(each.description)}" for each in GENERATORS.values()]
        style = Choice(
            tr("Style"), styles, self._style, tr("The new maze replaces yours. Undo brings yours back.")
        )
        loops = Choice(
            tr("Loops"), list(map(tr, LOOPS)), self._loops, tr("How many dead ends are opened up.")
        )
        width, height = _sides(draft, MIN_SIDE, tr("In cells, walls included."))
        fresh = context.chance.randrange(100_000)
        seed = Number(tr("Seed"), fresh, 0, LARGEST_NUMBER, tr("The same seed always gives the same maze."))

        def carve() -> Draft:
            self._style, self._loops = style.index, loops.index
            name, share = list(GENERATORS)[style.index], list(LOOPS.values())[loops.index]
            level = generate(width.value, height.value, name, seed.value, share)
            return Draft(Draft.of(level).tiles, replace(draft.details, par=None))

        accept = Item(
            tr_later("Generate"), lambda: after(context, editor, tr("Carving the maze"), carve, apply)
        )
        return Form(context, editor, tr("Generate a maze"), [style, width, height, loops, seed], accept)


def _sides(draft: Draft, least: int, about: str) -> tuple[Number, Number]:
    return (
        Number(tr("Width"), max(draft.cols, least), least, MAX_SIDE, about),
        Number(tr("Height"), max(draft.rows, least), least, MAX_SIDE, about),
    )
