"""How a judge's output spells a route."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bfsgui.jobs import Job
from bfsgui.search.space import Move, Space
from bfsgui.search.steps import LETTERS


@dataclass(frozen=True)
class Claim:
    """A printed route, legal or not: its moves, or else its states."""

    moves: Sequence[int] = ()
    states: Sequence[Any] = ()
    count: str | None = None  # its length, where that is printed too

    @property
    def length(self) -> int:
        return len(self.states) - 1 if self.states else len(self.moves)


class Notation(ABC):
    first_only = False  # of several shortest routes, only the first in the order of the moves is right
    open_ended = False  # more words after a right route only make it longer

    @abstractmethod
    def read(self, space: Space[Any], words: list[str]) -> Job[Claim | None]:
        """The route in some words, or None if they are anything else."""


def move_letter(move: Move) -> str:
    """U, D, L or R, or nothing for any other move."""
    return LETTERS.get(move.offset or (0, 0), "")


@dataclass(frozen=True)
class MoveList(Notation):
    """The moves by name: a word each if `spaced`, or else the letters of one word."""

    spell: Callable[[Move], str]
    spaced: bool = False
    head: str = ""  # a pattern for what comes first, whose one group is the number of moves
    first_only: bool = False

    def read(self, space: Space[Any], words: list[str]) -> Job[Claim | None]:
        yield 0.0
        text, moves = " ".join(words), {self.spell(move): index for index, move in enumerate(space.moves)}
        head = re.match(f"{self.head}(?: |$)" if self.head else "", text)
        if head is None:
            return None
        names = text[head.end() :].split() if self.spaced else text[head.end() :]
        if not set(names) <= moves.keys():
            return None
        return Claim([moves[name] for name in names], count=head[1] if self.head else None)
