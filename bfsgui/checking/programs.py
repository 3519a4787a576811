"""Checks a program: builds it, tests it, and shrinks and explains the first failure."""

import math
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

from bfsgui.checking.building import build
from bfsgui.checking.cases import Case, CaseMaker, CaseStream
from bfsgui.checking.compile_errors import explain_compile_error
from bfsgui.checking.diagnosis import Evidence, diagnose, survey
from bfsgui.checking.faults import Fault, find_fault
from bfsgui.checking.promises import find_breach
from bfsgui.checking.risks import find_risk
from bfsgui.checking.running import Allowance, alongside, patiently, work_folder
from bfsgui.checking.shrinking import shrink
from bfsgui.checking.slips import IGNORES_INPUT, Diagnosis
from bfsgui.checking.sources import Language, Program
from bfsgui.checking.trials import UNANSWERED, Runner, Trial
from bfsgui.checking.verdicts import Judgement, Verdict
from bfsgui.formats.base import AnyJudge
from bfsgui.formats.content import Content, Sample, read_text
from bfsgui.jobs import Job, ignore
from bfsgui.messages import InputError, Message

if TYPE_CHECKING:
    from bfsgui.checking.watching.departures import Departure
    from bfsgui.checking.watching.watch import Watch, Watcher

RANDOM_CASES = 200
_UNKNOWN_RESOURCES = 2.0, 512
_SLOW_LANGUAGE_FACTOR, _SLOW_LANGUAGE_MEGABYTES = 5, 256
_SLOWER_COMPUTER = 2.0
_TRICKY_CASES, _TRICKY_LEVEL = 10, 0.7
_SHRINKING_SECONDS = 15.0
_OWN = Message("Your board")


class Stage(Enum):
    COMPILING = Message("Compiling")
    TESTING = Message("Testing")
    INSPECTING = Message("Watching the indexes")
    SHRINKING = Message("Shrinking the failing input")
    DIAGNOSING = Message("Looking for the cause")
    WATCHING = Message("Watching the program")


@dataclass(frozen=True)
class CaseReport:
    name: Message
    verdict: Verdict
    seconds: float  # of processor time
    memory: int  # bytes, sampled: a run of a millisecond or two reads low


@dataclass(frozen=True)
class Failure:
    """The smallest failing input that was found."""

    input: str
    content: Content  # with the case that differs as its current one
    expected: str
    actual: str
    errors: str  # the program's standard error
    judgement: Judgement
    minimal: bool  # false when shrinking ran out of time
    fault: Fault | None


@dataclass(frozen=True)
class CheckResult:
    verdict: Verdict
    summary: Message
    cases: int  # up to and including the first that failed
    compile_command: str
    compiler_output: str
    source: str  # as it was checked; empty for an executable
    failure: Failure | None = None
    notes: Sequence[Message] = ()
    diagnosis: Diagnosis | None = None
    slowest: CaseReport | None = None
    peak_memory: int = 0
    allowance: Allowance | None = None
    watch: Watch | None = None  # of the failure, if the program can be watched
    watcher: Watcher | None = None  # for other inputs, if the check was given a folder that lasts

    @property
    def departure(self) -> Departure | None:
        return self.watch.departure if self.watch else None

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @property
    def line(self) -> int | None:
        """Of the source, where the trouble is."""
        fault = self.failure and self.failure.fault
        return next((each.line for each in (self.diagnosis, fault, self.departure) if each and each.line), None)

    @property
    def usage(self) -> Message | None:
        if not (self.slowest and self.allowance):
            return None
        return Message(
            "Slowest case: {seconds:.2f} s of {limit:g} s ({name}). Peak memory: {used:.0f} MB of {most} MB.",
            seconds=self.slowest.seconds,
            limit=self.allowance.seconds,
            name=self.slowest.name,
            used=max(1, self.peak_memory / 2**20),
            most=self.allowance.memory >> 20,
        )


def allowance_of(judge: AnyJudge, language: Language, time_limit: float | None = None) -> Allowance:
    seconds, megabytes = judge.resources or _UNKNOWN_RESOURCES
    if language in (Language.PYTHON, Language.JAVA):
        seconds, megabytes = seconds * _SLOW_LANGUAGE_FACTOR, megabytes + _SLOW_LANGUAGE_MEGABYTES
    return Allowance(time_limit or seconds, megabytes << 20, slack=1.0 if time_limit else _SLOWER_COMPUTER)


