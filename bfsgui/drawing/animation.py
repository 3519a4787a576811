"""An animated GIF: the search and then its route, or the moves of a solution."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

import numpy as np
from PIL import GifImagePlugin, Image, ImageChops
from PySide6.QtGui import QImage

from bfsgui.drawing.grid_scene import GridScene
from bfsgui.drawing.language import tr
from bfsgui.drawing.line import LineScene
from bfsgui.drawing.sheets import board_size
from bfsgui.drawing.still import Scene, plain_scene, scene_image
from bfsgui.drawing.theme import PAPER
from bfsgui.jobs import Job, stage
from bfsgui.problems import Problem, Solution
from bfsgui.problems.cow.search import PRUNED, ChaseSolution
from bfsgui.problems.cow.trace import trace_line
from bfsgui.problems.grid.search import GridSolution
from bfsgui.problems.puzzle.search import PuzzleSolution

Frame = tuple[Scene, int]  # and its milliseconds
_WIDTH = 720
_FRAMES = 40
_SMOOTH_UP_TO = 100  # moves


def to_pillow(image: QImage) -> Image.Image:
    return Image.frombytes(
        "RGB", (image.width(), image.height()), image.constBits(), "raw", "BGRX", image.bytesPerLine()
    )


def _stops(last: int) -> list[int]:
    return sorted(set(np.linspace(0, last, _FRAMES).astype(int).tolist()))


def _pause(count: int) -> int:
    return max(60, min(500, 3000 // count))


def _grid_frames(final: GridScene, solution: GridSolution, search: bool) -> Iterator[Frame]:
    layers, moves = _stops(max(0, solution.depth)) * search, _stops(solution.distance or 0)
    for layer in layers:
        yield replace(final, reach=layer, route=None), _pause(len(layers))
    for move in moves:
        yield replace(final, travelled=move), _pause(2 * len(moves))


def _line_frames(final: LineScene, solution: ChaseSolution, search: bool) -> Job[list[Frame]]:
    trace = yield from trace_line(solution.problem, PRUNED)
    final = replace(final, span=tuple(run.target for run in final.runs))
    ends = [int(trace.layer_ends[layer]) for layer in _stops(solution.distance)] * search
    layers: list[Frame] = [
        (replace(final, runs=(), found=trace.places, queue=range(end, end)), _pause(len(ends))) for end in ends
    ]
    return layers + [(replace(final, runs=final.runs[:count]), 400) for count in range(len(final.runs))]


def _puzzle_frames(first: Scene, solution: PuzzleSolution) -> Iterator[Frame]:
    assert not isinstance(first, GridScene | LineScene)
    yield first, 800
    parts = (0.3, 0.7, 1.0) if len(solution.slides) <= _SMOOTH_UP_TO else (1.0,)
    for index, slide in enumerate(solution.slides):
        headline = f"{index + 1}. " + tr("Slide {move}", move=slide.name)
        scene = replace(
            first, tiles=solution.boards[index + 1], before=solution.boards[index], lit=(slide.tile,), headline=headline
        )
        for part in parts:
            yield replace(scene, part=part), 300 if part == 1 and len(parts) > 1 else 60


def _frames(problem: Problem, solution: Solution | None, search: bool) -> Job[list[Frame]]:
    final = plain_scene(problem, solution)
    if isinstance(solution, PuzzleSolution):
        frames = list(_puzzle_frames(final, solution))
        return [*frames[:-1], (frames[-1][0], 2500)]
    frames = []
    if isinstance(solution, GridSolution) and isinstance(final, GridScene):
        frames = list(_grid_frames(final, solution, search))
    elif isinstance(solution, ChaseSolution) and isinstance(final, LineScene):
        frames = yield from _line_frames(final, solution, search)
    return [*frames, (final, 2500)]


def _palette(samples: list[Image.Image]) -> Image.Image:
    strip = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * sample.height))
    return strip.quantize(255, Image.Quantize.FASTOCTREE)


def gif(problem: Problem, solution: Solution | None, search: bool = True) -> Job[list[bytes]]:
    """Each frame is encoded as it is drawn, and holds only the rectangle that changed."""
    frames, size = (yield from stage(_frames(problem, solution, search), 0, 0.05)), board_size(problem, _WIDTH)

    def drawn(scene: Scene) -> Image.Image:
        return to_pillow(scene_image(scene, size, PAPER))

    palette = _palette([drawn(frames[index][0]) for index in {0, ceil(len(frames) / 2) - 1, len(frames) - 1}])
    chunks: list[bytes] = []
    previous = None
    for index, (scene, milliseconds) in enumerate(frames):
        picture = drawn(scene)
        box = (
            (ImageChops.difference(picture, previous).getbbox() or (0, 0, 1, 1)) if previous else (0, 0, *picture.size)
        )
        part = picture.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
        if previous is None:
            chunks += GifImagePlugin.getheader(part, info={"loop": 0, "optimize": False})[0]
        chunks += GifImagePlugin.getdata(part, box[:2], duration=milliseconds, disposal=1)
        previous = picture
        yield 0.05 + 0.95 * index / len(frames)
    return [*chunks, b";"]
