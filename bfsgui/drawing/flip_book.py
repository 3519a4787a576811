"""A search as one HTML file, which needs no network and fits a phone. Its script only turns pages."""

import base64
import io
from dataclasses import astuple, replace
from html import escape
from importlib.resources import files
from string import Template

from PIL import Image
from PySide6.QtCore import QSize

from bfsgui.drawing.animation import to_pillow
from bfsgui.drawing.language import tr
from bfsgui.drawing.sheets import Sheet
from bfsgui.drawing.slides import Slides
from bfsgui.drawing.sweeps import REGION_COLOURS
from bfsgui.drawing.theme import PAPER, rgb
from bfsgui.jobs import Job, stage
from bfsgui.search.trace import Grain

_MOST_PAGES = 130
_SIZE, _ZOOM = QSize(660, 770), 1.65
_HEATS, _GREY = 12, (160, 166, 178)  # the grey smooths the edges of text


def _palette() -> Image.Image:
    """Few colours keep the file small. A palette fitted to each page would lose those of small marks."""
    named = (rgb(colour) for colour in (*astuple(PAPER), *REGION_COLOURS) if isinstance(colour, str))
    heats = (rgb(PAPER.heat(step, _HEATS - 1).name()) for step in range(_HEATS))
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in dict.fromkeys([*named, *heats, _GREY]) for part in colour])
    return palette


def search_slides(sheet: Sheet) -> Job[Slides]:
    """By state where those are few enough. Without its solution, a sheet keeps the answer back."""
    family = sheet.content.family
    trace = yield from family.trace(sheet.solution or (yield from family.solve(sheet.problem)))
    grain = Grain.STATE if trace.stops(Grain.STATE) <= _MOST_PAGES else Grain.LAYER
    return Slides(sheet.content, trace, grain, concealed=sheet.solution is None)


def flip_book(sheet: Sheet, slides: Slides | None = None) -> Job[list[bytes]]:
    slides = slides or (yield from stage(search_slides(sheet), 0, 0.1))
    stops, pages, palette = slides.some_stops(_MOST_PAGES), [], _palette()
    for stop in stops:
        slide, encoded = slides.slide(stop), io.BytesIO()
        picture = to_pillow(replace(slide, sentence="").image(_SIZE, _ZOOM))
        picture = picture.quantize(palette=palette, dither=Image.Dither.NONE)
        picture.save(encoded, "WEBP", lossless=True, method=2, quality=60)  # more effort saves next to nothing
        source = f"data:image/webp;base64,{base64.b64encode(encoded.getvalue()).decode()}"
        pages.append(f'<section><p>{escape(slide.sentence)}</p><img alt="" src="{source}"></section>')
        yield 0.1 + 0.9 * len(pages) / len(stops)
    words = {
        "title": sheet.heading or sheet.board_painter.question(sheet.problem),
        "back": tr("Step back"),
        "forward": tr("Step forward"),
        "timeline": tr("Timeline"),
    }
    template = Template((files("bfsgui.resources") / "flip-book.html").read_text("utf-8"))
    return [template.substitute({key: escape(text) for key, text in words.items()}, pages="\n".join(pages)).encode()]
