import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from boards import drawn
from registered import FORMATS

import bfsgui
from bfsgui.formats.content import Content
from bfsgui.formats.document_file import write_document
from bfsgui.formats.printing import print_numbers
from bfsgui.search.steps import EIGHT


@pytest.mark.parametrize(
    ("format_id", "given", "wanted"),
    [
        ("luogu-p1443", "2 3 1 1", "0    -1   -1   \n-1   -1   1    \n"),
        ("nowcoder-nc50041", "2 4\nek.e\n**ee", "3 1\n"),
        ("nowcoder-nc50041", "1 2\nk.", "-1\n"),
        ("acwing-844", "2 3\n0 1 0\n0 0 0", "3\n"),
        ("acwing-844", "1 2\n1 0", "-1\n"),
        ("luogu-p1588", "3\n3 10\n9 2\n1 99999", "3\n7\n22\n"),
        ("poj-3278", "0 10000000", "31\n"),
        ("luogu-p1379", "123840765", "1\n"),
        ("acwing-845", "1 2 3 4 5 6 8 7 x", "-1\n"),
        ("acwing-179", "1 2 3 4 x 5 7 8 6\n2 1 3 4 5 6 7 8 x\n1 2 3 4 5 6 7 8 x", "rd\nunsolvable\n\n"),
        ("lanqiao-jiugong", "12345678.\n1234.5786", "2\n"),
        ("lanqiao-maze", "000\n000", "DRR\n"),
        ("acwing-1076", "2\n0 1\n0 0", "0 0\n1 0\n1 1\n"),
        ("acwing-1076", "2\n0 1\n1 0", "-1\n"),
        ("poj-3984", "0 0 0 0 0\n" + "1 1 1 1 0\n" * 4, "".join(f"({max(0, n - 4)}, {min(n, 4)})\n" for n in range(9))),
        ("acwing-188", "3 2\nK**\n**H", "1\n"),
        ("luogu-p1746", "2\n00\n10\n2 2 1 1", "2\n"),
        ("atcoder-abc007c", "3 4\n2 2\n2 3\n####\n#..#\n####", "1\n"),
        ("cses-1193", "2 2\nB#\n.A", "YES\n2\nLU\n"),
        ("cses-1193", "1 3\nB#A", "NO\n"),
        ("acwing-173", "2 3\n100\n001", "0 1 1\n1 1 0\n"),
        ("luogu-p1332", "3 3 2 3\n1 1\n1 1\n3 3\n1 1\n3 3", "4\n0\n4\n"),
        ("tiles", "2 3\n1 2 3\n0 4 5", "2\n"),
    ],
)
def test_prints_the_judges_output(run, format_id, given, wanted):
    status, output, notes = run(f"solve --format {format_id}", given)
    assert (status, output) == (0, wanted)
    assert (
        bool(notes)
        == notes.startswith("bfsgui: The goal is")
        == (format_id in ("luogu-p1379", "acwing-845", "acwing-179", "tiles"))
    )


def test_wide_distances_keep_a_space_between_them(run):
    assert run("solve --format luogu-p1443", "2 40001 1 1")[1].splitlines()[0].split()[-5:] == [
        "19998",
        "-1",
        "-1",
        "-1",
        "20000",
    ]


def test_numbers_of_every_length_are_printed():
    numbers = [-1, 0, *(10**digits + step for digits in range(1, 8) for step in (-1, 0, 7)), 2**26]
    values = np.array(numbers, np.int32)
    assert print_numbers(values, len(values)).decode() == " ".join(map(str, numbers)) + "\n"
    assert print_numbers(values, len(values), width=5).decode() == "".join(f"{n:<4} " for n in numbers) + "\n"


def test_the_detected_format_goes_to_standard_error(run):
    rival = "bfsgui: It also has the layout of Lanqiao Cup Setting the Watch.\n"
    assert run("solve", "5 17") == (0, "4\n", "bfsgui: read as poj-3278\n" + rival)


