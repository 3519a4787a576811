"""Compile the kernels beside their sources, where they have changed: a stale extension would shadow an edit.

With --check, build nothing, and fail unless every kernel is compiled and up to date.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
KERNELS = ROOT / "bfsgui" / "kernels"


def extension(kernel: Path) -> Path:
    return kernel.with_name(kernel.stem + EXTENSION_SUFFIXES[0])


def stale() -> list[Path]:
    """The kernels whose extension is missing, or older than their code or their types."""

    def changed(path: Path) -> float:
        return path.stat().st_mtime if path.exists() else 0

    return [
        kernel
        for kernel in sorted(KERNELS.glob("*.py"))
        if kernel.stem != "__init__"
        and changed(extension(kernel)) < max(changed(kernel), changed(kernel.with_suffix(".pxd")))
    ]


def has_python_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").exists()


def has_compiler() -> bool:
    """Asked first, since a doomed build would delay every start by the seconds that Cython takes."""
    if sys.platform == "win32":
        finder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio/Installer/vswhere.exe")
        query = [finder, "-products", "*", "-find", r"VC\Tools\MSVC\*\bin\*\*\cl.exe"]
        return finder.exists() and bool(subprocess.run(query, capture_output=True).stdout.strip())
    if sys.platform == "darwin" and subprocess.run(["xcode-select", "-p"], capture_output=True).returncode:
        return False  # cc is then only a stub that offers to install the real one
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC"))[0]
    return has_python_headers() and bool(shutil.which(compiler))


def build(kernels: list[Path]) -> None:
    from setuptools import setup
    from setuptools.command.build_ext import build_ext

    names = {f"bfsgui.kernels.{kernel.stem}" for kernel in kernels}

    class BuildStale(build_ext):
        def run(self) -> None:
            self.extensions = [module for module in self.extensions if module.name in names]
            super().run()

    os.chdir(ROOT)
    shutil.rmtree("build/kernels", ignore_errors=True)  # or a failed build would copy its last success
    options = ["--inplace", "--force", "--build-lib", "build/kernels", "--parallel", str(os.cpu_count() or 1)]
    setup(cmdclass={"build_ext": BuildStale}, script_args=["--quiet", "build_ext", *options])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check and (kernels := stale()):
        for kernel in kernels:
            extension(kernel).unlink(missing_ok=True)
        if not has_compiler():
            return  # the program says that it runs uncompiled
        print("bfsgui: Compiling", ", ".join(kernel.name for kernel in kernels), file=sys.stderr)
        build(kernels)
    if kernels := stale():
        sys.exit(
            f"bfsgui: Not compiled, or changed since: {', '.join(kernel.name for kernel in kernels)}. "
            "A kernel needs a line under ext-modules in pyproject.toml, a C compiler and scripts/build_kernels.py."
        )


if __name__ == "__main__":
    main()
