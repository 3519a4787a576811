"""Pack what `pyinstaller build.spec` left in dist/ as release files, in dist/release/."""

import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
FOLDER, SINGLE_FILE, RELEASE = DIST / "bfsgui", DIST / "bfsgui-single", DIST / "release"


def require_at_most(megabytes: int, path: Path) -> None:
    files = (file for file in (path, *path.rglob("*")) if file.is_file() and not file.is_symlink())
    size = sum(file.stat().st_size for file in files) / 1e6
    print(f"{path.name}: {size:.1f} MB")
    if size > megabytes:
        sys.exit(f"That is over the limit of {megabytes} MB.")


def pack_for_linux(name: str) -> None:
    """The single file is archived too: a bare download loses its right to run."""
    require_at_most(180, FOLDER)
    require_at_most(70, SINGLE_FILE)
    with tarfile.open(RELEASE / f"{name}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(FOLDER, "bfsgui")
    with tarfile.open(RELEASE / f"{name}-single.tar.gz", "w:gz", compresslevel=1) as archive:
        archive.add(SINGLE_FILE, "bfsgui/bfsgui")
        for beside in ("bfsgui.desktop", "bfsgui.png", "licences"):
            archive.add(FOLDER / beside, f"bfsgui/{beside}")


def main() -> None:
    version = runpy.run_path(str(ROOT / "bfsgui" / "__init__.py"))["__version__"]
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    name = f"bfsgui-{version}-{system}-{platform.machine().lower()}"
    RELEASE.mkdir(exist_ok=True)
    if system == "windows":
        shutil.make_archive(str(RELEASE / name), "zip", DIST, FOLDER.name)
    elif system == "macos":  # ditto keeps the links that the app's signature covers
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "bfsgui.app", RELEASE / f"{name}.zip"], check=True)
    else:
        pack_for_linux(name)


if __name__ == "__main__":
    main()