def check_program(
    program: Path | str,
    judge: AnyJudge,
    *,
    first: Sequence[Content] = (),
    samples: Sequence[Sample] = (),
    own: Sequence[Content] = (),
    reference: Path | str | None = None,
    seed: int = 0,
    time_limit: float | None = None,
    random_cases: int = RANDOM_CASES,
    on_case: Callable[[CaseReport], object] = ignore,
    on_stage: Callable[[Stage], object] = ignore,
    on_failure: Callable[[Failure], object] = ignore,
    folder: Path | None = None,
) -> Job[CheckResult]:
    """`program` is a file, or pasted source. Closing the job ends every process that it started.

    `on_failure` hears of the smallest failing input before its cause is looked for.
    The builds go in `folder`, or else in one that is removed at the end.
    Inputs in `first` that the judge would not give are skipped. Those in `own` are run even so, for a note and not
    a verdict. Raises InputError when a program cannot be read, or there is nothing to run it with.
    """
    if time_limit is not None and not 0 < time_limit < math.inf:
        raise InputError(Message("The time limit must be more than 0 seconds."))
    loaded = Program.load(program).for_judge(judge)
    right = None if reference is None else Program.load(reference).for_judge(judge)
    allowance = allowance_of(judge, loaded.language, time_limit)
    check = _Check(loaded, right, CaseMaker(judge, seed), samples, own, random_cases, on_case, on_stage, on_failure)
    with nullcontext(folder) if folder else work_folder() as place:
        return (yield from patiently(check.run(Path(place).absolute(), allowance, first), lambda: check.progress))


def _report(trial: Trial) -> CaseReport:
    return CaseReport(trial.case.name, trial.verdict, trial.run.seconds, trial.run.memory)


def _failure(trial: Trial, minimal: bool, fault: Fault | None) -> Failure:
    case = trial.case
    content = replace(case.content, current=trial.judgement.case or 0, format=case.judge.stand_in or case.judge)
    return Failure(
        case.text.decode(), content, trial.expected, trial.actual, trial.run.errors, trial.judgement, minimal, fault
    )


