"""Runs one command under limits on time, memory and output, without ever blocking."""

import os
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from bfsgui.checking.process_tree import ProcessTree
from bfsgui.checking.verdicts import Verdict
from bfsgui.formats.cleaning import decode
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message

WAITING = -1.0  # yielded in place of a fraction when only a child has work to do
STDIN, STDOUT, STDERR = STREAMS = ".stdin", ".stdout", ".stderr"

_ERRORS_KEPT = 1 << 16
_SEARCH_EVERY = 0.05  # seconds between looks for descendants
_SLOWEST_MACHINE = 20  # wall time for each second of processor time
_POLL = 0.001
_LONGEST_GAP = 0.008  # seconds between two measurements
_GRACE = 3.0  # seconds


@dataclass(frozen=True)
class Allowance:
    seconds: float
    memory: int = 512 << 20
    output: int = 32 << 20
    slack: float = 1.0  # it may run so many times its seconds, since this computer may be slower than the judge

    @property
    def most_seconds(self) -> float:
        return self.seconds * self.slack


@dataclass(frozen=True)
class Run:
    exceeded: Verdict | None
    status: int | None  # None when it was stopped
    seconds: float
    memory: int  # the most that was seen
    errors: str

    @property
    def succeeded(self) -> bool:
        return self.status == 0 and not self.exceeded


def run(
    command: Sequence[str], folder: Path, environment: Mapping[str, str], allowance: Allowance, given: bytes = b""
) -> Job[Run]:
    """The streams are files in `folder`, so a program that never reads, or never stops writing, cannot block us."""
    (folder / STDIN).write_bytes(given)
    for name in STDOUT, STDERR:
        (folder / name).write_bytes(b"")
    size_before = _written(folder)
    with ExitStack() as stack:
        streams = [stack.enter_context((folder / name).open("rb" if name == STDIN else "ab")) for name in STREAMS]
        try:
            tree = ProcessTree(command, folder, environment, streams)
        except OSError as error:
            cause = Message("Cannot run {name}: {cause}", name=Path(command[0]).name, cause=error.strerror)
            raise InputError(cause) from None
        stack.callback(tree.end)
        tree.limit_time(allowance.most_seconds + _GRACE)
        started = searched = progressed = time.monotonic()
        seconds = 0.0
        while True:
            tree.measure()
            status, now = tree.status(), time.monotonic()
            if tree.seconds > seconds:
                seconds, progressed = tree.seconds, now
            # A busy machine is not the program's fault, so the clock only ends one that has stopped computing.
            stalled = now - progressed > allowance.most_seconds + _GRACE
            overdue = now - started > _SLOWEST_MACHINE * allowance.most_seconds + _GRACE
            exceeded = None
            if tree.peak_memory > allowance.memory:
                exceeded = Verdict.MEMORY_LIMIT
            elif _written(folder) - size_before > allowance.output:
                exceeded = Verdict.OUTPUT_LIMIT
            elif seconds > allowance.most_seconds or (status is None and (stalled or overdue)):
                exceeded = Verdict.TIME_LIMIT
            if exceeded or status is not None:
                break
            if now - searched > _SEARCH_EVERY:
                searched = now
                tree.find_descendants()
                if os.fstat(streams[2].fileno()).st_size > allowance.output:
                    streams[2].truncate(0)  # judges ignore standard error, but it must not fill the disk
            yield WAITING
            # Measuring takes a fifth of a core, so a child that has run for longer is measured less often.
            while time.monotonic() - now < min(_LONGEST_GAP, (now - started) / 10) and tree.status() is None:
                yield WAITING
    return Run(exceeded, status, seconds, tree.peak_memory, _ends_of(folder / STDERR))


def _relayed[T](job: Job[T], react: Callable[[float], float]) -> Job[T]:
    """A job, with what `react` makes of each thing that it yields."""
    with closing(job):
        try:
            while True:
                yield react(next(job))
        except StopIteration as end:
            result: T = end.value
            return result


def patiently[T](job: Job[T], progress: Callable[[], float] = float) -> Job[T]:
    """A job that runs children, as one that sleeps while it waits for them."""

    def rest(fraction: float) -> float:
        if fraction == WAITING:
            time.sleep(_POLL)
        return progress()

    return _relayed(job, rest)


def alongside[T](job: Job[T], other: Job[object]) -> Job[T]:
    """A job's result. Another job takes turns with it, for as long as the first lasts. It waits only if both do."""
    return _relayed(job, lambda fraction: max(fraction, next(other, WAITING)))


def work_folder() -> TemporaryDirectory[str]:
    """Its path is ASCII if any usual place's is, since MinGW cannot build under a Chinese user name."""
    places = gettempdir(), *filter(None, map(os.environ.get, ("PUBLIC", "PROGRAMDATA")))
    place = next((each for each in places if each.isascii() and os.access(each, os.W_OK)), None)
    return TemporaryDirectory(prefix="bfsgui-", dir=place, ignore_cleanup_errors=True)


def _written(folder: Path) -> int:
    total = 0
    with suppress(FileNotFoundError):
        # On Windows a listing's own sizes lag behind files that are open.
        total = sum(path.stat().st_size for path in folder.iterdir() if path.name != STDERR)
    return total


def _ends_of(path: Path) -> str:
    """A compiler says what matters first, and a crash last."""
    with path.open("rb") as stream:
        head = stream.read(_ERRORS_KEPT)
        skipped = path.stat().st_size - 2 * _ERRORS_KEPT
        if skipped <= 0:
            return decode(head + stream.read(_ERRORS_KEPT))
        stream.seek(skipped, os.SEEK_CUR)
        return decode(head.rpartition(b"\n")[0] + b"\n...\n" + stream.read(_ERRORS_KEPT).partition(b"\n")[2])
