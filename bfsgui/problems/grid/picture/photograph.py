"""Reads any picture of a maze on its pixels: a photograph, a round maze, a drawing by hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, dist
from typing import NamedTuple

import numpy as np
from PIL import Image

from bfsgui.formats.content import Placement
from bfsgui.jobs import Job, stage
from bfsgui.messages import Message
from bfsgui.problems.grid.picture.ends import Ends, Signs, choose_ends, find_centre
from bfsgui.problems.grid.picture.marks import Mark, find_marks
from bfsgui.problems.grid.picture.masks import Box, Mask, Point, box_of, grown, nearest_floor, stroke_widths
from bfsgui.problems.grid.picture.outline import find_mouths
from bfsgui.problems.grid.picture.pieces import find_pieces
from bfsgui.problems.grid.picture.region import find_region
from bfsgui.problems.grid.picture.strokes import FULL, darkness_of, find_strokes
from bfsgui.problems.grid.picture.tracing import (
    ENDS_REMEDY,
    WINDOW_REMEDY,
    Adjustments,
    Tracing,
    point_of,
    traced,
    without_ends,
)
from bfsgui.search.arrays import Bytes

_FIRST_LOOK, _LONGEST = 1400, 2600  # pixels a side
_NARROWEST, _AIMED_AT = 7, 10  # pixels a corridor
_OUTLINE_LEVELS = (0.27, 0.16, 0.42)  # of a wall's strength, as are these:
_LEVELS = (0.12, 0.16, 0.2, 0.24, 0.29, 0.35, 0.42, 0.5, 0.6, 0.7)
_SURE_UP_TO = 0.42
_SEAL = 0.17  # of a corridor


@dataclass(frozen=True, eq=False)
class Survey:
    """The maze in a picture, before any threshold."""

    strength: Bytes
    outside: Mask
    corridor: int
    placement: Placement
    signs: Signs
    inverted: bool

    @property
    def scale(self) -> float:
        """Pixels of the picture in one of these."""
        return float(self.placement.col_edges[1] - self.placement.col_edges[0])

    @property
    def seals(self) -> tuple[int, int]:
        """How far walls grow to close the nicks where a pen left off, and how far where corridors may be narrow."""
        return max(1, round(_SEAL * self.corridor)), self.corridor // 16

    def walls(self, level: float, seal: int) -> Mask:
        return grown(self.strength > level * FULL, seal) | grown(self.outside, int(not seal))


def working_copy(image: Image.Image, crop: Box, side: float | None = None) -> Image.Image:
    """With a longer side of some pixels, or else reduced for a first look."""
    factor = side / crop.side if side else 1 / ceil(crop.side / _FIRST_LOOK)
    size = max(8, round((crop.right - crop.left) * factor)), max(8, round((crop.bottom - crop.top) * factor))
    return image.resize(size, Image.Resampling.BICUBIC, crop, reducing_gap=1.0)


def _without(strength: Bytes, marks: list[Mark], corridor: int) -> None:
    spots = np.zeros(strength.shape, np.bool_)
    for mark in marks:
        spots[mark.pixels] = True
    strength[grown(spots, 1 + corridor // 12)] = 0


def survey(image: Image.Image, crop: Box, small: Image.Image, invert: bool, any_colour: bool) -> Job[Survey | None]:
    """`small` is the first look. Narrow corridors get a closer one."""
    strength, corridor = find_strokes(darkness_of(small, invert, any_colour))
    yield 0.2
    if corridor < _NARROWEST:
        small = working_copy(image, crop, min(_LONGEST, max(small.size) * _AIMED_AT / corridor))
        yield 0.3
        strength, corridor = find_strokes(darkness_of(small, invert, any_colour))
    first = None
    for level in _OUTLINE_LEVELS:
        found = yield from stage(_outlined(small, crop, strength.copy(), corridor, level, invert), 0.4, 1)
        if found and choose_ends(found.signs, None, None).start:
            return found
        first = first or found
    return first


def _outlined(
    small: Image.Image, crop: Box, strength: Bytes, corridor: int, level: float, invert: bool
) -> Job[Survey | None]:
    region = yield from stage(find_region(strength > level * FULL, corridor), 0, 0.6)
    if region is None or region.outside.all():
        return None
    # Measured again without the clutter, whose grain may have passed for corridors.
    box, before = box_of(~region.outside), corridor
    corridor = stroke_widths(((strength > FULL // 2) & ~region.outside)[box.area])[1]
    marks = find_marks(small, grown(~region.outside, max(3 * corridor, box.side // 20)), box.side)
    if marks or abs(corridor - before) > before / 4:
        _without(strength, marks, corridor)
        region = (yield from stage(find_region(strength > level * FULL, corridor), 0.6, 0.8)) or region
    strength[grown(region.strays, 2)] = 0
    rows, cols = (
        np.linspace(crop.top, crop.bottom, small.height + 1),
        np.linspace(crop.left, crop.right, small.width + 1),
    )
    placed: tuple[dict[str, Point], dict[str, Point]] = {}, {}
    for colour, (x, y), _ in marks:
        placed[bool(region.outside[int(y), int(x)])][colour] = point_of(Placement(rows, cols), (y - 0.5, x - 0.5))
    box = box_of(grown(~region.outside, 2 * corridor))
    placement = Placement(rows[box.top : box.bottom + 1], cols[box.left : box.right + 1])
    signs = Signs([], *placed, None, box.side * crop.side / max(small.size))
    found = Survey(strength[box.area], region.outside[box.area], corridor, placement, signs, invert)
    walls, sealed = found.walls(level, found.seals[1]), found.walls(level, max(1, corridor // 8))
    gaps = yield from stage(find_mouths(walls, sealed, found.outside), 0.8, 1)
    if placed[True] and (floors := (yield from find_pieces(~walls, diagonal=False))):
        pockets = ~floors.paint(floors.sizes() > floors.sizes().sum() / 20)
        for colour, point in placed[True].items():
            placed[True][colour] = point_of(placement, nearest_floor(pockets, placement.cell_at(point)) or (0, 0))
    centre = find_centre(found.strength > FULL // 2, ~found.outside, corridor) if len(gaps) == 1 else None
    points = [point_of(placement, gap) for gap in gaps]
    return replace(found, signs=signs._replace(gaps=points, centre=centre and point_of(placement, centre)))


def _at_level(found: Survey, ends: Ends, level: float, seal: int) -> Job[Tracing]:
    tracing = yield from traced(
        found.walls(level, seal), found.placement, ends, round(255 * (1 - level)), found.inverted
    )
    # A gap that this level shuts would snap to some other floor, perhaps behind a wall.
    pairs = zip(ends[:2], tracing.ends[:2], strict=True)
    shut = any(
        end in found.signs.gaps and end and at and dist(end, at) > found.corridor * found.scale for end, at in pairs
    )
    return replace(tracing, on_pixels=True, route=None if shut else tracing.route)


def _strongest_on(found: Survey, tracing: Tracing) -> tuple[float, float]:
    """Where a route comes nearest to passing through a wall."""
    assert tracing.route is not None
    rows, cols = tracing.route.astype(np.intp).T
    strength = grown(found.strength, 1)[rows, cols]
    return point_of(found.placement, tracing.route[strength.argmax()])


class _Rung(NamedTuple):
    length: int
    level: float
    seal: int
    tracing: Tracing


def _strictest(found: Survey, ends: Ends, levels: Sequence[float], seal: int) -> Job[_Rung | None]:
    """At the level that makes most into wall and still leaves a route, since a leak can only shorten one."""
    for index, level in enumerate(levels):
        tracing = yield from stage(_at_level(found, ends, level, seal), index / len(levels), (index + 1) / len(levels))
        if tracing.route is not None:
            return _Rung(len(tracing.route), level, seal, tracing)
    return None


def trace_pixels(found: Survey, adjustments: Adjustments, otherwise: Ends | None) -> Job[Tracing]:
    """`otherwise` are the ends that another reading found."""
    ends = choose_ends(found.signs, adjustments.start, adjustments.goal)
    ends = ends if (ends.start and ends.goal) or not otherwise else otherwise
    levels = _LEVELS if adjustments.threshold is None else (1 - adjustments.threshold / 255,)
    wide, narrow = found.seals
    best = None
    for seal in found.seals if ends.start and ends.goal else ():
        lower = [level for level in levels if not best or level < best.level]
        rung = yield from _strictest(found, ends, lower, seal)
        if rung and (not best or best.level > _SURE_UP_TO or rung.length > best.length):
            best = rung
    if best is None:
        tracing = yield from _at_level(found, ends, levels[len(levels) // 2], (wide + narrow) // 2)
        if not (ends.start and ends.goal):
            return without_ends(tracing, len(found.signs.gaps))
        return tracing.doubted(
            Message("No route joins the ends, so a passage may have been read as a wall."), WINDOW_REMEDY
        )
    length, level, seal, tracing = best
    if adjustments.threshold is not None:
        return tracing
    if level > _SURE_UP_TO:
        return tracing.doubted(
            Message("The route crosses something like a wall."), WINDOW_REMEDY, _strongest_on(found, tracing)
        )
    looser = yield from _at_level(found, ends, 1.12 * level, seal)
    if looser.route is not None and len(looser.route) < 0.85 * length:
        cause = Message("A faint wall, or a smudge, changes the route much.")
        return tracing.doubted(cause, WINDOW_REMEDY, _strongest_on(found, looser))
    if not (adjustments.start or ends.said) and length < 0.5 * min(found.outside.shape):
        return tracing.doubted(
            Message("The two gaps are so close that they may not be the ends."), ENDS_REMEDY, ends.start
        )
    return tracing
