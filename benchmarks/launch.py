"""From starting a packaged folder to its painted window, on X11. Ours has solved its board by then."""

import os
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtWidgets import QApplication

from benchmarks.measuring import ms, ratio
from bfsgui.drawing.theme import LIGHT

HEADINGS = "Launch", "bfsgui", "Bare PySide6 window", "Ours over theirs"
_ROOT = Path(__file__).parents[1]
_SIGN = LIGHT.start  # the colour of the start mark and of the chosen tool
_BARE = f"""
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
label = QLabel("Hello", styleSheet="background: {_SIGN}")
label.resize(1280, 720)
label.show()
app.exec()
"""


def _package(source: Path, name: str, folder: Path) -> Path:
    places = ["--distpath", folder / "dist", "--workpath", folder / "build"]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", *places, source], cwd=folder, check=True
    )
    return folder / "dist" / name / name


def _painted() -> bool:
    """A strip of the screen through the toolbar has the sign."""
    strip = QGuiApplication.primaryScreen().grabWindow(0, 0, 0, 160, 200).toImage()
    return QColor(_SIGN).rgb().to_bytes(4, "little")[:3] in bytes(strip.constBits())


def _launch(program: Path, home: str) -> float:
    while _painted():
        time.sleep(0.01)
    started = time.perf_counter()
    with subprocess.Popen([program], env=os.environ | {"BFSGUI_HOME": home}) as process:
        while not _painted() and process.poll() is None:
            time.sleep(0.003)
        seconds = time.perf_counter() - started
        assert process.poll() is None
        process.terminate()
    return seconds


def rows(options: Namespace) -> Iterator[tuple[str, ...]]:
    _ = QApplication.instance() or QApplication(["benchmarks"])
    (options.scratch / "bare.py").write_text(_BARE)
    bare = _package(options.scratch / "bare.py", "bare", options.scratch)
    ours = options.packaged or _package(_ROOT / "build.spec", "bfsgui", options.scratch)
    with tempfile.TemporaryDirectory() as home:
        times = [(_launch(ours, home), _launch(bare, home)) for _ in range(15)]
    our_time, bare_time = map(min, zip(*times, strict=True))
    yield "Best of 15", ms(our_time), ms(bare_time), ratio(our_time, bare_time)
