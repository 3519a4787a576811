"""PyInstaller's hook, less the plug-ins that we never load. The libraries that only they need then stay out too."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

# By folder, a pattern for the file's name. GTK's theme is left out: it loads all of GTK at every start.
WANTED = {
    "iconengines": "svg",
    "imageformats": "gif|ico|jpeg|svg",  # for the clipboard and icons; Pillow reads the files
    "platforminputcontexts": "compose|ibus",
    "platforms": "cocoa|offscreen|wayland|windows|xcb",
    "platformthemes": "xdgdesktopportal",
    "wayland-decoration-client": "",
    "wayland-shell-integration": "xdg-shell",
}


def wanted(source: str, folder: str) -> bool:
    pattern = WANTED.get(Path(folder).name)
    return pattern is not None and bool(re.search(pattern, Path(source).name))


hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [entry for entry in binaries if "plugins" not in Path(entry[1]).parts or wanted(*entry)]
