"""The canvas and the tab of any exercise with a coded space."""

from dataclasses import replace
from random import Random
from typing import Any, cast

from PySide6.QtGui import QAction, QPainter

from bfsgui.checking.drafts import Brief
from bfsgui.checking.practice import practice_board
from bfsgui.drawing.language import say, tr
from bfsgui.drawing.painter import painter_of
from bfsgui.drawing.sweeps import SweepPainter, SweepScene, timeline
from bfsgui.drawing.theme import Theme
from bfsgui.drawing.wording import step_text
from bfsgui.messages import Message
from bfsgui.search.coded import CodedSpace
from bfsgui.search.solution import Solution
from bfsgui.search.sweep import Sweep
from bfsgui.ui import widgets
from bfsgui.ui.canvas import BoardCanvas
from bfsgui.ui.document import Document
from bfsgui.ui.history import Provenance
from bfsgui.ui.learn.learn_view import LearnView
from bfsgui.ui.player import Player
from bfsgui.ui.results.panel import Summary
from bfsgui.ui.tab import AnyTab, Tab
from bfsgui.ui.tools import DragTool, Gesture


class SweepCanvas[Spot](BoardCanvas[Spot]):
    def __init__(self, document: Document) -> None:
        super().__init__(say(document.kind.name))
        self.document, self.board_painter = document, cast(SweepPainter[Any], painter_of(document.kind.family))
        self.shown: SweepScene[Any] = SweepScene(document.problem)
        self.own_tool = DragTool[Spot](self, document, self.begin)

    def scene(self) -> SweepScene[Any]:
        scene: SweepScene[Any] = self.borrowed_scene or self.shown
        return scene

    def begin(self, spot: Spot, shift: bool) -> Gesture[Spot] | None:
        """What a drag from a spot does in Solve."""
        raise NotImplementedError

    def paint(self, painter: QPainter, theme: Theme) -> None:
        self.board_painter.paint(painter, self.area, self.scene(), theme)


def exercise_summary(solution: Solution[Any, Any]) -> Summary:
    rules, visited = solution.problem.rules, tr("{n:,} state(s) visited", n=solution.visited)
    if rules.result(solution) is None:
        why = tr("The walker cannot stand on the start.") * (rules.playable and not solution.visited)
        wanted = tr("The judge wants “{output}”.", output=rules.no_answer)
        return Summary(tr("No solution"), f"{why} {wanted}".strip(), visited)
    return Summary(say(rules.brief(solution)), say(rules.asks), visited)


def random_action(tab: AnyTab) -> QAction:
    """It puts in a board of a size to look at, that keeps the promises and has an answer."""

    def draw() -> None:
        job = practice_board(tab.document.content, tab.kind.formats, Random(), Brief())
        tab.document.replace_later(Message("Random"), job, Provenance.SUPPLIED)

    return widgets.action(tab, tr("Random"), draw, "G")


class _ExerciseLearnView(LearnView):
    def trace_changed(self) -> None:
        if space := self.trace and self.trace.space:
            self.page_bar.setHidden(space.weighted or cast(CodedSpace, space).floods)  # those have no tree to show


class ExerciseTab[P](Tab[P, Sweep[P]]):
    """Its player walks the route or, where there is none, lets the search spread. It rests at the end."""

    canvas: SweepCanvas[Any]

    def __init__(self, document: Document, canvas: SweepCanvas[Any]) -> None:
        super().__init__(document, canvas)
        self.player = self.below = Player(tr("Play"))
        self.player.moved.connect(self._move_to)
        self.panel.moves.picked.connect(lambda row: self.player.go_to(row + 1))
        self.random = random_action(self)
        self.entries: list[widgets.Entry] = []  # of the Board menu

    def board_entries(self) -> list[widgets.Entry]:
        return [*self.entries, self.random, None, self.examples]

    def search_entries(self) -> list[widgets.Entry]:
        return self.player.entries

    def make_learn_view(self) -> LearnView:
        return _ExerciseLearnView(self.document, self.canvas)

    def summary(self, solution: Sweep[P]) -> Summary:
        return exercise_summary(solution)

    def conceal(self, concealed: bool) -> None:
        super().conceal(concealed)
        self._show_step()

    def show_problem(self) -> None:
        if self.solution is None:
            self.player.reset(0)
        self._show_step()

    def show_solution(self, solution: Sweep[P]) -> None:
        length = timeline(solution)
        self.player.pace = max(3, length / 10)
        self.player.reset(length, length - self.document.playhead.move)
        has_moves = bool(solution.routes) or self.document.kind.playable
        self.panel.pages.setTabVisible(0, has_moves)
        self.panel.copy_button.setVisible(bool(solution.routes))
        if solution.space.floods:
            self.panel.pages.setTabText(1, tr("Regions"))
        self._show_step()

    def point_out(self, state: Any) -> None:
        self.canvas.shown = replace(self.canvas.shown, here=state)
        self.canvas.reveal(state)
        self.canvas.update()

    def _move_to(self, position: int) -> None:
        self.document.playhead.move = self.player.length - position
        self._show_step()

    def _show_step(self) -> None:
        canvas, solution, judgement = self.canvas, self.solution, self.document.judgement
        position, length = self.player.position, self.player.length
        if solution is None or (self.concealed and position == length):
            canvas.shown = SweepScene(self.problem)
        elif judgement and position == length:
            canvas.shown = canvas.board_painter.judged_scene(solution, judgement)
        else:
            canvas.shown = canvas.board_painter.scene_at(solution, position)
        self.player.caption.setText("" if self.concealed else step_text(position, length))
        canvas.update()
