"""The `bfsgui` command. Each command's module loads only when it is asked for."""

import argparse
import gc
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType

from bfsgui import __version__
from bfsgui.messages import InputError

BAD_INPUT = 2
_COMMANDS = {
    "solve": ("solving", "solve"),
    "formats": ("solving", "list_formats"),
    "render": ("rendering", "render"),
    "layers": ("layers", "print_layers"),
    "check": ("checking", "check"),
    "generate": ("generating", "generate"),
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bfsgui",
        usage="%(prog)s [FILE...]\n       %(prog)s COMMAND ...",
        description="A workbench for breadth-first search. Without a command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"bfsgui {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="bfsgui", required=True)

    solve = commands.add_parser("solve", help="print the answer")
    solve.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    _add_reading_options(solve)
    solve.add_argument(
        "--time-limit",
        metavar="SECONDS",
        type=_seconds,
        help="for each sliding puzzle; default: none up to 16 cells, and 5 above",
    )
    solve.add_argument("--json", action="store_true", help="print one JSON object a case")

    render = commands.add_parser("render", help="draw the board and its solution; needs no display")
    render.add_argument("file", metavar="FILE", help="- for standard input")
    render.add_argument(
        "-o", "--output", metavar="OUT", required=True, help="a .png, .svg, .pdf, animated .gif or .html flip-book"
    )
    _add_reading_options(render)
    render.add_argument("--no-solution", action="store_true", help="draw a worksheet")
    render.add_argument("--style", choices=("blocks", "lines"), type=str.lower, help="of a maze's walls")

    commands.add_parser("formats", help="list the format ids")

    check = commands.add_parser("check", help="test a program, or judge one output")
    check.add_argument("program", nargs="?", type=Path, metavar="PROGRAM", help=".cpp, .c, .py, .java or executable")
    _add_judge_options(check, required=False)
    check.add_argument(
        "--time-limit", type=float, metavar="SECONDS", help="processor time a case; default: the judge's"
    )
    check.add_argument(
        "--input",
        type=Path,
        metavar="FILE",
        action="append",
        default=[],
        help="an input to run first, or that --output answers",
    )
    check.add_argument("--reference", type=Path, metavar="PROGRAM", help="a right program, which gives the answers")
    check.add_argument("--like", type=Path, metavar="SAMPLE", help="model the inputs on this one, of any grid problem")
    check.add_argument("--output", type=Path, metavar="FILE", help="the output to judge")
    check.add_argument("--json", action="store_true", help="print one JSON object")

    generate = commands.add_parser("generate", help="print a valid input, or write a set of tests")
    _add_judge_options(generate, required=True)
    generate.add_argument("--count", type=int, metavar="K", help="how many tests to write; default: 10")
    generate.add_argument("-o", dest="target", type=Path, metavar="DIR|FILE.zip", help="where to write them")
    generate.add_argument("--force", action="store_true", help="replace the tests that are there")

    layers = commands.add_parser("layers", help="count a sliding puzzle's boards at each distance from the goal")
    layers.add_argument("size", metavar="ROWSxCOLS", help="at most 12 cells")
    layers.add_argument(
        "--goal", metavar="BOARD", help="the tiles in reading order, ordered (the default), snail or blank-first"
    )
    return parser


def _seconds(typed: str) -> float:
    with suppress(ValueError):
        if float(typed) >= 0:
            return float(typed)
    raise argparse.ArgumentTypeError(f"{typed} is not a number of seconds")


def _add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", metavar="ID", type=str.lower, help="see `bfsgui formats`; default: the one that fits"
    )
    parser.add_argument("--start", metavar="CELL", help="ROW,COL, counted from 1; or a picture's pixel, @X,Y")
    parser.add_argument(
        "--goal", metavar="CELL|BOARD", help="a cell; or a puzzle's tiles, ordered, snail or blank-first"
    )
    parser.add_argument("--legend", help='a maze\'s symbols, as "wall=0 floor=1 start=2 goal=3"')
    parser.add_argument("--invert", action="store_true", help="a picture's walls are its light parts")
    parser.add_argument("--moves", type=str.lower, metavar="4|8|knight", help="for a plain grid or a picture")


def _add_judge_options(parser: argparse.ArgumentParser, required: bool) -> None:
    parser.add_argument("--format", metavar="ID", type=str.lower, required=required, help="see `bfsgui formats`")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same cases")


def _load_system_icu() -> None:
    """Qt needs Windows' own icuuc.dll. Once that is loaded, Anaconda's of the same name cannot take its place."""
    import ctypes

    with suppress(OSError):
        ctypes.CDLL(str(Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32", "icuuc.dll")))


def _load(module: str, needs_qt: bool) -> ModuleType:
    """Imports make no garbage, so collecting during them would only cost time."""
    gc.disable()
    try:
        if needs_qt:
            # PySide searches the source of every module that loads after it.
            for kind in import_module("bfsgui.problems.registry").REGISTRY.fixed_kinds():
                kind.family.part("examples")
        if needs_qt and sys.platform == "win32":
            _load_system_icu()
        if needs_qt and getattr(sys, "frozen", False):
            import_module("pyi_rth_pyside6")  # build.spec leaves PyInstaller's set-up of Qt to us
        return import_module(module)
    finally:
        gc.freeze()
        gc.enable()


def _run(options: argparse.Namespace) -> int:
    module, function = _COMMANDS[options.command]
    status: int = getattr(_load(f"bfsgui.cli.{module}", needs_qt=options.command == "render"), function)(options)
    return status


def _open_window(paths: list[Path]) -> int:
    try:
        application = _load("bfsgui.ui.application", needs_qt=True)
    except ImportError as error:
        print(f"bfsgui: Qt cannot start: {error}. See docs/installing.md for what it needs.", file=sys.stderr)
        return BAD_INPUT
    status: int = application.run(import_module("bfsgui.problems.registry").REGISTRY, paths)
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    # We do no linear algebra, and starting OpenBLAS's threads slows numpy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Of Beautiful Soup we use only the decoder, and its optional CSS selectors are a fifth of our start-up.
    sys.modules.setdefault("soupsieve", None)  # type: ignore[arg-type]
    warnings.filterwarnings("ignore", "The soupsieve package")
    if not arguments or (arguments[0] not in _COMMANDS and not arguments[0].startswith("-")):
        if arguments and not Path(arguments[0]).exists():
            _parser().error(f"{arguments[0]} is neither a file nor a command ({', '.join(sorted(_COMMANDS))})")
        return _open_window([Path(argument) for argument in arguments])
    if sys.platform == "win32" and not sys.stdout:
        advice = "bfsgui.exe has no console to print to. For commands, use bfsgui-cli.exe."
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, advice, "bfsgui", 0)
        return BAD_INPUT
    options = _parser().parse_args(arguments)
    try:
        status = _run(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"bfsgui: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except MemoryError:
        print("bfsgui: There is not enough memory for this.", file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        # Or Python would fail again, flushing as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        print(f"bfsgui: {error}", file=sys.stderr)
        return BAD_INPUT
    return status
