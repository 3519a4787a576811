import re

import oracle
import pytest
from registered import KINDS

from bfsgui.problems.lesson import LESSON


def lit(code):
    """The lit lines, without their comments."""
    return [re.split("  (?://|#) ", each.cursor.block().text().strip())[0] for each in code.extraSelections()]


def learn(app, text):
    app.paste(text)
    app.click("Learn")
    app.settle()
    return app.tab.side_view


def queue(view):
    return [view.trace.space.short_name(view.trace.state(place)) for place in view.queue.scene.places]


def test_stepping_by_layer_state_and_neighbour(app):
    view = learn(app, "S#.\n...\n..E")
    app.keys("PgDown", "PgDown")
    assert (queue(view), view.player.caption.text()) == (["(2, 2)", "(3, 1)"], "Layer 2 of 4")
    app.menu("Search", "Step size", "By state")
    app.keys("PgDown")
    assert queue(view) == ["(3, 1)", "(2, 3)", "(3, 2)"]
    app.menu("Search", "Step size", "By neighbour")
    assert view.sentence.text() == "Try up: that is a wall. Skip it."
    assert lit(view.code) == ["if (g[a][b] == '#') continue;"]
    app.menu("Search", "Code", "Python")
    app.keys("PgUp")
    assert "row 2, column 1 has been seen already" in view.sentence.text()
    assert lit(view.code) == ["if dist[a][b] != -1: continue"]


def test_a_click_jumps_to_the_moment_a_cell_was_found(app, clipboard):
    view = learn(app, "S#.\n...\n..E")
    app.drag((0, 2))
    assert view.sentence.text().startswith("Try up: row 1, column 3 is new. It gets distance 4")
    assert app.document.undo_stack.count() == 1
    app.click("Copy", view)
    app.settle()
    assert "int main()" in clipboard.text()


@pytest.mark.parametrize("kind", KINDS[:4])
def test_every_tab_plays_to_its_answer(app, kind):
    app.show(kind)
    distance = app.document.solution.distance
    app.click("Learn")
    app.settle()
    view = app.tab.side_view
    app.keys("PgDown", "PgDown")
    for page in range(view.pages.count()):
        view.page_bar.setCurrentIndex(page)
        assert not app.window.grab().isNull()
    app.click("Go to the end")
    assert view.sentence.text().endswith(f"The fewest moves to the goal: {distance}.")
    app.click("Solve")
    assert app.answer == f"{distance} moves"


def test_pruning_rules_can_be_switched(app):
    view = learn(app, "5 17")
    pruned = view.trace.size
    saved = view.savings[2].text()
    app.menu("Search", "Pruning", "×2")
    assert saved == f"saves {view.trace.size - pruned} positions"
    assert "cow + 1" not in view.code.toPlainText()


@pytest.mark.parametrize(
    ("search", "score"),
    [
        ("Depth-first", "7 cells found; a route of 6 moves, known at cell 7"),
        ("Bidirectional", "5 cells found; a route of 2 moves, known at cell 5"),
        ("A*", "5 cells found; a route of 2 moves, known at cell 5"),
    ],
)
def test_a_comparison_counts_the_coloured_cells(app, search, score):
    view = learn(app, "S..\n...\nE..")
    app.menu("Search", "Step size", "By neighbour")
    app.menu("Search", "Compare with", search)
    assert abs(view.ours.width() - view.theirs.width()) <= 1
    for _ in range(view.player.length):
        app.keys("PgDown")
        for panel in view.ours, view.theirs:
            underway = panel.display.scene().underway
            assert int(panel.score.text().split()[0]) == (underway.places < underway.found).sum()
        assert view.ours.score.text().startswith(f"{view.moment.found} ")
    assert (view.ours.score.text(), view.theirs.score.text()) == (
        "9 cells found; a route of 2 moves, known at cell 6",
        score,
    )


def test_a_wall_drawn_in_learn_keeps_the_step(app):
    view = learn(app, "S...\n....\n...E")
    app.keys("PgDown", "PgDown", "D")
    assert queue(view) == ["(1, 3)", "(2, 2)", "(3, 1)"]
    app.drag((0, 1), (1, 1))
    assert (queue(view), view.player.caption.text()) == (["(3, 1)"], "Layer 2 of 7")
    app.keys("Ctrl+Z")
    app.settle()
    assert queue(view) == ["(1, 3)", "(2, 2)", "(3, 1)"]


def test_the_queue_marks_what_was_just_taken_and_added(app):
    view = learn(app, "S..\n...\n..E")
    app.menu("Search", "Step size", "By state")
    app.keys("PgDown", "PgDown")
    scene = view.queue.scene
    assert (scene.taken, [place for place in scene.places if place not in scene.before]) == (1, [3, 4])
    assert [(name, value) for name, value, _ in view.variables.shown] == [("x", "1"), ("y", "2"), ("dist[x][y]", "1")]


