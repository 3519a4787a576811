"""Names a slip when exactly one explains all that a program was seen to do."""

import re
from collections.abc import Iterable
from random import Random
from typing import Any

from bfsgui.checking.cases import Case, CaseMaker, CaseStream
from bfsgui.checking.cow_slips import cow_models
from bfsgui.checking.faults import Fault
from bfsgui.checking.grid_slips import grid_models
from bfsgui.checking.judging import split_words, without_footer
from bfsgui.checking.output_slips import output_slips
from bfsgui.checking.puzzle_slips import other_goals, puzzle_models
from bfsgui.checking.routes import ROUTES, claimed_length
from bfsgui.checking.slips import Model, Slip, Values
from bfsgui.checking.sources import Program
from bfsgui.checking.trials import Runner, Trial
from bfsgui.checking.verdicts import Verdict
from bfsgui.formats.base import AnyFormat
from bfsgui.formats.content import Content
from bfsgui.formats.grid_base import GridFormat
from bfsgui.formats.limits import Prints
from bfsgui.formats.puzzle_judges import EightPuzzle
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems.puzzle.board import Puzzle, Tiles
from bfsgui.problems.puzzle.search import scramble

_SURVEY_CASES, _SURVEY_LEVEL = 48, 0.6
_ANSWERED = Verdict.ACCEPTED, Verdict.WRONG_ANSWER
# What programs print for a state that they never reached: nothing, -1, 0, "infinity" or a word.
_UNREACHED = re.compile(r"|-1|0|\d{6,}|\D+")
_BATCH = 4096


def diagnose(
    program: Program, runner: Runner, smallest: Trial, failures: list[Trial], fault: Fault | None
) -> Job[Message | None]:
    if smallest.verdict not in _ANSWERED and not fault:
        return None
    judge = smallest.case.content.format
    maker = CaseMaker(judge)
    survey: list[Trial] = []

    def hear(trial: Trial) -> bool:
        survey.append(trial)
        return trial.verdict not in _ANSWERED

    # A few failures fit many slips. More small cases, passed or failed, tell them apart.
    yield from runner.search(maker.graded(_SURVEY_CASES, _SURVEY_LEVEL), hear)
    failures = failures + [trial for trial in survey if trial.failed]
    if fault and fault.past_the_end and all(maker.family.is_large(trial.case.content.cases) for trial in failures):
        return Slip.SMALL_ARRAY.value
    if any(trial.verdict not in _ANSWERED for trial in failures):
        return None
    passes = [trial for trial in survey if not trial.failed]
    slips = yield from output_slips(failures, passes)

    goals = other_goals(judge.goal, program.source) if isinstance(judge, EightPuzzle) and judge.goal else []
    evidence = sorted(
        failures + passes, key=lambda trial: (not trial.failed, len(trial.case.text) + len(trial.expected))
    )
    for model in _models(judge, goals):
        if model.slip in slips or not (yield from _fits(model, evidence)):
            continue
        if model.slip is Slip.WRONG_GOAL and goals:
            # Of the other parity, a goal leaves every case unsolved, as many slips do. Boards near it tell.
            survey.clear()
            yield from runner.search(_near(goals, judge), hear)
            if not (yield from _fits(model, survey)):
                continue
        slips.add(model.slip)
    return slips.pop().value if len(slips) == 1 else None


def _models(judge: AnyFormat, goals: list[Tiles]) -> Iterable[Model[Any]]:
    if isinstance(judge, GridFormat):
        return grid_models(judge)
    return puzzle_models(goals) if isinstance(judge, EightPuzzle) else cow_models()


def _near(goals: list[Tiles], judge: AnyFormat) -> CaseStream:
    """These may break the judge's promise, so they are evidence and never a verdict."""
    for goal in goals:
        for distance in 2, 5:
            puzzle = yield from scramble(Puzzle(goal, goal), Random(0), distance)
            yield Case.of(Message("Near another goal"), Content((judge.adapt(puzzle),), judge))


def _fits(model: Model[Any], trials: list[Trial]) -> Job[bool]:
    for trial in trials:
        content = trial.case.content
        predicted: Values = []
        for case in content.cases:
            predicted += yield from model.predict(case)
        words = yield from split_words(without_footer(trial.actual))
        if not (yield from _agrees(predicted, words, content.format.prints)):
            return False
        yield 0.0
    return True


def _agrees(predicted: Values, words: list[str], prints: Prints) -> Job[bool]:
    if prints in ROUTES:
        length = yield from claimed_length(prints, words)
        return length == predicted[0] or (predicted == [None] and not length)
    if predicted == [None]:
        return len(words) <= 2 and all(map(_UNREACHED.fullmatch, words))
    if len(words) != len(predicted):
        return False
    for index, (value, word) in enumerate(zip(predicted, words, strict=True)):
        if not (_UNREACHED.fullmatch(word) if value is None else word == str(value)):
            return False
        if index % _BATCH == 0:
            yield 0.0
    return True
