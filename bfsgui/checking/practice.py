"""Fresh boards to work by hand, of a size and a difficulty."""

from collections.abc import Iterable
from random import Random
from typing import Any

from bfsgui.checking.drafts import Brief
from bfsgui.formats.base import AnyFormat, Judge
from bfsgui.formats.content import Content
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message

_CANDIDATES, _TRIES = 7, 400
_RANKED_CELLS = 40_000  # of a larger board, the first candidate is taken


def practice_board(
    like: Content, formats: Iterable[AnyFormat], chance: Random, brief: Brief, others: Iterable[Any] = ()
) -> Job[Any]:
    """A board with an answer, unlike `others`. Of a few candidates, the more difficult have the longer searches."""
    judge = next(each for each in (like.format, *formats) if isinstance(each, Judge))
    drafter, family, seen = like.family.part("cases").DRAFTER(judge), like.family, [like.problem, *others]
    ranked: list[tuple[int, int, Any]] = []
    for _ in range(_TRIES):
        problem = yield from drafter.practice(like.problem, chance, brief)
        if problem is None or problem in seen or not like.format.belongs(problem):
            continue
        solution = yield from family.solve(problem, whole=False)
        if solution.visited > 3 and drafter.has_answer(solution):
            ranked.append((solution.distance or 0, solution.visited, problem))
            seen.append(problem)
        if len(ranked) == (_CANDIDATES if like.cells < _RANKED_CELLS else 1):
            break
    if not ranked:
        raise InputError(Message("No further board of this size could be made. Choose a larger size."))
    return sorted(ranked, key=lambda each: each[:2])[round(brief.difficulty * (len(ranked) - 1))][2]