def test_the_code_counts_as_the_board_does_and_speaks_the_users_language(app):
    view = learn(app, "S#.\n...\n..E")
    assert "if (a < 1 || a > n) continue;  // out of range" in view.code.toPlainText()
    app.menu("Board", "Rules", "Count rows and columns from 0")
    assert "a < 0 || a >= n" in view.code.toPlainText()
    app.menu("Search", "Code", "Pseudocode")
    assert lit(view.code) == ["put the start in the queue, at distance 0"]
    app.menu("View", "Language", "简体中文")
    assert lit(app.tab.side_view.code) == ["起点入队，距离为 0"]


def test_being_the_queue(app):
    app.paste("S.\n.#\n.E")
    app.click("Try it")
    app.click("Be the queue")
    app.settle()
    view = app.tab.side_view
    clicks = [
        ((0, 1), "Take a state from the queue first"),
        ((0, 0), "Add each new neighbour of row 1, column 1"),
        ((1, 0), "right comes first"),
        ((0, 1), "Add each"),
        ((0, 1), "still has a new neighbour"),
        ((1, 0), "Add each"),
        ((1, 0), "First in, first out"),
        ((0, 1), "row 1, column 2"),
        ((1, 1), "that is a wall"),
        ((0, 0), "has been found already"),
        *((cell, "Add each") for cell in [(1, 0), (2, 0), (2, 0)]),
        ((2, 1), "The search is over, with 6 mistakes."),
    ]
    for cell, said in clicks:
        assert not view.new_board.isVisible()
        app.drag(cell)
        assert said in view.verdict.text()
    assert view.new_board.isVisible()


def test_a_drag_follows_a_corridor_and_a_win_offers_a_new_board(app):
    app.paste("S....\n####.\nE....")
    app.click("Try it")
    app.settle()
    before, view = app.problem, app.tab.side_view
    app.drag((0, 0), (0, 3), (2, 3), (1, 4))
    assert view.headline.text() == "5 moves"
    app.drag((1, 4), (2, 0))
    assert (view.verdict.text(), app.canvas.animated is not None) == ("Solved in the fewest moves!", True)
    app.click("New board")
    app.settle()
    assert (app.problem != before, app.problem.walls.shape, view.headline.text()) == (True, (3, 5), "0 moves")


def test_walking_the_maze_by_hand(app):
    app.paste("S..\n.#.\n..E")
    app.click("Try it")
    app.settle()
    game = app.tab.side_view
    assert app.canvas.scene().solution is None
    app.keys("Right", "Down", "Left")
    app.settle()
    assert (game.headline.text(), game.detail.text()) == ("2 moves", "made so far; the fewest is 4")
    assert "lost ground: it costs 2 extra moves" in game.verdict.text()
    app.keys("Backspace", "F2")
    app.settle()
    assert (game.verdict.text(), app.canvas.scene().focus) == ("Hint: right", (0, 2))
    for cell in (0, 2), (1, 2), (2, 2):
        app.drag(cell)
    assert game.verdict.text() == "Solved in the fewest moves!"


@pytest.mark.parametrize("kind", ["knight", "cow", "puzzle"])
def test_following_the_hints_wins(app, kind):
    app.show(kind)
    before = app.problem
    app.click("Try it")
    app.settle()
    for _ in range(app.document.solution.distance):
        app.click("Hint")
        app.click(app.tab.side_view.verdict.text().removeprefix("Hint: "))
        app.settle()
    assert app.tab.side_view.verdict.text() == "Solved in the fewest moves!"
    assert app.problem is before


def test_one_key_hides_the_answer(app):
    app.keys("H")
    assert (app.answer, app.canvas.scene().route, app.tab.panel.moves.isVisible()) == ("?", None, False)
    app.keys("H")
    assert app.answer == f"{oracle.search(app.problem).distance} moves"


def test_the_lessons_answers_are_true(app):
    facts = [
        lambda solution: solution.layer_sizes[2] == 8,
        lambda solution: solution.move_names()[0] == "right",
        lambda solution: (solution.distance, solution.move_names()[0]) == (9, "left"),
        lambda solution: (solution.distance, solution.visited) == (None, 6),
        lambda solution: (solution.goals_reached, solution.distance_to((0, 6))) == (3, None),
        lambda solution: solution.distance is None,
        lambda solution: solution.route.tolist() == [5, 4, 8, 16, 17],
        lambda solution: solution.distance is None,
    ]
    app.menu("Help", "Start the lesson")
    for question, fact in zip(LESSON, facts, strict=True):
        app.settle()
        assert app.workspace.concealed
        assert app.question == str(question.asks)
        assert fact(app.document.solution), str(question.asks)
        app.click("Show the answer")
        assert app.question.endswith(str(question.answer))
        if question is not LESSON[-1]:
            app.click("Next")


def test_a_game_survives_a_look_at_the_answer(app):
    app.click("Try it")
    app.keys("Down", "Alt+1", "Alt+3", "Down")
    app.settle()
    assert app.tab.side_view.headline.text() == "2 moves"


def test_help_opens_on_the_tabs_problem(app):
    app.show("cow")
    app.keys("F1")
    assert app.dialog().page.toPlainText().startswith("Catch That Cow")
