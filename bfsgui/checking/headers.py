"""Precompiled copies of <bits/stdc++.h>, which is most of the time that a contest program takes to build.

GCC takes one only if it suits the compiler and the flags, and otherwise reads the header as usual.
"""

import hashlib
import os
import re
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bfsgui.folders import cache_folder
from bfsgui.jobs import Job

INCLUDE = "#include <bits/stdc++.h>\n"
_FIRST = re.compile(r"(?:\s|//[^\n]*\n|/\*.*?\*/)*+#\s*include\s*<bits/stdc\+\+\.h>", re.DOTALL)
_HEADER = "bits/stdc++.h.gch"
_KEPT = 4  # of about 100 MB each: a check has three sets of flags
_ABANDONED = 600  # seconds, after which a draft is one that a killed check left


def _folder() -> Path:
    return cache_folder() / "headers"


def begins_with_everything(source: str) -> bool:
    return bool(_FIRST.match(source))


def precompiled(command: list[str], check: str, run: Callable[[list[str]], Job[bool]]) -> Job[list[str]]:
    """The flags that make a command use a precompiled header, if there is one.

    It is built in the second check that wants it, since that takes longer than one check gains. `check` tells checks
    apart, and `run` runs a compiler.
    """
    compiler, flags = Path(command[0]), [flag for flag in command if flag.startswith(("-O", "-g", "-f", "-std=", "-D"))]
    if (
        sys.platform == "darwin"
        or "clang" in compiler.name
        or (sys.platform == "win32" and not str(_folder()).isascii())
    ):
        return []
    with suppress(OSError):  # a cache that cannot be written only costs time
        key = repr((compiler.resolve(), compiler.stat().st_mtime, flags)).encode()
        folder = _folder() / hashlib.blake2b(key, digest_size=8).hexdigest()
        header, note = folder / _HEADER, folder / "wanted by"
        if not note.exists():
            header.parent.mkdir(parents=True, exist_ok=True)
            note.write_text(check, "utf-8")
        elif not header.exists() and note.read_text("utf-8") not in (check, ""):
            draft = folder / f"draft-{os.getpid()}.gch"  # MinGW would add .exe to a bare name
            (folder / "all.h").write_text(INCLUDE, "utf-8")
            # GCC looks for it here when it is included a second time.
            header.with_suffix("").write_text(INCLUDE.replace("include", "include_next"), "utf-8")
            try:
                if (yield from run([command[0], *flags, "-x", "c++-header", str(folder / "all.h"), "-o", str(draft)])):
                    draft.replace(header)
                else:
                    note.write_text("", "utf-8")  # so that it is not tried again
            finally:
                draft.unlink(missing_ok=True)
            trim_headers(_KEPT)
        if header.exists():
            os.utime(header)
            return ["-I", str(folder)]
    return []


def trim_headers(kept: int) -> int:
    """Keep only the most recently used. Returns the bytes that are freed."""
    freed = 0
    with suppress(OSError):
        for draft in _folder().glob("*/draft-*"):
            if time.time() - draft.stat().st_mtime > _ABANDONED:
                freed += draft.stat().st_size
                draft.unlink()
        for header in sorted(_folder().glob(f"*/{_HEADER}"), key=lambda path: -path.stat().st_mtime)[kept:]:
            freed += header.stat().st_size
            shutil.rmtree(header.parents[1])
    return freed
