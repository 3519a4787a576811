"""Why a judge may refuse a program whose every answer was right."""

from dataclasses import dataclass, replace
from itertools import chain

from bfsgui.checking.cases import Case, CaseMaker
from bfsgui.checking.faults import Fault, fault_in, watching
from bfsgui.checking.slips import Diagnosis
from bfsgui.checking.sources import Language, Program, file_line
from bfsgui.checking.trials import Runner, Trial
from bfsgui.checking.verdicts import at_line
from bfsgui.jobs import Job
from bfsgui.messages import Message

_SMALL_CASES, _SMALL_LEVEL = 24, 0.5


@dataclass(frozen=True)
class Risk:
    trial: Trial
    diagnosis: Diagnosis
    fault: Fault | None = None


def _files(program: Program, runner: Runner, passed: Trial) -> Job[Risk | None]:
    if passed.case.judge.uses_files or not (yield from replace(runner, input_files=None).attempt(passed.case)).failed:
        return None
    cause = Message(
        "This judge uses the standard streams, not files. Remove this, or put it under #ifndef ONLINE_JUDGE."
    )
    return Risk(passed, Diagnosis(None, at_line(line := file_line(program), cause), line))


def _indexes(program: Program, runner: Runner, maker: CaseMaker, own: list[Case]) -> Job[Risk | None]:
    watcher = (yield from watching(program, runner)) if program.language in (Language.C, Language.CPP) else None
    if watcher is None:
        return None

    def strays(trial: Trial) -> bool:
        fault = fault_in(program, watcher, trial)
        return bool(fault and (fault.out_of_range or fault.lacks_return))

    cases = (case for case in chain(own, maker.graded(_SMALL_CASES, _SMALL_LEVEL), maker.edges()))
    trial = yield from watcher.search(cases, strays)
    fault = trial and fault_in(program, watcher, trial)
    if not (trial and fault and fault.explanation):
        return None
    plain = yield from runner.attempt(trial.case)
    return Risk(replace(plain, run=trial.run), Diagnosis(None, fault.explanation, fault.line), fault)


def find_risk(program: Program, runner: Runner, first: Trial, slowest: Trial, own: list[Case]) -> Job[Risk | None]:
    risk = (yield from _files(program, runner, first)) or (
        yield from _indexes(program, runner, CaseMaker(first.case.judge), own)
    )
    if risk or slowest.run.seconds <= runner.allowance.seconds:
        return risk
    cause = Message(
        "It took {seconds:.2f} s here, over the limit of {limit:g} s. Only a faster computer would pass it.",
        seconds=slowest.run.seconds,
        limit=runner.allowance.seconds,
    )
    return Risk(slowest, Diagnosis(None, cause))
