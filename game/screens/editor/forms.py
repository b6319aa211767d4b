"""The editor's questions: a level's details, its size, and which maze to generate."""

from collections.abc import Callable
from dataclasses import replace

from game.files.header import LOOKS
from game.maze.generators import GENERATORS, MIN_SIDE, generate
from game.maze.grid import EIGHT_WAYS, FOUR_WAYS, orders_like, spell_order
from game.maze.level import MAX_SIDE, SHORTEST_LASSO
from game.maze.words import tr
from game.play.editor.draft import UNTITLED, Draft
from game.screens.editor.fields import Choice, Number, Words
from game.screens.editor.form import Form
from game.screens.loading import after
from game.screens.menu import Item
from game.screens.screen import Destination, Screen

Apply = Callable[[Draft], Destination]

LONGEST_HINT = 200
LARGEST_NUMBER = 999_999_999  # That a header may hold.
LOOPS = {"None: one way between any two cells": 0, "A few": 0.15, "Many": 0.5, "No dead ends at all": 1}


def ask_title(editor: Screen, draft: Draft, apply: Apply) -> Form:
    title = Words("Title", "", "It will be in Levels, under My Levels.", blank=UNTITLED)

    def accept() -> Destination:
        return apply(replace(draft, details=replace(draft.details, title=title.text.strip() or UNTITLED)))

    return Form(editor.context, editor, "Name your level", [title], Item("Save", accept))


def ask_details(editor: Screen, draft: Draft, apply: Apply) -> Form:
    old = draft.details
    title = Words("Title", old.title, blank=UNTITLED)
    author = Words("Author", old.author)
    hint = Words("Hint", old.hint, "Shown under the maze while it is played.", LONGEST_HINT)
    orders = orders_like(old.order)
    spelled = [
        ", ".join(way.word for way in order).capitalize()
        if len(order) == len(FOUR_WAYS)
        else spell_order(order)
        for order in orders
    ]
    order = Choice(
        "Order", spelled, orders.index(old.order), "The order in which the robot tries directions."
    )
    dark = Number("Darkness", old.dark, 1, LARGEST_NUMBER, "How many cells the player can see.", "Off")
    about_par = "Set it only where dodging patrols or chasers costs extra moves."
    par = Number("Par", old.par, 1, LARGEST_NUMBER, about_par, "The fewest moves")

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
        editor.context, editor, "Details", [title, author, hint, order, dark, par], Item("Apply", accept)
    )


def ask_rules(editor: Screen, draft: Draft, apply: Apply) -> Form:
    old = draft.details
    thread = Choice(
        tr("Thread"),
        [tr("Loose"), tr("Solid")],
        old.thread is not None,
        tr("A solid thread is a wall, and winds pegs."),
    )
    length = old.thread if isinstance(old.thread, int) else None
    spool = Number(
        tr("Spool"),
        length,
        1,
        LARGEST_NUMBER,
        tr("The most cells that the thread covers. This makes it solid."),
        tr("No limit"),
    )
    keys = Choice(
        tr("Keys"),
        [tr("Kept"), tr("Stacked")],
        old.keys is not None,
        tr("On a stack, only the newest key opens a door, and is spent."),
    )
    lasso = Number(
        tr("Lasso"),
        old.lasso,
        SHORTEST_LASSO,
        LARGEST_NUMBER,
        tr("The length of a thread that catches chasers in a loop."),
        tr("Off"),
    )
    had_eight = len(old.order) == len(EIGHT_WAYS)
    moves = Choice(
        tr("Moves"),
        [tr("Four directions"), tr("Eight directions")],
        had_eight,
        tr("Eight are for walls, floor and gems only."),
    )
    looks = [None, *LOOKS]
    look = Choice(
        tr("Look"),
        [each or tr("Plain") for each in looks],
        looks.index(old.look),
        tr("One of the worlds' walls and floors."),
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
        Item(tr("Apply"), accept),
    )


def ask_size(editor: Screen, draft: Draft, apply: Apply) -> Form:
    width, height = _sides(draft, 1, "It grows or shrinks at the right and the bottom.")
    accept = Item("Resize", lambda: apply(draft.resized(height.value, width.value)))
    return Form(editor.context, editor, "Resize", [width, height], accept)


class Generating:
    """Remembers the style, so that G and Enter give another maze like the last."""

    def __init__(self) -> None:
        self.style = Choice(
            "Style", [f"{each.label}: {_lowered(each.description)}" for each in GENERATORS.values()]
        )
        self.style.about = "It replaces the whole grid. Undo brings yours back."
        self.loops = Choice("Loops", list(LOOPS), about="How many dead ends are opened up.")

    def ask(self, editor: Screen, draft: Draft, apply: Apply) -> Form:
        context = editor.context
        width, height = _sides(draft, MIN_SIDE, "In cells, walls included.")
        fresh = context.chance.randrange(100_000)
        seed = Number("Seed", fresh, 0, LARGEST_NUMBER, "The same seed always gives the same maze.")

        def carve() -> Draft:
            name, loops = list(GENERATORS)[self.style.index], list(LOOPS.values())[self.loops.index]
            level = generate(width.value, height.value, name, seed.value, loops)
            return Draft(Draft.of(level).tiles, replace(draft.details, par=None))

        accept = Item("Generate", lambda: after(context, editor, "Carving the maze", carve, apply))
        return Form(context, editor, "Generate a maze", [self.style, width, height, self.loops, seed], accept)


def _sides(draft: Draft, least: int, about: str) -> tuple[Number, Number]:
    return (
        Number("Width", max(draft.cols, least), least, MAX_SIDE, about),
        Number("Height", max(draft.rows, least), least, MAX_SIDE, about),
    )


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
