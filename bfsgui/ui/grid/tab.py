"""The Knight and Maze tabs."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from bfsgui.drawing.language import say, tr
from bfsgui.formats.plain_grid import PlainGrid
from bfsgui.jobs import in_one_step
from bfsgui.messages import Message
from bfsgui.problems.grid import edits
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.generators import METHOD_NAMES, Method, Recipe, generate
from bfsgui.problems.grid.search import GridSolution
from bfsgui.ui import widgets
from bfsgui.ui.clipboard import copy_later, gather
from bfsgui.ui.document import Document
from bfsgui.ui.grid.canvas import GridCanvas
from bfsgui.ui.grid.corrections import corrections
from bfsgui.ui.grid.dialogs import MAX_SEED, GenerateDialog, SizeDialog
from bfsgui.ui.grid.findings import Findings
from bfsgui.ui.grid.report import grid_report, short_label
from bfsgui.ui.grid.rules_menu import RulesMenu
from bfsgui.ui.grid.tools import Tool
from bfsgui.ui.results.panel import Report
from bfsgui.ui.tab import Tab

if TYPE_CHECKING:
    from bfsgui.ui.grid.stager import GridStager

_SHAPES = (Tool.LINE, Tool.BOX, Tool.FILL)


class GridTab(Tab[Grid, GridSolution]):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._jumps = jumps = self.problem.rules.jumps
        self._recipe = Recipe(Method.RANDOM, 1, 1, 0, density=20) if jumps else Recipe(Method.BACKTRACKER, 1, 1, 0, 10)
        self._asking_for_ends = False
        self.canvas = GridCanvas(document, tr("Chessboard") if jumps else tr("Maze"))
        self.canvas.tool_used.connect(self._ask_for_ends)
        self.findings = Findings(document, self.follow_up)
        self.findings.marks_changed.connect(self._show_findings)
        self.panel.extras.insertWidget(0, self.findings)
        self.panel.moves.picked.connect(self._show_move)
        self.panel.distances.picked.connect(lambda row, col: self._show_cell((row, col)))
        self._make_tools()
        self.size_action = widgets.action(self, tr("Board size…"), self._ask_size, "Ctrl+R")
        self.rules = RulesMenu(self, document, self.canvas)
        self.generate_action = widgets.action(
            self, tr("Another like the last"), lambda: self._generate_by(self._recipe.method), "G"
        )
        methods = [
            widgets.action(self, say(METHOD_NAMES[method]), partial(self._generate_by, method)) for method in Method
        ]
        options = widgets.action(self, tr("Size, loops and seed…"), self._ask_recipe, "Ctrl+G")
        self.generators = widgets.menu(
            self, tr("Generate"), [*methods, None, self.generate_action, options, None, self.findings.open_action]
        )
        self.picture_action = widgets.action(self, tr("Route on the picture…"), self._show_picture)
        self._edits = [
            self._whole_board(Message("Invert"), edits.invert, "Ctrl+I"),
            self._whole_board(Message("Transpose"), edits.transpose, "Ctrl+T"),
            self._whole_board(Message("Clear"), edits.clear, "Ctrl+Del"),
            widgets.action(self, tr("Copy the board as text"), self._copy_board, "Ctrl+C"),
        ]
        self.tool_buttons = {
            tool: widgets.action_button(entry) for tool, entry in self.tools.items() if tool not in _SHAPES
        }
        self._shape_button = widgets.menu_button(
            widgets.menu(self, tr("Shape"), (self.tools[tool] for tool in _SHAPES))
        )
        self._shape_button.setCheckable(True)
        pen, eraser, start, goal = self.tool_buttons.values()
        editing = pen, eraser, self._shape_button, start, goal, widgets.action_button(self.size_action)
        self.assemble(self.canvas, [*editing, widgets.menu_button(self.generators)], [widgets.menu_button(self.rules)])

    def _make_tools(self) -> None:
        jumps = self._jumps
        tools = {
            Tool.PEN: (
                tr("Pen"),
                "P",
                tr("Drag from floor to draw, or from a wall to erase. Drag a piece to move it."),
            ),
            Tool.ERASER: (tr("Eraser"), "E", tr("Drag to erase.")),
            Tool.LINE: (tr("Line"), "L", tr("Drag from one end to the other. From a wall, it erases.")),
            Tool.BOX: (tr("Box"), "B", tr("Drag from corner to corner. From a wall, it erases the area.")),
            Tool.FILL: (tr("Fill"), "F", tr("Click a patch of floor or wall to turn it over.")),
            Tool.START: (
                tr("Start"),
                "S",
                tr("Click to put the start there; Shift adds another."),
            ),
            Tool.GOAL: (tr("Target"), "T", tr("Click to set or remove the target."))
            if jumps
            else (tr("Exit"), "T", tr("Click to add or remove an exit.")),
        }
        self.tools = widgets.choices(
            self, {tool: texts[0] for tool, texts in tools.items()}, self.choose_tool, Tool.PEN
        )
        for tool, (_, key, tip) in tools.items():
            self.tools[tool].setShortcut(key)
            self.tools[tool].setToolTip(tip)

    def choose_tool(self, tool: Tool) -> None:
        self.canvas.release()
        self.canvas.tool, self._asking_for_ends = tool, False
        self.tools[tool].setChecked(True)
        self._shape_button.setChecked(tool in _SHAPES)
        self._shape_button.setText(self.tools[tool].text() if tool in _SHAPES else tr("Shape"))
        self.hint_changed.emit()

    def make_stager(self) -> "GridStager":
        from bfsgui.ui.grid.stager import GridStager

        return GridStager(self, self.canvas)

    def hint(self) -> str:
        return self.tools[self.canvas.tool].toolTip()

    def _whole_board(self, label: Message, edit: Callable[[Grid], Grid], keys: str) -> QAction:
        return widgets.action(
            self, say(label), lambda: self.document.edit_later(label, in_one_step(edit, self.problem)), keys
        )

    def board_entries(self) -> list[widgets.Entry]:
        others = self.size_action, *self._edits, None, self.generators, self.rules, self.examples, self.picture_action
        return [*(self.tools.values() if self.guest is None else ()), None, *others]

    def search_entries(self) -> list[widgets.Entry]:
        return [self.findings.count_action, self.findings.glow_action, self.findings.copy_action]

    def describe(self, problem: Grid) -> str:
        ends = (
            short_label(problem, problem.cell(marks[0])) if len(marks) else "?"
            for marks in (problem.starts, problem.goals)
        )
        return " → ".join(ends)

    def report(self, solution: GridSolution) -> Report:
        return grid_report(solution)

    def conceal(self, concealed: bool) -> None:
        self.canvas.concealed = concealed
        super().conceal(concealed)

    def show_problem(self) -> None:
        grid = self.problem
        if self.solution is None:
            self.findings.forget()
        self.canvas.show_grid(grid, self.solution)
        self.size_action.setIconText(f"{grid.rows} × {grid.cols}")
        self.size_action.setToolTip(tr("Board size"))
        self.picture_action.setVisible(self.document.content.backdrop is not None)
        if not self.document.dragging and (not len(grid.starts) or self._asking_for_ends):
            self._asking_for_ends = True
            self._ask_for_ends()

    def _ask_for_ends(self) -> None:
        """A board that came without its ends takes them from the next clicks."""
        if self._asking_for_ends:
            grid = self.problem
            tool = Tool.START if not len(grid.starts) else Tool.GOAL if not len(grid.goals) else Tool.PEN
            self.choose_tool(tool)
            self._asking_for_ends = tool is not Tool.PEN

    def show_solution(self, solution: GridSolution) -> None:
        self.canvas.show_grid(solution.problem, solution)
        self.canvas.corrections = corrections(self.judgement, solution) if self.judgement else None
        if self.canvas.corrections:
            self.canvas.reveal(self.canvas.corrections.flags[0].cell)
        self.canvas.animate_jumps()
        self.findings.examine(solution)

    def _show_findings(self) -> None:
        if self.canvas.glow is not self.findings.glow or self.canvas.flags != self.findings.flags:
            self.canvas.glow, self.canvas.flags = self.findings.glow, self.findings.flags
            self.canvas.update()

    def _show_move(self, row: int) -> None:
        if self.solution and self.solution.route:
            self._show_cell(self.problem.cell(self.solution.route.cells[row + 1]))

    def _show_cell(self, cell: tuple[int, int]) -> None:
        if self.solution:
            self.canvas.chosen_cell = cell
            self.canvas.reveal(cell)
            self.canvas.update()

    def _ask_size(self) -> None:
        dialog = SizeDialog(self, self.problem.rows, self.problem.cols)

        def resize() -> None:
            job = in_one_step(edits.resize, self.problem, dialog.rows.value(), dialog.cols.value())
            self.document.edit_later(Message("Resize"), job)

        dialog.accepted.connect(resize)
        dialog.open()

    def _sized_recipe(self) -> Recipe:
        return replace(self._recipe, rows=self.problem.rows, cols=self.problem.cols)

    def _generate_by(self, method: Method) -> None:
        self._generate(replace(self._sized_recipe(), method=method, seed=random.randint(0, MAX_SEED)))

    def _ask_recipe(self) -> None:
        dialog = GenerateDialog(self, self._sized_recipe())
        dialog.accepted.connect(lambda: self._generate(dialog.recipe))
        dialog.open()

    def _generate(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self.document.edit_later(Message("Generate"), generate(recipe, self.problem), keep_backdrop=False)

    def _copy_board(self) -> None:
        copy_later(self.copier, gather(PlainGrid().rows_of(self.problem)))

    def _show_picture(self) -> None:
        from bfsgui.ui.files.pictures import RouteOnPicture  # Pillow costs start-up time

        if (backdrop := self.document.content.backdrop) and self.solution:
            RouteOnPicture(self, backdrop, self.solution, Path(f"{self.stem()}-route")).open()
