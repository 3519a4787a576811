"""Compiles a program as a judge would, from a UTF-8 copy with a plain name."""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

from bfsgui.checking.drivers import CPP_PRELUDE, JAVA_IMPORTS, cpp_main, driver_file
from bfsgui.checking.headers import begins_with_everything, precompiled
from bfsgui.checking.launching import FROZEN, STACK_BYTES, child_environment
from bfsgui.checking.running import STDOUT, Allowance, Run, run
from bfsgui.checking.sources import Language, Program, java_names
from bfsgui.checking.toolchains import find_tools, missing_tool
from bfsgui.formats.cleaning import decode
from bfsgui.jobs import Job
from bfsgui.messages import InputError

_COMPILING = Allowance(seconds=60, memory=2 << 30, output=1 << 30)
_STANDARDS = {Language.CPP: ("c++17", "c++14", "c++11"), Language.C: ("gnu11", "gnu99")}
_PLATFORM_FLAGS = {
    "win32": ["-static", f"-Wl,--stack,{STACK_BYTES}"],
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}", "-idirafter", "."],
}.get(sys.platform, [])
_SANITIZING = ["-O0", "-g", "-fsanitize=address,bounds,return", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
# MinGW has no sanitizer libraries, but can stop at the same checks of an index and of a return.
_TRAP = "-fsanitize-undefined-trap-on-error"
_TRAPPING = ["-O0", "-fsanitize=bounds,return", _TRAP, "-Wreturn-type", "-D_GLIBCXX_ASSERTIONS"]
AS_ON_THE_JUDGE = "BFSGUI_NO_FILES"  # set for a run in which `freopen` finds no file

# Linked in place of the library's, so that it holds for any file name, macro or #ifdef.
_FREOPEN = """
#include <stdlib.h>
#ifdef __cplusplus
extern "C"
#endif
void *freopen(const char *name, const char *mode, void *stream) {
    if (getenv("BFSGUI_NO_FILES")) exit(3);
    return stream;
}
"""
# Apple's compiler has no <bits/stdc++.h>.
_USUAL_HEADERS = """algorithm array bitset cassert cctype chrono climits cmath complex cstdint cstdio cstdlib cstring
    ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue random set sstream
    stack string tuple unordered_map unordered_set utility vector"""
_TRIVIAL = {
    Language.CPP: "#include <cstdio>\nint main() {}\n",
    Language.C: "#include <stdio.h>\nint main(void) { return 0; }\n",
    Language.JAVA: "public class Main { public static void main(String[] arguments) {} }\n",
}
_PLACED_ERROR = re.compile(r"main\.cpp:\d+:\d+: error")
_CODING_LINE = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")


@dataclass(frozen=True)
class Build:
    command: list[str]  # runs it; empty when it did not compile
    environment: dict[str, str]
    source_name: str = ""  # as errors and tracebacks call it
    compile_command: list[str] = field(default_factory=list)
    compiler_output: str = ""

    @property
    def only_traps(self) -> bool:
        """Whether it stops at a bad index without saying where."""
        return _TRAP in self.compile_command

    @property
    def shown_command(self) -> str:
        return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)(self.compile_command)


def build(program: Program, folder: Path, memory: int) -> Job[Build]:
    """Raises InputError when there is no compiler."""
    folder.mkdir()
    environment = child_environment()
    if program.language is Language.EXECUTABLE:
        compiler = next(find_tools(Language.CPP, environment), None)
        return Build([str(program.path)], _with_libraries_of(compiler, environment) if compiler else environment)
    if program.language is Language.PYTHON:
        return (yield from _build_python(program, folder, environment))
    trivial = Program(program.language, _TRIVIAL[program.language], Path())
    for number, tool in enumerate(dict.fromkeys(find_tools(program.language, environment))):
        built = yield from _build_with(tool, program, folder, environment, memory)
        # A tool that cannot build anything is at fault, and not the program.
        proof = folder / f"proof-{number}"
        if built.command or (yield from _build_with(tool, trivial, proof, environment, memory)).command:
            return built
    raise missing_tool(program.language)


def _build_with(tool: Path, program: Program, folder: Path, environment: dict[str, str], memory: int) -> Job[Build]:
    if program.language is Language.JAVA:
        return _build_java(program, tool, folder, environment, memory)
    return _build_native(program, tool, folder, _with_libraries_of(tool, environment))


def sanitized(plain: Build) -> Job[Build]:
    """A C or C++ program again, now stopping at an out-of-range access."""
    folder = Path(plain.command[0]).parent
    executable = folder / "sanitized.exe"
    flags = [part for part in plain.compile_command if part not in ("-O2", "-static")]
    environment = plain.environment | {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1"}
    for checks in _SANITIZING, [*_TRAPPING, *_PLATFORM_FLAGS]:
        command = [*flags[:-2], *checks, "-o", executable.name]
        built = yield from compile_in(Build([str(executable)], environment, plain.source_name, command), folder)
        if built.command:
            break
    return built


def _with_libraries_of(compiler: Path, environment: dict[str, str]) -> dict[str, str]:
    """Windows looks for a compiler's DLLs on PATH."""
    if sys.platform == "win32":
        environment = environment | {"PATH": f"{compiler.parent}{os.pathsep}{environment.get('PATH', '')}"}
    return environment


def run_tool(command: list[str], folder: Path, environment: dict[str, str]) -> Job[tuple[Run, str]]:
    # A cancelled compiler then leaves its temporary files where they are removed.
    scratch = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(folder))
    result = yield from run(command, folder, environment | scratch, _COMPILING)
    return result, decode((folder / STDOUT).read_bytes())


