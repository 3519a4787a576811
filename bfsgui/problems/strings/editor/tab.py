"""Strings that are typed, or whose tiles are turned and swapped."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, cast

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QBoxLayout, QLineEdit

from bfsgui.drawing.language import say, tr
from bfsgui.formats.cleaning import folded
from bfsgui.messages import Message
from bfsgui.problems.strings.board import Rewriting
from bfsgui.problems.strings.painter.board import end_tiles
from bfsgui.problems.strings.rules import StringRules
from bfsgui.search.space import Space
from bfsgui.ui import widgets
from bfsgui.ui.document import Document
from bfsgui.ui.exercise_tab import ExerciseTab, SweepCanvas
from bfsgui.ui.learn.learn_view import LearnView
from bfsgui.ui.tools import Gesture

_ENDS = "start", "goal"
_LONGEST_TYPED = 30_000  # characters; a longer list, or one with commas in its words, is edited as the judge's input


def _words_in(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,→]+", text.replace("->", " ")))


class TileSpot(NamedTuple):
    end: str  # one of _ENDS
    at: int


class StringCanvas(SweepCanvas[TileSpot]):
    spots_are_states = takes_clicks = False

    def spot_at(self, point: QPointF) -> TileSpot | None:
        ends = zip(_ENDS, end_tiles(self.document.problem, self.area), strict=True)
        return next(
            (TileSpot(end, at) for end, boxes in ends for at, box in enumerate(boxes) if box.contains(point)), None
        )

    def moves_at(self, spot: TileSpot, space: Space[Any], state: Any) -> list[int]:
        return []

    def begin(self, spot: TileSpot, shift: bool) -> Gesture[TileSpot] | None:
        """A click turns a tile to the next symbol that is allowed there; a drag swaps two."""
        problem, rules = self.document.problem, self.document.problem.rules
        word = getattr(problem, spot.end)
        if spot.end == "start" and rules.fixed_start:
            return None

        def first_allowed(words: Iterable[str]) -> Rewriting:
            changed = (replace(problem, **{spot.end: each}) for each in words)
            return cast(Rewriting, next((each for each in changed if not rules.flaw(each)), problem))

        def reach(shown: Rewriting, other: TileSpot) -> Rewriting:
            if other == spot:
                before, _, after = (rules.symbols[:: -1 if shift else 1]).partition(word[spot.at])
                return first_allowed(word[: spot.at] + symbol + word[spot.at + 1 :] for symbol in after + before)
            swapped = {spot.at: other.at, other.at: spot.at}
            return (
                first_allowed(["".join(word[swapped.get(at, at)] for at in range(len(word)))])
                if other.end == spot.end
                else shown
            )

        return Gesture(Message("Edit"), reach)


class StringTab(ExerciseTab[Rewriting]):
    def __init__(self, document: Document) -> None:
        super().__init__(document, StringCanvas(document))
        self._rules = rules = cast(StringRules, self.problem.rules)
        names = {
            "start": "" if rules.fixed_start else tr("Start"),
            "goal": tr("Goal"),
            "words": say(rules.words_name or ""),
        }
        self.boxes = {key: QLineEdit(maxLength=_LONGEST_TYPED) for key, name in names.items() if name}
        for key, box in self.boxes.items():
            box.setAccessibleName(names[key])
            box.setMinimumWidth(self.font().pixelSize() * 5)
            box.setMaximumWidth(self.font().pixelSize() * (40 if key == "words" else 8))
            box.textEdited.connect(self._typed)
            box.editingFinished.connect(partial(document.end_drag, Message("Edit")))
            box.returnPressed.connect(self.setFocus)
        self._typing = False
        self._in_boxes: Rewriting | None = None
        self.complaint = widgets.label(role="error", wrap=True)
        self.complaint.setContentsMargins(10, 0, 10, 4)
        self.complaint.hide()
        self.assemble([*map(widgets.labelled, self.boxes.values()), widgets.action_button(self.random)])
        self.tool_row.setStretchFactor(self.tools_bar, 9 * ("words" in self.boxes))
        cast(QBoxLayout, self.toolbar.layout()).insertWidget(1, self.complaint)

    def _read_boxes(self) -> Rewriting:
        texts = {key: folded(box.text()).strip() for key, box in self.boxes.items() if not box.isReadOnly()}
        words = {"words": _words_in(texts.pop("words"))} if "words" in texts else {}
        return replace(self.problem, **cast(dict[str, Any], texts | words))

    def _typed(self) -> None:
        """What is half typed stays in its box, and the board stays as it was."""
        flaw = self._rules.flaw(typed := self._read_boxes())
        widgets.show_text(self.complaint, say(flaw[1]) if flaw else "")
        self._typing = True
        self.document.drag_to(self.document.before_drag.content.problem if flaw else typed)
        self._typing = False

    def make_learn_view(self) -> LearnView:
        view = super().make_learn_view()
        view.pages.setCurrentIndex(1)
        return view

    def hint(self) -> str:
        return tr("Type the strings above. Click a tile to turn it, or drag it onto another to swap them.")

    def show_problem(self) -> None:
        problem = self.problem
        if problem != self._in_boxes and not self._typing:
            for key, box in self.boxes.items():
                box.setText(text := problem.words_text if key == "words" else getattr(problem, key))
                box.setReadOnly(len(text) > _LONGEST_TYPED or (key == "words" and _words_in(text) != problem.words))
                box.setCursorPosition(0)
            self.complaint.hide()
        self._in_boxes = problem
        super().show_problem()
