"""A known slip is a model of a program that has it: given an input, the distances that it would find."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Generic, TypeAlias

from bfsgui.formats.base import P
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems import Problem, solve

Values: TypeAlias = list[int | None]  # one case's numbers, or its route's length; None for a state never reached


class Slip(Enum):
    SWAPPED = Message("Rows and columns seem to be swapped.")
    ORIGIN = Message("Rows or columns seem to be off by one: check the bounds, and what counts from 0 and from 1.")
    MOVES = Message("A move seems to be missing or wrong: check each one, and each dx, dy pair.")
    START_UNMARKED = Message("The start does not seem to be marked as visited.")
    EXTRA_OUTPUT = Message("The right answer is there, among other output. Is debug output left in?")
    THROUGH_EXIT = Message("The search seems to walk on through an exit, where a walk ends.")
    CELLS_COUNTED = Message("Each answer is one too many: it seems to count the places on the route, not the moves.")
    STATE_KEPT = Message("A case is right alone but wrong after another: something is not reset between cases.")
    NO_MINUS_ONE = Message("What cannot be reached should be printed as -1.")
    WRONG_GOAL = Message("The search seems to aim at another goal than this problem's.")
    WRAPPING_BLANK = Message("The blank seems to wrap round the edge, from the end of one row to the next.")
    SMALL_ARRAY = Message("A long search runs past the end of an array: it is too small, or a bound is not tested.")


@dataclass(frozen=True)
class Model(Generic[P]):
    slip: Slip
    predict: Callable[[P], Job[Values]]
    lost_move: Message | None = None
    leaves_board: Callable[[P], bool] = lambda _: False  # and so may crash


def right_distance(problem: Problem) -> Job[Values]:
    return [(yield from solve(problem, whole=False)).distance]


def plus_one(values: Values, also_zero: bool) -> Values:
    return [None if value is None else value + (also_zero or value > 0) for value in values]
