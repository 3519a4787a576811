"""Inputs for Catch That Cow."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from bfsgui.checking.drafts import (
    EXAMPLE,
    FEWER_MOVES,
    GREEDY,
    NO_SEARCH,
    ONE_MOVE,
    START_ON_GOAL,
    Batch,
    Drafter,
    Edge,
    Reduction,
    Shortcut,
    fewer_cases,
    halves,
    ready,
)
from bfsgui.checking.slips import Model
from bfsgui.checking.terrain import Search, Terrain, is_small
from bfsgui.jobs import Job, in_one_step
from bfsgui.messages import Message
from bfsgui.problems.line.chase import Chase, fewest_moves
from bfsgui.problems.line.judges import Poj3278
from bfsgui.problems.line.slips import cow_models, without_back_step, without_doubling


class LineDrafter(Drafter[Chase]):
    judge: Poj3278

    def terrain(self, problem: Chase) -> Terrain | None:
        shape = (2 * max(problem.farmer, problem.cow) + 3,)
        if not is_small(shape):
            return None
        sites = {position: (position,) for position in range(*shape)}
        return Terrain(shape, Search.of(self.judge.family.space(problem), sites, needs_all=False))

    def models(self, problem: Chase, source: str) -> Iterator[Model[Chase]]:
        yield from cow_models()
        yield from self.miscounts()

    def edges(self) -> Iterator[Edge[Chase]]:
        low, high = self.judge.positions
        yield EXAMPLE, ready(Chase(5, 17))
        named = [
            (START_ON_GOAL, [(low, low), (7, 7)]),
            (ONE_MOVE, [(low, low + 1), (low + 1, low), (3, 6)]),
            (Message("The cow is behind"), [(17, 5), (9, low)]),
            (Message("Past the cow and back"), [(4, 15), (low, 31)]),
        ]
        far = [
            (Message("Past the cow and back"), [(high // 2, high - 1), (low, (1 << high.bit_length() - 1) - 1)]),
            (Message("Both ends of the range"), [(low, high), (low, high - 1), (high, low)]),
            (Message("The top of the range"), [(high, high), (high - 1, high), (high, high - 1)]),
            (Message("The top of the range"), [(high // 2, high), (high // 2 + 1, high), (3 * high // 4, high)]),
        ]
        yield from ((name, ready(Chase(*pair))) for name, pairs in named for pair in pairs)
        yield Message("The same case twice"), ready(Chase(5, 17), Chase(5, 17))
        yield from ((name, ready(Chase(*pair))) for name, pairs in far for pair in pairs)
        yield Message("The most cases"), ready(*(Chase(low + n, high - n) for n in range(self.judge.most_cases)))

    def random(self, chance: Random, level: float) -> Job[Batch[Chase]]:
        low, high = self.judge.positions
        top = min(high, int(8 + 40 * level + high ** (level**1.5)))
        cases = []
        for _ in range(chance.choice([1, chance.randint(1, self.judge.most_cases)])):
            cow = chance.randint(low, top)
            # A farmer who starts past the cow only walks back, which tests little.
            cases.append(Chase(chance.randint(low, chance.choice([top, cow, max(low, cow // 8)])), cow))
        return ready(*cases)

    def shortcuts(self) -> list[Shortcut[Chase]]:
        def unlike(guess: Callable[[int, int], int | None], chase: Chase) -> Job[bool]:
            return in_one_step(lambda: guess(chase.farmer, chase.cow) != fewest_moves(chase.farmer, chase.cow))

        guesses = {NO_SEARCH: without_doubling, GREEDY: _doubling_first, FEWER_MOVES: without_back_step}
        return [Shortcut(name, partial(unlike, guess)) for name, guess in guesses.items()]

    def reductions(self) -> list[Reduction[Chase]]:
        return [_fewer_cases, self._lower_positions]

    def weight(self, batch: Batch[Chase]) -> tuple[int, ...]:
        return sum(chase.farmer + chase.cow for chase in batch), len(batch)

    def is_large(self, batch: Batch[Chase]) -> bool:
        # Doubling takes a search far in a few moves, however near the cow is.
        return any(chase.cow > 64 or fewest_moves(chase.farmer, chase.cow) > 6 for chase in batch)

    def _lower_positions(self, batch: Batch[Chase]) -> Iterator[Batch[Chase]]:
        low = self.judge.positions[0]
        for index, chase in enumerate(batch):
            farmer, cow = chase.farmer, chase.cow
            pairs = [(low, low), (farmer // 2, cow // 2), ((farmer + 1) // 2, cow // 2), (farmer // 2, (cow + 1) // 2)]
            pairs += [(farmer - less, cow - less) for less in halves(min(farmer, cow) - low)]
            pairs += [(farmer, cow - less) for less in halves(cow - low)]
            pairs += [(farmer - less, cow) for less in halves(farmer - low)]
            pairs += [(farmer - less, cow - 2 * less) for less in halves(min(farmer, cow // 2))]
            yield from ((*batch[:index], Chase(*pair), *batch[index + 1 :]) for pair in pairs)


def _doubling_first(farmer: int, cow: int) -> int:
    moves = 0
    while 0 < farmer < cow and abs(2 * farmer - cow) < cow - farmer:
        farmer, moves = 2 * farmer, moves + 1
    return moves + abs(cow - farmer)


def _fewer_cases(batch: Batch[Chase]) -> Iterator[Batch[Chase]]:
    yield from ((chase,) for chase in batch)
    yield from fewer_cases(batch)


DRAFTER = LineDrafter
