"""A button for each move."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QPushButton

from bfsgui.drawing.language import say
from bfsgui.search.space import ABSENT, Space
from bfsgui.ui import widgets

_MOST_BUTTONS = 30


class MovePad(QGridLayout):
    def __init__(self, chosen: Callable[[int], object]) -> None:
        super().__init__()
        self._chosen = chosen
        self.buttons: list[QPushButton] = []

    def present(self, space: Space[Any] | None, state: Any, allows: Callable[[int], bool]) -> None:
        """Without a space or a state, there are none."""
        count = min(_MOST_BUTTONS, len(space.moves)) if space and state is not None else 0
        while space and count and space.step(state, count - 1) is ABSENT:
            count -= 1
        for move in range(len(self.buttons), count):
            self.buttons.append(widgets.button("", partial(self._chosen, move)))
            self.addWidget(self.buttons[-1], 0, 0)
        for move, button in enumerate(self.buttons):
            button.setHidden(move >= count)
            if space and move < count:
                name = say(space.move_name(state, move))
                self.removeWidget(button)
                self.addWidget(button, *space.moves[move].pad)
                button.setText(name.replace("&", "&&"))
                button.setAccessibleName(name)
                button.setEnabled(allows(move))
