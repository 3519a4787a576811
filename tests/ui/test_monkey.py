import os

import psutil
from monkey import Monkey
from PySide6.QtCore import QObject

ACTIONS, SEED = int(os.environ.get("MONKEY_ACTIONS", 1500)), int(os.environ.get("MONKEY_SEED", 0))
ROUND = 500  # well within what can be undone


def test_a_monkey_breaks_nothing(app, tmp_path):
    (folder := tmp_path / "files").mkdir()
    monkey, memory, objects = Monkey(app, SEED, folder), [], []
    for _ in range(ACTIONS // ROUND):
        for _ in range(ROUND):
            monkey.act()
        monkey.undo_everything()
        memory.append(psutil.Process().memory_info().rss >> 20)
        objects.append(len(app.window.findChildren(QObject)))
        print(len(memory) * ROUND, "actions:", memory[-1], "MB,", objects[-1], "objects", flush=True)
    assert max(objects) < 3000
    if quarter := len(memory) // 4 * (len(memory) >= 40):  # caches fill during the first rounds
        assert min(memory[-quarter:]) < 1.2 * max(memory[quarter : 2 * quarter])
