"""Finds the line at which a program went wrong, in a sanitizer's report or a traceback."""

import re
from dataclasses import dataclass, replace

from bfsgui.checking.building import Build, sanitized
from bfsgui.checking.running import Allowance
from bfsgui.checking.sources import Language, Program
from bfsgui.checking.trials import Runner, Trial
from bfsgui.checking.verdicts import Verdict, at_line
from bfsgui.jobs import Job
from bfsgui.messages import Message

_SANITIZER_COST = 5  # in time and memory
_PASSES_TRIED = 12
_CAUSE = re.compile(
    r"runtime error: (.+)|(Assertion .+ failed)|ERROR: AddressSanitizer: ([\w-]+)"
    r"|^(\w*Error\b.*)|^Exception in thread \S+ (?:java\.\w+\.)?(.+)",
    re.MULTILINE,
)
_PAST_THE_END = re.compile(r"index \d+ out of bounds|buffer-overflow|__n < this->size|IndexError|Index \d+ out of")
_OUT_OF_RANGE = re.compile(rf"{_PAST_THE_END.pattern}|index -\d+ out of|Index -\d+ out of|buffer-underflow|__pos <")
_LACKS_RETURN = re.compile("without returning|no return statement")
_TRAPPED, _TRAPPED_EITHER_WAY = "trap", "index or return"
_RETURN_WARNING = re.compile(r"main\.cpp:(\d+):\d+: warning: (no return statement|control reaches end)")
_PLAIN_WORDS = {
    r"[Ii]ndex -\d+ out of|underflow": Message("An index is negative."),
    _OUT_OF_RANGE.pattern: Message("An index is outside its array."),
    _TRAPPED: Message("An index is outside its array. This compiler cannot say where."),
    _TRAPPED_EITHER_WAY: Message("This function can end without a return, or else some index is outside its array."),
    _LACKS_RETURN.pattern: Message(
        "A function that should return a value ends without one. Add the return, or make it void."
    ),
    r"empty\(\)": Message("Something is taken from an empty queue or list."),
    r"stack-overflow|RecursionError|StackOverflow": Message(
        "The recursion goes too deep, or a local array is too large."
    ),
    r"use-after|double-free": Message("Memory is used after it has gone, as through a reference to what was popped."),
    r"SEGV": Message("Memory outside the program is used, as by a wild index or a missing & in scanf."),
    r"FPE|ZeroDivision|by zero": Message("There is a division by zero."),
    r"EOFError|NoSuchElement": Message("More input is read than there is."),
    r"invalid literal|values to unpack|NumberFormat|InputMismatch": Message(
        "The input is not laid out as this line expects."
    ),
    r"KeyError": Message("A key is looked up that is not there."),
}
_INDEX_FIRST = re.compile(
    r"\[(\w+)\][^;{]*?(?:&&|\|\||\band\b|\bor\b)[^;{]*?(?:(?<![\w\[])\1\s*[<>]|[<>]=?\s*\1\b(?!\]))"
)


@dataclass(frozen=True)
class Fault:
    line: int | None  # from 1
    code: str  # that line of the source
    cause: str  # in the tool's own words

    @property
    def message(self) -> Message:
        return at_line(self.line, Message("{cause}", cause=self.cause))

    @property
    def past_the_end(self) -> bool:
        return bool(_PAST_THE_END.search(self.cause))

    @property
    def out_of_range(self) -> bool:
        return self.cause in (_TRAPPED, _TRAPPED_EITHER_WAY) or bool(_OUT_OF_RANGE.search(self.cause))

    @property
    def lacks_return(self) -> bool:
        """An old compiler lets that pass, and the judge's may not."""
        return bool(_LACKS_RETURN.search(self.cause))

    @property
    def explanation(self) -> Message | None:
        if self.out_of_range and _INDEX_FIRST.search(self.code):
            return at_line(self.line, Message("The array is indexed before the bounds are tested. Test them first."))
        plain = next((words for pattern, words in _PLAIN_WORDS.items() if re.search(pattern, self.cause)), None)
        return plain and at_line(self.line, plain)


def watching(program: Program, runner: Runner) -> Job[Runner | None]:
    """A runner of the same program that stops at a bad index, as Python and Java do anyway."""
    if program.language not in (Language.C, Language.CPP):
        return runner if program.source else None
    checked = yield from sanitized(runner.build)
    roomy = Allowance(
        _SANITIZER_COST * runner.allowance.seconds, _SANITIZER_COST * max(runner.allowance.memory, 256 << 20)
    )
    return replace(runner, build=checked, allowance=roomy) if checked.command else None


def _fault_at(program: Program, line: int, cause: str) -> Fault:
    return Fault(line, "".join(program.source.split("\n")[line - 1 : line]).strip(), cause)


def _trap_in(program: Program, build: Build) -> Fault:
    """A trap does not say why, but the compiler has named each function that may lack a return."""
    warnings = _RETURN_WARNING.findall(build.compiler_output)
    if not warnings:
        return Fault(None, "", _TRAPPED)
    line, warning = max(warnings, key=lambda each: each[1])  # one with no return at all, if there is any
    return _fault_at(program, int(line), _TRAPPED_EITHER_WAY if warning.startswith("control") else warning)


def fault_in(program: Program, watcher: Runner, trial: Trial) -> Fault | None:
    """In a trial of the watcher's."""
    if trial.verdict is not Verdict.RUNTIME_ERROR:
        return None
    report = trial.run.errors
    places = re.findall(rf'\b{re.escape(watcher.build.source_name)}(?::|", line )(\d+)', report)
    cause = _CAUSE.search(report)
    if not places or not cause:
        return _trap_in(program, watcher.build) if watcher.build.only_traps else None
    line = int(places[-1 if program.language is Language.PYTHON else 0])  # Python lists the innermost call last
    return _fault_at(program, line, next(filter(None, cause.groups())).strip())


def find_fault(program: Program, runner: Runner, failure: Trial, passes: list[Trial]) -> Job[Fault | None]:
    """One that also occurs where the answer is right is not blamed for a wrong one."""
    watcher = yield from watching(program, runner)
    if watcher is None or (watcher is runner and failure.verdict is not Verdict.RUNTIME_ERROR):
        return None
    if failure.verdict not in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR):
        watcher = replace(watcher, allowance=replace(watcher.allowance, seconds=runner.allowance.seconds))
    fault = fault_in(program, watcher, failure if watcher is runner else (yield from watcher.attempt(failure.case)))
    for trial in passes[:_PASSES_TRIED] if fault and failure.verdict is Verdict.WRONG_ANSWER else ():
        other = fault_in(program, watcher, (yield from watcher.attempt(trial.case)))
        if other and fault and other.line == fault.line:
            return None
    return fault
