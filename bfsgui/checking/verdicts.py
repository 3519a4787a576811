"""What judging says."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest
from typing import Any

from bfsgui.messages import Message

_SHORT = 12  # characters


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    AT_RISK = "at-risk"  # every answer was right, but the judge may still refuse it
    WRONG_ANSWER = "wrong-answer"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    RUNTIME_ERROR = "runtime-error"
    COMPILE_ERROR = "compile-error"


VERDICT_NAMES = {
    Verdict.ACCEPTED: Message("Accepted"),
    Verdict.AT_RISK: Message("At risk"),
    Verdict.WRONG_ANSWER: Message("Wrong answer"),
    Verdict.TIME_LIMIT: Message("Time limit exceeded"),
    Verdict.MEMORY_LIMIT: Message("Memory limit exceeded"),
    Verdict.OUTPUT_LIMIT: Message("Output limit exceeded"),
    Verdict.RUNTIME_ERROR: Message("Runtime error"),
    Verdict.COMPILE_ERROR: Message("Compile error"),
}


@dataclass(frozen=True, slots=True)
class WrongNumber:
    """In an output with a number for each of many states."""

    state: Any
    expected: str
    actual: str | None  # None where the output ended too soon


@dataclass(frozen=True)
class Replay:
    """Someone's route, as far as it is legal. Step i leads from state i to state i + 1."""

    states: tuple[Any, ...]
    bad_step: int | None = None  # the first that is illegal or wasteful
    illegal: bool = False  # of that step
    aimed: Any = None  # where the illegal step that ends it points, if the space can say


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    summary: Message
    case: int | None = None  # the first case that differs
    numbers: tuple[WrongNumber, ...] = ()  # the summary counts any that were left out
    route: Replay | None = None
    note: Message | None = None
    differing: tuple[str, str] | None = None  # a short answer: as given, and as it should be
    only_layout: bool = False


NO_DIFFERENCE = Judgement(Verdict.ACCEPTED, Message("The output is right."))


def wrong(summary: Message, route: Replay | None = None) -> Judgement:
    return Judgement(Verdict.WRONG_ANSWER, summary, 0, route=route)


def mismatch(expected: list[str], actual: list[str]) -> Judgement:
    if not expected:
        return wrong(Message("Expected an empty line, but found “{actual}”.", actual=excerpt(actual)))
    if not actual:
        return wrong(Message("Expected “{expected}”, but there is no output for it.", expected=excerpt(expected)))
    given, right = excerpt(actual), excerpt(expected)
    summary = Message("Expected “{expected}”, but found “{actual}”.", expected=right, actual=given)
    return replace(wrong(summary), differing=(given, right) if max(len(given), len(right)) <= _SHORT else None)


def excerpt(words: list[str]) -> str:
    """A few characters, safe to print."""
    text = " ".join(word[:41] for word in words[:21])
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:40]) + "…" * (len(text) > 40)


def at_line(line: int | None, cause: Message) -> Message:
    return Message("Line {line}: {cause}", line=line, cause=cause) if line else cause


def first_difference(right: Iterable[str], given: Iterable[str]) -> int | None:
    """The index of the first word that differs, is missing or is too many."""
    return next((index for index, (one, other) in enumerate(zip_longest(right, given)) if one != other), None)