@dataclass
class _Check:
    program: Program
    reference: Program | None
    maker: CaseMaker
    samples: Sequence[Sample]
    own: Sequence[Content]
    random_cases: int
    on_case: Callable[[CaseReport], object]
    on_stage: Callable[[Stage], object]
    on_failure: Callable[[Failure], object]
    progress: float = 0.0
    count: int = 0
    peak_memory: int = 0
    notes: dict[str, Message] = field(default_factory=dict)
    given: list[Case] = field(default_factory=list)  # the user's, that the judge could give
    first_pass: Trial | None = None
    slowest: Trial | None = None

    def run(self, folder: Path, allowance: Allowance, first: Sequence[Content]) -> Job[CheckResult]:
        self.on_stage(Stage.COMPILING)
        built = yield from build(self.program, folder / "build", allowance.memory)
        summary = Message("The program does not compile.")
        result = CheckResult(
            Verdict.COMPILE_ERROR, summary, 0, built.shown_command, built.compiler_output, self.program.source
        )
        if not built.command:
            return replace(result, diagnosis=explain_compile_error(self.program, built))
        runner = Runner(built, allowance, folder, self.program.input_files(), (yield from self._referee(folder)))
        from bfsgui.checking.watching.watch import Watcher

        result = replace(result, watcher=Watcher(self.program, runner, self.maker.judge))
        self.on_stage(Stage.TESTING)
        if self.maker.judge.resources is None:
            self._note(Message("This judge's own limits are not known, so usual ones were taken."))
        failed = yield from runner.search(self._cases(first), self._count)
        result = yield from (self._explain(result, failed, runner) if failed else self._inspect(result, runner))
        if not failed:
            yield from self._try_breaches(runner)
        slowest, notes = _report(self.slowest) if self.slowest else None, list(self.notes.values())
        return replace(
            result, cases=self.count, notes=notes, slowest=slowest, peak_memory=self.peak_memory, allowance=allowance
        )

    def _referee(self, folder: Path) -> Job[Runner | None]:
        if self.reference is None:
            return None
        usual = allowance_of(self.maker.judge, self.reference.language)
        allowance = replace(usual, memory=max(usual.memory, _UNKNOWN_RESOURCES[1] << 20))
        built = yield from build(self.reference, folder / "reference", allowance.memory)
        if not built.command:
            cause = explain_compile_error(self.reference, built)
            raise InputError(
                Message("The right program does not compile. {cause}", cause=cause.message if cause else "")
            )
        return Runner(built, allowance, folder, self.reference.input_files())

    def _note(self, note: Message | None) -> None:
        if note:
            self.notes[str(note)] = note

    def _cases(self, first: Sequence[Content]) -> CaseStream:
        judge = self.maker.judge
        named = [(Message("Tried first"), content) for content in first if content.kind == judge.kind]
        for sample in self.samples:
            named.append((Message("The page's sample"), (yield from read_text(sample.input, judge))))
        for name, content in [*named, *((_OWN, content) for content in self.own)]:
            if case := (yield from self.maker.admit(name, content.held_by(judge))):
                self.given.append(case)
                yield case
        yield from self.maker.edges()
        yield from self.maker.biting(min(_TRICKY_CASES, self.random_cases // 3), _TRICKY_LEVEL)
        yield from self.maker.graded(self.random_cases)

    def _try_breaches(self, runner: Runner) -> Job[None]:
        judge = self.maker.judge
        for content in self.own:
            if breach := (yield from find_breach(replace(content, format=judge))):
                trial = yield from runner.attempt(Case.of(_OWN, judge, content.held_by(judge)))
                outcome = trial.judgement.summary
                self._note(
                    Message(
                        "The judge would not give your board, so it does not count. {breach} On it: {outcome}",
                        breach=breach,
                        outcome=outcome,
                    )
                )

    def _count(self, trial: Trial) -> bool:
        self._note(trial.judgement.note)
        if trial.judgement is UNANSWERED:
            return False
        self.count += 1
        self.progress = min(0.99, self.count / (self.random_cases + 35))  # about as many other cases as that
        self.first_pass = self.first_pass or trial
        self.slowest = max(self.slowest or trial, trial, key=lambda each: each.run.seconds)
        self.peak_memory = max(self.peak_memory, trial.run.memory)
        self.on_case(_report(trial))
        return trial.failed

    def _inspect(self, result: CheckResult, runner: Runner) -> Job[CheckResult]:
        if not (self.first_pass and self.slowest):
            raise InputError(Message("The right program failed on every input. Is this its problem?"))
        self.on_stage(Stage.INSPECTING)
        risk = yield from find_risk(self.program, runner, self.first_pass, self.slowest, self.given)
        if risk is None:
            return replace(
                result, verdict=Verdict.ACCEPTED, summary=Message("No difference in {n} case(s)", n=self.count)
            )
        summary = Message("All {n} answer(s) were right, but the judge may still refuse the program.", n=self.count)
        failure = _failure(risk.trial, True, risk.fault)
        return replace(result, verdict=Verdict.AT_RISK, summary=summary, failure=failure, diagnosis=risk.diagnosis)

    def _explain(self, result: CheckResult, failed: Trial, runner: Runner) -> Job[CheckResult]:
        """The watched copy is built meanwhile, on the other core."""
        watcher = None if runner.reference else result.watcher

        def prepare() -> Job[None]:
            with suppress(InputError):
                yield from watcher.prepare() if watcher else ()

        with closing(prepare()) as preparing:
            result, smallest = yield from alongside(self._diagnose(result, failed, runner), preparing)
            self.on_stage(Stage.WATCHING)
            yield from preparing
        with suppress(InputError):
            return replace(result, watch=(yield from watcher.watch(smallest, or_smaller=True)) if watcher else None)
        return result

    def _diagnose(self, result: CheckResult, failed: Trial, runner: Runner) -> Job[tuple[CheckResult, Trial]]:
        self.on_stage(Stage.SHRINKING)
        evidence = Evidence()
        evidence.add(failed)
        smallest, minimal = yield from shrink(failed, runner, _SHRINKING_SECONDS, evidence.add)
        self.on_failure(failure := _failure(smallest, minimal, None))
        self.on_stage(Stage.DIAGNOSING)
        yield from survey(self.maker.judge, runner, evidence)
        # An array that is too small is often overrun without harm, so only a small input can clear it of blame.
        passes = evidence.having(Verdict.ACCEPTED)
        small = [trial for trial in passes if not self.maker.drafter.is_large(trial.case.content.cases)]
        fault = yield from find_fault(self.program, runner, smallest, small)
        diagnosis = yield from diagnose(self.program, runner, evidence, smallest, fault)
        summary = smallest.judgement.summary
        if diagnosis and diagnosis.slip is IGNORES_INPUT:
            summary = Message("The output is the same whatever the input.")
        if smallest.verdict is Verdict.WRONG_ANSWER and diagnosis and fault and diagnosis.line != fault.line:
            fault = None  # mending it would not cure this
        failure = replace(failure, fault=fault)
        return replace(
            result, verdict=smallest.verdict, summary=summary, failure=failure, diagnosis=diagnosis
        ), smallest
