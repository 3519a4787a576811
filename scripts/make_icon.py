"""Draw resources/icon.png and icon.ico: layers of a search, and a route through them."""

from pathlib import Path

from PIL import Image, ImageDraw

from bfsgui.drawing.theme import LIGHT

SIDE, RIM, GAP = 1024, 96, 14
CELL = (SIDE - 2 * RIM) / 3
DISTANCES = [[0, 1, 2], [1, None, 3], [2, 3, 4]]


def centre(row: int, col: int) -> tuple[float, float]:
    return RIM + (col + 0.5) * CELL, RIM + (row + 0.5) * CELL


icon = Image.new("RGBA", (SIDE, SIDE))
draw = ImageDraw.Draw(icon)
draw.rounded_rectangle((24, 24, SIDE - 24, SIDE - 24), 170, LIGHT.wall)
for row, distances in enumerate(DISTANCES):
    for col, distance in enumerate(distances):
        if distance is not None:
            (x, y), half = centre(row, col), CELL / 2 - GAP
            draw.rounded_rectangle((x - half, y - half, x + half, y + half), 56, LIGHT.ramp_stops[distance])
draw.line([centre(0, 0), centre(0, 2), centre(2, 2)], LIGHT.route, 120, joint="curve")
draw.circle(centre(0, 0), 92, LIGHT.start, "white", 16)
draw.circle(centre(2, 2), 92, LIGHT.goal, "white", 16)

resources = Path(__file__).resolve().parents[1] / "resources"
small = icon.resize((256, 256), Image.Resampling.LANCZOS)
small.save(resources / "icon.png")
small.save(resources / "icon.ico")
