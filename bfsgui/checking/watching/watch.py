"""Watches a program on one input: records it there and on a few others, which show what its tables mean."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import prod

from bfsgui.checking.cases import Case, CaseMaker
from bfsgui.checking.drafts import ready
from bfsgui.checking.judging import right_answers
from bfsgui.checking.promises import find_breach
from bfsgui.checking.sources import Program
from bfsgui.checking.terrain import Terrain
from bfsgui.checking.trials import Runner, Trial
from bfsgui.checking.verdicts import Verdict, first_difference
from bfsgui.checking.watching.departures import Departure, first_departure, wasted_work
from bfsgui.checking.watching.record import Record
from bfsgui.checking.watching.recording import MOST_STEPS, Recorder, recorder, unwatchable
from bfsgui.checking.watching.roles import Roles, find_roles
from bfsgui.checking.watching.runs import WatchedRun, pick_apart
from bfsgui.formats.base import AnyJudge
from bfsgui.formats.content import Content
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message

_MOST_INPUT = 1 << 14  # bytes
_TOO_LARGE = Message("This input is too large to watch. Put a small board on screen, and try again.")
_DIFFERS = Message(
    "The copy that records its steps behaves differently, as it would after an index out of bounds, "
    "or with a variable that is never set."
)
_SAMPLES, _DRAFTS, _SAMPLE_STEPS = 6, 150, 4000
_SAMPLE_SITES, _SAMPLE_DEPTH = range(12, 82), 3
_LEAST_SIDE, _LEAST_LENGTH = 12, 200


@dataclass(frozen=True)
class Watch:
    source: str
    run: WatchedRun
    roles: Roles
    departure: Departure | None


def _samples(maker: CaseMaker) -> Job[list[Case]]:
    """Small boards with a real search in them, and enough walls to tell rows from columns."""
    scored: list[tuple[int, Case]] = []
    for number in range(_DRAFTS):
        batch = yield from maker.drafter.random(maker.chance, 0.15 + number % 10 / 25)
        terrain = maker.drafter.terrain(batch[0]) if batch else None
        if (
            terrain
            and prod(terrain.shape) in _SAMPLE_SITES
            and (case := (yield from maker.make(Message("Small example"), ready(batch[0]))))
        ):
            scored.append((_merit(maker.drafter.terrain(case.content.problem) or terrain), case))
            if sum(merit == 4 for merit, _ in scored) == _SAMPLES:
                break
    return [case for _, case in sorted(scored, key=lambda pair: -pair[0])[:_SAMPLES]]


def _merit(terrain: Terrain) -> int:
    depth = _SAMPLE_DEPTH
    if search := terrain.search:
        depth = max(search.distances.values(), default=0) if search.needs_all else search.distance or 0
    is_mixed = not terrain.symbols or len(set(terrain.symbols.values())) > 1
    return 2 * (depth >= _SAMPLE_DEPTH) + is_mixed + (min(terrain.shape) > 2)


def _printing(record: Record, output: str, word: int) -> int:
    """The step that printed a word, counted from 0, or where the output ends if there are fewer."""
    sizes = [step.printed for step in record.steps]
    ends = [found.end() for found in re.finditer(rb"\S+", output.encode())]
    offset = ends[word] + max(0, sizes[-1] - len(output.encode())) if word < len(ends) else sizes[-1]
    return bisect_left(sizes, offset) - 1 if ends and sizes[-1] else len(sizes) - 1


def _record(recording: Recorder, maker: CaseMaker, case: Case, most_steps: int = MOST_STEPS) -> Job[WatchedRun]:
    """Of several cases in one input, the last is the one on the board."""
    terrain = maker.drafter.terrain(case.content.cases[-1])
    shape = terrain.shape if terrain else (0,)
    side = max(_LEAST_SIDE, max(shape) + 4) if len(shape) > 1 else _LEAST_SIDE
    trial, record = yield from recording.record(
        case, side, max(_LEAST_LENGTH, prod(each + 2 for each in shape)), most_steps
    )
    first = 0
    if len(case.content.cases) > 1:
        before = sum(len(answer.words) for answer in (yield from right_answers(case.content))[:-1])
        first = _printing(record, trial.actual, before - 1) + 1
    return WatchedRun(trial, record, terrain, range(min(first, len(record.steps) - 1), len(record.steps)))


def _adopt(plain: Trial, run: WatchedRun) -> bool:
    """Give a run the plain build's verdict. False if the two did not act alike."""
    recorded, run.trial = run.trial, replace(plain, actual=run.trial.actual)
    if run.record.cut_short or not plain.run.succeeded:
        return run.record.cut_short or not recorded.run.succeeded
    return recorded.run.succeeded and plain.actual == recorded.actual


