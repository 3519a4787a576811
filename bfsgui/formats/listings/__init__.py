"""A short, complete BFS program for the board on screen, in the textbook's style."""

from bfsgui.formats.content import Content
from bfsgui.formats.listings.cow import cow_listing
from bfsgui.formats.listings.grid import grid_listing
from bfsgui.formats.listings.puzzle import puzzle_listing
from bfsgui.formats.listings.template import Language, Listing
from bfsgui.problems.cow.chase import Chase
from bfsgui.problems.cow.search import PRUNED, Pruning
from bfsgui.problems.grid.board import Grid

__all__ = ["Language", "Listing", "listing"]


def listing(content: Content, language: Language, pruning: Pruning = PRUNED, whole: bool = True) -> Listing:
    """It reads the judge's input if that can express the board. Without `whole`, only `core` is complete."""
    problem = content.problem
    judge = content.format.id if content.format.judge and not content.losses(content.format) else ""
    if isinstance(problem, Grid):
        return grid_listing(problem, judge, language, whole)
    if isinstance(problem, Chase):
        return cow_listing(content.format.batch, pruning, language)
    return puzzle_listing(problem, judge, language)
