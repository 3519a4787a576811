"""Update resources/translations/*.ts from the source, and compile each to its .qm.

Run it after changing a sentence, translate what is new (in Qt Linguist or an editor), and run it again.
"""

import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = Path(sysconfig.get_path("scripts"))


def update(catalogue: Path) -> None:
    sources = sorted((ROOT / "bfsgui").rglob("*.py"))
    options = ["-silent", "-tr-function-alias", "tr+=Message", "-locations", "none", "-no-obsolete"]
    subprocess.run([TOOLS / "pyside6-lupdate", *options, *sources, "-ts", catalogue], check=True)


if __name__ == "__main__":
    for catalogue in (ROOT / "resources" / "translations").glob("*.ts"):
        update(catalogue)
        subprocess.run([TOOLS / "pyside6-lrelease", catalogue], check=True)