def _departure(run: WatchedRun, samples: list[WatchedRun], roles: Roles) -> Departure | None:
    trial = run.trial
    if not trial.failed or trial.judgement.case not in (None, len(trial.case.content.cases) - 1):
        return None
    wrong = first_difference(trial.expected.split(), trial.actual.split()) or 0
    return first_departure(
        run, [each for each in samples if each is not run], roles, _printing(run.record, trial.actual, wrong)
    )


@contextmanager
def _contained() -> Iterator[None]:
    """Watching guesses about arbitrary programs. Where it trips, the verdict must still stand."""
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise unwatchable(Message("This could not be done, because of a fault in bfsgui.")) from error


class Watcher:
    """Watches one program on any input, for as long as its runner's folder lasts."""

    def __init__(self, program: Program, runner: Runner, judge: AnyJudge) -> None:
        self.judge, self._program, self._runner, self._maker = judge, program, runner, CaseMaker(judge)
        self._recorder: Recorder | InputError | None = None
        self._samples: list[WatchedRun] = []

    def prepare(self) -> Job[Recorder]:
        """Do what is the same for every input, once. Raises InputError if the program cannot be watched."""
        if self._recorder is None:
            try:
                with _contained():
                    made, samples = (yield from recorder(self._program, self._runner)), []
                    for case in (yield from _samples(self._maker)):
                        samples.append((yield from _record(made, self._maker, case, _SAMPLE_STEPS)))
                self._recorder, self._samples = made, samples
            except InputError as error:
                self._recorder = error
        if isinstance(self._recorder, InputError):
            raise self._recorder
        return self._recorder

    def watch_board(self, content: Content | None) -> Job[Watch]:
        """Without a board, the judge's example is watched. One that the judge would not give gets no departure."""
        batch = (content.problem,) if content else (yield from next(self._maker.drafter.edges())[1])
        case = Case.of(Message("Your board"), self.judge, batch)
        if len(case.text) > _MOST_INPUT:
            raise InputError(_TOO_LARGE)
        watch = yield from self.watch((yield from self._runner.attempt(case)))
        return replace(watch, departure=None) if (yield from find_breach(case.content)) else watch

    def watch(self, plain: Trial, or_smaller: bool = False) -> Job[Watch]:
        """`plain` is the plain build's trial. Raises InputError if the program cannot be watched on its input.

        With `or_smaller`, a small board that shows a departure is watched in place of one that is too large to.
        """
        with _contained():
            return (yield from self._watch(plain, or_smaller))

    def _watch(self, plain: Trial, or_smaller: bool) -> Job[Watch]:
        recording, runs = (yield from self.prepare()), list[WatchedRun]()
        if len(plain.case.text) <= _MOST_INPUT:
            runs.append((yield from _record(recording, self._maker, plain.case)))
            if not _adopt(plain, runs[0]):
                raise unwatchable(_DIFFERS)
        samples = [replace(sample, tables={}) for sample in self._samples]
        yield from pick_apart([*samples, *runs])
        roles = yield from find_roles([*samples, *runs])
        departure = _departure(runs[0], samples, roles) if runs else None
        is_whole = runs and runs[0].terrain and not runs[0].record.cut_short
        is_slow = plain.verdict in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)
        for sample in samples if or_smaller and not (departure or is_whole) else ():
            if _adopt((yield from self._runner.attempt(sample.trial.case)), sample) and (
                found := _departure(sample, samples, roles) or (wasted_work(sample, roles) if is_slow else None)
            ):
                sentence = Message("On a smaller board: {departure}", departure=found.message)
                return Watch(self._program.source, sample, roles, replace(found, message=sentence))
        if not runs:
            raise InputError(_TOO_LARGE)
        return Watch(self._program.source, runs[0], roles, departure)
