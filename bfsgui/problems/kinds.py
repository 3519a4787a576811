"""The four problems, as the window's tabs and saved documents name them."""

from enum import StrEnum

from bfsgui.messages import Message


class Kind(StrEnum):
    KNIGHT = "knight"
    MAZE = "maze"
    COW = "cow"
    PUZZLE = "puzzle"


KIND_NAMES = {
    Kind.KNIGHT: Message("Knight"),
    Kind.MAZE: Message("Maze"),
    Kind.COW: Message("Catch That Cow"),
    Kind.PUZZLE: Message("Sliding puzzle"),
}
