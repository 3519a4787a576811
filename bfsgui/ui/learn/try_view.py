"""The Try it view: play by hand, against the fewest moves."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.messages import Message
from bfsgui.problems import Problem, Solution, playing
from bfsgui.ui import widgets
from bfsgui.ui.document import Document
from bfsgui.ui.lanes import INSTANT, Lane
from bfsgui.ui.learn.stager import Stager
from bfsgui.ui.notices import Progress
from bfsgui.ui.results.panel import moves_text

_MOST_OPTIONS = 8


def _name(option: playing.Option) -> str:
    return option.name if isinstance(option.name, str) else say(option.name)


class TryView(QWidget):
    below = None

    def __init__(self, document: Document, stager: Stager[Any, Any]) -> None:
        super().__init__()
        self._document, self.stager, self._lane = document, stager, Lane(self)
        self.trail: list[Problem] = []
        self._left: list[int | None] = []  # the fewest moves from each position of the trail, where that is known
        self._start: Problem | None = None
        self._outlook: Solution | None = None
        self._wants_hint = self._concealed = False
        self.headline, self.detail = widgets.label(role="answer"), widgets.label(wrap=True)
        self.verdict = widgets.label(role="sentence", wrap=True)
        self.verdict.setFixedHeight(round(self.fontMetrics().lineSpacing() * 4))
        self._options = [widgets.button("", partial(self._take_option, index)) for index in range(_MOST_OPTIONS)]
        self._pad = QGridLayout()
        for option in self._options:
            self._pad.addWidget(option, 0, 0)
        self._hint = widgets.action(self, tr("Hint"), self._ask_hint, "F2")
        self._back = widgets.action(self, tr("Take back"), self.take_back, "Backspace")
        self._restart = widgets.action(self, tr("Start again"), self._begin)
        actions = self._hint, self._back, self._restart
        self.entries: list[widgets.Entry] = [*actions]
        self.tools = widgets.frame(widgets.row(*map(widgets.action_button, actions), spacing=5))
        parts = self.headline, self.detail, self.verdict, self._pad, Progress(self._lane), None
        self.setLayout(widgets.column(*parts, margins=(16, 10)))

    def hint(self) -> str:
        return tr("Move with a click, the arrow keys or the buttons.")

    def refresh(self) -> None:
        """The game goes on for as long as the board is the same."""
        if self.trail and self._start is self._document.problem:
            self.stager.play(self.go)
            self._judge()
        else:
            self._begin()

    def _begin(self) -> None:
        self._lane.stop()
        self.trail, self._left, self._outlook = [], [], None
        self._start = self._document.problem
        self.stager.play(self.go)
        if solution := self._document.solution:
            self.trail, self._left = [playing.opening(solution)], [None]
            self._judge()
        else:
            self._show()

    def leave(self) -> None:
        self._lane.stop()

    def conceal(self, concealed: bool) -> None:
        self._concealed = concealed
        self._show()

    def go(self, after: Problem) -> None:
        """Does nothing unless one move leads there."""
        if (
            self.trail
            and not playing.is_won(self.trail[-1])
            and any(o.after == after for o in playing.options(self.trail[-1]))
        ):
            self.trail.append(after)
            self._left.append(None)
            self._judge()

    def _take_option(self, index: int) -> None:
        if after := playing.options(self.trail[-1])[index].after:
            self.go(after)

    def take_back(self) -> bool:
        if len(self.trail) < 2:
            return False
        del self.trail[-1], self._left[-1]
        self._judge()
        return True

    def _ask_hint(self) -> None:
        self._wants_hint = True
        self._show()

    def _judge(self) -> None:
        job = playing.outlook(self.trail[-1], self._outlook or self._document.solution)
        self._outlook, self._wants_hint = None, False
        self._lane.submit(Message("Searching…"), job, self._judged, wait=INSTANT)
        if self._outlook is None:
            self._show()

    def _judged(self, solution: Solution) -> None:
        self._outlook = solution
        self._left[-1] = solution.distance if solution.optimal else None
        self._show()

    def _verdict(self, hint: Problem | None) -> str:
        made, fewest, here = len(self.trail) - 1, self._left[0], self.trail[-1]
        if playing.is_won(here):
            if fewest is None:
                return tr("Solved")
            return (
                tr("Solved in the fewest moves!")
                if made == fewest
                else tr("Solved, with {n:,} move(s) too many.", n=made - fewest)
            )
        if self._outlook and self._outlook.distance is None:
            return tr("No route leads from here to a goal.")
        if hint:
            return tr("Hint: {move}", move=next(_name(o) for o in playing.options(here) if o.after == hint))
        before, now = self._left[-2] if made else None, self._left[-1]
        if before is None or now is None:
            return ""
        if now < before:
            return tr("Good: that is a move on a shortest route from where you were.")
        return "⚠ " + tr("That move lost ground: it costs {n} extra move(s).", n=now + 1 - before)

    def _show(self) -> None:
        options = playing.options(self.trail[-1]) if self.trail else []
        over = not self.trail or playing.is_won(self.trail[-1])
        for index, button in enumerate(self._options):
            button.setHidden(index >= len(options))
            for option in options[index : index + 1]:
                self._pad.removeWidget(button)
                self._pad.addWidget(button, *option.place)
                button.setText(_name(option))
                button.setAccessibleName(_name(option))
                button.setEnabled(option.after is not None and not over)
        self._back.setEnabled(len(self.trail) > 1)
        self._hint.setEnabled(not over)
        if not self.trail:
            self.headline.setText(tr("Searching…"))
            self.detail.clear()
            self.verdict.clear()
            return
        if self._left[0] is None and (solution := self._document.solution) and solution.optimal:
            self._left[0] = solution.distance
        hint = playing.best_next(self._outlook) if self._wants_hint and self._outlook else None
        fewest = self._left[0]
        self.headline.setText(moves_text(len(self.trail) - 1))
        known = fewest is not None and not self._concealed
        self.detail.setText(tr("made so far; the fewest is {fewest:,}", fewest=fewest) if known else tr("made so far"))
        self.verdict.setText(self._verdict(hint))
        self.stager.show_game(self.trail, hint)
