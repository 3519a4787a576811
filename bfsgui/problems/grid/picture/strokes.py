"""How much each pixel looks like a wall, in any light: by how far it is below the paper round it."""

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from bfsgui.problems.grid.picture.masks import grown, stroke_widths
from bfsgui.search.arrays import Bytes

FULL = 200  # the strength of a usual wall
_BLOCK = 4  # pixels; the paper and the light change slowly, so they are measured in blocks
_DARKEST_PAPER = 0.6  # of the lightest; on anything darker, grain would pass for strokes


def darkness_of(image: Image.Image, light_walls: bool, any_colour: bool) -> Image.Image:
    """One channel in which walls are dark. With `any_colour`, a strong colour counts as much as black."""
    image = ImageOps.invert(image) if light_walls else image
    if image.mode == "L":
        return image
    red, green, blue = image.split()
    pick = ImageChops.darker if any_colour else ImageChops.lighter
    return pick(pick(red, green), blue)


def has_light_strokes(image: Image.Image) -> bool:
    """Strokes cover less than their ground, so they are the long tail of the detail."""
    grey = image.convert("L")
    detail = np.asarray(grey, np.float32) - np.asarray(grey.filter(ImageFilter.BoxBlur(max(grey.size) // 30 + 1)))
    detail = detail[::2, ::2]
    return bool((detail * detail * detail).mean() > 0.3 * detail.std() ** 3)


def _blocks(values: Bytes) -> Bytes:
    return grown(values, _BLOCK // 2)[_BLOCK // 2 :: _BLOCK, _BLOCK // 2 :: _BLOCK]


def _spread(blocks: Bytes, shape: tuple[int, ...]) -> Bytes:
    box = 0, 0, min(shape[1] / _BLOCK, blocks.shape[1]), min(shape[0] / _BLOCK, blocks.shape[0])
    return np.asarray(Image.fromarray(blocks).resize((shape[1], shape[0]), Image.Resampling.BILINEAR, box))


def _depth(shades: Bytes, lightest: Bytes, window: int) -> Bytes:
    """The share of the paper's light that is missing. Whatever is wider than the window, such as a table, is paper."""
    radius = max(1, window // (2 * _BLOCK))
    paper = _spread(~grown(~grown(lightest, radius), radius + 1), shades.shape)  # or its edge would be a stroke
    missing = (np.maximum(paper, shades) - shades) * np.float32(255)
    return np.asarray(missing / np.maximum(paper, np.uint8(1 + _DARKEST_PAPER * np.percentile(lightest, 95))), np.uint8)


def _above_floor(depth: Bytes, reach: int) -> Bytes:
    """Less the depth of the floor nearby, which blur, grain and sharpening keep from being none."""
    image, blur = Image.fromarray(depth), ImageFilter.BoxBlur(reach)
    return np.asarray(ImageChops.subtract(image, ImageChops.darker(image, image.filter(blur)).filter(blur)))


def _usual(peaks: Bytes) -> float:
    return max(12.0, float(np.median(peaks[peaks >= 0.25 * np.percentile(peaks, 99)])))


def find_strokes(channel: Image.Image) -> tuple[Bytes, int]:
    """How much of a wall each pixel is, and the usual width of a corridor."""
    shades = np.asarray(channel)
    lightest = _blocks(shades)
    broad = _depth(shades, lightest, max(shades.shape) // 5)
    wall, corridor = stroke_widths(broad > 0.5 * _usual(grown(_blocks(broad), 2)))
    depth = _depth(shades, lightest, 5 * wall + 12)  # narrow enough to follow a shadow
    depth = _above_floor(depth, max(corridor, wall))
    peaks = grown(_blocks(depth), 1 + corridor // (2 * _BLOCK))
    usual = _usual(peaks)
    depth = np.where(broad > max(170, usual), broad, depth)
    # Glare and blur fade walls in places, so each is measured against its neighbours.
    nearby = _spread(np.clip(grown(peaks, 1), max(9, 0.3 * usual), usual).astype(np.uint8), shades.shape)
    strength = np.minimum(depth * np.float32(FULL) / nearby, 255).astype(np.uint8)
    return strength, stroke_widths(strength > FULL // 2)[1]
