"""The dialogs of the grid tabs: generator and neighbour order."""

import random
from itertools import pairwise

from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.problems.grid.generators import CARVERS, METHOD_NAMES, Method, Recipe
from bfsgui.search.steps import Step, step_arrow, step_name
from bfsgui.ui import widgets
from bfsgui.ui.size_dialog import SizeDialog

MAX_SEED = 999_999


class GenerateDialog(SizeDialog):
    def __init__(self, parent: QWidget, recipe: Recipe, thin: bool | None) -> None:
        """`thin` is None where walls cannot be."""
        rows, cols = ((side + 1) // 2 if thin else side for side in (recipe.rows, recipe.cols))
        super().__init__(parent, rows, cols, tr("Generate"))
        self.thin = QCheckBox(tr("Thin walls, with the size in rooms"))
        self.thin.setChecked(bool(thin))
        names = (say(METHOD_NAMES[method]) for method in Method)
        self.method = widgets.combo(tr("Method"), names, list(Method).index(recipe.method))
        self.loops = widgets.number_box(tr("Loops"), 0, 100, recipe.loops, "%")
        self.density = widgets.number_box(tr("Walls"), 0, 100, recipe.density, "%")
        self.seed = widgets.number_box(tr("Seed"), 0, MAX_SEED, recipe.seed)
        self.solvable = QCheckBox(tr("Make it solvable"))
        self.solvable.setChecked(recipe.solvable)
        reroll = widgets.button(tr("Another"), lambda: self.seed.setValue(random.randint(0, MAX_SEED)))
        self.form.insertRow(0, tr("Method"), self.method)
        self.form.addRow(tr("Loops"), self.loops)
        self.form.addRow(tr("Walls"), self.density)
        self.form.addRow(tr("Seed"), widgets.row(self.seed, reroll))
        self.form.addRow(self.solvable)
        self.form.insertRow(3, self.thin)
        self.form.setRowVisible(self.thin, thin is not None)
        order = self.method, self.rows, self.cols, self.thin, self.loops, self.density, self.seed, reroll, self.solvable
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self.rows.setFocus()
        self.method.currentIndexChanged.connect(self._show_settings)
        self._show_settings()

    def _show_settings(self) -> None:
        self.form.setRowVisible(self.loops, self.recipe.method in CARVERS)
        self.form.setRowVisible(self.density, self.recipe.method is Method.RANDOM)

    @property
    def recipe(self) -> Recipe:
        rows, cols, seed, loops, density = (
            box.value() for box in (self.rows, self.cols, self.seed, self.loops, self.density)
        )
        rows, cols = (2 * side - 1 if self.thin.isChecked() else side for side in (rows, cols))
        return Recipe(
            list(Method)[self.method.currentIndex()], rows, cols, seed, loops, density, self.solvable.isChecked()
        )


class OrderDialog(widgets.Dialog):
    def __init__(self, parent: QWidget, steps: tuple[Step, ...]) -> None:
        super().__init__(parent, tr("Neighbour order"))
        self._steps = {f"{step_arrow(step)}  {say(step_name(step))}": step for step in steps}
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Neighbour order"))
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        for text in self._steps:
            self.list.addItem(QListWidgetItem(text))
        self.list.setCurrentRow(0)
        self.earlier = widgets.button(tr("Earlier"), lambda: self._shift(-1))
        self.later = widgets.button(tr("Later"), lambda: self._shift(1))
        why = widgets.label(
            tr("Of several shortest routes, the search finds the first in this order."), "faint", wrap=True
        )
        self.lay_out(why, widgets.row(self.list, widgets.column(self.earlier, self.later, None)))

    def _shift(self, by: int) -> None:
        row = self.list.currentRow()
        if 0 <= row + by < self.list.count():
            self.list.insertItem(row + by, self.list.takeItem(row))
            self.list.setCurrentRow(row + by)

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(self._steps[self.list.item(row).text()] for row in range(self.list.count()))
