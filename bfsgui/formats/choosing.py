"""Reads a text in a named format, or in the only one that fits it."""

from contextlib import suppress

from bfsgui.formats.base import AnyFormat
from bfsgui.formats.content import Content
from bfsgui.formats.movingai import is_movingai
from bfsgui.formats.reader import Reader
from bfsgui.formats.registry import FORMATS
from bfsgui.formats.text import SYMBOLS, Text, TextError
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message
from bfsgui.problems.puzzle.board import Puzzle


class AmbiguousError(InputError):
    """The text means different things in different formats."""

    def __init__(self, readings: list[Content]) -> None:
        super().__init__(Message("This input can be read in more than one way."))
        self.readings = readings


def read_as(text: Text, chosen: AnyFormat) -> Job[Content]:
    return Content(tuple((yield from chosen.read(Reader(text, strict=False)))), chosen)


def _readings(text: Text, judges: bool, misfits: list[tuple[TextError, AnyFormat]]) -> Job[list[Content]]:
    """Of the judges' formats or the plain ones, those that read the text."""
    readings = []
    wrong_values: list[tuple[TextError, AnyFormat]] = []
    for entry in FORMATS.values():
        if entry.guessed and entry.judge == judges:
            reader = Reader(text, strict=True)
            try:
                readings.append(Content(tuple((yield from entry.read(reader))), entry))
            except TextError as error:
                if reader.fitted or reader.offset > text.start or not judges:
                    (wrong_values if reader.fitted else misfits).append((error.with_traceback(None), entry))
    if wrong_values and not readings:
        raise _blame(*wrong_values[0])
    return readings


def _blame(error: TextError, entry: AnyFormat) -> InputError:
    error.message = Message("{cause} (Read as: {title}.)", cause=error.message, title=entry.title)
    return error


def _rivals(text: Text, reading: Content, goal_given: bool) -> list[str]:
    """Formats that people as often mean by a text that fits this one."""
    problem = reading.problem
    if isinstance(problem, Puzzle) and not goal_given and text.has(b"0") and text.rows[:, SYMBOLS].sum() == 9:
        if reading.format.id == "tiles":
            return ["luogu-p1379"] if problem.cols == 3 else []
        return [] if problem.solvable else ["tiles"]
    return {"acwing-173": ["grid"], "luogu-p1588": ["tiles"]}.get(reading.format.id, [])


def read_any(text: Text, goal_given: bool = False) -> Job[Content]:
    if is_movingai(text):
        return (yield from read_as(text, FORMATS["movingai"]))
    if not len(text.rows):
        raise InputError(Message("There is no board in the input."))
    misfits: list[tuple[TextError, AnyFormat]] = []
    readings = (yield from _readings(text, True, misfits)) or (yield from _readings(text, False, misfits))
    if not readings:
        if not text.has(b"23456789"):
            misfits = [misfit for misfit in misfits if misfit[1].id != "tiles"]
        # The format that read furthest is the likeliest to have been meant.
        raise _blame(*max(misfits, key=lambda misfit: (misfit[0].offset, misfit[1].id == "grid")))
    for rival in [rival for reading in readings for rival in _rivals(text, reading, goal_given)]:
        with suppress(InputError):
            readings.append((yield from read_as(text, FORMATS[rival])))
    if len(readings) > 1:
        raise AmbiguousError(readings)
    return readings[0]
