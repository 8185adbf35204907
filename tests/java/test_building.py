import sys

import pytest

from tests.java.jdk import needs_jdk
from wardemo.check.report import UnusableError
from wardemo.check.target import Request, Run
from wardemo.targets.java import open_java
from wardemo.targets.java.parsing import parse_within_limits


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return [root / name for name in files]


def greetings(target):
    methods = [m for each in target.classes for m in each.methods if m.name == "hi"]
    outcomes = target.run([Run([Request(method)]) for method in methods])
    return {
        method.owner: outcome.value for method, [outcome] in zip(methods, outcomes, strict=True)
    }


@needs_jdk
def test_a_messy_folder_gives_all_that_compiles_and_says_what_did_not(tmp_path):
    says = 'class {} {{ static String hi() {{ return "é"; }} }}'.format
    own_node = (
        "class {0} {{ static int hi() {{ return Node.N; }} }} class Node {{ static int N = {1}; }}"
    )
    files = {
        "Broken.java": "class Broken {\r\n  int a = 1\r\n}",
        "User.java": "class User { Broken b; }",
        "StackTest.java": "import org.junit.Test;\nclass StackTest { }",
        "Old.java": says("Old").encode("cp1252"),
        "Wide.java": says("Wide").encode("utf-16"),
        "doe_123_Renamed (1).java": ("public " + says("Renamed")).encode("utf-8-sig"),
        "One.java": own_node.format("One", 1),
        "Two.java": own_node.format("Two", 2),
        "Book.java": "import algs4.StdOut;\nclass Book { static int hi() { return 3; }\n"
        "public static void main(String[] a) { for (;;) StdOut.println(); } }",
    }
    paths = write(tmp_path, files)
    with open_java(paths, tmp_path) as target:
        found = greetings(target)
    assert found == {"Old": "é", "Wide": "é", "Renamed": "é", "One": 1, "Two": 2, "Book": 3}
    assert target.notes == [
        "Tests were skipped: StackTest.java.",
        "Book.java, line 1, does not compile: package algs4 does not exist. "
        "It was checked without main.",
        "Broken.java, line 2, does not compile: ';' expected.",
        "Skipped for that reason: User.java.",
    ]
    assert sorted(tmp_path.iterdir()) == sorted(paths)


@needs_jdk
def test_a_lone_file_brings_only_the_neighbours_that_it_needs(tmp_path):
    files = {
        "src/game/Pile.java": "package game; import cards.Card; import java.util.List;\n"
        "class Pile { List<Node> all; static int hi() { return Card.N + Node.N; } }",
        "src/game/Parts.java": "package game; class Node { static int N = 1; }",
        "src/game/List.java": "package game; class List { broken }",
        "src/cards/Card.java": "package cards; public class Card { public static int N = 2; }",
    }
    pile = write(tmp_path, files)[0]
    with open_java([pile], pile.parent) as target:
        assert (greetings(target), target.notes) == ({"Pile": 3}, [])


@needs_jdk
def test_a_neighbour_in_another_package_brings_its_own(tmp_path):
    files = {
        "a/Pile.java": "package a; import b.Card;class Pile { static int hi() { return Card.N; } }",
        "b/Card.java": "package b; import c.Suit;"
        "public class Card { public static int N = Suit.N; }",
        "c/Suit.java": "package c; public class Suit { public static int N = 4; }",
    }
    pile = write(tmp_path, files)[0]
    with open_java([pile], pile.parent) as target:
        assert greetings(target) == {"Pile": 4}


@needs_jdk
def test_a_compile_error_has_its_file_and_line(tmp_path):
    files = {"Pile.java": "class Pile { Node top; }", "Node.java": "class Node {\n\n  Nod next;\n}"}
    told = r"^Node.java, line 3, does not compile: cannot find symbol: class Nod\.$"
    with pytest.raises(UnusableError, match=told), open_java(write(tmp_path, files)[:1], tmp_path):
        pass


def test_without_a_jdk_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    files = write(tmp_path, {"Pile.java": "class Pile { }"})
    with (
        pytest.raises(UnusableError, match="Install a JDK, version 11"),
        open_java(files, tmp_path),
    ):
        pass


@needs_jdk
def test_annotations_from_a_missing_library_are_left_out(tmp_path):
    source = 'import org.ide.NotNull;\nclass A { @NotNull static String hi() { return "x"; } }'
    with open_java(write(tmp_path, {"A.java": source}), tmp_path) as target:
        assert greetings(target) == {"A": "x"} and "without that import" in target.notes[0]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the parser's memory")
@pytest.mark.parametrize(
    ("body", "why"),
    [("a<" * 10_000, "too much time or memory"), ("{" * 600 + "}" * 600, "nested more than 500")],
    ids=["ambiguous", "deep"],
)
def test_text_that_would_swamp_the_parser_is_refused(body, why):
    assert not parse_within_limits("class A {}" * 1_000, "A.java").has_error
    with pytest.raises(UnusableError, match=why):
        parse_within_limits(f"class A {{ void f() {{ {body} }} }}", "A.java")


@needs_jdk
def test_folders_may_stand_for_the_end_of_a_package(tmp_path):
    files = {
        "a/Pile.java": "package my.a; import my.b.Card;"
        "class Pile { static int hi() { return Card.N; } }",
        "b/Card.java": "package my.b; public class Card { public static int N = 5; }",
    }
    pile = write(tmp_path, files)[0]
    with open_java([pile], pile.parent) as target:
        assert greetings(target) == {"Pile": 5}
