"""The ways in which the verbs of a trace can be taken as its steps."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

import numpy as np

from game.files.traces.scanning import Finds
from game.files.traces.step_words import ADDING, LIST_TAKES, SURE_VERBS, TAKING, Sureness, Verb, kind_of
from game.maze.referee.printout import BACK_TO, NO_NUMBER, PUT, TAKE, CallBatch

IGNORED = -1
STACK_PUTS, STACK_TAKES = (Verb.PUSH, Verb.ENQUEUE), (Verb.POP, Verb.DEQUEUE)

Roles = dict[Verb, int]  # The action that each verb stands for.


class Vocabulary(NamedTuple):
    """What has been seen of a trace so far."""

    kinds: list[int]  # In the order in which they first came.
    with_cell: set[int]
    most_numbers: int

    def verbs(self, kinds: Collection[int] | None = None) -> list[Verb]:
        seen = self.kinds if kinds is None else [kind for kind in self.kinds if kind in kinds]
        return list(dict.fromkeys(Verb(kind // len(Sureness)) for kind in seen))


class VerbChoice(NamedTuple):
    actions: tuple[int, ...]  # For each kind of mention.
    skipped: int  # How many numbers come before the cell, where there are more than two.
    names_queue: bool
    names_visits: bool
    has_takes: bool

    def effect_on(self, seen: Vocabulary) -> tuple[object, ...]:
        return self.skipped, *(self.actions[kind] for kind in seen.kinds)


def choices(seen: Vocabulary) -> Iterator[VerbChoice]:
    """The likeliest first."""
    named = seen.verbs(seen.with_cell)
    *levels, further = Sureness
    has_further = any(kind % len(Sureness) == further for kind in seen.kinds)
    for skipped, roles, least_sure, reads_further in product(
        range(seen.most_numbers - 1), _roles(seen), levels, sorted({False, has_further})
    ):
        surest = {
            is_put: min(
                (kind % len(Sureness) for kind in seen.kinds if _is(roles, kind, is_put)),
                default=len(Sureness),
            )
            for is_put in (True, False)
        }
        actions = [IGNORED] * len(Verb) * len(Sureness)
        for (verb, action), sureness in product(roles.items(), Sureness):
            if reads_further if sureness is further else sureness <= max(least_sure, surest[action == PUT]):
                actions[kind_of(verb, sureness)] = action
        first = next((verb for verb in named if verb in roles), None)
        first_put = next((verb for verb in named if roles.get(verb) == PUT), None)
        names_queue = first in (Verb.ENQUEUE, Verb.DEQUEUE)
        has_takes = any(actions[kind] > PUT for kind in seen.kinds)
        yield VerbChoice(tuple(actions), skipped, names_queue, first_put not in ADDING, has_takes)


def _is(roles: Roles, kind: int, is_put: bool) -> bool:
    action = roles.get(Verb(kind // len(Sureness)))
    return action is not None and (action == PUT) == is_put


def _roles(seen: Vocabulary) -> list[Roles]:
    """Push and pop always count. Of the everyday verbs, any one may be the solver's word, or all may."""
    named = seen.verbs(seen.with_cell)
    visits = [verb for verb in named if verb not in TAKING and verb not in STACK_PUTS]
    stack = dict.fromkeys(STACK_PUTS, PUT) | dict.fromkeys(STACK_TAKES, TAKE)
    has_puts, has_takes = (any(verb in seen.verbs() for verb in verbs) for verbs in (STACK_PUTS, STACK_TAKES))
    puts: list[Roles] = [{}] if has_puts else []
    # A search may print its visits, and then use a stack only to print its path.
    if visits and (not has_puts or named[0] in visits):
        puts += [*map(_putting, visits), dict.fromkeys(visits, PUT)]
    takes = [{}] if has_takes else _everyday_takes(seen)
    roles = [stack | put | take for put, take in product(puts, takes)]
    if not has_takes:
        adds = [{}] if has_puts else [_putting(verb) for verb in visits if verb in ADDING]
        roles += [stack | add | {verb: TAKE} for add, verb in product(adds, visits) if verb not in ADDING]
    for verbs in (STACK_TAKES, LIST_TAKES):
        if not has_puts and ADDING.isdisjoint(named) and any(verb in named for verb in verbs):
            roles.append(dict.fromkeys(verbs, PUT))  # All that it prints is the order of its visits.
    return roles


def _putting(verb: Verb) -> Roles:
    """A solver that appends or adds to a list may poll or remove from it."""
    return {verb: PUT} | dict.fromkeys(LIST_TAKES if verb in ADDING else (), TAKE)


def _everyday_takes(seen: Vocabulary) -> list[Roles]:
    verbs = [verb for verb in seen.verbs() if verb in TAKING]
    if not verbs:  # The first may be yet to come.
        return [{Verb.LEAVE: TAKE, Verb.BACKTRACK: TAKE, Verb.BACK_TO: BACK_TO}]
    usual = {verb: BACK_TO if verb is Verb.BACK_TO else TAKE for verb in verbs}
    takes = [usual, *({verb: action} for verb, action in usual.items())]
    takes += [{verb: BACK_TO} for verb in verbs if verb in (Verb.BACKTRACK, Verb.RETURN)]
    # These name a cell in so many words, so they cannot be passed over as remarks.
    binding = {kind_of(verb, Sureness.PLAIN) for verb in SURE_VERBS & TAKING}
    return takes if binding & seen.with_cell else [*takes, {}]


class ChosenWording:
    """The steps of a trace under one choice. `finds` gives those of each passage."""

    is_guess = False

    def __init__(self, choice: VerbChoice, finds: Callable[[int], Finds], passages: int) -> None:
        self.names_queue, self.names_visits = choice.names_queue, choice.names_visits
        self.has_takes = choice.has_takes
        self._batch, self._passages = lru_cache(1)(partial(_read_batch, finds, choice)), passages
        self._firsts = [0]  # The index of each passage's first step, as far as is known.

    def batches(self, since: int) -> Iterator[CallBatch]:
        for passage in range(bisect_right(self._firsts, since) - 1, self._passages):
            batch = self._batch(passage, not self._firsts[passage])
            if passage + 1 == len(self._firsts):
                self._firsts.append(self._firsts[-1] + len(batch.lines))
            skipped = max(since - self._firsts[passage], 0)
            yield CallBatch(*(column[skipped:] for column in batch)) if skipped else batch  # type: ignore[arg-type]


def _read_batch(finds: Callable[[int], Finds], choice: VerbChoice, passage: int, is_first: bool) -> CallBatch:
    """`is_first` means that no earlier passage has a step."""
    kinds, lines, numbers = finds(passage)
    actions, has_cell = np.array(choice.actions, np.int8)[kinds], numbers[:, 0] != NO_NUMBER
    kept = (actions > PUT) | (actions == PUT) & has_cell
    if is_first:  # Before the first sure step, "push and pop" is only a title.
        kept &= np.logical_or.accumulate(kept & (kinds % len(Sureness) != Sureness.BARE_AMONG_WORDS))
    numbers, pairs = numbers[kept], numbers[kept, :2]
    if choice.skipped + 2 <= numbers.shape[1]:
        later = numbers[:, choice.skipped : choice.skipped + 2]
        pairs = np.where(later[:, 1:] == NO_NUMBER, pairs, later)
    return CallBatch(lines[kept], actions[kept], pairs[:, 0], pairs[:, 1])
