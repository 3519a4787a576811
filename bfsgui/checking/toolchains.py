"""Finds compilers and interpreters."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from bfsgui.checking.sources import Language
from bfsgui.messages import InputError, Message

_NAMES = {
    Language.CPP: ("g++", "clang++"),
    Language.C: ("gcc", "clang"),
    Language.PYTHON: ("python3", "python", "py", "pypy3"),
    Language.JAVA: ("javac",),
}
_WINDOWS_ROOTS = ("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA", "ProgramData", "USERPROFILE")
# Installers that leave PATH alone, under any of the roots or at the top of a drive.
_WINDOWS_FOLDERS = (
    "Dev-Cpp/*/bin",
    "Embarcadero/Dev-Cpp/*/bin",
    "RedPanda*/*/bin",
    "Programs/RedPanda*/*/bin",
    "CodeBlocks/MinGW/bin",
    "MinGW*/bin",
    "MinGW*/mingw*/bin",
    "mingw-w64/*/mingw*/bin",
    "TDM-GCC*/bin",
    "msys64/ucrt64/bin",
    "msys64/mingw64/bin",
    "w64devkit/bin",
    "Programs/Python/Python3*",
    "Python3*",
    "Java/jdk*/bin",
    "Eclipse Adoptium/jdk*/bin",
)
_UNIX_FOLDERS = ("/opt/homebrew/bin", "/usr/local/bin", "/usr/bin")  # a program started from the Dock has a bare PATH


def windows_folders(environment: Mapping[str, str]) -> Iterator[Path]:
    roots = [Path(value) for name in _WINDOWS_ROOTS if (value := environment.get(name.upper()))]
    for drive in "CDE":
        roots += [Path(f"{drive}:/", folder) for folder in ("", "Program Files", "Program Files (x86)")]
    for root in filter(os.path.isdir, dict.fromkeys(roots)):
        for pattern in _WINDOWS_FOLDERS:
            yield from sorted(root.glob(pattern), reverse=True)


def find_tools(language: Language, environment: Mapping[str, str]) -> Iterator[Path]:
    """The likeliest first."""

    def places() -> Iterator[Path | str]:
        yield environment.get("PATH", "")
        if java_home := environment.get("JAVA_HOME"):
            yield Path(java_home, "bin")
        yield from windows_folders(environment) if sys.platform == "win32" else _UNIX_FOLDERS

    for place in places():
        for name in _NAMES[language]:
            found = shutil.which(name, path=place)
            # Windows would hand a batch file to a shell.
            if found and Path(found).suffix.lower() not in (".bat", ".cmd"):
                yield Path(found).absolute()


def missing_tool(language: Language) -> InputError:
    if language is Language.PYTHON:
        advice = Message("Install Python 3 from python.org.")
    elif language is Language.JAVA:
        advice = Message("Install a JDK, such as Eclipse Temurin.")
    else:
        advice = {
            "win32": Message("Install Red Panda C++, Dev-C++ or MinGW-w64."),
            "darwin": Message("Run “xcode-select --install” in Terminal."),
        }.get(sys.platform, Message("Install the package g++, on Debian and Ubuntu with “sudo apt install g++”."))
    return InputError(Message("Nothing was found to run {language} with. {advice}", language=language, advice=advice))
