"""Sets of boards, and presenting them."""

import numpy as np
import pytest
from boards import sketch
from driver import earlier_boards
from PySide6.QtCore import QModelIndex
from PySide6.QtTest import QTest
from registered import EXERCISES

from bfsgui.formats.content import BoardPage, Content
from bfsgui.formats.document_file import write_document
from bfsgui.messages import Message
from bfsgui.problems.grid.board import Grid

BOARDS = ["S.\n.E", "3 3 1 1", "5 17", "123845706", "2 3 1"]
KINDS = ["maze", "knight", "cow", "puzzle", "poj-3414"]


def prepare(app, boards=BOARDS):
    """By keys alone. The first board is stepped through, and the others are only asked."""
    for number, text in enumerate(boards, 1):
        app.paste(text)
        app.keys("Alt+2" if number == 1 else "Alt+1", "Ctrl+M", "Ctrl+L")
        dialog = app.dialog()
        QTest.keyClicks(dialog.title, f"Board {number}")
        QTest.keyClicks(dialog.question, f"<b>Question {number}")
        QTest.keyClick(dialog.question, "\r")
        app.settle()
        app.focus()


def kinds(content):
    return [page.board.kind for page in content.whole_pages()]


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_five_boards_are_prepared_and_presented_by_keys(app, size):
    app.window.resize(*size)
    prepare(app)
    assert kinds(app.document.content) == KINDS
    app.keys(*["Ctrl+PgUp"] * 4, "F11")
    app.focus()
    stage, content, said = app.window.presentation, app.document.content, []
    app.drag((0, 1))
    app.keys("G", "Ctrl+Z")
    assert (app.document.content, app.window.menuBar().isVisible()) == (content, False)
    for _ in range(14):
        app.settle()
        assert not stage.grab().isNull()
        said.append(stage.slide.sentence)
        app.keys("Right")
    assert [said[0], said[1][:16], said[4]] == ["<b>Question 1", "The queue begins", "<b>Question 1"]
    assert said[5].endswith("The fewest moves to the goal: 2.")
    assert said[6::2] == [f"<b>Question {number}" for number in range(2, 6)]
    assert said[9] == "4 moves"
    app.keys("Left", "Left", "Esc")
    assert (app.window.presentation, app.question) == (None, "<b>Question 4")


def test_a_hidden_answer_leaves_the_distances_found(app):
    app.keys("F11")
    app.focus()
    app.settle()
    app.keys("PgDown", "PgDown", "PgDown")
    scene = app.window.presentation.slide.scene
    assert (app.workspace.concealed, scene.numbers, scene.route, scene.underway.found > 1) == (True, True, None, True)


def test_a_set_is_one_file_and_outlasts_a_kill(launch, tmp_path):
    app = launch()
    prepare(app, BOARDS[:3])
    app.keys("Ctrl+S")
    app.choose_file(tmp_path / "class")
    assert (app.toast, app.notice) == ("Saved class.bfsgui.", "")
    content = app.document.content
    app.wait_until_kept()
    app.kill()
    app = launch()
    assert app.document.content == content
    app.keys("Ctrl+W")
    app.open(tmp_path / "class.bfsgui")
    assert (app.document.content, app.titles[4:], app.question) == (content, ["class.bfsgui"], "<b>Question 3")


def test_boards_are_moved_edited_and_deleted_and_all_of_it_undone(app):
    prepare(app, BOARDS[:1])
    assert not app.window.strip.list.isVisible()
    prepare(app, BOARDS[1:3])
    start, strip = app.document.content, app.window.strip.list
    steps = app.document.undo_stack.count()
    strip.model().moveRow(QModelIndex(), 0, QModelIndex(), 3)
    QTest.qWait(1)
    assert kinds(app.document.content) == ["knight", "cow", "maze"]
    app.keys("Alt+1")
    app.drag((0, 1))
    app.keys("Ctrl+Shift+PgUp", "Ctrl+PgUp", "Ctrl+Shift+Del")
    assert (kinds(app.document.content), sketch(app.problem)) == (["maze", "cow"], "S# .E")
    app.paste("S..E")
    assert (kinds(app.document.content), sketch(app.problem), strip.count()) == (["maze", "cow"], "S..E", 2)
    assert ["knight", "maze", "cow"] in map(kinds, earlier_boards())
    while app.document.undo_stack.index() > steps:
        app.keys("Ctrl+PgDown", "Ctrl+Z")
    assert app.document.content == start


def test_the_first_launch_offers_the_lesson(launch, qtbot):
    app = launch()
    qtbot.waitUntil(app.window.toast.isVisible)
    app.click("Start the lesson", app.window.toast)
    assert (app.window.strip.list.count(), app.toast) == (8, "")
    app.menu("View", "Language", "简体中文")
    assert app.question.endswith("？")


def test_every_kind_is_presented_to_its_answer(app):
    app.window.resize(1024, 768)
    for kind in KINDS[:4] + list(EXERCISES)[::6]:
        app.show(kind)
        app.keys("Alt+1", "Ctrl+M")
    app.document.turn_to(0)
    app.keys("F11")
    app.focus()
    for _ in app.document.content.pages:
        app.settle()
        asked = app.window.presentation.grab().toImage()
        app.keys("Right")
        assert app.window.presentation.grab().toImage() != asked
        app.keys("Right")


def test_a_relaunch_shows_the_same_board_and_still_hides_its_answer(launch):
    app = launch()
    prepare(app, BOARDS[:3])
    app.wait_until_kept()
    app.keys("Ctrl+PgUp")
    app.wait_until_kept()
    app.kill()
    app = launch()
    assert (app.question, app.workspace.concealed) == ("<b>Question 2", True)


def test_undoing_a_deletion_hides_the_answer_again(app):
    prepare(app, BOARDS[:1])
    app.keys("Ctrl+M", "Ctrl+PgUp", "Ctrl+Shift+Del")
    assert not app.workspace.concealed
    app.keys("Ctrl+Z")
    assert (app.question, app.workspace.concealed) == ("<b>Question 1", True)


def test_a_set_never_takes_over_one_of_the_four_tabs(app, tmp_path):
    app.keys("Ctrl+S")
    app.choose_file(tmp_path / "class")
    maze = app.document
    (tmp_path / "class.bfsgui").write_bytes(b"".join(write_document(Content.of_set([BoardPage(maze.content)] * 2, 0))))
    app.open(tmp_path / "class.bfsgui")
    assert (len(app.document.content.pages), maze.content.pages) == (2, ())


def test_a_paste_into_a_set_can_be_read_another_way(app):
    app.keys("Ctrl+M")
    app.paste("S.\n.E")
    app.click("Read as…")
    assert app.dialog().reading.content.kind == "maze"


def test_a_set_that_could_not_be_opened_again_cannot_be_made(app):
    huge = Content((Grid.of(np.zeros((8192, 8192), bool), [(0, 0)]),), app.document.content.format)
    app.keys("Ctrl+M")
    pages = app.document.content.whole_pages()
    app.document.change(Message("Add a board"), Content.of_set([*pages, *[BoardPage(huge)] * 16], 0))
    assert (len(app.document.content.pages), "over 1 GB" in app.notice) == (1, True)


def test_a_presentation_follows_a_board_that_is_lent_again(app):
    title, content = Message("Failing input"), app.document.content
    app.workspace.lend(title, content)
    app.keys("F11")
    app.workspace.lend(title, content)
    app.settle()
    app.focus()
    app.keys("Esc")
    assert app.window.menuBar().isVisible()