def compile_in(planned: Build, folder: Path) -> Job[Build]:
    """`folder` lies in a check's own."""

    def succeeds(command: list[str]) -> Job[bool]:
        return (yield from run_tool(command, folder, planned.environment))[0].succeeded

    command, header = planned.compile_command, []
    first = folder / ("prelude.h" if "prelude.h" in command else "main.cpp")
    if first.name in command and begins_with_everything(first.read_text("utf-8")):
        header = yield from precompiled(command, str(folder.parent), succeeds)
    result, printed = yield from run_tool(command + header, folder, planned.environment)
    if header and not result.succeeded and not _PLACED_ERROR.search(result.errors):
        # Some MinGW builds cannot load their own precompiled header, which is no fault of the program's.
        result, printed = yield from run_tool(command, folder, planned.environment)
    return replace(
        planned, command=planned.command if result.succeeded else [], compiler_output=printed + result.errors
    )


def write_source(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode(errors="replace"))


def _build_native(program: Program, compiler: Path, folder: Path, environment: dict[str, str]) -> Job[Build]:
    suffix = ".c" if program.language is Language.C else ".cpp"
    sources = {f"main{suffix}": program.source}
    if "freopen" in program.source:
        sources[f"ignore_freopen{suffix}"] = _FREOPEN
    standards, headers = _STANDARDS[program.language], []
    if program.call:
        sources[f"main{suffix}"] += cpp_main(program.call)
        write_source(folder / "prelude.h", CPP_PRELUDE)
        write_source(folder / "driver.h", driver_file("driver.h"))
        standards, headers = ("c++2b", *standards), ["-include", "prelude.h"]
    for name, text in sources.items():
        write_source(folder / name, text)
    if sys.platform == "darwin":
        write_source(folder / "bits/stdc++.h", "".join(f"#include <{header}>\n" for header in _USUAL_HEADERS.split()))
    headers += (
        ["-iquote", str(program.path.parent)] if program.path and re.search(r'include\s*"', program.source) else []
    )
    failures = []
    # An older standard also takes programs whose names, such as `size` and `data`, C++17 has since claimed.
    for standard in standards:
        command = [str(compiler), "-O2", f"-std={standard}", "-DONLINE_JUDGE", *_PLATFORM_FLAGS, *headers, *sources]
        command += ["-lm", "-o", "main.exe"]
        built = yield from compile_in(Build([str(folder / "main.exe")], environment, f"main{suffix}", command), folder)
        if built.command:
            return built
        unknown_standard = standard in built.compiler_output and built.source_name not in built.compiler_output
        failures.append(((unknown_standard, built.compiler_output.count("error")), built))
    if program.language is Language.C and program.path is None:
        # Pasted C++ may include nothing but C's headers.
        as_cpp = yield from build(replace(program, language=Language.CPP), folder / "cpp", 0)
        if as_cpp.command:
            return as_cpp
    return min(failures, key=lambda failure: failure[0])[1]


def _build_python(program: Program, folder: Path, environment: dict[str, str]) -> Job[Build]:
    python = (yield from _find_python(folder, environment)) if FROZEN else sys.executable
    write_source(folder / "main.py", _CODING_LINE.sub(r"\1utf-8", program.source))
    command = [python, str(folder / "main.py")]
    if program.call:
        write_source(folder / "driver.py", driver_file("driver.py"))
        command = [python, str(folder / "driver.py"), command[1], program.call.method]
    planned = Build(command, environment, "main.py", [python, "-m", "py_compile", "main.py"])
    return (yield from compile_in(planned, folder))


def _find_python(folder: Path, environment: dict[str, str]) -> Job[str]:
    """Asking each skips the Microsoft Store's stub and Python 2, and gets past launchers that slow every start."""
    question = "import sys; assert sys.version_info[0] == 3; print(sys.executable)"
    for tool in find_tools(Language.PYTHON, environment):
        try:
            result, printed = yield from run_tool([str(tool), "-c", question], folder, environment)
        except InputError:
            continue
        if result.succeeded and printed.strip():
            return printed.strip()
    raise missing_tool(Language.PYTHON)


def _build_java(program: Program, javac: Path, folder: Path, environment: dict[str, str], memory: int) -> Job[Build]:
    name, main_class = java_names(program.source)
    sources, arguments = {name: program.source}, [main_class]
    if program.call:
        code = JAVA_IMPORTS + re.sub(r"(?m)^[ \t]*package [\w.]+;", "", program.source)
        name, arguments = "Solution.java", ["Driver", program.call.method]
        sources = {name: code, "Driver.java": driver_file("Driver.java")}
    for file, text in sources.items():
        write_source(folder / file, text)
    java = javac.resolve().with_stem("java")
    flags = [f"-Xss{STACK_BYTES}", f"-Xmx{memory}", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]
    command = [str(java), *flags, "-cp", str(folder), *arguments]
    planned = Build(command, environment, name, [str(javac), "-encoding", "UTF-8", "-d", ".", *sources])
    return (yield from compile_in(planned, folder))
