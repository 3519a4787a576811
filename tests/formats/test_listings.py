"""Every listing is compiled and run."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from boards import drawn
from registered import EXERCISES, FORMATS, load_text, solve

from bfsgui.formats.base import Judge
from bfsgui.formats.content import Content, listing_of
from bfsgui.formats.listing import ListingLanguage
from bfsgui.jobs import finish
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.first_lesson import first_lesson
from bfsgui.problems.grid.rules import Rules
from bfsgui.problems.line.space import PRUNED, LineSpace, Pruning
from bfsgui.search.steps import EIGHT, JUMPS

INPUTS = {
    "luogu-p1443": ["3 5 1 2", "1 1 1 1"],
    "acwing-188": ["4 3/K.*./...*/*..H"],
    "nowcoder-nc50041": ["2 5/e.kee/*...*", "1 3/k*e"],
    "acwing-844": ["2 3/0 1 0/0 0 0", "2 2/0 1/1 0"],
    "lanqiao-maze": ["0000/0100/0000"],
    "acwing-1076": ["3/0 0 0/1 0 1/0 0 0", "2/0 1/1 0"],
    "poj-3984": ["0 0 0 0 0/1 1 1 1 0/0 0 0 0 0/0 1 1 1 1/0 0 0 0 0"],
    "luogu-p1746": ["3/000/110/000/3 1 1 2"],
    "atcoder-abc007c": ["4 5/2 2/3 4/#####/#..##/#...#/#####"],
    "cses-1193": ["2 4/B.#A/....", "1 3/A#B"],
    "acwing-173": ["2 4/1000/0001"],
    "luogu-p1332": ["3 4 2 2/1 1/3 4/2 2/1 4"],
    "luogu-p1588": ["3/5 17/100000 1/1 99999"],
    "poj-3278": ["0 0", "3 11"],
    "luogu-p1379": ["283164705"],
    "acwing-845": ["1 2 3 4 x 5 7 8 6"],
    "poj-1077": ["2 3 4 1 5 x 7 6 8"],
    "hdu-1043": ["1 2 3 x 4 6 7 5 8/2 1 3 4 5 6 7 8 x"],
    "acwing-179": ["1 2 3 x 4 6 7 5 8/1 2 3 4 5 6 7 8 x"],
    "poj-3414": ["3 5 4", "4 6 3", "7 2 7"],
    "lanqiao-jiugong": ["12345678./123.46758"],
}


def runner(folder, program, language, standard="c++11"):
    source = folder / ("main.cpp" if language is ListingLanguage.CPP else "main.py")
    source.write_text(program)
    command = [sys.executable, source]
    if language is ListingLanguage.CPP:
        if not shutil.which("g++"):
            pytest.skip("needs g++")
        static = ["-static"] * (sys.platform == "win32")  # or Git's MinGW libraries may be found first
        subprocess.run(
            ["g++", *static, f"-std={standard}", "-Wall", "-Werror", source, "-o", folder / "main"], check=True
        )
        command = [folder / "main"]
    return lambda given="": subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def test_every_judge_has_inputs():
    assert set(INPUTS) == {name for name, entry in FORMATS.items() if isinstance(entry, Judge)} - {
        *EXERCISES,
        "lc-773",
    } | {"poj-3414"}


@pytest.mark.parametrize("language", ListingLanguage)
def test_a_listing_prints_its_judges_output(tmp_path, language):
    def check(name):
        (tmp_path / name).mkdir()
        texts = [text.replace("/", "\n") + "\n" for text in INPUTS[name]]
        contents = [finish(load_text(text, name)) for text in texts]
        made = listing_of(contents[0], language)
        run = runner(tmp_path / name, made.program, language, "c++98" if name.startswith("poj") else "c++11")
        for text, content in zip(texts, contents, strict=True):
            answers = (b"".join(content.format.answer(finish(solve(case)))) for case in content.cases)
            assert (name, run(text)) == (name, b"".join(answers).decode())

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(check, INPUTS))


@pytest.mark.parametrize("language", ListingLanguage)
@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        (drawn("S#.. .#.S ..#. E..#", steps=EIGHT[::-1], exit_ends_walk=True), 3),
        (drawn("S#.. ..E. .... ....", steps=JUMPS, horse=True), 3),
        (drawn("S.# ..#"), 2),
        (finish(load_text("2 3\n4 5 0\n1 2 3", "tiles")).problem, 21),
    ],
)
def test_under_other_rules_the_board_is_written_in(tmp_path, language, problem, answer):
    content = Content((problem,), FORMATS["tiles" if hasattr(problem, "tiles") else "acwing-844"])
    assert runner(tmp_path, listing_of(content, language).program, language)() == f"{answer}\n"


@pytest.mark.parametrize("language", ListingLanguage)
def test_the_cows_listing_follows_the_pruning(tmp_path, language):
    content = finish(load_text("3\n5 17\n0 1\n9 2"))
    events = [
        {event for _, event in listing_of(content, language, LineSpace(content.problem, rules)).core}
        for rules in (PRUNED, replace(PRUNED, no_far_doubling=False))
    ]
    assert events[0] - events[1] == {"far"}
    program = listing_of(content, language, LineSpace(content.problem, Pruning(False, False, False))).program
    assert runner(tmp_path, program, language)("3\n5 17\n0 1\n9 2").split() == ["4", "1", "7"]


@pytest.mark.parametrize("origin", [0, 1])
@pytest.mark.parametrize("language", ListingLanguage)
def test_the_first_lessons_code_needs_only_a_call(tmp_path, language, origin):
    grid = Grid.of(np.array([[0, 1, 0], [0, 0, 0]], bool), [(0, 0)], rules=Rules(origin=origin))
    code, (top, wall, goal) = first_lesson(grid, language).program, (origin + col for col in range(3))
    if language is ListingLanguage.PYTHON:
        board = [" "] * origin + [" " * origin + row for row in (".#.", "...")]
        command = [sys.executable, "-c", f"{code}bfs({board}, {top}, {top})\nexit(dist[{top}][{goal}])"]
    elif shutil.which("g++"):
        main = f"int main() {{ g[{top}][{wall}] = '#'; bfs({top}, {top}); return dist[{top}][{goal}]; }}"
        (tmp_path / "a.cpp").write_text(code + main)
        subprocess.run(["g++", "a.cpp", "-o", "a.exe"], cwd=tmp_path, check=True)
        command = [tmp_path / "a.exe"]
    else:
        pytest.skip("needs g++")
    assert subprocess.run(command).returncode == 4
