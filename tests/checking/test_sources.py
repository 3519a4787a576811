import pytest

from bfsgui.checking.sources import Language, detect_language, java_names, looks_like_source
from bfsgui.checking.toolchains import windows_folders


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("#include<bits/stdc++.h>\nsigned main(){}", Language.CPP),
        ("#include <stdio.h>\nint main(void) {}", Language.C),
        ("n, m = map(int, input().split())", Language.PYTHON),
        ("import java.util.*;\nclass A { int input() {} }", Language.JAVA),
    ],
)
def test_languages(text, language):
    assert detect_language(text) is language


@pytest.mark.parametrize(
    "text", ["", "###\n#.#", "int maze[2][2] = {{0, 1}, {0, 0}};", "maze = [[0]]", "Sample input\n1 2"]
)
def test_boards_are_not_source(text):
    assert not looks_like_source(text)


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("class Node {} class Go { static class In {} public static void main(String[] a) {} }", ("Go.java", "Go")),
        ("/* public class X { */ package a.b; public final class P { void main(String[] a) {} }", ("P.java", "a.b.P")),
        ('public class Lib { String s = "}"; } class Main { void main(String[] a) {} }', ("Lib.java", "Main")),
    ],
)
def test_java_names(source, names):
    assert java_names(source) == names


def test_compilers_are_found_where_windows_editors_put_them(tmp_path):
    folders = {tmp_path / "Dev-Cpp/MinGW64/bin", tmp_path / "RedPanda-Cpp/mingw64/bin"}
    for folder in folders:
        folder.mkdir(parents=True)
    assert folders <= set(windows_folders({"PROGRAMFILES(X86)": str(tmp_path)}))
