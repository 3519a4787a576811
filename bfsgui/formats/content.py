"""All that a file or a tab holds about a problem."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from math import prod
from typing import Any, NamedTuple, Self

import numpy as np

from bfsgui.formats.base import AnyFormat, Judge
from bfsgui.formats.listing import Listing, ListingLanguage
from bfsgui.formats.reader import Reader
from bfsgui.formats.text import Text
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message
from bfsgui.search.arrays import Bools, Floats
from bfsgui.search.family import Family
from bfsgui.search.space import Space

MOST_PAGES = 200
_MOST_BYTES = 1 << 30


def check_footprint(footprint: int) -> None:
    """The editor and the reader share this limit, so whatever can be saved can be opened."""
    if footprint > _MOST_BYTES:
        raise InputError(
            Message("These boards together would take over {limit} GB of memory.", limit=_MOST_BYTES >> 30)
        )


@dataclass(frozen=True, eq=False)
class Placement:
    """Where the cells of a board lie in a picture."""

    row_edges: Floats
    col_edges: Floats
    warp: Floats | None = None  # a 3 × 3 perspective from there to the picture, if that was straightened

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.row_edges) - 1, len(self.col_edges) - 1

    def points(self, cells: Floats) -> Floats:
        """The x and y of the middles of cells, each a row and a column that need not be whole."""
        y, x = (
            np.interp(cells[:, axis] + 0.5, np.arange(len(edges)), edges)
            for axis, edges in enumerate((self.row_edges, self.col_edges))
        )
        return warped(self.warp, np.column_stack([x, y]))

    def cell_at(self, point: tuple[float, float]) -> tuple[int, int]:
        """The nearest to an x and y."""
        x, y = warped(
            None if self.warp is None else np.asarray(np.linalg.inv(self.warp), np.float64), np.array([point])
        )[0]
        return int(np.searchsorted(self.row_edges[1:-1], y, "right")), int(
            np.searchsorted(self.col_edges[1:-1], x, "right")
        )


def warped(warp: Floats | None, points: Floats) -> Floats:
    if warp is None:
        return points
    moved: Floats = np.column_stack([points, np.ones(len(points))]) @ warp.T
    return moved[:, :2] / moved[:, 2:]


@dataclass(frozen=True, eq=False)
class Backdrop:
    """The picture that a maze was traced from."""

    data: bytes
    placement: Placement
    traced: Bools | None = None  # the walls as they were read, if the maze has no grid and its cells are pixels


class Sample(NamedTuple):
    """From the page that a problem was pasted with, in its judge's format."""

    input: str
    output: str


class PageView(StrEnum):
    """How a board of a set opens: in Solve, in Learn at a grain, or in Try it."""

    SOLVE = auto()
    LAYER = auto()
    STATE = auto()
    NEIGHBOUR = auto()
    TRY = auto()


@dataclass(frozen=True)
class BoardPage:
    """One board of a set."""

    board: Content | None = None  # None for the one on show, which is the set's own content
    title: str = ""
    question: str = ""
    answer: str = ""
    view: PageView = PageView.SOLVE


@dataclass(frozen=True)
class Content:
    """The cases of one family, the format chosen for them, and which is on show."""

    cases: tuple[Any, ...]
    format: AnyFormat
    current: int = 0
    backdrop: Backdrop | None = None
    sample: Sample | None = None
    thin: bool = False  # a maze's walls are drawn as lines
    pages: tuple[BoardPage, ...] = ()  # if it is the board on show of a set, whose boards may be of any families

    @classmethod
    def of_set(cls, pages: Sequence[BoardPage], shown: int) -> Content:
        """Every page has its board."""
        board = pages[shown].board
        assert board is not None
        return replace(board, pages=(*pages[:shown], replace(pages[shown], board=None), *pages[shown + 1 :]))

    @property
    def page_number(self) -> int:
        """Of the page on show, from 0."""
        return next((number for number, page in enumerate(self.pages) if page.board is None), 0)

    @property
    def page(self) -> BoardPage:
        return self.pages[self.page_number] if self.pages else BoardPage()

    def board(self, number: int) -> Content:
        """Of a page, apart from its set."""
        return (self.pages[number].board if self.pages else None) or replace(self, pages=())

    def whole_pages(self) -> list[BoardPage]:
        return [replace(page, board=self.board(number)) for number, page in enumerate(self.pages)]

    @property
    def problem(self) -> Any:
        return self.cases[self.current]

    @property
    def kind(self) -> str:
        return self.format.kind

    @property
    def family(self) -> Family[Any]:
        return self.format.family

    @property
    def cells(self) -> int:
        """How many the current board has, if it can be large."""
        return prod(self.family.shape(self.problem) or [0])

    @property
    def footprint(self) -> int:
        """With the other boards of its set."""
        return self.family.footprint(self.cases) + sum(page.board.footprint for page in self.pages if page.board)

    @property
    def freehand(self) -> Backdrop | None:
        """The picture of a maze that has no grid."""
        return self.backdrop if self.backdrop and self.backdrop.traced is not None else None

    def with_problem(self, problem: Any) -> Self:
        cases = (*self.cases[: self.current], problem, *self.cases[self.current + 1 :])
        fits = self.backdrop and self.backdrop.placement.shape == self.family.shape(problem)
        return replace(self, cases=cases, backdrop=self.backdrop if fits else None)

    def held_by(self, target: AnyFormat) -> tuple[Any, ...]:
        """The cases that one file of a format takes: all, or the current one."""
        return self.cases if target.batch else (self.problem,)

    def losses(self, target: AnyFormat) -> list[Message]:
        return next(filter(None, map(target.losses, self.held_by(target))), [])

    def named(self, target: AnyFormat) -> Self:
        """Under another format. Where that changes nothing else, it brings its own neighbour order."""
        return self._under(target) if self.losses(target) else self.adapted(target)

    def adapted(self, target: AnyFormat) -> Self:
        """As near to this as a format can say."""
        if target.batch:
            return replace(self._under(target), cases=tuple(map(target.adapt, self.cases)))
        return self._under(target).with_problem(target.adapt(self.problem))

    def _under(self, target: AnyFormat) -> Self:
        return self if target is self.format else replace(self, format=target, sample=None)


def read_text(text: str, chosen: AnyFormat) -> Job[Content]:
    """A text in a known format. Whatever is in doubt is an error."""
    reader = Reader((yield from Text.clean(text)), strict=False)
    cases = tuple((yield from chosen.read(reader)))
    for doubt in reader.notes.doubts:
        raise doubt
    return Content(cases, chosen)


def listing_of(
    content: Content, language: ListingLanguage, space: Space[Any] | None = None, whole: bool = True
) -> Listing:
    """The program for a board, searching `space`. It reads the judge's input if that can express the board.

    With `whole` it is `program` that is wanted, and without it `core`.
    """
    chosen = content.format
    judge = chosen if isinstance(chosen, Judge) and not content.losses(chosen) else None
    space = space or content.family.space(content.problem)
    made: Listing = content.family.part("listing").listing(space, judge, language, whole)
    return made
