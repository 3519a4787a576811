import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from boards import drawn, sketch
from registered import FORMATS, load, load_text, solve

from bfsgui.formats.content import Backdrop, BoardPage, Content, Placement
from bfsgui.formats.document_file import write_document
from bfsgui.formats.reading import Hints
from bfsgui.jobs import finish
from bfsgui.messages import InputError
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.line.chase import Chase
from bfsgui.problems.registry import REGISTRY
from bfsgui.reading.loading import read_input

VERSION_1 = Path(__file__).parent / "version-1"


def saved(content):
    return b"".join(write_document(content))


def opened(name):
    return finish(load((VERSION_1 / f"{name}.bfsgui").read_bytes()))


@pytest.mark.parametrize(
    ("name", "format_id", "distance"),
    [
        ("knight", "acwing-188", 3),
        ("maze", "nowcoder-nc50041", 3),
        ("cow", "luogu-p1588", 7),
        ("puzzle", "lanqiao-jiugong", 2),
        ("large", "grid", 2002),
    ],
)
def test_version_1_files_open(name, format_id, distance):
    content = opened(name)
    assert content.format.id == format_id
    assert finish(solve(content.problem)).distance == distance


def test_version_1_files_open_whole():
    maze, knight, cow = opened("maze"), opened("knight"), opened("cow")
    assert sketch(maze.problem) == "S#.E .... .##E"
    assert (len(maze.problem.rules.steps), maze.problem.rules.exit_ends_walk, maze.problem.rules.origin) == (8, True, 0)
    assert (maze.backdrop.data, maze.backdrop.placement.col_edges.tolist()) == (b"picture", [0, 2, 4, 6, 8])
    assert knight.problem.rules.horse
    assert (cow.cases, cow.current) == ((Chase(5, 17), Chase(9, 2)), 1)


def test_small_walls_are_readable_and_large_ones_compressed():
    assert json.loads(saved(Content((drawn("S# .E"),), FORMATS["grid"])))["boards"][0]["walls"] == [".#", ".."]
    walls = np.random.default_rng(0).random((1001, 1003)) < 0.3
    content = Content((Grid(walls, np.flatnonzero(~walls)[::9]),), FORMATS["grid"])
    assert len(saved(content)) < 400_000
    assert finish(load(saved(content))) == content


def test_the_picture_is_kept():
    backdrop = Backdrop(b"\x89PNG", Placement(np.array([0.0, 3, 6]), np.array([1.0, 2.5, 4])))
    again = finish(load(saved(Content((drawn("S# .E"),), FORMATS["grid"], backdrop=backdrop)))).backdrop
    assert (again.data, again.placement.row_edges.tolist(), again.placement.col_edges.tolist()) == (
        b"\x89PNG",
        [0, 3, 6],
        [1, 2.5, 4],
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"bfsgui": 1', b'"bfsgui": 4', "newer bfsgui saved this, as document version 4"),
        (b'"rows": 2', b'"rows": 999999999', "over the limit"),
        (b'"rows": 2', b'"rows": 3', "damaged"),
        (b'".#"', b'".?"', "damaged"),
        (b"[[0, 0]]", b"[[0, 2]]", "damaged"),
        (b"[[0, 0]]", b"[[-1, 0]]", "damaged"),
        (b"[[0, 1], [1, 0]", b"[[0, 9], [1, 0]", "rules"),
        (b'"current": 0', b'"current": 1', "damaged"),
        (b'"grid"', b'"poj-3278"', "damaged"),
        (b'"grid"', b'"luogu-p1443"', "damaged"),
        (b'"grid"', b'"poj-1"', "does not know the problem “poj-1”"),
        (b'"cases": [', b'"cases": ' + b"[" * 100_000, "damaged"),
        (b'"format"', b"format", "Line 4, column 3"),
    ],
    ids=range(13),
)
def test_a_bad_document_is_refused(old, new, message):
    text = saved(Content((drawn("S# .E"),), FORMATS["grid"]))
    assert old in text
    with pytest.raises(InputError, match=message):
        finish(load(text.replace(old, new)))


def test_a_maze_that_is_read_with_jumps_is_a_knights_board_and_opens_again():
    content = finish(read_input(REGISTRY, b"S...\n....\n...E\n", Hints(chosen={"moves": "knight"}))).content
    assert (content.kind, finish(solve(content.problem)).distance) == ("knight", 3)
    assert finish(load(saved(content))) == content
    assert finish(load(saved(replace(content, format=FORMATS["grid"])))) == content


def test_the_largest_boards_of_words_and_arguments_open_again():
    islands, rewrites = (finish(load_text(FORMATS[name].example(), name)) for name in ("lc-200", "luogu-p1032"))
    for content in (
        islands.with_problem(replace(islands.problem, cells=np.zeros((1, 1450, 1450), np.uint8))),
        rewrites.with_problem(replace(rewrites.problem, words=("a", "b") * 101)),
    ):
        assert finish(load(saved(content))) == content


def test_a_small_set_cannot_ask_for_any_amount_of_memory():
    board = Content((drawn("SE"), Grid.of(np.zeros((8192, 8192), bool), [(0, 0)])), FORMATS["grid"])
    document = json.loads(saved(Content.of_set([BoardPage(board)] * 2, 0)))
    document["set"] += document["set"][1:] * 198
    with pytest.raises(InputError, match="over 1 GB"):
        finish(load(json.dumps(document).encode()))
