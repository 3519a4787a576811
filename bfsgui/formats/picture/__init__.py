"""A picture of a maze as a grid of walls."""

from bfsgui.formats.picture.decoding import open_picture
from bfsgui.formats.picture.tracing import Adjustments, Tracing, trace

__all__ = ["Adjustments", "Tracing", "open_picture", "trace"]
