"""Phrases that sheets, boards and panels share."""

from bfsgui.drawing.language import tr
from bfsgui.search.trace import Grain


def moves_text(count: int) -> str:
    return tr("{n:,} move(s)", n=count)


def correction_text(given: str, right: str) -> str:
    return tr("{right}, not {given}", right=right, given=given)


def step_text(step: int, steps: int) -> str:
    return tr("Step {step:,} of {steps:,}", step=step, steps=steps)


def grain_names() -> dict[Grain, str]:
    return {Grain.LAYER: tr("By layer"), Grain.STATE: tr("By state"), Grain.NEIGHBOUR: tr("By neighbour")}
