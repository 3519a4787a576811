"""Runs a built program on cases, two at a time, and judges each."""

import re
import shutil
import signal
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from bfsgui.checking.building import AS_ON_THE_JUDGE, Build
from bfsgui.checking.cases import Case, CaseStream
from bfsgui.checking.drivers import ANSWER_MARK
from bfsgui.checking.judging import as_the_judge, joined, right_answers, without_footer
from bfsgui.checking.running import STDOUT, STREAMS, WAITING, Allowance, Run, run
from bfsgui.checking.verdicts import NO_DIFFERENCE, Judgement, Verdict, excerpt, first_difference, wrong
from bfsgui.formats.cleaning import decode
from bfsgui.jobs import Job
from bfsgui.messages import Message

SIDE_BY_SIDE = 2
UNANSWERED = replace(NO_DIFFERENCE, note=Message("Inputs on which the right program failed were skipped."))
_SHOWN_OF_A_FLOOD = 1 << 12
_OUT_OF_MEMORY = re.compile(r"std::bad_alloc|^MemoryError|OutOfMemoryError", re.MULTILINE)


@dataclass(frozen=True)
class Trial:
    case: Case
    run: Run
    expected: str
    actual: str
    judgement: Judgement

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def failed(self) -> bool:
        return self.verdict is not Verdict.ACCEPTED


@dataclass(frozen=True)
class Runner:
    build: Build
    allowance: Allowance
    folder: Path
    input_files: list[str] | None  # None allows only the standard streams
    reference: Runner | None = None  # of a program that gives the answers

    def _run(self, case: Case) -> Job[tuple[Run, str]]:
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        try:
            for name in self.input_files or ():
                (folder / name).write_bytes(case.text)
            environment = self.build.environment | ({AS_ON_THE_JUDGE: "1"} if self.input_files is None else {})
            result = yield from run(self.build.command, folder, environment, self.allowance, case.text)
            most = _SHOWN_OF_A_FLOOD if result.exceeded else self.allowance.output
            printed = _read_output(folder, case.text, most, self.input_files is not None)
            return result, printed.rpartition(ANSWER_MARK)[2]
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def attempt(self, case: Case) -> Job[Trial]:
        result, actual = yield from self._run(case)
        yield 0.0
        if self.reference:
            right, expected = yield from self.reference._run(case)
            judgement = (self._mishap(result) or _differing(expected, actual)) if right.succeeded else UNANSWERED
            return Trial(case, result, expected, actual, judgement)
        answers = yield from right_answers(case.content)
        judgement = self._mishap(result) or (yield from as_the_judge(case.judge, answers, actual))
        if judgement.verdict is Verdict.WRONG_ANSWER and not actual:
            judgement = replace(judgement, summary=Message("The program printed nothing."))
        return Trial(case, result, joined(answers), actual, judgement)

    def search(self, cases: CaseStream, stop: Callable[[Trial], bool]) -> Job[Trial | None]:
        """The first trial that `stop` picks. It hears of them in the cases' order, so a seed has one outcome."""
        attempts: list[Job[Trial] | Trial] = []
        more = True
        with ExitStack() as stack:
            while more or attempts:
                busy = False
                finished = [attempt for attempt in attempts if isinstance(attempt, Trial)]
                if more and len(attempts) - len(finished) < SIDE_BY_SIDE and len(finished) < 4 * SIDE_BY_SIDE:
                    item = next(cases, None)
                    more, busy = item is not None, True
                    if isinstance(item, Case):
                        attempts.append(stack.enter_context(closing(self.attempt(item))))
                for index, attempt in enumerate(attempts):
                    if not isinstance(attempt, Trial):
                        try:
                            busy |= next(attempt) != WAITING
                        except StopIteration as end:
                            attempts[index], busy = end.value, True
                        yield 0.0
                while attempts and isinstance(first := attempts[0], Trial):
                    if stop(first):
                        return first
                    del attempts[0]
                yield 0.0 if busy else WAITING
        return None

    def _mishap(self, result: Run) -> Judgement | None:
        if result.succeeded:
            return None
        out_of_memory = _OUT_OF_MEMORY.search(result.errors)
        verdict = result.exceeded or (Verdict.MEMORY_LIMIT if out_of_memory else Verdict.RUNTIME_ERROR)
        summaries = {
            Verdict.TIME_LIMIT: Message("The program did not end within {limit:g} s.", limit=self.allowance.seconds),
            Verdict.MEMORY_LIMIT: Message("The program wanted over {limit} MB.", limit=self.allowance.memory >> 20),
            Verdict.OUTPUT_LIMIT: Message("The program printed over {limit} MB.", limit=self.allowance.output >> 20),
        }
        return Judgement(verdict, summaries.get(verdict) or _crash(result.status or 0))


def _differing(expected: str, actual: str) -> Judgement:
    right, given = (without_footer(text).split() for text in (expected, actual))
    first = first_difference(right, given)
    if first is None:
        return NO_DIFFERENCE
    return wrong(
        Message(
            "The two programs differ: “{expected}” from the right one, and “{actual}” from yours.",
            expected=excerpt(right[first : first + 21]),
            actual=excerpt(given[first : first + 21]),
        )
    )


def _crash(status: int) -> Message:
    with suppress(ValueError):
        return Message("The program crashed with {signal}.", signal=signal.Signals(-status).name)
    # Windows reports a crash as a status that people know in hexadecimal.
    return Message("The program ended with status {status}, not 0.", status=f"{status:#X}" if status > 255 else status)


def _read_output(folder: Path, given: bytes, most: int, or_a_file: bool) -> str:
    """Standard output, or else the file that the program wrote in its place."""
    others = sorted(path for path in folder.iterdir() if or_a_file and path.name not in STREAMS and path.is_file())
    for path in folder / STDOUT, *sorted(others, key=lambda path: "out" not in path.name):
        with suppress(OSError), path.open("rb") as stream:
            data = stream.read(min(most, path.stat().st_size))
            if path.name == STDOUT or data != given[:most]:
                text = decode(data)
                if without_footer(text).strip():
                    return text
    return ""
