"""Run the fuzzing tests against a copy of the kernels that is built with bounds checks."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TESTS = ["tests/formats/test_fuzzing.py", "tests/problems/test_grid_search.py", "tests/problems/test_cow.py"]


def copy_with_checks(folder: Path) -> None:
    built = shutil.ignore_patterns("*.so", "*.pyd", "*.c", "__pycache__")
    for name in "bfsgui", "tests":
        shutil.copytree(ROOT / name, folder / name, ignore=built)
    shutil.copy(ROOT / "pyproject.toml", folder)
    kernels = [path for path in (folder / "bfsgui" / "kernels").glob("*.py") if path.stem != "__init__"]
    for kernel in kernels:
        header, _, code = kernel.read_text(encoding="utf-8").partition("\n")
        if "boundscheck=False" not in header:
            sys.exit(f"The first line of {kernel.name} should set boundscheck.")
        kernel.write_text(f"{header.replace('boundscheck=False', 'boundscheck=True')}\n{code}", encoding="utf-8")
    command = [sys.executable, "-m", "Cython.Build.Cythonize", "-3", "-i", "-q", "-j", str(os.cpu_count()), *kernels]
    subprocess.run(command, cwd=folder, env=os.environ | {"CFLAGS": "-O0 -g0"}, check=True, capture_output=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000, help="for each kind of file")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        copy_with_checks(Path(folder))
        settings = {"PYTHONPATH": folder, "FUZZ_INPUTS": str(options.inputs), "FUZZ_SEED": str(options.seed)}
        # A kernel's helpers cannot raise, so Python only reports what goes wrong in them.
        command = [sys.executable, "-m", "pytest", "-q", "-W", "error::pytest.PytestUnraisableExceptionWarning", *TESTS]
        return subprocess.run(command, cwd=folder, env=os.environ | settings).returncode


if __name__ == "__main__":
    sys.exit(main())
