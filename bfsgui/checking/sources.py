"""Someone's program, and what its text tells us."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from bfsgui.formats.base import AnyJudge
from bfsgui.formats.cleaning import decode
from bfsgui.formats.files import read_file
from bfsgui.formats.parts import MethodArguments
from bfsgui.messages import InputError, Message


class Language(StrEnum):
    CPP = "C++"
    C = "C"
    PYTHON = "Python"
    JAVA = "Java"
    EXECUTABLE = "executable"


SUFFIXES = dict.fromkeys((".cpp", ".cc", ".cxx", ".c++"), Language.CPP) | {
    ".c": Language.C,
    ".py": Language.PYTHON,
    ".java": Language.JAVA,
}

_LOOKED_AT = 1 << 15
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)|\bint\s+main\s*\(', re.MULTILINE)
_ONLY_CPP = re.compile(r"\busing\s+namespace\b|::|\btemplate\s*<")
_JAVA = re.compile(r"^[ \t]*import\s+java\.|\bvoid\s+main\s*\(\s*(?:final\s+)?String", re.MULTILINE)
_PYTHON = re.compile(r"^(?:from [\w.]+ import |def \w+\(.*:)|\binput\(|\bsys\.stdin\b|\bopen\(0\)", re.MULTILINE)
_SOLUTION = re.compile(r"\bclass\s+Solution\b")
_STATEMENT = re.compile(r"\w\(|^import ", re.MULTILINE)
_EXECUTABLE = re.compile(rb"(?s)\x7fELF|MZ.{0,62}\0|\xcf\xfa\xed\xfe|\xca\xfe\xba\xbe|#!/")
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w+]*[ \t\r]*$", re.MULTILINE)
_JAVA_NOISE = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'', re.DOTALL)
_JAVA_PARTS = re.compile(
    r"[{}]|\bpackage\s+(?P<package>[\w.]+)|(?P<main>\bvoid\s+main\s*\()"
    r"|(?P<public>\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+(?P<type>[\w$]+)"
)
_DATA_FILE = re.compile(rb"""["'\0](?:\./)?([\w-][\w.-]{0,40}\.(?:in|inp|txt|dat))(?=["'\0])""")
_MOST_DATA_FILES = 8
_READING = re.compile(r">>|scanf|get[cs]|getline|read|input|stdin|System\.in|open\s*\(|Scanner|istream")
_OPENING = re.compile(r"\b(?:freopen|fopen|open|[io]?fstream\s+\w+|File(?:Reader|Writer|\w*Stream)?)\s*\(\s*(?!0)")
_ONLY_AT_HOME = re.compile(r"(?s)#\s*(?:ifndef\s+ONLINE_JUDGE|ifdef\s+(?!ONLINE_JUDGE)\w+).*?#\s*(?:endif|else)")


@dataclass(frozen=True)
class Program:
    language: Language
    source: str  # empty for an executable
    path: Path | None = None
    call: MethodArguments | None = None  # it is only a class, whose method a driver calls

    @classmethod
    def load(cls, program: Path | str) -> Program:
        """From a file, or from pasted source."""
        if isinstance(program, str):
            source = _FENCE.sub("", program).replace("\xa0", " ").removeprefix("\ufeff")  # as web pages give it
            if language := detect_language(source) or (Language.PYTHON if "print(" in source else None):
                return cls(language, source)
            raise InputError(Message("This does not look like a program in C++, C, Python or Java."))
        data, language = read_file(program), SUFFIXES.get(program.suffix.lower())
        if language is None and (data.startswith(b"#!") or b"\0" in data[:_LOOKED_AT]):
            return cls(Language.EXECUTABLE, "", program.absolute())
        source = decode(data)
        if language := language or detect_language(source):
            return cls(language, source, program.absolute())
        raise InputError(Message("{name} is not a .cpp, .c, .py or .java file or an executable.", name=program))

    def for_judge(self, judge: AnyJudge) -> Program:
        call, code = judge.layout.parts[0], without_comments(self)
        whole = re.search(r"\bmain\s*\(|\binput\(|\bstdin\b", code) and not (
            self.language is Language.JAVA and "System.in" not in code
        )
        return (
            replace(self, call=call)
            if isinstance(call, MethodArguments) and _SOLUTION.search(code) and not whole
            else self
        )

    def input_files(self) -> list[str]:
        """Names that it may read its input from. Providing one that it never opens does no harm."""
        data = read_file(self.path) if self.path and self.language is Language.EXECUTABLE else self.source.encode()
        names = dict.fromkeys(name.decode() for name in _DATA_FILE.findall(data))
        return [name for name in names if not re.match(r"(?i)(?:.*[_.-])?out(?:put)?\d*\.", name)][:_MOST_DATA_FILES]


def detect_language(text: str) -> Language | None:
    text = text[:_LOOKED_AT]
    if _JAVA.search(text):
        return Language.JAVA
    if _SOLUTION.search(text) and not _INCLUDE.search(text):
        if re.search(r"\bdef\b", text):
            return Language.PYTHON
        return Language.CPP if re.search(r"public\s*:", text) else Language.JAVA
    if headers := _INCLUDE.findall(text):
        c_headers = all(header.endswith(".h") and "++" not in header for header in filter(None, headers))
        return Language.C if c_headers and not _ONLY_CPP.search(text) else Language.CPP
    return Language.PYTHON if _PYTHON.search(text) else None


def looks_like_source(text: str) -> bool:
    """Cheap on text of any length. A board written as a C initialiser or a Python list is not source."""
    return detect_language(text) is not None


def is_program(path: Path, data: bytes) -> bool:
    """Whether a file that was opened is something to check, and not a board. Any source file may hold a board."""
    if _EXECUTABLE.match(data):
        return True
    start = decode(data[:_LOOKED_AT].rpartition(b"\n")[0] if len(data) > _LOOKED_AT else data)
    return looks_like_source(start) or (path.suffix.lower() in SUFFIXES and bool(_STATEMENT.search(start)))


def java_names(source: str) -> tuple[str, str]:
    """What javac wants the file called, and the class to run."""
    depth, package, public, outer, main = 0, "", None, "Main", None
    for part in _JAVA_PARTS.finditer(_JAVA_NOISE.sub(" ", source)):
        depth += {"{": 1, "}": -1}.get(part[0], 0)
        if part["package"]:
            package = part["package"] + "."
        elif part["type"] and depth == 0:
            outer = part["type"]
            public = outer if part["public"] else public
        elif part["main"] and (main is None or outer in (public, "Main")):
            main = outer
    return f"{public or main or outer}.java", package + (main or outer)


def without_comments(program: Program) -> str:
    """With every line and column where it was."""
    comment = r"#[^\n]*" if program.language is Language.PYTHON else r"//[^\n]*|/\*.*?\*/"
    pattern = rf"""(?s)("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|{comment}"""
    return re.sub(pattern, lambda found: found[1] or re.sub(r"[^\n]", " ", found[0]), program.source)


def reads_input(program: Program) -> bool:
    return not program.source or bool(program.call or _READING.search(without_comments(program)))


def file_line(program: Program) -> int | None:
    """The first that opens a file even under ONLINE_JUDGE."""
    code = _ONLY_AT_HOME.sub(lambda found: "\n" * found[0].count("\n"), without_comments(program))
    found = _OPENING.search(code)
    return found and code.count("\n", 0, found.start()) + 1
