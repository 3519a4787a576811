"""A lesson of small boards, each with one question."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from bfsgui.drawing.language import say, tr
from bfsgui.formats.content import Content
from bfsgui.formats.examples import empty_board, written
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.ui.history import Source
from bfsgui.ui.lanes import INSTANT, Lane
from bfsgui.ui.tab import View

if TYPE_CHECKING:
    from bfsgui.ui.window import Window


@dataclass(frozen=True)
class Question:
    make: Callable[[], Job[Content]]
    asks: Message
    answer: Message
    view: View = View.SOLVE


LESSON = [
    Question(
        written("grid", "...../...../..S../...../....E"),
        Message("How many cells are exactly two moves from the start?"),
        Message("Eight. BFS finds every cell at distance 1, then every cell at distance 2, and so on."),
    ),
    Question(
        written("grid", "S.../.#../...E"),
        Message("The start's two neighbours join the queue. Which leaves it first? Step with Page Down."),
        Message("The one to the right, which joined first. First in, first out is what keeps the layers in order."),
        View.LEARN,
    ),
    Question(
        written("grid", "......./..###../..S.#E./..###../......."),
        Message("The exit is three columns away. How many moves does it take?"),
        Message("Nine, and the first goes away from the exit. BFS never guesses, so a trap does not fool it."),
    ),
    Question(
        written("grid", "S..#.../..#..../.#...E./#......"),
        Message("Can the exit be reached? How does the search know when to give up?"),
        Message("No. The queue runs empty after six cells, and the exit's distance is still −1."),
    ),
    Question(
        written("nowcoder-nc50041", "3 7/e..k.ee/**.****/e......"),
        Message("An exit ends the walk. How many of the four exits can be reached?"),
        Message("Three. The search never goes on from an exit, so the one at the top right stays hidden."),
    ),
    Question(
        partial(empty_board, 3, 3, (0, 0), (1, 1)),
        Message("How many jumps take the knight to the centre?"),
        Message("None do. Every jump from the centre would leave the board, so no jump can land on it."),
    ),
    Question(
        written("luogu-p1588", "1/5 17"),
        Message("With +1, −1 and ×2, what is the fewest moves from 5 to 17?"),
        Message("Four: 5, 4, 8, 16, 17. A state need not be a cell. BFS only needs states and moves."),
    ),
    Question(
        written("acwing-845", "1 2 3 4 5 6 8 7 x"),
        Message("Only 7 and 8 are out of place. How many slides put them right?"),
        Message("None do. A slide changes the number of inversions by 0 or 2, so one inversion never becomes none."),
    ),
]


class Lesson(QObject):
    """Its boards only stand in for the user's own, which come back when it ends."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._lane = window, Lane(self)
        self.index: int | None = None
        self._sources: list[Source] = []

    def ask(self, index: int) -> None:
        window, question = self._window, LESSON[index]

        def begin(content: Content) -> None:
            document = window.documents[content.kind]
            window.notice.on_dismiss = None
            self._sources.append(Source(example=True, displaced=document.own_version))
            document.load(Message("Start the lesson"), content, self._sources[-1])
            window.show_kind(content.kind)
            window.set_view(question.view)
            self.index = index
            window.conceal(True)

        self._lane.submit(Message("Reading…"), question.make(), begin, wait=INSTANT)

    def tell(self) -> None:
        """The question while answers are hidden, and otherwise its answer."""
        if self.index is None:
            return
        window, question, hidden = self._window, LESSON[self.index], self._window.concealed
        offers: dict[str, Callable[[], object]] = (
            {tr("Previous"): partial(self.ask, self.index - 1)} if self.index else {}
        )
        offers[tr("Show the answer") if hidden else tr("Hide the answer")] = partial(window.conceal, not hidden)
        last = self.index + 1 == len(LESSON)
        offers[tr("Finish") if last else tr("Next")] = self.end if last else partial(self.ask, self.index + 1)
        heading = tr("Question {number} of {count}.", number=self.index + 1, count=len(LESSON))
        window.notice.on_dismiss = None
        window.notice.tell(f"{heading} {say(question.asks if hidden else question.answer)}", offers)
        window.notice.on_dismiss = self.end

    def end(self) -> None:
        self.index = None
        for document in self._window.documents.values():
            document.take_back_own(Message("Finish"))
        while self._sources:
            self._sources.pop().displaced = None  # a board that undo brings back is the user's own
        self._window.conceal(self._window.presenting)
