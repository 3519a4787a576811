"""Every text format. A new one is a class, and an entry here."""

from bfsgui.formats import cow_judges, knight_judges, maze_judges, puzzle_judges
from bfsgui.formats.base import AnyFormat
from bfsgui.formats.movingai import MovingAI
from bfsgui.formats.plain_grid import PlainGrid
from bfsgui.formats.tiles import TilesFormat
from bfsgui.formats.walls import Walls
from bfsgui.problems.kinds import Kind

_ALL: list[AnyFormat] = [
    knight_judges.LuoguP1443(),
    maze_judges.NowcoderNC50041(),
    maze_judges.AcWing844(),
    cow_judges.LuoguP1588(),
    cow_judges.Poj3278(),
    puzzle_judges.LuoguP1379(),
    puzzle_judges.AcWing845(),
    puzzle_judges.AcWing179(),
    puzzle_judges.LanqiaoJiugong(),
    maze_judges.LanqiaoMaze(),
    maze_judges.AcWing1076(),
    maze_judges.Poj3984(),
    knight_judges.AcWing188(),
    maze_judges.LuoguP1746(),
    maze_judges.AtCoderABC007C(),
    maze_judges.Cses1193(),
    maze_judges.AcWing173(),
    maze_judges.LuoguP1332(),
    PlainGrid(),
    Walls(),
    MovingAI(),
    TilesFormat(),
]
FORMATS = {entry.id: entry for entry in _ALL}


def formats_for(kind: Kind) -> list[AnyFormat]:
    return [entry for entry in _ALL if entry.kind is kind]
