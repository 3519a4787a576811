"""Finds the line at which a program went wrong, in a sanitizer's report or a traceback."""

import re
from dataclasses import dataclass, replace

from bfsgui.checking.building import sanitized
from bfsgui.checking.running import Allowance
from bfsgui.checking.sources import Language, Program
from bfsgui.checking.trials import Runner, Trial
from bfsgui.checking.verdicts import Verdict
from bfsgui.jobs import Job
from bfsgui.messages import Message

_SANITIZER_COST = 5  # in time and memory
_CAUSE = re.compile(
    r"runtime error: (.+)|(Assertion .+ failed)|ERROR: AddressSanitizer: ([\w-]+)"
    r"|^(\w*Error\b.*)|^Exception in thread \S+ (?:java\.\w+\.)?(.+)",
    re.MULTILINE,
)
_PAST_THE_END = re.compile(r"index \d+ out of bounds|buffer-overflow|__n < this->size|IndexError|Index \d+ out of")


@dataclass(frozen=True)
class Fault:
    line: int  # from 1
    code: str  # that line of the source
    cause: str  # in the tool's own words

    @property
    def message(self) -> Message:
        return Message("Line {line}: {cause}", line=self.line, cause=self.cause)

    @property
    def past_the_end(self) -> bool:
        return bool(_PAST_THE_END.search(self.cause))


def find_fault(program: Program, runner: Runner, failure: Trial) -> Job[Fault | None]:
    if failure.verdict not in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR) or not program.source:
        return None
    if program.language in (Language.C, Language.CPP):
        checked = yield from sanitized(runner.build)
        if not checked.command:  # MinGW has no sanitizers
            return None
        roomy = Allowance(_SANITIZER_COST * runner.allowance.seconds, _SANITIZER_COST * runner.allowance.memory)
        failure = yield from replace(runner, build=checked, allowance=roomy).attempt(failure.case)
    if failure.verdict is not Verdict.RUNTIME_ERROR:
        return None
    report, lines = failure.run.errors, program.source.split("\n")
    places = re.findall(rf'\b{re.escape(runner.build.source_name)}(?::|", line )(\d+)', report)
    cause = _CAUSE.search(report)
    if not places or not cause:
        return None
    line = int(places[-1 if program.language is Language.PYTHON else 0])  # Python lists the innermost call last
    return Fault(line, "".join(lines[line - 1 : line]).strip(), next(filter(None, cause.groups())).strip())
