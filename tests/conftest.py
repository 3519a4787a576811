import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # where the offscreen platform finds no fonts, and warns unless given a folder
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(__file__).parent))
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Settings and kept boards go to a folder of the test's own."""
    monkeypatch.setenv("BFSGUI_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
