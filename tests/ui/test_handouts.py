"""Packs, flip-books, thin walls and printing."""

import base64
import io
import os
import re
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrintDialog
from registered import KINDS

from bfsgui.checking.drafts import Brief
from bfsgui.cli.main import main
from bfsgui.drawing.exports import sheet_image
from bfsgui.drawing.packs import PackTask, pack
from bfsgui.drawing.theme import PAPER, rgb
from bfsgui.jobs import finish
from bfsgui.problems.registry import REGISTRY

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
MAZE = "S....\n.###.\n.....\n.#.#.\n....E"


def pages(path):
    return subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True).stdout.split("\f")[:-1]


@needs_poppler
def test_a_pack_is_one_black_pdf_with_the_keys_last(app, tmp_path):
    dialog = app.begin_export("Pack")
    assert not dialog.preview.pixmap().isNull()
    dialog.count.setValue(8)
    dialog.accept()
    app.choose_file(path := tmp_path / "pack.pdf")
    texts = pages(path)
    assert [("Name:" in text, "Keys" in text) for text in texts] == [(True, False)] * 2 + [(False, True)] * 2
    assert sorted(re.findall(r"(\d)\. Find", "".join(texts))) == list("12345678")
    subprocess.run(["pdftoppm", "-r", "30", "-f", "3", "-singlefile", path, tmp_path / "key"], check=True)
    assert np.ptp(np.array(Image.open(tmp_path / "key.ppm")), axis=2).max() == 0


@needs_poppler
def test_printing(app, tmp_path):
    def print_to_file():
        dialog = app.dialog(QPrintDialog)
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        dialog.done(QPrintDialog.DialogCode.Accepted)

    dialog = app.begin_export("Pack")
    dialog.task.setCurrentIndex(2)
    app.settle()
    QTimer.singleShot(0, print_to_file)
    dialog.print_button.click()
    app.settle()
    assert [text.count("to join the queue") for text in pages(tmp_path / "printed.pdf")] == [4, 2, 0]


@pytest.mark.parametrize("task", PackTask)
def test_every_kind_makes_a_pack_of_different_boards(qapp, task):
    for kind in map(REGISTRY.kind, KINDS[list(PackTask).index(task) :: 3] + KINDS[:4]):
        questions, keys = finish(pack(finish(kind.examples[0].make()), kind.formats, task, Brief(0), 2, 1, ""))
        assert questions.items[0].sheet.problem != questions.items[1].sheet.problem, kind.id
        assert sheet_image(questions) != sheet_image(keys)


def test_harder_packs_have_longer_routes(qapp):
    kind = REGISTRY.kind("maze")
    like = finish(kind.examples[0].make())
    keys = (finish(pack(like, kind.formats, PackTask.ROUTE, Brief(0, level), 6, 1, ""))[-1] for level in (0, 0.5, 1))
    easy, medium, hard = (sum(item.sheet.solution.distance for item in page.items) for page in keys)
    assert easy < medium < hard


def test_from_learn_a_picture_and_an_animation_show_its_steps(app, tmp_path, clipboard):
    app.paste(MAZE)
    app.keys("Alt+2", "PgDown", "PgDown", "Ctrl+Shift+C")
    app.settle()
    assert clipboard.image() == sheet_image(app.tab.side_view.slides.slide(2))
    dialog = app.begin_export("Animation of the search")
    dialog.pace.setCurrentIndex(2)
    dialog.accept()
    app.choose_file(tmp_path / "a.gif")
    animation = Image.open(tmp_path / "a.gif")
    assert (animation.n_frames, animation.info["duration"]) == (app.tab.side_view.player.length + 1, 600)


def test_a_flip_book_is_small_and_keeps_text_as_text(app, tmp_path):
    app.paste(MAZE)
    app.keys("Alt+2")
    app.menu("Search", "Step size", "By neighbour")
    dialog = app.begin_export("Flip-book")
    dialog.title.setText("<script>$title")
    dialog.accept()
    app.choose_file(path := tmp_path / "book.html")
    text = path.read_text("utf-8")
    assert (text.count("<script>"), text.count("<section>"), "http" in text[:2000]) == (1, 102, False)
    assert len(text) < 10**6
    page = Image.open(io.BytesIO(base64.b64decode(re.search('base64,([^"]+)', text)[1]))).convert("RGB")
    assert {rgb(PAPER.start), rgb(PAPER.goal)} <= {colour for _, colour in page.getcolors()}


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_a_flip_book_turns_its_pages_at_a_phones_width(qapp, tmp_path):
    (maze := tmp_path / "maze.txt").write_text(MAZE)
    book = tmp_path / "book.html"
    assert main(["render", str(maze), "-o", str(book)]) == 0
    probe = """<script>onload = () => {
        document.documentElement.style.width = "360px";
        for (const id of ["forward", "forward", "back"]) document.getElementById(id).click();
        const shown = [...document.querySelectorAll("section")].filter(page => page.offsetHeight);
        const [text, picture] = shown[0].children;
        document.title = [shown.length, text.innerText, picture.naturalWidth, document.body.scrollWidth];
    }</script>"""
    book.write_text(book.read_text("utf-8") + probe, "utf-8")
    flags = "--headless --disable-gpu --disable-background-networking --disable-component-update --no-first-run"
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [
        "chromium",
        *flags.split(),
        *as_root,
        f"--user-data-dir={tmp_path / 'profile'}",
        "--dump-dom",
        book.as_uri(),
    ]
    title = re.search("<title>(.*?)</title>", subprocess.run(command, capture_output=True, text=True).stdout)[1]
    assert re.fullmatch(r"1,Take row 1, column 1 .*,660,360", title)


def test_a_childs_maze_has_thin_walls_and_a_click_on_a_line_edits_it(app, tmp_path):
    app.keys("Ctrl+G")
    dialog = app.dialog()
    dialog.thin.setChecked(True)
    dialog.rows.setValue(40)
    dialog.cols.setValue(60)
    order, field = [], dialog.cols
    while len(order) < 3:
        field = field.nextInFocusChain()
        order += [field] * (field in (dialog.thin, dialog.loops, dialog.seed))
    assert order == [dialog.thin, dialog.loops, dialog.seed]
    app.accept()
    grid = app.problem
    assert (grid.walls.shape, grid.cell(grid.goals[0]), app.canvas.scene().thin) == ((79, 119), (78, 118), True)
    app.drag((10, 11))
    assert app.problem.walls[10, 11] != grid.walls[10, 11]
    app.drag((20, 20))
    assert not app.problem.walls[20, 20]
    dark = np.array(Image.open(app.export("Worksheet", tmp_path / "maze.png")).convert("L"))[60:] < 90
    top, bottom = np.flatnonzero(dark.mean(axis=1) > 0.8)[[0, -1]]
    left, right = np.flatnonzero(dark.mean(axis=0) > 0.8)[[0, -1]]
    assert dark.mean() < 0.15
    assert [np.count_nonzero(np.diff(dark[row, left : right + 1])) for row in (top, bottom)] == [2, 2]


def test_render_takes_a_style(qapp, tmp_path):
    (maze := tmp_path / "maze.txt").write_text(MAZE)
    inks = []
    for style in "blocks", "lines":
        assert main(["render", str(maze), "--no-solution", "--style", style, "-o", str(tmp_path / "a.png")]) == 0
        inks.append((np.array(Image.open(tmp_path / "a.png").convert("L")) < 70).mean())
    assert inks[0] > 3 * inks[1] > 0