def test_json(run):
    records = map(json.loads, run("solve --json --format luogu-p1588", "2\n5 17\n3 3")[1].splitlines())
    assert list(records) == [
        {"format": "luogu-p1588", "distance": 4, "moves": ["-1", "*2", "*2", "+1"], "optimal": True, "assumed": []},
        {"format": "luogu-p1588", "distance": 0, "moves": [], "optimal": True, "assumed": []},
    ]
    assert json.loads(run("solve --json", "3 3 1 1")[1])["distance"] is None


def test_start_and_goal(run):
    assert run("solve --start 2,1 --goal 1,3", "S#.\n..E")[1] == "3\n"
    assert run("solve --goal 123456780", "123456708")[1] == "1\n"


@pytest.mark.parametrize(
    ("arguments", "given", "message"),
    [
        ("solve", "S#.\n...", "no goal. Give --goal"),
        ("solve --goal 1,2", "S#.\n...", "is a wall"),
        ("solve --goal 3,1", "S#.\n...", "off the board"),
        ("solve --goal 1,1", "5 17", "does not apply"),
        ("solve", "123456780", "--format luogu-p1379 or --format tiles"),
        ("solve --format p1", "", "no format"),
        ("solve missing.txt", "", "Cannot read missing.txt"),
    ],
)
def test_refusals(run, arguments, given, message):
    status, output, errors = run(arguments, given)
    assert (status, output) == (2, "")
    assert message in errors


def test_formats_lists_the_ids(run):
    assert {"luogu-p1443", "grid", "picture"} <= {line.split()[0] for line in run("formats")[1].splitlines()}


def test_solving_loads_no_qt():
    script = "import sys; from bfsgui.cli.main import main; main(['solve']); print('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], input=b"5 17", capture_output=True).stdout.split() == [
        b"4",
        b"False",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGPIPE")
def test_a_closed_pipe_ends_quietly():
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-m", "bfsgui", "solve", "--format", "luogu-p1443"], stdin=pipe, stdout=pipe, stderr=pipe
    ) as process:
        process.stdout.close()
        process.stdin.write(b"400 400 1 1")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


UNCOMPILED_WORK = """
import sys
from bfsgui import kernels
from bfsgui.cli.main import main
from bfsgui.jobs import finish
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.counting import count_routes
from bfsgui.problems.grid.generators import *
from bfsgui.problems.grid.search import solve_grid
for name in sys.argv[1:]:
    main(["solve", name, "--json"]), main(["solve", name])
for method in Method:
    grid = finish(generate(Recipe(method, 40, 44, 7, 100, 45), Grid.of(np.zeros((2, 2), bool), [(0, 0)], [(1, 1)])))
    print(np.packbits(grid.walls).tobytes().hex(), finish(count_routes(finish(solve_grid(grid)))).total)
"""


def test_uncompiled_kernels_give_the_same_results(tmp_path):
    plain = tmp_path / "plain"
    shutil.copytree(
        Path(bfsgui.__file__).parent, plain / "bfsgui", ignore=shutil.ignore_patterns("*.so", "*.pyd", "*.c")
    )
    inputs = ["9 7 2 3", "2\n5 17\n3 1000", "2 3\n4 5 0\n1 2 3", "S..#\n.#..\n...E"]
    for index, text in enumerate(inputs):
        (tmp_path / str(index)).write_text(text)
    command = [sys.executable, "-c", UNCOMPILED_WORK, *(str(tmp_path / str(index)) for index in range(len(inputs)))]
    compiled = subprocess.run(command, capture_output=True, check=True, cwd=tmp_path)
    uncompiled = subprocess.run(command, capture_output=True, check=True, cwd=plain, env=os.environ)
    assert b"uncompiled" in uncompiled.stderr
    assert uncompiled.stdout == compiled.stdout


def test_a_size_line_may_have_any_amount_of_space_in_it(run):
    assert run("solve", f"2{' ' * 5000}2\n0 0\n0 0\n")[:2] == (0, "2\n")


def test_diagonal_moves_are_not_spelt_in_a_judges_letters(run):
    document = write_document(Content((drawn("S. .E", steps=EIGHT),), FORMATS["cses-1193"]))
    status, printed, said = run("solve", b"".join(document).decode())
    assert (status, printed, "no letters for diagonal moves" in said) == (2, "", True)
