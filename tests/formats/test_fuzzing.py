"""Damaged files give a problem or the one error. `scripts/fuzz.py` runs far more of them, with bounds checks."""

import json
import os
import random
import re
from pathlib import Path

import pytest
from boards import held_examples
from drawn_mazes import carve, draw, encoded, rings
from registered import FORMATS, load, solve

from bfsgui.checking.judging import judge_output
from bfsgui.formats.base import Judge
from bfsgui.formats.content import BoardPage, Content
from bfsgui.formats.document_file import write_document
from bfsgui.jobs import finish
from bfsgui.messages import InputError
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.counting import count_routes
from bfsgui.problems.grid.digging import make_solvable
from bfsgui.problems.line.chase import Chase

INPUTS, SEED = int(os.environ.get("FUZZ_INPUTS", 2500)), int(os.environ.get("FUZZ_SEED", 0))
JUNK = [
    *(bytes([byte]) for byte in b"0129- \n\r\t,;[]{}()\"'xX#.*+|oSEke_\0\x1e\x1f\xff="),
    b"",
    b"9" * 30,
    b"9" * 5000,
]
JUNK += [text.encode() for text in ("输入：", "１", "█", "\ufeff", "```", "//", "1.0", "1e9", "²", "-1", "2147483648")]
VALUES = [None, True, -1, 0, 1, 2, 99, 2**31, 2**70, 1.5, float("nan"), "", "#", "eJwDAAAAAAE=", "\ud800", [], [[]], {}]
TYPED = [b"int a[2][2]={{0,0},{1,0}};", b'["S#.", "..E"]', b"0,0\r\n1,0\r\n", b"%%%%\n%P.%\n%%%%", b"1 2 3 0\n0 1 2 3"]
TYPED += [b"version 1\n0\tm.map\t3\t2\t0\t0\t2\t1\t3\n", "样例\n2 2\n0 0\n0 0".encode("utf-16")]


def damaged(data, dice):
    for _ in range(dice.choice([1, 1, 2, 5])):
        at = dice.randrange(len(data) + 1) if dice.random() < 0.6 else min(len(data), dice.randrange(30))
        start = dice.randrange(len(data) + 1)
        junk = dice.choice([dice.choice(JUNK)] * 4 + [dice.randbytes(1), data[start : start + dice.randrange(40)]])
        data = data[:at] + junk + data[at + dice.choice([0, 1, 1, len(junk), 5, 30, 99_999]) :]
    return data


def with_a_wrong_value(tree, dice):
    if not isinstance(tree, dict | list) or not tree or dice.random() < 0.12:
        return dice.choice([*VALUES, [tree], [tree, tree]])
    key, tree = dice.choice(list(tree) if isinstance(tree, dict) else range(len(tree))), tree.copy()
    tree[key] = with_a_wrong_value(tree[key], dice)
    if dice.random() < 0.05:
        del tree[key]
    return tree


def use(content, dice):
    """Whatever is taken must be fit for every kernel and writer."""
    problem = content.problem
    if (
        problem.walls.size > 20_000
        if isinstance(problem, Grid)
        else isinstance(problem, Chase) and problem.cow > 99_999
    ):
        return
    try:
        solution = finish(solve(problem))
    except InputError as error:
        assert "which is the limit" in str(error)
        return
    assert solution.space.weighted or len(solution.move_names()) == (solution.distance or 0)
    answer = b"".join(content.format.answer(solution))
    assert answer or content.format.id == "luogu-p1141"  # which may have no query
    if isinstance(problem, Grid):
        assert bool(finish(count_routes(solution)).total) == (solution.distance is not None)
        finish(make_solvable(problem))
    assert finish(load(b"".join(write_document(content)))).cases == content.cases
    for page in content.pages:
        if page.board:
            use(page.board, dice)
    if isinstance(content.format, Judge) and not content.losses(content.format):
        output = damaged(answer, dice).decode(errors="replace")
        assert str(finish(judge_output(content, output)).summary)


def loaded(data, format_id, path):
    try:
        return finish(load(data, format_id, path))
    except InputError as error:
        assert str(error)
        return None


def try_all(inputs, dice, path=None):
    taken = 0
    for data, format_id in inputs:
        try:
            if content := loaded(data, format_id, path):
                use(content, dice)
                taken += 1
        except Exception as error:
            error.add_note(f"As {format_id}: {data[:2000]!r}")
            raise
    assert taken


def test_texts(tmp_path):
    dice = random.Random(SEED)
    (tmp_path / "m.map").write_text("type octile\nheight 2\nwidth 3\nmap\n...\n@..\n")
    texts = [(text, None) for text in TYPED * 5] + [
        (b"".join(entry.write(content.held_by(entry))), entry.id)
        for entry in FORMATS.values()
        for content in held_examples(entry)
    ]
    inputs = (
        (damaged(text, dice), dice.choice([None, format_id, format_id, dice.choice(list(FORMATS))]))
        for text, format_id in dice.choices([pair for pair in texts if len(pair[0]) < 4000], k=INPUTS)
    )
    try_all(inputs, dice, tmp_path / "m.map.scen")


def test_documents():
    dice, files = random.Random(SEED), [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.bfsgui"))]
    files.append(b"".join(write_document(finish(load(encoded(draw(carve(3, 3), 2, 6)))))))
    files[:0] = (b"".join(write_document(held_examples(FORMATS[name])[0])) for name in ("lc-864", "cses-1667"))
    pages = [BoardPage(held_examples(FORMATS[name])[0], "a", "b") for name in ("walls", "poj-3278", "lc-433")]
    files[:0] = (b"".join(write_document(Content.of_set(pages, shown))) for shown in range(3))
    packed = {"rows": 2, "cols": 4, "bits": "eJxjAAAAAQAB"}
    files.append(re.sub(rb'"boards": \[', b'"boards": [%s,' % json.dumps(packed).encode(), files[-1]))
    inputs = (
        damaged(data, dice) if dice.random() < 0.2 else json.dumps(with_a_wrong_value(json.loads(data), dice)).encode()
        for data in dice.choices(files, k=INPUTS)
    )
    try_all(((data, None) for data in inputs), dice)


@pytest.mark.filterwarnings("error")
def test_pictures():
    dice, images = random.Random(SEED), [draw(carve(4, 5), 2, 6), draw(carve(3, 3)), rings([0, 90], 60)]

    def picture():
        image = dice.choice(images).copy()
        for _ in range(dice.randrange(4)):
            (left, right), (top, bottom) = (sorted(dice.sample(range(side + 1), 2)) for side in image.size)
            if dice.random() < 0.2:
                image = image.crop((left, top, right, bottom))
            else:
                image.paste(dice.choice(["black", "white", "red", "gray"]), (left, top, right, bottom))
        data = encoded(image, dice.choice(["PNG", "JPEG", "BMP", "GIF"]))
        return damaged(data, dice) if dice.random() < 0.5 else data

    try_all(((picture(), None) for _ in range(INPUTS // 10)), dice)
