"""Where the program keeps things. BFSGUI_HOME moves both folders, as for a copy on a USB stick."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    home = os.environ.get("BFSGUI_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("bfsgui", appauthor=False)


def state_folder() -> Path:
    home = os.environ.get("BFSGUI_HOME")
    return Path(home, "state") if home else platformdirs.user_state_path("bfsgui", appauthor=False)
